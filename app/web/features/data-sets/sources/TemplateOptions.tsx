import { Button, Checkbox } from '@blueprintjs/core';
import { Download } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { unitLabel } from 'tessera-esg/registry';
import { toApiError, urlOf } from '../../../../contract/client';
import {
  dataSetSourcesApi,
  type DefaultTemplate,
  type TemplateOption,
} from '../../../../contract/data-set-sources';
import { dataSetsApi } from '../../../../contract/data-sets';
import { Form } from '../../../ui/Form';
import { sourceWords as words } from './messages';
import { OptionField } from './OptionField';

const isIndicator = ({ fieldType, choices }: TemplateOption): boolean =>
  fieldType === 'radio' && !choices;

/** Fetched, not linked to, so that a refusal can be shown in words. */
async function downloadFrom(url: string, name: string): Promise<void> {
  const response = await fetch(url).catch(() => Promise.reject(toApiError(0, '')));
  if (!response.ok) throw toApiError(response.status, await response.text());
  const { saveFile } = await import('../../export');
  saveFile(await response.blob(), name);
}

export function TemplateOptions({ template }: { template: DefaultTemplate }): ReactNode {
  const { type } = template;
  const [changed, setChanged] = useState<Record<string, string>>({});
  const valueOf = ({ name, value }: TemplateOption): string => changed[name] ?? value;
  const set = ({ name }: TemplateOption, value: string): void =>
    setChanged({ ...changed, [name]: value });
  const options = template.options.filter(({ hidden }) => !hidden);
  const fields = options.filter((option) => !isIndicator(option));
  const indicators = options.filter(isIndicator);

  const download = useMutation({
    mutationFn() {
      const picks = Object.fromEntries(fields.map((option) => [option.name, valueOf(option)]));
      const ticked = indicators.filter((option) => valueOf(option) === 'yes');
      const query = { ...picks, indicators: ticked.map(({ name }) => name).join() };
      const url = urlOf(dataSetSourcesApi.filledTemplate, { params: { type }, query });
      return downloadFrom(url, `tessera-${type}.${picks.format}`);
    },
  });

  return (
    <div className="upload-body">
      <Form
        error={download.error}
        onSubmit={(event) => {
          event.preventDefault();
          download.mutate();
        }}
      >
        <div className="template-fields">
          {fields.map((option) => (
            <OptionField
              key={option.name}
              option={option}
              value={valueOf(option)}
              onChange={(value) => set(option, value)}
            />
          ))}
        </div>
        <fieldset className="template-indicators">
          <legend>{words.indicators}</legend>
          {indicators.map((option) => (
            <Checkbox
              key={option.name}
              checked={valueOf(option) === 'yes'}
              onChange={({ target }) => set(option, target.checked ? 'yes' : 'no')}
            >
              <bdi>
                {option.label} <span className="muted">{unitLabel(option.hint)}</span>
              </bdi>
            </Checkbox>
          ))}
        </fieldset>
        <div className="row template-actions">
          <Button
            type="submit"
            intent="primary"
            icon={<Download />}
            text={words.download}
            loading={download.isPending}
          />
          <span className="upload-template">
            <a href={urlOf(dataSetsApi.downloadTemplate, {})} download>
              {words.emptyTemplate}
            </a>
          </span>
        </div>
      </Form>
    </div>
  );
}

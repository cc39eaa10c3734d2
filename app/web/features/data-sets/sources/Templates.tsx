import { SegmentedControl } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { dataSetSourcesApi } from '../../../../contract/data-set-sources';
import { BASE64_LIMIT } from '../../../../contract/json-upload';
import { useServices } from '../../../ui/services';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { optionsOf } from '../options';
import { Section } from '../Section';
import { sourceWords as words } from './messages';
import { socialSender } from './send-social';
import { SheetDrop } from './SheetDrop';
import { TemplateOptions } from './TemplateOptions';

export function Templates(): ReactNode {
  const { api } = useServices();
  const [search, setSearch] = useSearchParams();
  const type = search.get('type') === 'social' ? 'social' : 'environment';
  const defaults = useCall(dataSetSourcesApi.defaults, {});
  const isSocial = type === 'social';
  return (
    <>
      <Section
        title={words.templateTitle}
        help={words.templateHelp}
        action={
          <SegmentedControl
            inline
            aria-label={words.templateType}
            options={optionsOf(words.templateTypes)}
            value={type}
            onValueChange={(value) =>
              setSearch({ mode: 'templates', type: value }, { replace: true })
            }
          />
        }
      >
        <Loaded call={defaults}>
          {({ templates }) =>
            templates.map((template) => (
              // Both stay mounted, so a look at the other loses no choice.
              <div key={template.type} hidden={template.type !== type}>
                <TemplateOptions template={template} />
              </div>
            ))
          }
        </Loaded>
      </Section>
      <div className="stack filled-template">
        <SheetDrop
          key={type}
          title={words.dropFilled[type]}
          help={
            isSocial ? words.onlyUpTo(words.sheetTypes, BASE64_LIMIT) : words.only(words.sheetTypes)
          }
          sendWith={isSocial ? socialSender(api) : undefined}
        />
      </div>
    </>
  );
}

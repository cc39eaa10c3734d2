import { Button, Callout, FormGroup, HTMLSelect, InputGroup } from '@blueprintjs/core';
import { Duplicate, Trash } from '@blueprintjs/icons';
import { useId, useMemo, type ReactNode } from 'react';
import {
  currentOptions,
  type Chart,
  type Options,
  type Query,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import type { Fields } from '../../../contract/query';
import { sameValue } from '../../../contract/suggestions';
import { LONGEST_TITLE } from '../../../contract/views';
import { useServices } from '../../ui/services';
import type { Scope } from '../dashboard';
import { QueryEditor } from '../query-editor';
import { useCommands } from './commands';
import { rebind, titleProblem } from './draft';
import { messages } from './messages';
import { OptionsForm } from './OptionsForm';
import { useBuilder } from './store';
import { inGroups } from './widget-groups';

interface ChartSettingsProps {
  chartKey: string;
  chart: Chart;
  fields: Fields;
  scope: Scope;
}

/** Undefined for options that this version of the widget cannot read. */
function readableOptions(widget: WidgetDefinition | undefined, chart: Chart): Options | undefined {
  try {
    return widget && currentOptions(widget, chart);
  } catch {
    return undefined;
  }
}

export function ChartSettings({ chartKey, chart, fields, scope }: ChartSettingsProps): ReactNode {
  const { registry } = useServices();
  const edit = useBuilder((state) => state.edit);
  const problem = useBuilder(({ draft }) => titleProblem(draft, chartKey));
  const { duplicate, remove } = useCommands();
  const id = useId();
  const before = registry.get(chart.chartType);
  const options = useMemo(() => readableOptions(before, chart), [before, chart]);

  const change = (changes: Partial<Chart>, run: string): void =>
    edit((draft) => Object.assign(draft.charts[chartKey] ?? {}, changes), `${chartKey} ${run}`);
  const bind = (widget: WidgetDefinition | undefined, query: Query, run?: string): void =>
    edit(
      (draft) => widget && rebind(draft, chartKey, { before, widget, query, fields }),
      run && `${chartKey} ${run}`,
    );
  // Only what differs from the defaults is stored, so that better defaults reach old charts.
  const setOption = (widget: WidgetDefinition, name: string, value: unknown): void => {
    const defaults = widget.options.cast({});
    const set = Object.entries({ ...options, [name]: value }).filter(
      ([key, each]) => !sameValue(each, defaults[key]),
    );
    change({ options: Object.fromEntries(set), version: widget.version }, name);
  };

  return (
    <>
      <div className="stack">
        <FormGroup
          label={messages.title}
          labelFor={`${id}-title`}
          helperText={problem}
          intent={problem ? 'danger' : 'none'}
        >
          <InputGroup
            id={`${id}-title`}
            dir="auto"
            maxLength={LONGEST_TITLE}
            aria-invalid={Boolean(problem)}
            value={chart.title}
            onValueChange={(title) => change({ title }, 'title')}
          />
        </FormGroup>
        <FormGroup label={messages.type} labelFor={`${id}-type`}>
          <HTMLSelect
            id={`${id}-type`}
            fill
            value={chart.chartType}
            onChange={({ target }) => bind(registry.get(target.value), chart.query)}
          >
            {!before && <option>{chart.chartType}</option>}
            {inGroups(registry.widgets).map(({ group, widgets }) => (
              <optgroup key={group} label={group}>
                {widgets.map(({ type, title }) => (
                  <option key={type} value={type}>
                    {title}
                  </option>
                ))}
              </optgroup>
            ))}
          </HTMLSelect>
        </FormGroup>
      </div>
      {before && (Object.keys(before.slots).length > 0 || before.queries) && (
        <QueryEditor
          widget={before}
          query={chart.query}
          fields={fields}
          scope={scope}
          onChange={(query, run) => bind(before, query, run)}
        />
      )}
      {before && options && (
        <OptionsForm
          key={before.type}
          widget={before}
          query={chart.query}
          fields={fields}
          options={options}
          onChange={(name, value) => setOption(before, name, value)}
        />
      )}
      {before && !options && (
        <Callout className="unreadable-options" intent="warning" icon={null} compact role="alert">
          <p>{messages.unreadableOptions}</p>
          <Button
            text={messages.resetOptions}
            onClick={() => change({ options: {}, version: before.version }, 'reset')}
          />
        </Callout>
      )}
      <div className="field-pair panel-actions">
        <Button
          icon={<Duplicate />}
          text={messages.duplicate}
          onClick={() => duplicate([chartKey])}
        />
        <Button icon={<Trash />} text={messages.remove} onClick={() => remove([chartKey])} />
      </div>
    </>
  );
}

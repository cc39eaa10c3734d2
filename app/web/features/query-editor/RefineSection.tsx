import { FormGroup, HTMLSelect } from '@blueprintjs/core';
import { useId, useState, type ReactNode } from 'react';
import { bindSlots, unitLabel, withDates } from 'tessera-esg/registry';
import { describedField } from '../../../contract/calculations';
import { measureTitle, sameValue } from '../../../contract/suggestions';
import { DatesPicker } from './DatesPicker';
import type { EditorProps } from './editor-props';
import { FilterList } from './FilterList';
import { messages } from './messages';
import { sortChoices } from './sorts';

/** Filters, dates and order. It starts closed unless one of them is in use. */
export function RefineSection({ widget, query, fields, scope, onChange }: EditorProps): ReactNode {
  const id = useId();
  const { filters = [], order } = query;
  const range = query.timeDimensions?.find(({ dateRange }) => dateRange)?.dateRange;
  const sorts = sortChoices(widget, query, fields);
  const sorted = sorts.length > 0 && Boolean(order?.length);
  const inUse = filters.length + Number(Boolean(range)) + Number(sorted);
  const [startsOpen] = useState(inUse > 0);

  const { measures, groupings } = bindSlots(widget.slots, query);
  const described = measures.map((measure) => describedField(fields, measure));
  const [lead] = measures;
  const unit = described[0]?.unit;
  const figure =
    lead && groupings.length > 0
      ? { title: measureTitle(fields, lead), unit: unit ? unitLabel(unit) : undefined }
      : undefined;
  const choices = [{ label: messages.automatic, order: undefined }, ...sorts];
  if (sorted && !sorts.some((one) => sameValue(one.order, order)))
    choices.push({ label: messages.asSaved, order });

  return (
    <details className="panel-section" open={startsOpen}>
      <summary>
        {messages.refine}
        {inUse > 0 && (
          <span className="muted in-use">
            <bdi>{messages.inUse(inUse)}</bdi>
          </span>
        )}
      </summary>
      <div className="stack">
        <FormGroup label={messages.onlyInclude}>
          <FilterList
            {...{ filters, fields, figure }}
            measures={described}
            within={scope.fixed}
            onChange={(next, run) => onChange({ ...query, filters: next }, run)}
          />
        </FormGroup>
        <DatesPicker
          range={range}
          shown={scope.range.dates}
          onChange={(next) => onChange(withDates(query, next))}
        />
        {sorts.length > 0 && (
          <FormGroup label={messages.sort} labelFor={id}>
            <HTMLSelect
              id={id}
              fill
              value={sorted ? choices.findIndex((one) => sameValue(one.order, order)) : 0}
              options={choices.map(({ label }, value) => ({ value, label }))}
              onChange={({ target }) =>
                onChange({ ...query, order: choices[target.selectedIndex]?.order })
              }
            />
          </FormGroup>
        )}
      </div>
    </details>
  );
}

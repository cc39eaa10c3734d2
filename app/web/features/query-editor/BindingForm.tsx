import { FormGroup } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import {
  bindSlots,
  dimensionSlots,
  isTimeGrouping,
  measureSlot,
  memberOf,
  withGroupings,
  type Filter,
  type Grouping,
  type Query,
  type Slots,
} from 'tessera-esg/registry';
import type { Fields } from '../../../contract/query';
import { fieldOf, sameMember } from '../../../contract/suggestions';
import { FilterBar, toFilters, toPicks } from '../dashboard';
import { GroupingPicker } from './GroupingPicker';
import { MeasurePicker } from './MeasurePicker';
import { messages } from './messages';

interface BindingFormProps {
  slots: Slots;
  query: Query;
  fields: Fields;
  within: Filter[];
  onChange: (query: Query) => void;
}

const clash = (a: Grouping, b: Grouping): boolean =>
  isTimeGrouping(a) ? isTimeGrouping(b) : sameMember(memberOf(a), memberOf(b));

/** One question for each of a widget's slots. */
export function BindingForm({
  slots,
  query,
  fields,
  within,
  onChange,
}: BindingFormProps): ReactNode {
  const { measures, groupings } = bindSlots(slots, query);
  const values = measureSlot(slots);

  // Choosing what another slot holds swaps the two.
  const setGrouping = (at: number, chosen: Grouping | undefined): void => {
    const next = [...groupings, undefined].map((each, position) => {
      if (position === at) return chosen;
      return each && chosen && clash(each, chosen) ? groupings[at] : each;
    });
    onChange(
      withGroupings(
        query,
        next.filter((each) => each !== undefined),
      ),
    );
  };
  return (
    <>
      {values && (
        <MeasurePicker
          slot={values}
          measures={measures}
          fields={fields}
          onChange={(next) => onChange({ ...query, measures: next })}
        />
      )}
      {dimensionSlots(slots)
        .slice(0, groupings.length + 1)
        .map((slot, at) => (
          <GroupingPicker
            key={slot.label}
            slot={slot}
            grouping={groupings[at]}
            lead={measures.length === 1 ? fieldOf(fields, measures[0]) : undefined}
            fields={fields}
            onChange={(chosen) => setGrouping(at, chosen)}
          />
        ))}
      {(query.filters?.length || fields.groupings.some((field) => field.values > 1)) && (
        <FormGroup label={messages.onlyInclude} contentClassName="row">
          <FilterBar
            fields={fields}
            within={within}
            picks={toPicks(query.filters ?? [])}
            onChange={(picks) => onChange({ ...query, filters: toFilters(picks) })}
          />
        </FormGroup>
      )}
    </>
  );
}

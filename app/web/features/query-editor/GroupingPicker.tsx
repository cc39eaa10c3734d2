import { FormGroup, HTMLSelect } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import { DATE, memberOf, OVER_TIME, type DimensionSlot, type Grouping } from 'tessera-esg/registry';
import type { Fields, MeasureField } from '../../../contract/query';
import { groupingTitle, sameMember } from '../../../contract/suggestions';
import { dateMessages } from '../date-range';
import { messages } from './messages';

const BUCKETS = ['day', 'week', 'month', 'quarter', 'year'] as const;

interface GroupingPickerProps {
  slot: DimensionSlot;
  grouping: Grouping | undefined;
  /** The chart's first measure, whose groupings are the ones worth offering. */
  lead: MeasureField | undefined;
  fields: Fields;
  onChange: (grouping: Grouping | undefined) => void;
  children: ReactNode;
}

export function GroupingPicker({
  slot,
  grouping,
  lead,
  fields,
  onChange,
  children,
}: GroupingPickerProps): ReactNode {
  const id = useId();
  const member = grouping && memberOf(grouping);
  const buckets = lead?.grain === 'hour' ? (['hour', ...BUCKETS] as const) : BUCKETS;
  const dates = [
    { member: OVER_TIME, title: messages.overTime },
    ...buckets.map((bucket) => ({
      member: `${DATE}.${bucket}`,
      title: dateMessages.groupings[bucket],
    })),
  ];
  const labels = fields.groupings.filter(
    (field) => !lead || lead.groupings.some((each) => sameMember(each.member, field.member)),
  );
  const listed = [...dates, ...labels].find(
    (choice) => member && sameMember(choice.member, member),
  );
  const options = (choices: { member: string; title: string }[]): ReactNode =>
    choices.map((choice) => (
      <option key={choice.member} value={choice.member}>
        {choice.title}
      </option>
    ));

  return (
    <FormGroup label={slot.label} labelFor={id} contentClassName="picker">
      <HTMLSelect
        id={id}
        fill
        value={listed?.member ?? member ?? ''}
        onChange={({ target }) => onChange(target.value || undefined)}
      >
        {(slot.optional || !member) && <option value="">{messages.nothing}</option>}
        {member && !listed && options([{ member, title: groupingTitle(fields, member) }])}
        <optgroup label={messages.dates}>{options(dates)}</optgroup>
        <optgroup label={messages.labels}>{options(labels)}</optgroup>
      </HTMLSelect>
      {children}
    </FormGroup>
  );
}

import { FormGroup, HTMLSelect } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import {
  DATE,
  isTimeGrouping,
  memberOf,
  OVER_TIME,
  type DimensionSlot,
  type Grouping,
} from 'tessera-esg/registry';
import type { Fields, MeasureField } from '../../../contract/query';
import { categoryCount, groupingTitle, sameMember, sameValue } from '../../../contract/suggestions';
import { dateMessages } from '../date-range';
import { messages } from './messages';

const BUCKETS = ['day', 'week', 'month', 'quarter', 'year'] as const;
const TOPS = [3, 5, 10, 20];

interface GroupingPickerProps {
  slot: DimensionSlot;
  grouping: Grouping | undefined;
  /** The chart's first measure, whose groupings are the ones worth offering. */
  lead: MeasureField | undefined;
  fields: Fields;
  onChange: (grouping: Grouping | undefined) => void;
}

export function GroupingPicker({
  slot,
  grouping,
  lead,
  fields,
  onChange,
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
      {grouping && !isTimeGrouping(grouping) && (
        <TopPicker
          label={slot.label}
          grouping={grouping}
          values={lead ? categoryCount(lead, memberOf(grouping)) : Infinity}
          onChange={onChange}
        />
      )}
    </FormGroup>
  );
}

interface TopPickerProps {
  label: string;
  grouping: Grouping;
  values: number;
  onChange: (grouping: Grouping) => void;
}

function TopPicker({ label, grouping, values, onChange }: TopPickerProps): ReactNode {
  const member = memberOf(grouping);
  const usual = TOPS.filter((top) => top < values).flatMap((top) => [
    { member, top },
    { member, top, other: false },
  ]);
  const choices: Grouping[] = [member, ...usual];
  if (!choices.some((choice) => sameValue(choice, grouping))) choices.push(grouping);
  if (choices.length === 1) return null;
  const words = (choice: Grouping): string => {
    if (typeof choice === 'string') return messages.automatic;
    return choice.other === false ? messages.topOnly(choice.top) : messages.top(choice.top);
  };
  return (
    <label className="picker-row muted">
      {messages.keep}
      <HTMLSelect
        fill
        aria-label={messages.keepFor(label)}
        value={choices.findIndex((choice) => sameValue(choice, grouping))}
        options={choices.map((choice, value) => ({ value, label: words(choice) }))}
        onChange={({ target }) => onChange(choices[target.selectedIndex] ?? member)}
      />
    </label>
  );
}

import { Button } from '@blueprintjs/core';
import { ChevronDown } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { Filter } from 'tessera-esg/registry';
import { Dropdown } from '../../ui/Dropdown';
import { useResults, ValuePicker } from '../dashboard';
import { valuesIn, type Condition } from './conditions';
import { messages } from './messages';

interface ValueChoiceProps {
  member: string;
  title: string;
  values: Condition['values'];
  within: Filter[];
  onChange: (values: Condition['values']) => void;
}

/** These store something other than what they show, such as a data set's id. */
const CODED = /\.(dataSet|scope|gender|segment)$/;

/** The chosen values of a grouping, which opens the list to choose from. */
export function ValueChoice({
  member,
  title,
  values,
  within,
  onChange,
}: ValueChoiceProps): ReactNode {
  const known = useResults(CODED.test(member) ? { main: { dimensions: [member] } } : {});
  const categories = known.data?.main.groupings[0]?.categories ?? [];
  const picked = values.map((value) => ({
    label: categories.find((one) => one.value === value)?.label ?? value ?? messages.none,
    filter: { member, operator: 'equals' as const, values: [value] },
  }));
  const chosen = picked.map(({ label }) => label).join(', ');
  return (
    <Dropdown
      fill
      placement="bottom-start"
      content={
        <ValuePicker
          {...{ member, title, within, picked }}
          onChange={(next) => onChange(next.flatMap(({ filter }) => valuesIn(filter) ?? []))}
        />
      }
    >
      <Button
        fill
        className="value-choice"
        alignText="start"
        ellipsizeText
        title={chosen}
        aria-label={chosen ? messages.values(chosen) : messages.chooseValues}
        endIcon={<ChevronDown size={12} />}
        text={<bdi className={chosen ? undefined : 'muted'}>{chosen || messages.chooseValues}</bdi>}
      />
    </Dropdown>
  );
}

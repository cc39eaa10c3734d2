import { Button, Menu, MenuItem } from '@blueprintjs/core';
import { Calendar, ChevronDown, Filter as FilterIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { isTimeGrouping, type Filter } from 'tessera-esg/registry';
import { pickedMembers, picksOf, replacePicks } from '../../../contract/scope';
import type { Fields } from '../../../contract/query';
import { groupingTitle, sameMember } from '../../../contract/suggestions';
import type { LabelledFilter } from '../../../contract/views';
import { Dropdown } from '../../ui/Dropdown';
import { FilterChips } from './FilterChips';
import { messages } from './messages';
import { ValuePicker } from './ValuePicker';

/** The values to offer for some groupings, by member, in place of those that a query finds. */
export type ListedValues = Record<string, string[]>;

interface FilterBarProps {
  fields: Fields;
  /** The groupings that show before anything is picked. */
  offered?: string[];
  listed?: ListedValues;
  within: Filter[];
  picks: LabelledFilter[];
  onChange: (picks: LabelledFilter[]) => void;
}

export function FilterBar({
  fields,
  offered = [],
  listed = {},
  within,
  picks,
  onChange,
}: FilterBarProps): ReactNode {
  const [open, setOpen] = useState<string>();
  const [added, setAdded] = useState<string[]>([]);
  const useful = fields.groupings.filter(({ values }) => values > 1);
  const isUseful = (member: string): boolean =>
    useful.some((field) => sameMember(field.member, member));
  const shown = pickedMembers(picks, [...offered.filter(isUseful), ...added]);
  const others = useful.filter(({ member }) => !shown.some((each) => sameMember(each, member)));

  const add = (member: string): void => {
    setAdded([...added, member]);
    setOpen(member);
  };
  const clearAll = (): void => {
    setAdded([]);
    onChange([]);
  };
  return (
    <>
      {shown.map((member) => {
        const title = groupingTitle(fields, member);
        const picked = picksOf(picks, member);
        if (isTimeGrouping(member)) {
          const remove = (): void => onChange(replacePicks(picks, member, []));
          return (
            <FilterChips
              key={member}
              filters={picked}
              icon={<Calendar size={12} />}
              onRemove={remove}
            />
          );
        }
        const value =
          picked.length > 1 ? messages.several(picked.length) : (picked[0]?.label ?? messages.all);
        return (
          <Dropdown
            key={member}
            placement="bottom-start"
            isOpen={open === member}
            onInteraction={(opening) =>
              setOpen((now) => (opening ? member : now === member ? undefined : now))
            }
            content={
              <ValuePicker
                {...{ member, title, within, picked }}
                listed={Object.entries(listed).find(([each]) => sameMember(each, member))?.[1]}
                onChange={(chosen) => onChange(replacePicks(picks, member, chosen))}
              />
            }
          >
            <button type="button" className="chip" data-active={picked.length > 0}>
              <bdi className="one-line muted">{title}</bdi>
              <bdi className="one-line">{value}</bdi>
              <ChevronDown size={12} />
            </button>
          </Dropdown>
        );
      })}
      {others.length > 0 && (
        <Dropdown
          placement="bottom-start"
          shouldReturnFocusOnClose={!open}
          content={
            <Menu>
              {others.map(({ member, title }) => (
                <MenuItem key={member} text={title} onClick={() => add(member)} />
              ))}
            </Menu>
          }
        >
          <Button variant="minimal" size="small" icon={<FilterIcon />} text={messages.addFilter} />
        </Dropdown>
      )}
      {picks.length > 0 && (
        <Button
          variant="minimal"
          size="small"
          intent="primary"
          text={messages.clearAll}
          onClick={clearAll}
        />
      )}
    </>
  );
}

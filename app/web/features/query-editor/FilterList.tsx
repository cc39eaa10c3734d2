import { Button } from '@blueprintjs/core';
import { Cross, Plus } from '@blueprintjs/icons';
import { useRef, useState, type ReactNode } from 'react';
import { FIGURE, type Filter } from 'tessera-esg/registry';
import type { Fields, MeasureField } from '../../../contract/query';
import { groupingTitle, sameValue } from '../../../contract/suggestions';
import { ConditionRow, type Subject } from './ConditionRow';
import { describeFilter, newCondition, toCondition, toFilter, type Condition } from './conditions';
import { messages } from './messages';

interface FilterListProps {
  filters: Filter[];
  fields: Fields;
  /** What is filtered. Its own groupings are the ones worth offering. */
  measures: (MeasureField | undefined)[];
  /** Given where there are rows to keep or drop by their figure. */
  figure?: Omit<Subject, 'member'>;
  within: Filter[];
  onChange: (filters: Filter[], run?: string) => void;
}

/** A line that still lacks its value. It is not stored, and lasts while the stored ones stay. */
interface Unfinished {
  at: number;
  condition: Condition;
  among: Filter[];
}

function subjectsFor({ fields, measures, figure }: FilterListProps): Subject[] {
  const has = (field: MeasureField | undefined, member: string): boolean =>
    field?.groupings.some((one) => one.member === member) ?? true;
  const offered = fields.groupings.filter(
    ({ member }) => measures.length === 0 || measures.some((field) => has(field, member)),
  );
  return [...offered, ...(figure ? [{ member: FIGURE, ...figure }] : [])];
}

/** Filters that must all hold, one line for each. */
export function FilterList(props: FilterListProps): ReactNode {
  const { filters, fields, figure, within, onChange } = props;
  const adder = useRef<HTMLButtonElement>(null);
  const [last, setUnfinished] = useState<Unfinished>();
  const unfinished = last && sameValue(last.among, filters) ? last : undefined;
  const stored = filters.map((filter) => ({ filter, condition: toCondition(filter, fields) }));
  const lines: { filter?: Filter; condition?: Condition }[] = unfinished
    ? [...stored.slice(0, unfinished.at), unfinished, ...stored.slice(unfinished.at)]
    : stored;
  const subjects = subjectsFor(props);

  function replace(at: number, condition?: Condition, run?: string): void {
    const changed = condition ? [{ condition, filter: toFilter(condition) }] : [];
    const next = lines.toSpliced(at, 1, ...changed);
    const among = next.flatMap(({ filter }) => filter ?? []);
    const open = [...changed, ...next].find(({ filter }) => !filter);
    const before = open ? next.slice(0, next.indexOf(open)).filter(({ filter }) => filter) : [];
    setUnfinished(open?.condition && { at: before.length, condition: open.condition, among });
    if (!sameValue(among, filters)) onChange(among, run);
  }

  function content({ filter, condition }: (typeof lines)[number], at: number): ReactNode {
    if (!condition || (condition.member === FIGURE && !figure)) {
      return (
        <p>
          <bdi>{filter && describeFilter(filter, fields)}</bdi>
          <bdi className="muted">{condition ? messages.needsRows : messages.keptAsSaved}</bdi>
        </p>
      );
    }
    const { member } = condition;
    const unlisted = subjects.some((one) => one.member === member)
      ? []
      : [{ member, title: groupingTitle(fields, member) }];
    return (
      <ConditionRow
        {...{ condition, within }}
        subjects={[...subjects, ...unlisted]}
        autoFocus={!filter}
        onChange={(next, run) => replace(at, next, run)}
      />
    );
  }

  const unused = subjects.filter(
    ({ member }) => !lines.some(({ condition }) => condition?.member === member),
  );
  const next = unused.find(({ member }) => member !== 'esg.kpi') ?? subjects[0];
  return (
    <div className="picker">
      {lines.map((line, at) => (
        <div key={at} role="group" aria-label={messages.filter(at + 1)} className="filter-line">
          {content(line, at)}
          <Button
            className="filter-remove"
            variant="minimal"
            size="small"
            icon={<Cross />}
            aria-label={messages.removeFilter}
            onClick={() => {
              replace(at);
              adder.current?.focus();
            }}
          />
        </div>
      ))}
      {next && (
        <Button
          ref={adder}
          variant="minimal"
          size="small"
          intent="primary"
          icon={<Plus />}
          text={messages.addFilter}
          onClick={() => replace(lines.length, newCondition(next.member))}
        />
      )}
    </div>
  );
}

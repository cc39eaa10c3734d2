import { Button } from '@blueprintjs/core';
import { Plus } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import type { Column } from '../../../ui/DataTable';
import { SearchBox } from '../../../ui/SearchBox';
import { Section, TwoLines } from '../factors/Section';
import { actionsColumn, EditButtons } from '../sites/buttons';
import { PagedTable } from '../sites/PagedTable';
import { useBook } from '../use-book';
import { ruleWords as words } from './messages';
import type { Draft } from './RuleDialog';
import { describeRule, newRule, type RuleText } from './rules';
import { useColumns } from './use-columns';

const COLUMNS: Column<RuleText>[] = [
  {
    title: words.records,
    cell: ({ indicator, where }) => <TwoLines main={indicator} note={where || words.all} />,
  },
  {
    title: words.outcome,
    cell: ({ outcome, overrides }) => <TwoLines main={outcome} note={overrides} />,
  },
];

interface Props {
  onEdit: (draft: Draft) => void;
  onRemove: (rule: RuleText) => void;
}

export function RuleList({ onEdit, onRemove }: Props): ReactNode {
  const open = useBook();
  const { titleOf } = useColumns();
  const [typed, setTyped] = useState('');
  const search = typed.trim().toLowerCase();
  const { rules } = open.book;
  const rows = rules
    .map((rule) => describeRule(rule, open, titleOf))
    .filter(({ sentence, overrides }) => `${sentence} ${overrides}`.toLowerCase().includes(search))
    .sort((a, b) => a.indicator.localeCompare(b.indicator));
  const buttons = actionsColumn<RuleText>((row) => (
    <EditButtons
      name={words.named(row.records)}
      onEdit={() => onEdit({ rule: row.rule })}
      onRemove={() => onRemove(row)}
    />
  ));
  const action = (
    <div className="row">
      {rules.length > 0 && <SearchBox value={typed} onChange={setTyped} label={words.search} />}
      {open.editable && open.indicators.length > 0 && (
        <Button icon={<Plus />} text={words.add} onClick={() => onEdit({ rule: newRule() })} />
      )}
    </div>
  );
  return (
    <Section title={words.title} help={words.help} action={action}>
      <PagedTable
        label={words.title}
        columns={open.editable ? [...COLUMNS, buttons] : COLUMNS}
        rows={rows}
        none={rules.length > 0 ? words.noMatch : words.none}
      />
    </Section>
  );
}

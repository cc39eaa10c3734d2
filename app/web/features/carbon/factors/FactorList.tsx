import { HTMLSelect } from '@blueprintjs/core';
import { Search } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { factorsApi, type ListedFactor, type SetInUse } from '../../../../contract/factor-api';
import { SCOPES, setTitle } from '../../../../contract/factors';
import type { Column } from '../../../ui/DataTable';
import { ServerList } from '../../../ui/ServerList';
import { Empty } from '../../../ui/States';
import { scopeColumn, valueColumn } from './columns';
import { factorWords as words } from './messages';
import { TwoLines } from './Section';

const COLUMNS: Column<ListedFactor>[] = [
  {
    title: words.factor,
    sort: 'name',
    cell: ({ name, group, setTitle }) => <TwoLines main={name} note={group || setTitle} />,
  },
  {
    title: words.id,
    minor: true,
    // Before 2023 the publisher gave none.
    cell: ({ id, key }) => id !== key && <bdi className="factor-id">{id}</bdi>,
  },
  scopeColumn,
  {
    title: words.year,
    sort: 'year',
    cell: ({ year, setTitle }) => <span title={setTitle}>{year ?? words.anyYear}</span>,
  },
  { ...valueColumn, sort: 'value' },
];

interface Props {
  sets: SetInUse[];
  /** Whether the book has factors that were typed in. */
  hasOwn: boolean;
}

export function FactorList({ sets, hasOwn }: Props): ReactNode {
  const [chosen, setChosen] = useState('');
  const [scope, setScope] = useState('');
  const options = [
    { value: '', label: words.allSets },
    ...(hasOwn ? [{ value: '0', label: words.own }] : []),
    ...sets
      .filter(({ replaced }) => !replaced)
      .map((each) => ({ value: String(each.id), label: setTitle(each) })),
  ];
  const set = options.some(({ value }) => value === chosen) ? chosen : '';
  return (
    <ServerList
      label={words.browse}
      endpoint={factorsApi.listFactors}
      read={(page) => page}
      columns={COLUMNS}
      empty={<Empty icon={<Search size={20} />} title={words.noFactors} />}
      filter={{ set: set || undefined, scope: scope || undefined }}
      controls={
        <>
          <HTMLSelect
            className="factor-set-filter"
            aria-label={words.set}
            value={set}
            options={options}
            onChange={({ target }) => setChosen(target.value)}
          />
          <HTMLSelect
            aria-label={words.scope}
            value={scope}
            options={[
              { value: '', label: words.allScopes },
              ...SCOPES.map((value) => ({ value, label: words.scopeName(value) })),
            ]}
            onChange={({ target }) => setScope(target.value)}
          />
        </>
      }
    />
  );
}

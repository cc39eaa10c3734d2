import { HTMLSelect } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { PERSON_USES, SHARED_USES, type PersonColumn } from '../../../../contract/people-data';
import { mappingMessages } from '../mapping-messages';
import { peopleWords as words } from './messages';

const USES = PERSON_USES.map((value) => ({ value, label: words.uses[value][0] }));

interface Props {
  columns: PersonColumn[];
  onChange: (columns: PersonColumn[]) => void;
}

/** It shows no examples, since the cells are private. */
export function PersonColumns({ columns, onChange }: Props): ReactNode {
  function choose(heading: string, chosen: string): void {
    const use = PERSON_USES.find((each) => each === chosen) ?? 'unused';
    const displaced = (column: PersonColumn): PersonColumn =>
      column.use === use && !SHARED_USES.includes(use) ? { ...column, use: 'unused' } : column;
    onChange(columns.map((one) => (one.heading === heading ? { heading, use } : displaced(one))));
  }
  return (
    <ul className="column-list">
      {columns.map(({ heading, use }) => (
        <li key={heading}>
          <div className="column-source">
            <strong>
              <bdi>{heading}</bdi>
            </strong>
          </div>
          <HTMLSelect
            fill
            aria-label={mappingMessages.useOf(heading)}
            options={USES}
            value={use}
            onChange={({ target }) => choose(heading, target.value)}
          />
          <span className="muted column-note">
            <bdi>{words.uses[use][1]}</bdi>
          </span>
        </li>
      ))}
    </ul>
  );
}

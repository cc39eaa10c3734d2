import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import type { Spelt } from '../../../../contract/catalogue';
import type { Column } from '../../../ui/DataTable';
import { Note } from '../Note';
import { catalogueMessages as messages } from './messages';

export function nameColumn<Row extends Spelt>(title: string): Column<Row> {
  return {
    title,
    sort: 'name',
    cell: ({ name, spellings }) => (
      <>
        <bdi className="cell-name">{name}</bdi>
        <Note>
          {spellings.length > 0 && messages.alsoWritten(spellings.map((each) => each.name))}
        </Note>
      </>
    ),
  };
}

export function rowButton(text: string, label: string, onClick: () => void): ReactNode {
  return (
    <Button
      variant="minimal"
      intent="primary"
      size="small"
      text={text}
      aria-label={label}
      onClick={onClick}
    />
  );
}

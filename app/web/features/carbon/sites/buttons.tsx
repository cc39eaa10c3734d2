import { Button } from '@blueprintjs/core';
import { Edit, Trash } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { Column } from '../../../ui/DataTable';
import { formWords as words } from './messages';

interface EditButtonsProps {
  name: string;
  onEdit: () => void;
  onRemove: () => void;
}

export function EditButtons({ name, onEdit, onRemove }: EditButtonsProps): ReactNode {
  return (
    <div className="row book-actions">
      <Button variant="minimal" icon={<Edit />} aria-label={words.edit(name)} onClick={onEdit} />
      <Button
        variant="minimal"
        icon={<Trash />}
        aria-label={words.remove(name)}
        onClick={onRemove}
      />
    </div>
  );
}

export function actionsColumn<Row>(cell: (row: Row) => ReactNode): Column<Row> {
  return { title: words.actions, hideTitle: true, align: 'end', cell };
}

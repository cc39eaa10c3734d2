import type { ReactNode } from 'react';
import { changeBetween, formatValue } from 'tessera-esg/registry';
import { DataTable, type Column } from '../../../ui/DataTable';
import { TwoLines } from '../factors/Section';
import { FigureButton } from './FigureButton';
import { TONNES, type Line } from './lines';
import { inventoryWords as words } from './messages';

interface Props {
  label: string;
  lines: Line[];
  years: Record<'current' | 'previous', string>;
  /** Both years are whole. */
  comparable: boolean;
}

function nameCell({ name, unit, note, kind }: Line): ReactNode {
  return (
    <div data-line={kind}>
      <TwoLines main={name} note={[unit !== TONNES && unit, note].filter(Boolean).join(' · ')} />
    </div>
  );
}

function changeCell({ current, previous, unit }: Line): ReactNode {
  if (current.value === null || previous.value === null || unit === '%') return null;
  const { percent, direction } = changeBetween(previous.value, current.value, 'down');
  if (percent === null) return null;
  return <bdi dir="ltr">{(direction === 'up' ? '+' : '') + formatValue(percent, '%')}</bdi>;
}

export function LineTable({ label, lines, years, comparable }: Props): ReactNode {
  const figures = (which: keyof Props['years']): Column<Line> => ({
    title: years[which],
    align: 'end',
    cell: (line) => (
      <FigureButton
        {...line[which]}
        subject={`${line.name}, ${years[which]}`}
        decimals={line.unit === 'kWh' ? 0 : 2}
      />
    ),
  });
  const change: Column<Line> = { title: words.change, align: 'end', minor: true, cell: changeCell };
  const columns = [
    { title: words.figure, cell: nameCell },
    figures('current'),
    figures('previous'),
  ];
  return (
    <div className="card factor-table inventory-table">
      <DataTable
        label={label}
        columns={comparable ? [...columns, change] : columns}
        rows={lines}
        rowKey={({ name }) => name}
      />
    </div>
  );
}

import { ArrowDown, ArrowUp } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { ListQuery } from '../../contract/lists';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** The contract's name for sorting by this column. */
  sort?: string;
  /** For figures and buttons. */
  align?: 'end';
  /** Only screen readers get the title. */
  hideTitle?: boolean;
  /** Left out at phone width. */
  minor?: boolean;
}

type Order = Pick<ListQuery, 'sort' | 'direction'>;

interface DataTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  rowKey?: (row: Row) => string | number;
  order?: Order;
  onOrder?: (order: Order) => void;
}

export function DataTable<Row>(props: DataTableProps<Row>): ReactNode {
  const { label, columns, rows, rowKey, order = {}, onOrder } = props;
  const heading = (
    { title, sort, align, minor, hideTitle }: Column<Row>,
    at: number,
  ): ReactNode => {
    const sorted = sort && sort === order.sort ? order.direction : undefined;
    const ariaSort = sorted && (sorted === 'asc' ? 'ascending' : 'descending');
    const next: Order = { sort, direction: sorted === 'asc' ? 'desc' : 'asc' };
    return (
      <th key={at} scope="col" aria-sort={ariaSort} data-align={align} data-minor={minor}>
        {sort && onOrder ? (
          <button type="button" onClick={() => onOrder(next)}>
            {title}
            {sorted && (sorted === 'asc' ? <ArrowUp size={11} /> : <ArrowDown size={11} />)}
          </button>
        ) : (
          <span className={hideTitle ? 'visually-hidden' : undefined}>{title}</span>
        )}
      </th>
    );
  };
  return (
    <div className="data-table" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>{columns.map(heading)}</tr>
        </thead>
        <tbody>
          {rows.map((row, position) => (
            <tr key={rowKey?.(row) ?? position}>
              {columns.map(({ cell, align, minor }, at) => (
                <td key={at} data-align={align} data-minor={minor}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

import type { ReactNode } from 'react';
import type { Sort } from './rows';

interface Props {
  title: string;
  /** Set, if only to nothing, for a column of figures. */
  unit?: string;
  /** Set when the table is sorted by this column. */
  sort?: Sort;
  onSort: () => void;
}

export function Heading({ title, unit, sort, onSort }: Props): ReactNode {
  return (
    <th scope="col" aria-sort={sort && (sort.descending ? 'descending' : 'ascending')}>
      <button
        type="button"
        className={unit === undefined ? undefined : 'widget-table-end'}
        title={title}
        onClick={onSort}
      >
        <span dir="auto">{title}</span>
        {unit && <small dir="auto">{unit}</small>}
        <svg width={8} height={8} aria-hidden>
          <path
            d={sort?.descending === false ? 'M0 6h8L4 1z' : 'M0 2h8L4 7z'}
            fill="currentColor"
          />
        </svg>
      </button>
    </th>
  );
}

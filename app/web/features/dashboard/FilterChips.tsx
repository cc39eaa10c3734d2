import { Cross, Database } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { LabelledFilter } from '../../../contract/views';
import { messages } from './messages';

interface FilterChipsProps {
  filters: LabelledFilter[];
  icon?: ReactNode;
  onRemove?: (filter: LabelledFilter) => void;
}

/** Filters that have no list to choose from, such as a dashboard's data set. */
export function FilterChips({
  filters,
  icon = <Database size={12} />,
  onRemove,
}: FilterChipsProps): ReactNode {
  return filters.map((each) => (
    <span key={each.label} className="chip chip-fixed">
      {icon}
      <bdi className="one-line">{each.label}</bdi>
      {onRemove && (
        <button
          type="button"
          aria-label={messages.removeFilter(each.label)}
          onClick={() => onRemove(each)}
        >
          <Cross size={12} />
        </button>
      )}
    </span>
  ));
}

import type { ReactNode } from 'react';
import { EVERYONE } from '../../../contract/scope';
import type { Dashboard as Content } from '../../../contract/views';
import { useBreakpoint } from '../../ui/use-size';
import type { ActiveRange } from '../date-range';
import { DashboardGrid } from './DashboardGrid';
import { FilterBar } from './FilterBar';
import { FilterChips } from './FilterChips';
import { messages } from './messages';
import { TaggedPicks } from './TaggedPicks';
import { useFields } from './use-fields';
import { usePicks } from './use-picks';
import { useFirstAnswersIn } from './use-results';

/** A dashboard to read and explore. */
export function Dashboard({ content, range }: { content: Content; range: ActiveRange }): ReactNode {
  const { filters, filterBy } = content;
  const [picks, onPicks] = usePicks();
  const breakpoint = useBreakpoint();
  // Listing the fields reads every record, and must not hold up the charts.
  const fields = useFields(filters, { enabled: useFirstAnswersIn() }).data;
  return (
    <>
      <div className="row filter-bar" role="group" aria-label={messages.filters}>
        <FilterChips filters={filters} />
        {fields && (
          <FilterBar
            fields={fields}
            offered={filterBy}
            within={filters.map(({ filter }) => filter)}
            picks={picks.get(EVERYONE) ?? []}
            onChange={(all) => onPicks(EVERYONE, () => all)}
          />
        )}
        <TaggedPicks picks={picks} onClear={(tag) => onPicks(tag, () => [])} />
      </div>
      <DashboardGrid {...{ content, range, picks, breakpoint, onPicks }} />
    </>
  );
}

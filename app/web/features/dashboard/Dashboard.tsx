import { Calendar, Filter } from '@blueprintjs/icons';
import { useQueryClient } from '@tanstack/react-query';
import { useCallback, useEffect, type ReactNode } from 'react';
import { ALL_TIME, formatRange } from 'tessera-esg/registry';
import { useStore } from 'zustand';
import { EVERYONE, NO_PICKS } from '../../../contract/scope';
import type { Dashboard as Content } from '../../../contract/views';
import { useServices } from '../../ui/services';
import { useBreakpoint } from '../../ui/use-size';
import type { ActiveRange } from '../date-range';
import { askAhead } from './ask-ahead';
import { DashboardGrid } from './DashboardGrid';
import { PdfDownload } from './Downloads';
import { FilterBar, type ListedValues } from './FilterBar';
import { FilterChips } from './FilterChips';
import { messages } from './messages';
import { usePresenting } from './presenting';
import { TaggedPicks } from './TaggedPicks';
import { useFields } from './use-fields';
import { usePicks } from './use-picks';
import { useFirstAnswersIn } from './use-results';

interface DashboardProps {
  content: Content;
  range: ActiveRange;
  /** Its reader can change neither dates nor filters. */
  fixed?: boolean;
  listed?: ListedValues;
}

/** A dashboard to read and explore. */
export function Dashboard({ content, range, fixed, listed }: DashboardProps): ReactNode {
  const { filters, filterBy } = content;
  const services = useServices();
  const cache = useQueryClient();
  const [addressed, onPicks] = usePicks(
    useCallback(
      (search: URLSearchParams) => askAhead(services, cache, content, range, search),
      [services, cache, content, range],
    ),
  );
  const picks = fixed ? NO_PICKS : addressed;
  const everyones = picks.get(EVERYONE) ?? [];
  const { chartsOnly } = services;
  const breakpoint = useBreakpoint();
  const { store } = usePresenting();
  const { fullScreen, pdfTitle } = useStore(store);
  useEffect(() => {
    store.setState({ open: true });
    return () => store.setState({ open: false, pdfTitle: undefined });
  }, [store]);
  // Listing the fields reads every record, and must not hold up the charts.
  const fields = useFields(filters, { enabled: useFirstAnswersIn() }).data;
  return (
    <>
      <div className="row filter-bar" role="group" aria-label={messages.filters}>
        {(fullScreen || fixed) && (
          <span className="chip chip-fixed">
            <Calendar size={12} />
            <bdi>{range.dates ? formatRange(range.dates) : ALL_TIME}</bdi>
          </span>
        )}
        <FilterChips filters={filters} />
        {fields && (
          <FilterBar
            fields={fields}
            offered={filterBy}
            listed={listed}
            within={filters.map(({ filter }) => filter)}
            picks={everyones}
            onChange={(all) => onPicks(EVERYONE, () => all)}
          />
        )}
        {chartsOnly && (
          <FilterChips
            filters={everyones}
            icon={<Filter size={12} />}
            onRemove={(gone) => onPicks(EVERYONE, () => everyones.filter((pick) => pick !== gone))}
          />
        )}
        <TaggedPicks picks={picks} onClear={(tag) => onPicks(tag, () => [])} />
      </div>
      <DashboardGrid
        {...{ content, range, picks, breakpoint }}
        onPicks={fixed ? undefined : onPicks}
      >
        {(charts, scope) =>
          pdfTitle !== undefined && (
            <PdfDownload
              {...{ content, charts, scope }}
              title={pdfTitle}
              onDone={() => store.setState({ pdfTitle: undefined })}
            />
          )
        }
      </DashboardGrid>
    </>
  );
}

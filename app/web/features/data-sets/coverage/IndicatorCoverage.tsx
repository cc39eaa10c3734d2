import { Button, Checkbox } from '@blueprintjs/core';
import { ChevronLeft, ChevronRight, HeatGrid, Search, Tick } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { formatNumber, monthEnd, NO_VALUE, shiftMonths, unitLabel } from 'tessera-esg/registry';
import type { Named } from '../../../../contract/catalogue';
import { coverageApi, type Coverage } from '../../../../contract/coverage';
import { READS_DASHBOARDS } from '../../../../contract/permissions';
import { messages as ui } from '../../../ui/messages';
import { Pager } from '../../../ui/Pager';
import { SearchBox } from '../../../ui/SearchBox';
import { Empty, Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useDebounced } from '../../../ui/use-debounced';
import { useCan } from '../../../ui/user';
import { SourceRows, type Drill } from '../../dashboard';
import { CoverageGrid, Legend, monthName } from './CoverageGrid';
import { coverageMessages as messages } from './messages';

const FIRST_PAGE = { page: 1, pageSize: 25 };

function drillInto({ id, name }: Named, location: string | null, month: string): Drill {
  const start = `${month}-01`;
  return {
    subject: [name, location ?? messages.noLocation, monthName(month)].join(' · '),
    query: {
      measures: [{ member: 'esg.data', indicator: id }],
      filters: [{ member: 'esg.location', operator: 'equals', values: [location] }],
      timeDimensions: [{ dimension: 'esg.date', dateRange: [start, monthEnd(start)] }],
    },
  };
}

function Summary({ locations, due, gaps, outliers }: Coverage['summary']): ReactNode {
  // Rounded down, so that one gap never reads as 100%.
  const share = due > 0 ? `${Math.floor(((due - gaps) * 1000) / due) / 10}%` : NO_VALUE;
  const figures: [title: string, figure: string, bad?: boolean][] = [
    [messages.complete, share],
    [messages.locations, formatNumber(locations)],
    [messages.gaps, formatNumber(gaps), gaps > 0],
    [messages.outliers, formatNumber(outliers), outliers > 0],
  ];
  return (
    <dl className="upload-counts coverage-summary">
      {figures.map(([title, figure, bad]) => (
        <div key={title} className="card" data-bad={bad}>
          <dt className="muted">{title}</dt>
          <dd>
            <bdi>{figure}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface Props {
  indicator: Named;
  picker: ReactNode;
}

export function IndicatorCoverage({ indicator, picker }: Props): ReactNode {
  const { id, name } = indicator;
  const [typed, setTyped] = useState('');
  const [faulty, setFaulty] = useState(false);
  const [ends, setEnds] = useState<Record<number, string>>({});
  const [drill, setDrill] = useState<Drill>();
  const seesRows = useCan(READS_DASHBOARDS);
  const filter = { search: useDebounced(typed.trim()) || undefined, faulty, until: ends[id] };
  // A page number means nothing once the list is another.
  const list = JSON.stringify([id, filter]);
  const [paged, setPaged] = useState({ ...FIRST_PAGE, list });
  const paging = { page: paged.list === list ? paged.page : 1, pageSize: paged.pageSize };
  const call = useCall(
    coverageApi.coverage,
    { params: { id }, query: { ...filter, ...paging } },
    { placeholderData: keepPreviousData },
  );
  const { months = [], hasEarlier, hasLater, summary } = call.data ?? {};
  const [first, last] = [months[0], months.at(-1)];
  const shift = (way: number): void =>
    setEnds({ ...ends, [id]: shiftMonths(`${last}-01`, way * months.length).slice(0, 7) });

  function grid(coverage: Coverage): ReactNode {
    const { total, unit } = coverage;
    if (months.length === 0) {
      const description = <bdi>{messages.nothingHelp}</bdi>;
      return (
        <Empty icon={<HeatGrid size={20} />} title={messages.nothing} description={description} />
      );
    }
    if (total === 0 && filter.search)
      return <Empty icon={<Search size={20} />} title={ui.noRecords} />;
    if (total === 0) return <Empty icon={<Tick size={20} />} title={messages.noFaults} />;
    const open = (location: string | null, month: string): void =>
      setDrill(drillInto(indicator, location, month));
    return (
      <>
        <div className="row coverage-key">
          <Legend />
          {unit && <bdi className="muted coverage-unit">{messages.figuresIn(unitLabel(unit))}</bdi>}
        </div>
        <CoverageGrid
          label={messages.gridOf(name)}
          coverage={coverage}
          onOpen={seesRows ? open : undefined}
        />
        <Pager {...paging} total={total} onChange={(next) => setPaged({ ...next, list })} />
      </>
    );
  }

  return (
    <>
      <div className="row coverage-choice">
        {picker}
        {first && last && (
          <div className="row">
            <Button
              variant="minimal"
              icon={<ChevronLeft className="mirrored" />}
              aria-label={messages.earlier}
              disabled={!hasEarlier}
              onClick={() => shift(-1)}
            />
            <bdi role="status">{`${monthName(first)} – ${monthName(last)}`}</bdi>
            <Button
              variant="minimal"
              icon={<ChevronRight className="mirrored" />}
              aria-label={messages.later}
              disabled={!hasLater}
              onClick={() => shift(1)}
            />
          </div>
        )}
      </div>
      {summary && first && <Summary {...summary} />}
      <div className="card" aria-busy={call.isFetching}>
        <div className="list-search">
          <SearchBox value={typed} onChange={setTyped} label={messages.searchLocations} />
          <Checkbox
            label={messages.faultyOnly}
            checked={faulty}
            onChange={({ target }) => setFaulty(target.checked)}
          />
        </div>
        <Loaded call={call}>{grid}</Loaded>
      </div>
      {drill && <SourceRows {...drill} onClose={() => setDrill(undefined)} />}
    </>
  );
}

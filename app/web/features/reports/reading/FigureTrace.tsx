import { SegmentedControl } from '@blueprintjs/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { formatNumber, formatRange } from 'tessera-esg/registry';
import type { FactorUse, Figure, ReportContent } from '../../../../contract/report-content';
import { amountText } from '../../../../contract/report-reading';
import { DataTable, type Column } from '../../../ui/DataTable';
import { Modal } from '../../../ui/Modal';
import { FIRST_PAGE } from '../../../ui/Pager';
import { SourceRowTable } from '../../dashboard';
import { useSource } from './source';
import { words as all } from './words';

const words = all.trace;

const FACTOR_COLUMNS: Column<FactorUse>[] = [
  { title: words.factor, cell: ({ name }) => <bdi>{name}</bdi> },
  { title: words.set, cell: ({ set, factor }) => <bdi>{set ?? (factor && words.ownFactor)}</bdi> },
  {
    title: words.activity,
    align: 'end',
    cell: ({ activity }) => <bdi>{amountText(activity)}</bdi>,
  },
  { title: words.value, align: 'end', cell: ({ factor }) => <bdi>{factor}</bdi> },
  {
    title: words.emissions,
    align: 'end',
    cell: ({ tonnes }) => <bdi>{amountText({ value: tonnes, unit: 'tCO2e' })}</bdi>,
  },
];

interface TraceProps {
  content: ReportContent;
  at: string;
  figure: Figure;
}

function QueryFacts({ content: { period }, figure }: TraceProps): ReactNode {
  const { sides, parts, times } = figure;
  const working =
    parts.map(amountText).join(' ÷ ') + (times === 1 ? '' : ` × ${formatNumber(times)}`);
  const facts = [
    [words.dates, formatRange([period.start, period.end])],
    [words.working, figure.value !== null && parts.length > 0 ? working : ''],
    ...sides.map(({ title, indicators, method }, at) => [
      parts[at]?.title ?? title,
      indicators.length > 0 ? `${words.from(indicators)} ${method}` : method || words.noRecords,
    ]),
  ];
  return (
    <>
      <dl className="report-query">
        {facts.map(
          ([name, value]) =>
            value && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>
                  <bdi>{value}</bdi>
                </dd>
              </div>
            ),
        )}
      </dl>
      {[...figure.notes, ...figure.gaps].map((note) => (
        <p key={note} className="muted">
          {note}
        </p>
      ))}
      {sides.some(({ conditions }) => conditions.length > 0) && (
        <details className="report-more">
          <summary>{words.rules}</summary>
          {sides.map(
            ({ title, conditions }, at) =>
              conditions.length > 0 && (
                <div key={at}>
                  <p>
                    <bdi>{words.takenWhen(title)}</bdi>
                  </p>
                  <ul>
                    {conditions.map((condition) => (
                      <li key={condition}>
                        <bdi>{condition}</bdi>
                      </li>
                    ))}
                  </ul>
                </div>
              ),
          )}
        </details>
      )}
      <details className="report-more">
        <summary>{words.json}</summary>
        <pre dir="ltr">{JSON.stringify(figure.query, null, 2)}</pre>
      </details>
    </>
  );
}

function Rows({ content, at, figure }: TraceProps): ReactNode {
  const source = useSource();
  const [paging, setPaging] = useState(FIRST_PAGE);
  const [previous, setPrevious] = useState(false);
  const [side, setSide] = useState(0);
  const query = { key: at, previous, side, ...paging };
  const call = useQuery({
    queryKey: ['rows of a report', query],
    queryFn: ({ signal }) => source.rows(query, signal),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <>
      <div className="row report-steps">
        <h3>{call.data ? words.rowCount(call.data.total) : words.rows}</h3>
        {figure.sides.length > 1 && (
          <SegmentedControl
            size="small"
            aria-label={words.sideOf}
            value={String(side)}
            options={figure.sides.map(({ title }, at) => ({ value: String(at), label: title }))}
            onValueChange={(value) => {
              setSide(Number(value));
              setPaging({ ...paging, page: 1 });
            }}
          />
        )}
        {typeof figure.previous?.value === 'number' && (
          <SegmentedControl
            size="small"
            aria-label={words.rowsOf}
            value={String(previous)}
            options={[
              { value: 'false', label: content.period.label },
              { value: 'true', label: all.figure.yearEarlier },
            ]}
            onValueChange={(value) => {
              setPrevious(value === 'true');
              setPaging({ ...paging, page: 1 });
            }}
          />
        )}
      </div>
      <SourceRowTable call={call} paging={paging} onPaging={setPaging} />
    </>
  );
}

export function FigureTrace({
  onClose,
  ...props
}: TraceProps & { onClose: () => void }): ReactNode {
  const { figure } = props;
  return (
    <Modal title={words.title} width={1180} onClose={onClose}>
      <section className="report-trace">
        <bdi className="report-amount">{amountText(figure)}</bdi>
        <QueryFacts {...props} />
      </section>
      {figure.factors.length > 0 && (
        <section className="report-trace">
          <h3>{words.factors}</h3>
          <div className="card report-table">
            <DataTable label={words.factors} columns={FACTOR_COLUMNS} rows={figure.factors} />
          </div>
        </section>
      )}
      {figure.value !== null && (
        <section className="report-trace">
          <Rows {...props} />
        </section>
      )}
    </Modal>
  );
}

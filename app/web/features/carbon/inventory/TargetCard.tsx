import { SegmentedControl, Tag } from '@blueprintjs/core';
import { useMemo, useState, type ReactNode } from 'react';
import { formatNumber, formatValue, NO_VALUE, type Query } from 'tessera-esg/registry';
import type { ReductionTarget } from '../../../../contract/carbon-book';
import type { ReportingYear } from '../../../../contract/inventory';
import { DataTable, type Column } from '../../../ui/DataTable';
import { useServices } from '../../../ui/services';
import { useUser } from '../../../ui/user';
import { SourceRows, type Drill } from '../../dashboard';
import { choicesOf } from '../sites/fields';
import { yearLabel } from '../years';
import { FigureButton } from './FigureButton';
import { TONNES } from './lines';
import { inventoryWords, targetWords as words } from './messages';
import { progressOf, type PathYear, type Verdict } from './path';
import { PathChart } from './PathChart';
import { emissionsQuery } from './queries';

type Label = (year: number) => string;

const tonnes = (value: number | null): string => formatValue(value, TONNES);

function queryOf({ scopes, basis }: ReductionTarget, { dates }: PathYear): Query | undefined {
  const values = scopes.map(String);
  return (
    dates &&
    emissionsQuery(basis, dates, [{ member: 'emissions.scope', operator: 'equals', values }])
  );
}

function aimOf(target: ReductionTarget, label: Label): string {
  const { scopes, basis, baseline, reductionPercent, baseYear, targetYear } = target;
  const scopesText = words.scopesOf(scopes);
  return [
    words.aim(reductionPercent, label(baseYear), label(targetYear)),
    scopes.includes(2) ? inventoryWords.on(scopesText, basis) : scopesText,
    ...(baseline ? [words.stated(tonnes(baseline))] : []),
  ].join(' · ');
}

function verdictText(verdict: Verdict, baseYear: number, label: Label): string {
  if (!('latest' in verdict)) return words[verdict.state](label(baseYear));
  const { year, actual, path, lacking } = verdict.latest;
  if (verdict.state === 'lacking') return words.lacking(label(year), words.scopesOf(lacking));
  return words.judged(label(year), tonnes(actual), tonnes(path));
}

function gapText({ actual, path, whole, lacking }: PathYear): string {
  if (actual === null || path === null) return NO_VALUE;
  if (!whole || lacking.length > 0) return words.notJudged;
  const gap = Number((actual - path).toFixed(2));
  return (gap > 0 ? '+' : '') + formatNumber(gap, { decimals: 2 });
}

function columnsOf(target: ReductionTarget, label: Label): Column<PathYear>[] {
  const titleOf = ({ year, whole, actual }: PathYear): string =>
    whole || actual === null ? label(year) : inventoryWords.partYear(label(year));
  return [
    { title: words.year, cell: (row) => <bdi>{titleOf(row)}</bdi> },
    {
      title: `${words.actual} (${TONNES})`,
      align: 'end',
      cell: (row) =>
        row.actual === null ? (
          NO_VALUE
        ) : (
          <FigureButton
            value={row.actual}
            query={queryOf(target, row)}
            subject={`${target.name}, ${titleOf(row)}`}
          />
        ),
    },
    {
      title: `${words.path} (${TONNES})`,
      align: 'end',
      cell: ({ path }) => (path === null ? NO_VALUE : formatNumber(path, { decimals: 2 })),
    },
    {
      title: words.gap,
      align: 'end',
      minor: true,
      cell: (row) => <bdi dir="ltr">{gapText(row)}</bdi>,
    },
  ];
}

const INTENTS = { on: 'success', off: 'danger', open: 'none' } as const;

interface Props {
  target: ReductionTarget;
  reported: ReportingYear[];
  actions: ReactNode;
}

export function TargetCard({ target, reported, actions }: Props): ReactNode {
  const { fiscalYearStart } = useUser().organisation;
  const { registry } = useServices();
  const [view, setView] = useState('chart');
  const [drill, setDrill] = useState<Drill>();
  const { years, verdict } = useMemo(() => progressOf(target, reported), [target, reported]);
  const label: Label = (year) => yearLabel(year, fiscalYearStart);
  const standing = verdict.state === 'on' || verdict.state === 'off' ? verdict.state : 'open';
  const widget = registry.get(years.some(({ actual }) => actual !== null) ? 'mixed' : 'line');
  const hasFigures = years.some(({ actual, path }) => actual !== null || path !== null);

  function choose(year: PathYear): void {
    const query = queryOf(target, year);
    if (query) setDrill({ subject: `${target.name}, ${label(year.year)}`, query });
  }

  return (
    <article className="card target-card" aria-label={target.name}>
      <header>
        <div>
          <h3>{target.name}</h3>
          <p className="muted">{aimOf(target, label)}</p>
        </div>
        <div className="row">
          {hasFigures && (
            <SegmentedControl
              size="small"
              aria-label={words.view}
              options={choicesOf(words.views)}
              value={view}
              onValueChange={setView}
            />
          )}
          {actions}
        </div>
      </header>
      <div className="row target-verdict">
        <Tag minimal round intent={INTENTS[standing]}>
          {words.tags[standing]}
        </Tag>
        <p>{verdictText(verdict, target.baseYear, label)}</p>
      </div>
      {hasFigures &&
        (view === 'chart' && widget ? (
          <PathChart widget={widget} title={target.name} years={years} onChoose={choose} />
        ) : (
          <DataTable label={target.name} columns={columnsOf(target, label)} rows={years} />
        ))}
      {drill && <SourceRows {...drill} onClose={() => setDrill(undefined)} />}
    </article>
  );
}

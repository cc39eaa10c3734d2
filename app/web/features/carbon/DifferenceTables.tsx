import type { ReactNode } from 'react';
import { formatValue } from 'tessera-esg/registry';
import type { Difference } from '../../../contract/carbon';
import { DataTable, type Column } from '../../ui/DataTable';
import { useUser } from '../../ui/user';
import { messages } from './messages';
import { yearLabel } from './years';

interface Row {
  name: string;
  before: number;
  after: number;
  unit?: string | null;
}

const shown = (value: number, { unit = 'tCO2e' }: Row, sign = ''): ReactNode => (
  <bdi>{sign + formatValue(value, unit)}</bdi>
);

const COLUMNS: Column<Row>[] = [
  { title: messages.figure, cell: ({ name }) => <bdi>{name}</bdi> },
  { title: messages.before, align: 'end', minor: true, cell: (row) => shown(row.before, row) },
  { title: messages.after, align: 'end', cell: (row) => shown(row.after, row) },
  {
    title: messages.change,
    align: 'end',
    cell: (row) => (
      <strong>{shown(row.after - row.before, row, row.after > row.before ? '+' : '')}</strong>
    ),
  },
];

const differs = ({ before, after }: Row): boolean =>
  before.toPrecision(10) !== after.toPrecision(10);

export function DifferenceTables({ difference }: { difference: Difference }): ReactNode {
  const { fiscalYearStart } = useUser().organisation;
  const { location, market, energy, uncalculated, years, sources } = difference;
  // Until something is bought under contract, the market-based figures only repeat the others.
  const bought = differs({
    name: '',
    before: location.after - location.before,
    after: market.after - market.before,
  });
  const tables: [string, Row[]][] = [
    [
      messages.overall,
      [
        { name: messages.location, ...location },
        ...(bought ? [{ name: messages.market, ...market }] : []),
        { name: messages.energy, ...energy, unit: 'kWh' },
        { name: messages.uncalculated, ...uncalculated, unit: null },
      ].filter(differs),
    ],
    [
      messages.byYear,
      years
        .filter((row) => bought || !row.market)
        .map((row) => ({
          ...row,
          name: `${yearLabel(row.year, fiscalYearStart)} · ${row.market ? messages.marketScope : messages.scope(row.scope)}`,
        })),
    ],
    [messages.bySource, sources.map((row) => ({ ...row, name: row.source }))],
  ];
  const filled = tables.filter(([, rows]) => rows.length > 0);
  if (filled.length === 0) return <p className="muted">{messages.noDifference}</p>;
  return filled.map(([title, rows]) => (
    <section key={title} className="difference">
      <h3>{title}</h3>
      <DataTable label={title} columns={COLUMNS} rows={rows} />
    </section>
  ));
}

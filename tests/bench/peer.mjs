import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';

// The peer's data and dashboard are read from beside the project, and are no part of it.
const FOLDER = path.resolve('../shared/peer');
const absent = ['make-records.mjs', 'dashboard.json', 'README.md'].filter(
  (name) => !existsSync(path.join(FOLDER, name)),
);

export const ROWS = 1_000_000;
export const whySkipped = absent.length > 0 ? `${FOLDER} has no ${absent.join(' or ')}` : undefined;

export async function writeRecords(file, rows = ROWS) {
  const script = path.join(FOLDER, 'make-records.mjs');
  await promisify(execFile)(process.execPath, [script, String(rows), file]);
}

const WIDGETS = { 'big-number': 'number', 'stacked-bar': 'bar', 'stacked-area': 'area' };
const MEMBERS = { Indicator: 'kpi', Data_Unit: 'unit', Sub_Category: 'subCategory' };
const memberOf = (column) => `esg.${MEMBERS[column] ?? column.toLowerCase()}`;
/** A row of the grid and its gap, in pixels. */
const ROW = 32;

function chartOf({ title, kind, measure, groupBy, timeGrain, filters, limit }) {
  const name = /emissions|energy|waste|water/i.exec(title)?.[0] ?? 'amount';
  return {
    chartType: WIDGETS[kind] ?? kind,
    version: 1,
    // Each widget states its own unit, and ours for emissions is the tonne.
    title: title.replace(/ \(\w+\)$/, ''),
    query: {
      measures: [
        {
          member: measure === 'emissions' ? 'emissions.co2e' : 'esg.data',
          title: name[0].toUpperCase() + name.slice(1),
        },
      ],
      dimensions: [...(timeGrain ? [`esg.date.${timeGrain}`] : []), ...groupBy.map(memberOf)],
      filters: Object.entries(filters).map(([column, value]) => ({
        member: memberOf(column),
        operator: 'equals',
        values: [value],
      })),
      ...(limit && { limit }),
    },
    options: {},
  };
}

/** The peer's dashboard as a view, with tiles as wide and about as tall. */
export function peerView() {
  const peer = JSON.parse(readFileSync(path.join(FOLDER, 'dashboard.json'), 'utf8'));
  let [x, y] = [0, 0];
  const viewCharts = peer.charts.map((chart, at) => {
    const lg = { x, y, w: chart.width * 2, h: Math.round((chart.height + ROW / 2) / ROW) };
    x = (x + lg.w) % 24;
    if (x === 0) y += lg.h;
    return { key: `chart-${at + 1}`, ...chartOf(chart), layouts: { lg } };
  });
  const filterBy = [memberOf(peer.dashboardFilter.column)];
  return { viewTitle: peer.title, viewCharts, dateRange: 'All time', filterBy };
}

/** The three headline queries, each with the total that the peer publishes, to two places. */
export function peerTotals() {
  const readme = readFileSync(path.join(FOLDER, 'README.md'), 'utf8');
  const found = /([\d,.]+) kgCO2e, ([\d,.]+) kWh, ([\d,.]+) t\b/.exec(readme);
  if (!found) throw new Error(`${FOLDER}/README.md no longer gives the three totals.`);
  const units = [
    { unit: 'tCO2e', peerUnit: 'kgCO2e', toPeer: 1000 },
    { unit: 'kWh', peerUnit: 'kWh', toPeer: 1 },
    { unit: 't', peerUnit: 't', toPeer: 1 },
  ];
  const { viewCharts } = peerView();
  return units.map(({ unit, peerUnit, toPeer }, at) => ({
    title: viewCharts[at].title,
    query: viewCharts[at].query,
    expected: `${found[at + 1].replaceAll(',', '')} ${peerUnit}`,
    read: ({ measures: [answer] }) =>
      answer.unit === unit
        ? `${(answer.total * toPeer).toFixed(2)} ${peerUnit}`
        : `${answer.total} ${answer.unit}`,
  }));
}

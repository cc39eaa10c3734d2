import { withDuckDb } from './records.mjs';
import { ask } from './server.mjs';

const EMITTING = { Segment: 'environment' };
const IN_KWH = { Data_Unit: 'kWh' };

/** The peer's twelve charts: type, title, what the rows must be, groupings, and size on our grid. */
const CHARTS = [
  ['number', 'Emissions', EMITTING, [], 8, 7],
  ['number', 'Energy', IN_KWH, [], 8, 7],
  ['number', 'Waste', { Category: 'disposal', Data_Unit: 't' }, [], 8, 7],
  ['line', 'Emissions by month and company', EMITTING, ['month', 'Company'], 12, 14],
  ['line', 'Energy by month and indicator', IN_KWH, ['month', 'Indicator'], 12, 14],
  ['bar', 'Emissions by department', EMITTING, ['Department'], 12, 14],
  ['bar', 'Emissions by year and sector', EMITTING, ['year', 'Sector'], 12, 14],
  ['area', 'Water by month and indicator', { Sector: 'water' }, ['month', 'Indicator'], 8, 14],
  ['pie', 'Emissions by category', EMITTING, ['Category'], 8, 14],
  ['donut', 'Waste by treatment', { Sector: 'waste' }, ['Sub_Category'], 8, 14],
  ['heatmap', 'Emissions by department and sector', EMITTING, ['Department', 'Sector'], 12, 23],
  ['table', 'Emissions of the 20 largest locations', EMITTING, ['Location'], 12, 23, 20],
].map(([chartType, title, where, by, w, h, limit]) => ({
  chartType,
  title,
  where,
  by,
  w,
  h,
  limit,
}));

const MEMBERS = {
  Indicator: 'kpi',
  Data_Unit: 'unit',
  Sub_Category: 'subCategory',
  month: 'date.month',
  year: 'date.year',
};
const memberOf = (column) => `esg.${MEMBERS[column] ?? column.toLowerCase()}`;

function queryOf({ title, where, by, limit }) {
  return {
    measures: [
      { member: where === EMITTING ? 'emissions.co2e' : 'esg.data', title: title.split(' ')[0] },
    ],
    dimensions: by.map(memberOf),
    filters: Object.entries(where).map(([column, value]) => ({
      member: memberOf(column),
      operator: 'equals',
      values: [value],
    })),
    ...(limit && { limit }),
  };
}

export function benchView() {
  let [x, y] = [0, 0];
  const viewCharts = CHARTS.map((chart, at) => {
    const { chartType, title, w, h } = chart;
    const lg = { x, y, w, h };
    x = (x + w) % 24;
    if (x === 0) y += h;
    return {
      key: `chart-${at + 1}`,
      chartType,
      version: 1,
      title,
      query: queryOf(chart),
      options: {},
      layouts: { lg },
    };
  });
  return { viewTitle: 'Benchmark', viewCharts, dateRange: 'All time', filterBy: ['esg.company'] };
}

function plainSql({ where, by, limit = 'ALL' }) {
  const keys = by.map((column) =>
    /^[a-z]/.test(column) ? `strftime(date_trunc('${column}', Date), '%Y-%m-%d')` : column,
  );
  const amount = where === EMITTING ? 'sum(Data * Emission_Factor) / 1000' : 'sum(Data)';
  const conditions = Object.entries(where).map(([column, value]) => `${column} = '${value}'`);
  return `SELECT concat_ws('|', '', ${[...keys, 'NULL']}), CAST(${amount} AS DOUBLE) AS amount FROM records
    WHERE ${conditions.join(' AND ')} GROUP BY ALL ORDER BY amount DESC LIMIT ${limit}`;
}

/** Holds every value of every chart to plain SQL over the file. Returns how many there were. */
export function checkFigures(server, file) {
  return withDuckDb(async (run) => {
    await run(`CREATE TABLE records AS FROM read_csv('${file}',
      types = {Data: 'DECIMAL(18,4)', Emission_Factor: 'DECIMAL(18,4)'})`);
    let checked = 0;
    for (const chart of CHARTS) {
      const expected = new Map(await run(plainSql(chart)));
      const { groupings, rows } = await ask(server, queryOf(chart));
      if (rows.length !== expected.size)
        throw new Error(`${chart.title} has ${rows.length} values, not ${expected.size}.`);
      for (const { at, values } of rows) {
        const labels = groupings.map(({ granularity, categories }, axis) => {
          const { value, label } = categories[at[axis]];
          return granularity ? value.slice(0, 10) : label;
        });
        const wanted = expected.get(['', ...labels].join('|'));
        if (!(Math.abs(values[0] - wanted) <= wanted * 1e-12)) {
          throw new Error(`${chart.title} at ${labels} is ${values[0]}, not ${wanted}.`);
        }
        checked++;
      }
    }
    return checked;
  });
}

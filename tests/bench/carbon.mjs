import { ask } from './server.mjs';

const [SITES, DAYS] = [500, 1000];
export const CARBON_RECORDS = SITES * DAYS * 2;

/** Daily electricity and gas, with no factor in the file. */
export function carbonRecords() {
  const lines = ['Date,Site,Electricity kWh,Gas kWh\n'];
  for (let day = 0; day < DAYS; day++) {
    const date = new Date(Date.UTC(2023, 0, 1 + day)).toISOString().slice(0, 10);
    for (let site = 0; site < SITES; site++)
      lines.push(
        `${date},Site ${site},${100 + ((day * site) % 37)}.5,${200 + ((day + site) % 91)}\n`,
      );
  }
  return new Blob([lines.join('')]);
}

async function timed(work) {
  const started = performance.now();
  await work();
  return Math.round(performance.now() - started);
}

/** Each step is timed once, since a second run would come from the cache. */
export async function timeCarbon(server) {
  const { call } = server;
  const recalculate = () => ask(server, { measures: ['esg.count'] });
  const chart = () =>
    ask(server, { measures: ['emissions.co2e'], dimensions: ['esg.date.month', 'esg.scope'] });
  await call('PUT', '/api/carbon/suggestions', { indicators: ['Electricity', 'Gas'] });
  const matched = {
    'Recalculating after a change to the carbon book': await timed(recalculate),
    'Emissions by month and scope': await timed(chart),
  };
  const { book, revision } = await call('GET', '/api/carbon/book');
  const change = { revision, change: { settings: { ...book.settings, deriveUpstream: true } } };
  const preview = await timed(() => call('POST', '/api/carbon/book/preview', change));
  await call('PUT', '/api/carbon/book', change);
  await recalculate();
  return {
    ...matched,
    'The difference that a change would make': preview,
    'Emissions by month and scope, with category 3': await timed(chart),
  };
}

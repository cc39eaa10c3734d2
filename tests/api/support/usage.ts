import { rowsOf } from './query';

/** The values of some measures of the usage cube, by the labels of one dimension. */
export async function usageOf(client, measures, dimension) {
  const named = (name) => `usage.${name}`;
  const rows = await rowsOf(client, {
    measures: measures.map(named),
    dimensions: [named(dimension)],
  });
  return Object.fromEntries(rows.map(([label, ...values]) => [label, values]));
}

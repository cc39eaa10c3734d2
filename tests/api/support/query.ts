import { labelledRows } from 'tessera-esg/registry';
import { queryApi } from '../../../app/contract/query';
import { templateCsv, uploadCsv } from './upload';

/** The result of one query, or its error thrown. */
export async function ask(client, query) {
  const { answers } = await client(queryApi.run, { body: { queries: [query] } });
  if (answers[0].error) throw new Error(answers[0].error);
  return answers[0].result;
}

export const rowsOf = async (client, query) => labelledRows(await ask(client, query));
export const totalOf = async (client, query) => (await ask(client, query)).measures[0].total;
export const labelsOf = ({ groupings }, at = 0) =>
  groupings[at].categories.map(({ label }) => label);

export const drill = (client, query, page = 1, pageSize = 500) =>
  client(queryApi.sourceRows, { body: { query, page, pageSize } });

export const where = (member, operator, ...values) => ({ member, operator, values });
export const during = (dateRange, granularity = undefined) => [
  { dimension: 'esg.date', dateRange, granularity },
];

/** Uploads rows in the template. They are of a summed indicator, Amount, unless they say otherwise. */
export function uploadRows(client, rows, { meanings = {}, ...options } = {}) {
  const full = rows.map((row) => ({ Date: '2024-01-15', Indicator: 'Amount', ...row }));
  const names = [...new Set(full.map(({ Indicator }) => Indicator))];
  const stated = names.map((name) => [name, { aggregation: 'sum', ...meanings[name] }]);
  return uploadCsv(client, templateCsv(full), { ...options, meanings: Object.fromEntries(stated) });
}

/** A new organisation that holds these rows. It is its admin's client too. */
export async function organisationWith(server, rows, { settings = {}, ...options } = {}) {
  const { admin, addUser, scope } = await server.addOrganisation(settings);
  const { id: dataSetId } = await uploadRows(admin, rows, options);
  return Object.assign(admin, { addUser, scope, dataSetId });
}

import { setTimeout as pause } from 'node:timers/promises';
import { sheetsApi } from '../../../app/contract/submission-sheets';
import { portalApi, submissionsApi } from '../../../app/contract/submissions';
import { addCollection } from './events';

/** Asks one supplier in a new event, and gives the `params` of its request. */
export async function askSupplier(manager, supplier, fields = {}) {
  const { body } = await addCollection(manager, { supplierIds: [supplier.supplierId], ...fields });
  const { items } = await supplier(portalApi.listRequests, { query: { search: body.name } });
  return { id: Math.max(...items.map(({ id }) => id)) };
}

/** `figures` are by key. */
export async function answerOf(supplier, params, figures, more = {}) {
  const { revision } = (await supplier(portalApi.request, { params })).draft;
  const listed = Object.entries(figures).map(([key, value]) => ({ key, value: String(value) }));
  return { params, body: { revision, figures: listed, share: '100', basis: 'Sales', ...more } };
}

export const submit = async (supplier, ...answer) =>
  supplier(portalApi.submit, await answerOf(supplier, ...answer));

/** `action` is accept, sendBack or reopen. */
export async function judge(manager, action, params, comment = undefined) {
  const { revision } = await manager(submissionsApi.review, { params });
  return manager(submissionsApi[action], { params, body: { revision, comment } });
}

export const attach = (supplier, params, fileName, content) =>
  supplier(portalApi.attach, { params, query: { fileName } }, { file: new Blob([content]) });

export async function readSheet(supplier, params) {
  for (;;) {
    const { sheet } = await supplier(sheetsApi.status, { params });
    if (sheet.processState !== 'processing') return sheet;
    await pause(25);
  }
}

export async function sendSheet(supplier, params, content, fileName = 'figures.csv') {
  await supplier(sheetsApi.upload, { params, query: { fileName } }, { file: new Blob([content]) });
  return readSheet(supplier, params);
}

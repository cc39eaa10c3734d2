import {
  dataSetSourcesApi as api,
  sourceMessages as messages,
  TEMPLATE_TYPES,
} from '../../../../contract/data-set-sources';
import { Refusal } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import { calendarOf } from '../../accounts';
import { editDataSet } from '../edit';
import { statusOf } from '../status';
import { loadVisible } from '../store';
import { uploadDataSet } from '../upload';
import { defaultsFor, describeTemplate } from './defaults';
import { templateRows } from './fill-template';
import { decoded } from './json-upload';
import { metaFor } from './meta';
import { sheetOf, workbookOf } from './sheet';
import { readTyped } from './typed-rows';

const SOCIAL = 'tessera_social_sheet';

export const sourceRoutes: Route[] = [
  route(api.defaults, async ({ services, actor }) => {
    const all = await Promise.all(TEMPLATE_TYPES.map((type) => defaultsFor(services, actor, type)));
    return { templates: all.map(describeTemplate) };
  }),

  route(api.meta, ({ services, actor }) => metaFor(services, actor)),

  route(api.filledTemplate, async ({ services, actor, params: { type }, query }) => {
    const rows = templateRows(await defaultsFor(services, actor, type), query);
    return sheetOf(`tessera-${type}`, query.format ?? 'xlsx', rows);
  }),

  route(api.checkTyped, async ({ services, actor, body }) => ({
    problems: readTyped(body.records, await metaFor(services, actor)).problems,
  })),

  route(api.addTyped, async ({ services, actor, body: { records, description } }) => {
    const { rows, problems } = readTyped(records, await metaFor(services, actor));
    if (problems[0]) throw new Refusal(messages.inRow(problems[0].row, problems[0].reason));
    const row = await uploadDataSet(services, actor, {
      fileName: `Typed figures ${calendarOf(services, actor).today}.xlsx`,
      content: await workbookOf(rows),
      description,
      sourceType: 'custom',
      documentType: 'Web form',
    });
    return statusOf(actor, row);
  }),

  route(api.uploadSocial, async ({ services, actor, body }) =>
    statusOf(actor, await uploadDataSet(services, actor, { ...decoded(body), sourceType: SOCIAL })),
  ),

  route(api.updateSocial, async ({ actor, params: { id }, body }) => {
    const { source_type } = await loadVisible(actor, id);
    if (source_type !== SOCIAL) throw new Refusal(messages.notSocial);
    return statusOf(actor, await editDataSet(actor, id, body));
  }),
];

import { factorsApi as api } from '../../../contract/factor-api';
import { BYTE_ORDER_MARK, csvLine } from '../../../contract/safe-csv';
import { route, type Route } from '../../platform/http/route';
import { loadBook } from '../carbon-book';
import { listFactors, setsInUse, standInFor } from './browse';
import { importSets } from './import/import-sets';
import { OWN_HEADINGS } from './import/own-table';
import { loadLibrary } from './library';
import { loadSets } from './sets';

export const factorRoutes: Route[] = [
  route(api.listSets, async ({ services, actor }) => {
    const { book } = await loadBook(actor);
    const items = setsInUse(await loadSets(actor, book.sets));
    const { timeZone } = actor.organisation;
    const year = Number(services.now().toLocaleDateString('en', { timeZone, year: 'numeric' }));
    return { items, standIn: standInFor(year, items) };
  }),

  route(api.importSets, async ({ services, actor, query, request, signal }) => {
    // The connection must outlive a refusal, or the caller would never hear the reason.
    const content = request.raw.iterator({ destroyOnReturn: false });
    try {
      return await importSets(services, actor, { ...query, content, signal });
    } finally {
      request.raw.resume();
    }
  }),

  route(api.downloadTemplate, async () => ({
    fileName: 'tessera-factors.csv',
    contentType: 'text/csv; charset=utf-8',
    content: BYTE_ORDER_MARK + csvLine(OWN_HEADINGS),
  })),

  route(api.listFactors, async ({ actor, query }) => {
    const { book } = await loadBook(actor);
    return listFactors(await loadLibrary(actor, book), query);
  }),
];

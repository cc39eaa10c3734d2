import { carbonApi as api } from '../../../contract/carbon';
import { isRestricted } from '../../platform/actor';
import { route, type Route } from '../../platform/http/route';
import { withReader } from '../query';
import { changeBook, openBook } from './book';
import { differenceOf } from './difference';
import { listOpen } from './open-activity';
import { listReconciled } from './reconciliation';
import { acceptSuggestions, suggestFactors } from './suggestions';

export const carbonRoutes: Route[] = [
  route(api.book, ({ actor }) => openBook(actor)),
  route(api.previewChange, ({ services, actor, body, signal }) =>
    withReader(services, actor, signal, (reader) => differenceOf(reader, actor, body)),
  ),
  route(api.changeBook, async ({ services, actor, body, signal }) => {
    const names = await withReader(services, actor, signal, async ({ snapshot }) => snapshot);
    return changeBook(actor, names, body);
  }),

  route(api.listOpen, ({ services, actor, query, signal }) =>
    withReader(services, actor, signal, (reader) =>
      listOpen(reader, query, actor.organisation.timeZone),
    ),
  ),
  route(api.suggestFactors, async ({ actor, body }) => ({
    items: await suggestFactors(actor, body.indicators),
  })),
  route(api.acceptSuggestions, async ({ actor, body }) => ({
    accepted: await acceptSuggestions(actor, body.indicators),
  })),

  route(api.listReconciled, ({ services, actor, query, signal }) =>
    withReader(services, actor, signal, (reader) => listReconciled(reader, query)),
  ),
  route(api.certificatesUsed, ({ services, actor, signal }) =>
    withReader(services, actor, signal, async ({ snapshot }) => ({
      items: isRestricted(actor)
        ? []
        : [...snapshot.accounts.certified].map(([id, kwh]) => ({ id, kwh })),
    })),
  ),
];

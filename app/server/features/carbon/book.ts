import { carbonMessages as messages, type OpenBook } from '../../../contract/carbon';
import type { Book, BookChange } from '../../../contract/carbon-book';
import { httpMessages } from '../../../contract/endpoint';
import { can } from '../../../contract/permissions';
import { restatementMessages } from '../../../contract/restatements';
import { isRestricted, type Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { raiseDataVersion } from '../accounts';
import { loadBook, storeBook, type StoredBook } from '../carbon-book';
import { loadIndicators, loadPlaces } from '../catalogue';
import { loadLibrary } from '../factors';
import { noteRestatement } from '../restatements';
import { faultIn, type Known } from './book-faults';

export interface Change {
  revision: number;
  change: BookChange;
}

/** Without the sites, contracts and amounts that a user with data restrictions may not see. */
function seenBy(actor: Actor, book: Book, sees: (location: number) => boolean): Book {
  if (!isRestricted(actor)) return book;
  return {
    ...book,
    rules: book.rules.filter(({ conditions }) => conditions.length === 0),
    sites: book.sites.filter(({ location }) => sees(location)),
    contracts: book.contracts
      .filter(({ kwh, locations }) => kwh === null && (!locations.length || locations.some(sees)))
      .map((one) => ({ ...one, locations: one.locations.filter(sees) })),
    targets: [],
  };
}

export async function openBook(actor: Actor): Promise<OpenBook> {
  const { book, revision } = await loadBook(actor);
  const library = await loadLibrary(actor, book);
  const sees = (id: number): boolean =>
    !isRestricted(actor) || Boolean(actor.restrictions.location?.includes(id));
  const used = new Set(book.rules.flatMap(({ factor }) => factor ?? []));
  return {
    book: seenBy(actor, book, sees),
    revision,
    editable: can(actor.roles, 'manage_datasets_write') && !isRestricted(actor),
    indicators: (await loadIndicators(actor)).map(({ id, name, unit }) => ({ id, name, unit })),
    locations: (await loadPlaces(actor))
      .filter(({ id, kind }) => kind === 'location' && sees(id))
      .map(({ id, name }) => ({ id, name }))
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })),
    factors: [...used].flatMap((id) => {
      const factor = library.yearsOf(id)[0]?.factor;
      return factor ? { id, name: factor.name, unit: factor.unit } : [];
    }),
  };
}

export function refuseRestricted(actor: Actor): void {
  if (isRestricted(actor)) throw new Refusal(messages.restricted, 403);
}

/** The book as it would be, if the change is sound. */
export async function changed(
  actor: Actor,
  known: Known,
  { revision, change }: Change,
): Promise<Book> {
  refuseRestricted(actor);
  const before = await loadBook(actor);
  if (before.revision !== revision) throw new Refusal(httpMessages.stale, 409);
  const given = Object.entries(change).filter(([, part]) => part !== undefined);
  const book = { ...before.book, ...Object.fromEntries(given) };
  const fault = await faultIn(actor, book, before.book, known);
  if (fault) throw new Refusal(fault);
  return book;
}

/** In a transaction that has raised the data version. */
export async function record(actor: Actor, stored: StoredBook, parts: string[]): Promise<number> {
  const subjectId = stored.revision;
  if (parts.some((part) => part !== 'targets'))
    await noteRestatement(actor, restatementMessages.carbon);
  await audit(actor, { action: 'update', subject: 'carbon_book', subjectId, detail: { parts } });
  return storeBook(actor, stored);
}

export function changeBook(
  actor: Actor,
  known: Known,
  change: Change,
): Promise<{ revision: number; dataVersion: number }> {
  return inTransaction(actor, async (scope) => {
    await raiseDataVersion(scope);
    const stored = { book: await changed(scope, known, change), revision: change.revision + 1 };
    const dataVersion = await record(scope, stored, Object.keys(change.change));
    return { revision: stored.revision, dataVersion };
  });
}

import { setImmediate as breathe } from 'node:timers/promises';
import { sql, type SqlBool } from 'kysely';
import type { AuditFilter } from '../../../contract/audit';
import type { Download } from '../../../contract/endpoint';
import { BYTE_ORDER_MARK, csvLine } from '../../../contract/safe-csv';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import type { Services } from '../../platform/services';
import { calendarOf } from '../accounts';
import { toItem } from './list';
import { messages } from './messages';
import { namesFor } from './names';
import { matchingEntries, type Entries, type Row } from './select';

const BATCH = 1000;

/** Each batch is a query of its own, so a slow download never holds the database's connection. */
async function* batchesOf(entries: Entries): AsyncIterable<Row[]> {
  const newest = entries.selectAll().orderBy('at', 'desc').orderBy('id', 'desc').limit(BATCH);
  let rows = await newest.execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield rows;
    await breathe();
    rows = await newest.where(sql<SqlBool>`(at, id) < (${last.at}, ${last.id})`).execute();
  }
}

async function* csvOf(actor: Actor, entries: Entries): AsyncIterable<string> {
  const { timeZone } = actor.organisation;
  const clock = new Intl.DateTimeFormat('sv-SE', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'medium',
  });
  const names = namesFor(actor);
  yield BYTE_ORDER_MARK + csvLine(messages.headings(timeZone));
  for await (const rows of batchesOf(entries)) {
    let text = '';
    for (const row of rows) {
      const { id, at, person, email, sentence, kindLabel, details } = await toItem(row, names);
      const facts = details.map(({ label, value }) => `${label}: ${value}`).join('\n');
      const when = clock.format(new Date(at));
      text += csvLine([id, when, at, person, email, sentence, kindLabel, row.subject_id, facts]);
    }
    yield text;
  }
}

export async function exportEntries(
  services: Services,
  actor: Actor,
  filter: AuditFilter,
): Promise<Download> {
  const entries = await matchingEntries(actor, filter);
  // The words of a search are not kept, since they may be a person's name.
  const { from, to, search, kind } = filter;
  const detail = { from, to, filtered: Boolean(search || kind) };
  const subjectId = actor.organisationId;
  await audit(actor, { action: 'exportLog', subject: 'organisation', subjectId, detail });
  return {
    fileName: `audit-log-${calendarOf(services, actor).today}.csv`,
    contentType: 'text/csv; charset=utf-8',
    content: csvOf(actor, entries),
  };
}

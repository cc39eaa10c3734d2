import type { Generated } from 'kysely';
import type { Closing } from '../../../contract/data-set-preview';
import { isRestricted } from '../../platform/actor';
import type { Scope } from '../../platform/database';
import { loadActor, loadCurrency } from '../accounts';
import type { Memory } from './guess/recall';
import type { Precedents } from './read-task';
import { readingOf } from './store';
import type { DataSetRow } from './table';

declare module '../../platform/database' {
  interface Tables {
    remembered_mappings: {
      id: Generated<number>;
      organisation_id: number;
      /** A Lesson's layout. For the template, the uploader's id follows a colon. */
      layout: string;
      /** A Memory. */
      mapping: string;
      data_set_id: number;
    };
  }
}

const MOST_REMEMBERED = 200;

/** Keeps how a file was read, as it is confirmed, for the next one of its layout. */
export async function rememberMapping(
  { db, organisationId }: Scope,
  row: DataSetRow,
): Promise<void> {
  const reading = readingOf(row);
  if (!reading?.lesson || row.source_type !== null) return;
  const { lesson, mapping, sheets, template } = reading;
  const memory: Memory = { ...lesson, mapping, sheets };
  // Everybody uses the template, and each writes dates in their own way.
  const layout = template ? `${lesson.layout}:${row.uploaded_by}` : lesson.layout;
  const latest = { mapping: JSON.stringify(memory), data_set_id: row.id };
  await db
    .insertInto('remembered_mappings')
    .values({ ...latest, organisation_id: organisationId, layout })
    .onConflict((conflict) => conflict.columns(['organisation_id', 'layout']).doUpdateSet(latest))
    .execute();
}

async function memoriesFor({ db, organisationId }: Scope, row: DataSetRow): Promise<Memory[]> {
  const rows = await db
    .selectFrom('remembered_mappings')
    .innerJoin('data_sets', 'data_sets.id', 'data_set_id')
    .select(['layout', 'mapping'])
    .where('data_sets.organisation_id', '=', organisationId)
    // A file is often withdrawn because it was read wrongly.
    .where('status', '=', 'completed')
    .orderBy('data_set_id', 'desc')
    .limit(MOST_REMEMBERED)
    .execute();
  return rows
    .filter(({ layout }) => !layout.includes(':') || layout.endsWith(`:${row.uploaded_by}`))
    .map(({ mapping }) => JSON.parse(mapping));
}

async function closingsFor(scope: Scope, onlyFrom: number | undefined): Promise<Closing[]> {
  const rows = await scope.db
    .selectFrom('data_sets')
    .select('reading')
    .where('organisation_id', '=', scope.organisationId)
    .where('status', '=', 'completed')
    .where('reading', 'like', '%"closings":[{%')
    .$if(onlyFrom !== undefined, (own) => own.where('uploaded_by', '=', onlyFrom ?? 0))
    .execute();
  return rows.flatMap(({ reading }) => JSON.parse(reading ?? '{}').closings ?? []);
}

/** What the organisation and its earlier files say about reading this one. */
export async function precedentsFor(
  scope: Scope,
  row: DataSetRow,
  firstReading: boolean,
): Promise<Precedents> {
  const uploader = await loadActor(scope, row.uploaded_by);
  const yearStart = uploader?.organisation.fiscalYearStart;
  return {
    memories: firstReading ? await memoriesFor(scope, row) : [],
    closings: await closingsFor(
      scope,
      !uploader || isRestricted(uploader) ? row.uploaded_by : undefined,
    ),
    // The calendar year is only the default, and `2023/24` is not one.
    yearStart: yearStart === '01-01' ? undefined : yearStart,
    currency: await loadCurrency(scope),
  };
}

import { shiftDays } from 'tessera-esg/registry';
import { SAMPLE_CONTENT, sampleReaders } from '../../../../fixtures/sample/content';
import { contentFields, playableKindOf } from '../../../contract/content-fields';
import type { Actor } from '../../platform/actor';
import { inTransaction } from '../../platform/database';
import type { Services } from '../../platform/services';
import type { SampleEmployee } from '../employees';
import { groupTitles } from '../interest-groups';
import { sampleImage, storeImageInput, storeSampleMedia } from '../media';
import { itemsFor } from './store';
import { addViews, type View } from './views';
import { writeContent, type Manager } from './write';

/** The log remembers, so that what a user deleted stays deleted. */
async function hasHadContent({ db, organisationId }: Actor): Promise<boolean> {
  const entry = await db
    .selectFrom('audit_log')
    .select('id')
    .where((where) => where.and({ organisation_id: organisationId, subject: 'digitalResource' }))
    .limit(1)
    .executeTakeFirst();
  return entry !== undefined;
}

async function addItems(services: Services, manager: Manager): Promise<void> {
  const entries = await Promise.all(
    SAMPLE_CONTENT.map(async (entry, at) => {
      const playable = playableKindOf(entry.type);
      const imageId = await storeImageInput(services, manager, await sampleImage(at + 1));
      const mediaId = playable && (await storeSampleMedia(services, manager, playable));
      return { ...entry, files: { imageId, mediaId } };
    }),
  );
  await inTransaction(manager, async (scope) => {
    const ids = new Map<string, number>();
    const groups = new Map([...(await groupTitles(scope))].map(([id, title]) => [title, id]));
    for (const { kind, daysAgo, linksTo = '', files, ...entry } of entries) {
      const date = shiftDays(scope.today, -daysAgo);
      const link = [{ value: ids.get(linksTo) ?? groups.get(linksTo) }];
      const fields = contentFields.cast({ ...entry, date, link });
      ids.set(entry.title, (await writeContent(scope, { kind }, fields, files)).id);
    }
    await scope.db
      .updateTable('content_items')
      .set({ is_sample: 1 })
      .where('id', 'in', [...ids.values()])
      .execute();
  });
}

/** Brings the sample staff's reading up to yesterday. */
async function addReading(manager: Manager, staff: SampleEmployee[]): Promise<void> {
  const { db, organisationId, today } = manager;
  const readers = staff.map(({ accountId }) => accountId);
  const last = await db
    .selectFrom('content_views')
    .select('day')
    .where('organisation_id', '=', organisationId)
    .where('account_id', 'in', [0, ...readers])
    .orderBy('day', 'desc')
    .limit(1)
    .executeTakeFirst();
  const items = await itemsFor(manager)
    .select(['id', 'title', 'date'])
    .where((where) => where.and({ is_sample: 1 }))
    .where('kind', '<>', 'container')
    .execute();
  const views = items.flatMap((item): View[] =>
    sampleReaders(item, readers, today, last?.day).map(({ reader, day }) => ({
      item_id: item.id,
      account_id: reader,
      day,
    })),
  );
  await inTransaction(manager, (scope) => addViews(scope, views));
}

export async function addSampleContent(
  services: Services,
  actor: Actor,
  staff: SampleEmployee[],
  today: string,
): Promise<void> {
  const manager = { ...actor, today };
  if (!(await hasHadContent(actor))) await addItems(services, manager);
  await addReading(manager, staff);
}

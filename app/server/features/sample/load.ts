import { Readable } from 'node:stream';
import { SAMPLE_SUPPLIER_VIEW, SAMPLE_VIEWS } from '../../../../fixtures/dashboards';
import {
  isSampleFile,
  nextSampleFile,
  SAMPLE_MEANINGS,
  SAMPLE_NOTE,
  SAMPLE_TOPICS,
  SAMPLE_WITHOUT_FACTOR,
} from '../../../../fixtures/sample';
import { ADMIN_PERMISSIONS } from '../../../contract/permissions';
import { BLANK_DASHBOARD } from '../../../contract/views';
import type { Actor } from '../../platform/actor';
import type { Db } from '../../platform/database';
import type { Services } from '../../platform/services';
import { addMember, calendarOf, createOrganisation, loadActor, organisationsOf } from '../accounts';
import { acceptSuggestions } from '../carbon';
import {
  cancelDataSet,
  confirmedDataSets,
  importFile,
  setAsideDataSets,
  unfinishedDataSets,
} from '../data-sets';
import { addSampleSubmissions } from '../submissions';
import { addSampleSuppliers } from '../suppliers';
import { createView, setPinned } from '../views';
import { addSampleHub } from './hub';
import { addSamplePlans } from './plans';

async function sampleActor(db: Db, accountId: number): Promise<Actor | undefined> {
  const sample = (await organisationsOf(db, accountId)).find(({ isSample }) => isSample);
  return sample && loadActor({ db, organisationId: sample.id }, accountId);
}

export async function hasSampleOrganisation({ db }: Services, accountId: number): Promise<boolean> {
  return (await sampleActor(db, accountId)) !== undefined;
}

/** Gives an account a sample organisation of its own, or brings the one it has up to today. */
export async function addSampleOrganisation(services: Services, accountId: number): Promise<void> {
  if (!(await hasSampleOrganisation(services, accountId))) await create(services, accountId);
  const actor = await sampleActor(services.db, accountId);
  if (actor) await topUp(services, actor);
}

function create(services: Services, accountId: number): Promise<void> {
  const { db, registry } = services;
  return db.transaction().execute(async (transaction) => {
    const scope = await createOrganisation(transaction, {
      name: 'Sample organisation',
      timeZone: 'Europe/London',
      fiscalYearStart: '01-01',
      isSample: true,
    });
    await addMember(scope, accountId, { roles: ADMIN_PERMISSIONS });
    const actor = await loadActor(scope, accountId);
    if (!actor) throw new Error(`Account ${accountId} did not join the sample organisation.`);
    const forSuppliers = {
      ...BLANK_DASHBOARD,
      ...SAMPLE_SUPPLIER_VIEW,
      isSupplier: true,
      userGroups: [],
    };
    await setPinned(actor, (await createView(actor, forSuppliers, registry)).viewId, true);
    for (const view of SAMPLE_VIEWS) {
      await createView(actor, { ...BLANK_DASHBOARD, ...view, userGroups: [] }, registry);
    }
    await addSamplePlans(services, actor);
  });
}

/** A file counts whole or not at all, so the confirmed ones say exactly what is still missing. */
async function topUp(services: Services, actor: Actor): Promise<void> {
  // Left by an interrupted load. Confirming one later would count its months twice.
  for (const { id, fileName } of await unfinishedDataSets(actor)) {
    if (isSampleFile(fileName)) await cancelDataSet(services, actor, id);
  }
  const { today } = calendarOf(services, actor);
  await addSampleSuppliers(actor, today);
  // One that the user withdrew or replaced is not missing.
  const held = [...(await confirmedDataSets(actor)), ...(await setAsideDataSets(actor))];
  const loaded = held.map(({ fileName }) => fileName);
  const files = SAMPLE_TOPICS.flatMap((topic) => nextSampleFile(topic, today, loaded) ?? []);
  const outcomes = await Promise.allSettled(
    files.map(({ fileName, csv, isFirst }) =>
      importFile(services, actor, {
        fileName,
        content: Readable.from([csv]),
        description: SAMPLE_NOTE,
        // Only the first load states meanings, so that a user's corrections last.
        meanings: isFirst ? SAMPLE_MEANINGS : {},
      }),
    ),
  );
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  if (files.some(({ isFirst }) => isFirst)) await acceptSuggestions(actor, SAMPLE_WITHOUT_FACTOR);
  await addSampleSubmissions(services, actor, today);
  await addSampleHub(services, actor, today);
}

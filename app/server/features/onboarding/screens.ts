import type { Generated, Selectable } from 'kysely';
import { urlOf } from '../../../contract/client';
import {
  NUMBERED_SCREENS,
  onboardingApi,
  onboardingMessages,
  type OnboardingScreen,
  type ScreenChanges,
} from '../../../contract/onboarding';
import { can } from '../../../contract/permissions';
import type { Actor } from '../../platform/actor';
import { timestamp, type Tables } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { ownRows } from '../../platform/personal-data';
import type { Services } from '../../platform/services';
import { changeSetting, loadSetting, type Setting } from '../../platform/settings';
import { storeImageInput, swapMedia } from '../media';

declare module '../../platform/database' {
  interface Tables {
    onboarding_screens: {
      id: Generated<number>;
      organisation_id: number;
      position: number;
      name: string;
      description: string;
      image_id: number | null;
    };
    onboarded: {
      id: Generated<number>;
      organisation_id: number;
      account_id: number;
      finished_at: string;
    };
  }
}

/** It holds only the revision of the whole list. */
const SCREENS: Setting<null> = { name: 'onboarding', title: 'Onboarding screens', standard: null };

async function visibleScreens(actor: Actor): Promise<Selectable<Tables['onboarding_screens']>[]> {
  const rows = await actor.db
    .selectFrom('onboarding_screens')
    .selectAll()
    .where('organisation_id', '=', actor.organisationId)
    .orderBy('position')
    .execute();
  return can(actor.roles, 'manage_settings') ? rows : rows.slice(0, NUMBERED_SCREENS);
}

export async function listScreens(
  actor: Actor,
): Promise<{ data: OnboardingScreen[]; revision: number; isDone: boolean }> {
  const { revision } = await loadSetting(actor, SCREENS);
  const data = (await visibleScreens(actor)).map(({ id, name, description, image_id }, at) => ({
    ...{ id, name, description },
    orderId: at < NUMBERED_SCREENS ? at + 1 : null,
    imageUrl: image_id
      ? `${urlOf(onboardingApi.screenImage, { params: { id } })}?v=${image_id}`
      : null,
  }));
  const finished = await actor.db
    .selectFrom('onboarded')
    .select('id')
    .where((where) =>
      where.and({ organisation_id: actor.organisationId, account_id: actor.accountId }),
    )
    .executeTakeFirst();
  return { data, revision, isDone: finished !== undefined };
}

export async function imageOfScreen(actor: Actor, id: number): Promise<number | null> {
  return (await visibleScreens(actor)).find((screen) => screen.id === id)?.image_id ?? null;
}

export async function saveScreens(
  services: Services,
  actor: Actor,
  { screens, revision }: ScreenChanges,
): Promise<void> {
  const images: (number | null | undefined)[] = [];
  for (const { imageUrl } of screens) images.push(await storeImageInput(services, actor, imageUrl));
  await changeSetting(actor, SCREENS, revision, async (_, scope) => {
    const { db, organisationId } = scope;
    const left = new Map((await visibleScreens({ ...actor, db })).map((row) => [row.id, row]));
    for (const [position, { id, name, description }] of screens.entries()) {
      // The spec's screens have no id, and are known by their names.
      const held = id
        ? left.get(id)
        : [...left.values()].find(
            (row) => row.name === name && !screens.some((other) => other.id === row.id),
          );
      if (id && !held) throw new Refusal(onboardingMessages.noScreen, 404);
      const image_id = await swapMedia(scope, held?.image_id ?? null, images[position]);
      const row = { organisation_id: organisationId, position, name, description, image_id };
      if (held)
        await db.updateTable('onboarding_screens').set(row).where('id', '=', held.id).execute();
      else await db.insertInto('onboarding_screens').values(row).execute();
      left.delete(held?.id ?? 0);
    }
    for (const { id, image_id } of left.values()) {
      await swapMedia(scope, image_id, null);
      await db.deleteFrom('onboarding_screens').where('id', '=', id).execute();
    }
    return null;
  });
}

export async function finishOnboarding({ db, organisationId, accountId }: Actor): Promise<void> {
  await db
    .insertInto('onboarded')
    .values({ organisation_id: organisationId, account_id: accountId, finished_at: timestamp() })
    .onConflict((same) => same.doNothing())
    .execute();
}

export const ownOnboarding = ownRows('onboarding', 'onboarded', ['finished_at']);

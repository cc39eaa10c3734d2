import { urlOf } from '../../../contract/client';
import { onboardingApi, onboardingMessages, type WelcomeVideo } from '../../../contract/onboarding';
import type { Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { changeSetting, loadSetting, type Setting } from '../../platform/settings';
import { swapMedia } from '../media';

type Part = 'cover' | 'video';
type Held = { description: string } & Record<Part, number | null>;

/** An organisation has one, so its id is the organisation's. */
const VIDEO: Setting<Held | null> = {
  name: 'welcomeVideo',
  title: 'Welcome video',
  standard: null,
};
const BLANK: Held = { description: '', cover: null, video: null };

export const VIDEO_UPLOAD = { kind: 'video', meantFor: 'welcome video' } as const;

export async function loadVideo(
  scope: Scope,
): Promise<{ data: WelcomeVideo | null; revision: number }> {
  const { value, revision } = await loadSetting(scope, VIDEO);
  const pathOf = (part: Part): string | null =>
    value?.[part]
      ? `${urlOf(onboardingApi.videoFile, { params: { part } })}?v=${value[part]}`
      : null;
  const paths = { coverImagePath: pathOf('cover'), videoPath: pathOf('video') };
  return { data: value && { description: value.description, ...paths }, revision };
}

export async function fileOfVideo(scope: Scope, part: Part): Promise<number | null> {
  return (await loadSetting(scope, VIDEO)).value?.[part] ?? null;
}

export function describeVideo(scope: Scope, description: string, revision?: number): Promise<void> {
  return changeSetting(scope, VIDEO, revision, (held) => ({ ...BLANK, ...held, description }));
}

export function setPart(
  outer: Scope,
  id: number,
  part: Part,
  mediaOf: (scope: Scope) => Promise<number | null | undefined>,
): Promise<void> {
  return changeSetting(outer, VIDEO, undefined, async (held, scope) => {
    if (!held || id !== scope.organisationId) throw new Refusal(onboardingMessages.noVideo, 404);
    return { ...held, [part]: await swapMedia(scope, held[part], await mediaOf(scope)) };
  });
}

export function removeVideo(outer: Scope): Promise<void> {
  return changeSetting(outer, VIDEO, undefined, async (held, scope) => {
    for (const id of [held?.cover, held?.video]) await swapMedia(scope, id ?? null, null);
    return null;
  });
}

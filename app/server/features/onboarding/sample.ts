import { SAMPLE_SCREENS, SAMPLE_WELCOME } from '../../../../fixtures/sample/onboarding';
import type { Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { sampleImage, storeImageInput, storeSampleMedia } from '../media';
import { listScreens, saveScreens } from './screens';
import { describeVideo, setPart } from './video';

export async function addSampleOnboarding(services: Services, actor: Actor): Promise<void> {
  if ((await listScreens(actor)).revision > 0) return;
  const cover = await storeImageInput(services, actor, await sampleImage(205));
  const video = await storeSampleMedia(services, actor, 'video');
  await describeVideo(actor, SAMPLE_WELCOME);
  await setPart(actor, actor.organisationId, 'cover', async () => cover);
  await setPart(actor, actor.organisationId, 'video', async () => video);
  const screens = await Promise.all(
    SAMPLE_SCREENS.map(async (screen, at) => ({
      ...screen,
      imageUrl: await sampleImage(200 + at),
    })),
  );
  await saveScreens(services, actor, { screens });
}

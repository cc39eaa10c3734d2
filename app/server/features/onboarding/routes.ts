import { onboardingApi as api } from '../../../contract/onboarding';
import { done, route, type Route } from '../../platform/http/route';
import { offerUpload, sendMedia, storeImageInput, takeUpload } from '../media';
import { finishOnboarding, imageOfScreen, listScreens, saveScreens } from './screens';
import { describeVideo, fileOfVideo, loadVideo, removeVideo, setPart, VIDEO_UPLOAD } from './video';

export const onboardingRoutes: Route[] = [
  route(api.screens, ({ actor }) => listScreens(actor)),
  route(api.screenImage, async (call) =>
    sendMedia(call, call.actor, await imageOfScreen(call.actor, call.params.id)),
  ),
  route(api.saveScreens, ({ services, actor, body }) => done(saveScreens(services, actor, body))),
  route(api.finish, ({ actor }) => done(finishOnboarding(actor))),

  route(api.video, ({ actor }) => loadVideo(actor)),
  route(api.videoFile, async (call) =>
    sendMedia(call, call.actor, await fileOfVideo(call.actor, call.params.part)),
  ),
  route(api.describeVideo, async (call) => {
    const { actor, body } = call;
    await describeVideo(actor, body.description, body.revision);
    return { id: actor.organisationId, signedUrl: await offerUpload(call, actor, VIDEO_UPLOAD) };
  }),
  route(api.setCover, async (call) => {
    const { services, actor, params, body } = call;
    const cover = await storeImageInput(services, actor, body.coverImage);
    await setPart(actor, params.id, 'cover', async () => cover);
    return { id: params.id, signedUrl: await offerUpload(call, actor, VIDEO_UPLOAD) };
  }),
  route(api.registerVideo, ({ actor, params }) =>
    done(setPart(actor, params.id, 'video', (scope) => takeUpload(scope, VIDEO_UPLOAD))),
  ),
  route(api.removeVideo, ({ actor }) => done(removeVideo(actor))),
];

import { array, boolean, number, object, string, type InferType } from 'yup';
import { download, endpoint, idOf, nothing, someId } from './endpoint';
import { optionalText, requiredText } from './field-rules';
import { imageInput } from './media';

/** Employees see this many, and the others are spares. */
export const NUMBERED_SCREENS = 3;
export const MOST_SCREENS = 10;

export const onboardingMessages = {
  noScreen: 'Onboarding screen not found',
  noVideo: 'Welcome video not found',
  tooMany: `There can be at most ${MOST_SCREENS} screens.`,
};

export const screenFields = object({
  name: requiredText('Name', 80),
  description: optionalText('Text', 300).default(''),
  imageUrl: imageInput.optional(),
});
export type ScreenFields = InferType<typeof screenFields>;

const screen = screenFields.shape({
  id: idOf('onboardingScreen'),
  imageUrl: string().nullable().defined(),
  orderId: number().integer().nullable().defined(),
});
export type OnboardingScreen = InferType<typeof screen>;

const screenChanges = object({
  /** In order. One without an id is new, and one that is left out is deleted. */
  screens: array(screenFields.shape({ id: someId }).required())
    .max(MOST_SCREENS, onboardingMessages.tooMany)
    .required(),
  revision: number().integer(),
});
export type ScreenChanges = InferType<typeof screenChanges>;

export const videoFields = object({ description: optionalText('Description', 1500).default('') });

const address = string().nullable().defined();
const video = videoFields.shape({ coverImagePath: address, videoPath: address });
export type WelcomeVideo = InferType<typeof video>;

const ONBOARDING = '/api/settings/onboarding';
const VIDEO = '/api/settings/welcome-video';
const ofVideo = object({ id: idOf('welcomeVideo') });
const revision = number().integer().required();
const signedUrl = string().required();

export const onboardingApi = {
  screens: endpoint({
    method: 'GET',
    path: ONBOARDING,
    summary: 'The onboarding screens in order. Without manage_settings, only the numbered ones.',
    access: 'employee',
    request: nothing,
    response: object({ data: array(screen).required(), revision, isDone: boolean().required() }),
  }),
  screenImage: endpoint({
    method: 'GET',
    path: `${ONBOARDING}/:id/image`,
    summary: "A screen's image.",
    access: 'employee',
    request: object({ params: object({ id: idOf('onboardingScreen') }) }),
    response: download,
  }),
  saveScreens: endpoint({
    method: 'POST',
    path: ONBOARDING,
    summary: 'Replace the screens. The first three get the order ids 1 to 3.',
    access: 'manage_settings',
    largestJson: 32 * 2 ** 20,
    request: object({ body: screenChanges }),
    response: nothing,
    example: { body: { screens: [{ name: 'Welcome' }] } },
  }),
  finish: endpoint({
    method: 'POST',
    path: `${ONBOARDING}/done`,
    summary: 'Note that you have seen the onboarding, on any device.',
    access: 'employee',
    request: nothing,
    response: nothing,
  }),
  video: endpoint({
    method: 'GET',
    path: VIDEO,
    summary: 'The welcome video.',
    access: 'employee',
    request: nothing,
    response: object({ data: video.nullable().defined(), revision }),
  }),
  videoFile: endpoint({
    method: 'GET',
    path: `${VIDEO}/:part`,
    summary: 'Its cover, or the video itself, which answers range requests.',
    access: 'employee',
    request: object({ params: object({ part: string().oneOf(['cover', 'video']).required() }) }),
    response: download,
  }),
  describeVideo: endpoint({
    method: 'POST',
    path: VIDEO,
    summary: 'Describe the welcome video, and get the signed address that takes its file.',
    access: 'manage_settings',
    request: object({ body: videoFields.shape({ revision: number().integer() }) }),
    response: object({ id: someId.required(), signedUrl }),
    example: { body: { description: 'A word from the team.' } },
  }),
  setCover: endpoint({
    method: 'POST',
    path: `${VIDEO}/:id`,
    summary: 'Set or remove its cover.',
    access: 'manage_settings',
    request: object({
      params: ofVideo,
      body: object({ coverImage: imageInput, videoType: string() }),
    }),
    response: object({ id: someId.required(), signedUrl }),
    example: { body: {} },
  }),
  registerVideo: endpoint({
    method: 'POST',
    path: `${VIDEO}/:id/video`,
    summary: 'Show the file that was sent to the signed address.',
    access: 'manage_settings',
    request: object({ params: ofVideo }),
    response: nothing,
  }),
  removeVideo: endpoint({
    method: 'DELETE',
    path: VIDEO,
    summary: 'Delete the welcome video, with its cover and description.',
    access: 'manage_settings',
    request: nothing,
    response: nothing,
  }),
};

import { communicationsApi } from '../../../../app/contract/communications';
import { onboardingApi } from '../../../../app/contract/onboarding';
import { PIXEL_URL } from '../image';

export async function furnishCommunications({ owner, name }) {
  const sent = async (endpoint, body) => [(await owner(endpoint, { body })).id];
  await owner(onboardingApi.saveScreens, { body: { screens: [{ name, imageUrl: PIXEL_URL }] } });
  const [id] = await sent(onboardingApi.describeVideo, { description: name });
  await owner(onboardingApi.setCover, { params: { id }, body: { coverImage: PIXEL_URL } });
  return {
    employeeRequest: await sent(communicationsApi.request, { request: name }),
    question: await sent(communicationsApi.ask, { subject: name, question: name }),
    onboardingScreen: (await owner(onboardingApi.screens)).data.map((screen) => screen.id),
    welcomeVideo: [id],
  };
}

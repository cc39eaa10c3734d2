import { NUMBERED_SCREENS, onboardingApi } from '../../../contract/onboarding';
import { useCall } from '../../ui/use-call';
import { messages } from './messages';

export interface WelcomeStep {
  name: string;
  description: string;
  imageUrl: string | null;
  videoPath?: string;
}

interface Welcome {
  /** Undefined until they have been read. */
  steps?: WelcomeStep[];
  isDone: boolean;
  error: Error | null;
}

/** The onboarding screens, then the video. */
export function useWelcome(): Welcome {
  const [screens, video] = [useCall(onboardingApi.screens, {}), useCall(onboardingApi.video, {})];
  const error = screens.error ?? video.error;
  if (!screens.data || !video.data) return { isDone: false, error };
  const steps: WelcomeStep[] = screens.data.data.slice(0, NUMBERED_SCREENS);
  const { description = '', coverImagePath: imageUrl = null, videoPath } = video.data.data ?? {};
  if (videoPath) steps.push({ name: messages.video, description, imageUrl, videoPath });
  return { steps, isDone: screens.data.isDone, error };
}

export { onboardingRoutes } from './routes';
export { addSampleOnboarding } from './sample';
export { ownOnboarding } from './screens';

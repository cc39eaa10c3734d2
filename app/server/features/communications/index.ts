export { feedbackRatings, ownCommunications } from './facts';
export { communicationRoutes } from './routes';
export { addSampleCommunications } from './sample';

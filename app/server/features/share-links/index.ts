export { shareLinkRoutes } from './routes';
export { answerShared, showShared, stampOf, type Visit } from './visit';

export { notify, notifyAndMail, type Notice } from './notify';
export { notificationRoutes } from './routes';

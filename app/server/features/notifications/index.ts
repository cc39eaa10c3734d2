export { notify, notifyAndMail, type Notice } from './notify';

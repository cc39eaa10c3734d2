export { ReasonDialog } from './ReasonDialog';
export { withReasons, type ReasonStore } from './with-reasons';

export { createEvent } from './change';
export { mailSuppliers } from './mail';
export { eventRoutes } from './routes';
export {
  deadlineOf,
  indicatorsOf,
  isExpired,
  type DataRequest,
  type RequestState,
  type StoredEvent,
} from './store';
export { sweepEvents } from './sweep';
export { withLocalDates } from './sent-dates';

export {
  deadlineOf,
  isExpired,
  type DataRequest,
  type RequestState,
  type StoredEvent,
} from './store';

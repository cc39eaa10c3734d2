import './events.css';

export { CalendarPage } from './calendar/CalendarPage';
export { EventsTab } from './collection/EventsTab';
export { NewCollectionButton } from './collection/NewCollectionButton';

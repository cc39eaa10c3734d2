import './events.css';

export { CalendarPage } from './calendar/CalendarPage';
export { EventsTab } from './collection/EventsTab';
export { NewCollectionButton } from './collection/NewCollectionButton';
export { CalendarGrid } from './calendar/CalendarGrid';
export { toCalendar } from './calendar/spans';
export { DayField } from './form/DayField';
export type { Span } from './form/values';

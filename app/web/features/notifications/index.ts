import './notifications.css';

export { Bell } from './Bell';

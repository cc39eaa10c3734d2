import './communications.css';

export { AskPage } from './AskPage';
export { CommunicationsPage } from './CommunicationsPage';

import './security.css';

export { AccountPage } from './AccountPage';

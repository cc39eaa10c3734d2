import './supplier-portal.css';

export { RequestPage } from './RequestPage';
export { RequestsPage } from './RequestsPage';

import './sso.css';

export { SingleSignOn } from './SingleSignOn';

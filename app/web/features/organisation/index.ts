import './organisation.css';

export { OrganisationPage } from './OrganisationPage';

import './suppliers.css';

export { PartnerLists } from './manage/PartnerLists';
export { PartnerActions } from './manage/PartnerActions';
export { CompanyPage } from './own/CompanyPage';
export { RegistrationPage } from './own/RegistrationPage';
export { StandingGate } from './own/StandingGate';

import './accounts.css';

export { AccountPage } from './AccountPage';
export { OrganisationFields } from './OrganisationFields';
export { ProfileMenu } from './ProfileMenu';
export { SampleBanner } from './SampleBanner';
export { SESSION_KEY, useEnterSession, useSession, useSignOut } from './session';
export { SignInPage } from './SignInPage';

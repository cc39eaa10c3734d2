import './accounts.css';

export { Appearance } from './Appearance';
export { FiscalYearInputs } from './FiscalYearInputs';
export { OrganisationFields } from './OrganisationFields';
export { PasswordForm } from './PasswordForm';
export { ProfileMenu } from './ProfileMenu';
export { RestrictionBanner } from './RestrictionBanner';
export { SampleBanner } from './SampleBanner';
export { SecondFactorField, useSecondFactor } from './SecondFactorField';
export {
  nextPath,
  SESSION_KEY,
  useEnterSession,
  useSession,
  useSignOut,
  useSwitchOrganisation,
} from './session';
export { withSession } from './session-client';
export { SessionGate } from './SessionGate';
export { SignInForm } from './SignInForm';

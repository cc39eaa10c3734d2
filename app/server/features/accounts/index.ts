export {
  authRefusal,
  createAccount,
  findAccount,
  firstAccountId,
  loadAccount,
  markVerified,
  nameOf,
  setPassword,
} from './accounts';
export { listGroups } from './groups';
export { holdersOf } from './holders';
export { accountOfIdentity, linkIdentity, removeIdentities } from './identities';
export { acceptInvitations, sendInvitation } from './invitations';
export { addMember, loadActor, organisationsOf } from './members';
export {
  calendarOf,
  createOrganisation,
  loadCurrency,
  loadYearStart,
  raiseDataVersion,
  updateOrganisation,
} from './organisations';
export {
  loadPerson,
  photoUrlOf,
  selectPeople,
  toProfile,
  type People,
  type Person,
} from './people';
export { accountInUse, checkHolder } from './registration';
export { loadHeld, permissionsIn, type Held } from './rights';
export { accountRoutes } from './routes';
export { hasSecondFactor, removeSecondFactor } from './second-factor';
export { securityRoutes } from './security-routes';
export { authenticate, startSession } from './sessions';
export { signInRoutes } from './sign-in-routes';

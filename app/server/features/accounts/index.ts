export { createAccount, firstAccountId, type NewAccount } from './accounts';
export { listGroups } from './groups';
export { addMember, loadActor, organisationsOf } from './members';
export { calendarOf, createOrganisation, loadYearStart, raiseDataVersion } from './organisations';
export { accountRoutes } from './routes';
export { authenticate, startSession } from './sessions';

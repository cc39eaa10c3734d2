export { createWithAdmin, recoverAdmin } from './operator';
export { corePersonalData } from './personal-data/core';
export { userRoutes } from './routes';

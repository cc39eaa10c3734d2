export { usageCube, type UsageSource } from './cube';
export { hubUsage } from './record';
export { usageRoutes } from './routes';
export { addSampleUsage } from './sample';

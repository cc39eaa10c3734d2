export { addAliases, loadAliases } from './aliases';
export { loadAttributes, registerAttributes, type Attribute } from './attributes';
export { listIndicators, loadIndicators, registerIndicators } from './indicators';
export { keptIds } from './merge-store';
export { listNames } from './names';
export { loadNaming, type Naming } from './naming';
export { loadPlaces, registerPlaces, type Place } from './places';
export { catalogueRoutes } from './routes';
export { loadTargets, type StoredTarget } from './targets';

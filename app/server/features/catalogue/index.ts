export { loadAliases, type NamedKind } from './aliases';
export { loadAttributes, registerAttributes, type Attribute } from './attributes';
export { loadIndicators, registerIndicators } from './indicators';
export { loadPlaces, registerPlaces, type Place } from './places';
export { catalogueRoutes } from './routes';

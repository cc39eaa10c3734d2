export { readFactorsTask } from './import/import-sets';
export { libraryOf, loadLibrary, type Entry, type Library } from './library';
export { setsOfOwn } from './own-factors';
export { factorRoutes } from './routes';
export { loadSets } from './sets';
export { STARTER_SETS } from './starter';
export { suggestFactor, type Activity, type Suggestion } from './suggest';
export { unitFits } from './unit-fit';

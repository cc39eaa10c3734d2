export { readFactorsTask } from './import/import-sets';
export { libraryOf, loadLibrary, type Entry, type Library } from './library';
export { factorRoutes } from './routes';
export { loadSets } from './sets';
export { STARTER_SETS } from './starter';
export { suggestFactor } from './suggest';

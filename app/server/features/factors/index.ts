export { libraryOf, loadLibrary, type Entry, type Library } from './library';
export { setsOfOwn } from './own-factors';
export { loadSets } from './sets';
export { STARTER_SETS } from './starter';
export { suggestFactor, type Activity, type Suggestion } from './suggest';
export { unitFits } from './unit-fit';

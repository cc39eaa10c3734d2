export { libraryOf, loadLibrary, type Entry, type Library } from './library';
export { setsOfOwn } from './own-factors';
export { loadSets } from './sets';

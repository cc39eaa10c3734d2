export { loadBook, storeBook, type StoredBook } from './store';

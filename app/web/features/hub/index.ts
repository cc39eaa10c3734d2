export { CountViews } from './CountViews';
export { HomePage } from './HomePage';

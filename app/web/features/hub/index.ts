import './hub.css';

export { CountViews } from './CountViews';
export { HomePage } from './HomePage';
export { WelcomePage } from './WelcomePage';

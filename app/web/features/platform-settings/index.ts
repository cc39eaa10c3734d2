import './platform-settings.css';

export { PlatformSettingsPage } from './PlatformSettingsPage';

import './users.css';

export { DirectoryPage } from './directory/DirectoryPage';
export { ProfilePage } from './directory/ProfilePage';
export { UserPage } from './form/UserPage';
export { UsersPage } from './list/UsersPage';

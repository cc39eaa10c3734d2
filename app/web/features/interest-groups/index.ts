import './groups.css';

export { FollowedPosts, HubGroupsPage } from './hub/HubGroupsPage';
export { HubGroupPage } from './hub/HubGroupPage';
export { PostPage } from './hub/PostPage';
export { UpcomingEvents } from './hub/UpcomingEvents';
export { GroupFormPage } from './manage/GroupFormPage';
export { GroupPage } from './manage/GroupPage';
export { GroupsPage } from './manage/GroupsPage';

import { ownRows, type PersonalData } from '../../platform/personal-data';
import { deletePosts } from './posts';

export const groupPersonalData: PersonalData[] = [
  {
    ...ownRows('posts', 'posts', ['created_at', 'title', 'description']),
    erase: (subject) => deletePosts(subject, { account_id: subject.person.id }),
  },
  ownRows('postComments', 'post_comments', ['created_at', 'post_id', 'text']),
  ownRows('postLikes', 'post_likes', ['created_at', 'post_id']),
  ownRows('postViews', 'post_views', ['created_at', 'post_id']),
  ownRows('postReports', 'post_reports', ['created_at', 'post_id', 'reason', 'remarks']),
  ownRows('groupsFollowed', 'group_follows', ['created_at', 'group_id']),
];

import { paths } from '../../ui/paths';
import { messages } from './messages';

export const links = {
  add: `${paths.interestGroups}/add-interest-group`,
  edit: (id: number): string => `${paths.interestGroups}/edit-interest-group/${id}`,
  manage: (id: number): string => `${paths.interestGroups}/${id}`,
  inHub: (id: number): string => `${paths.hubGroups}/${id}`,
  post: (id: number): string => `${paths.hubGroups}/posts/${id}`,
};

export const STUDIO_TRAIL = [
  { label: messages.studio },
  { label: messages.groups, to: paths.interestGroups },
];
export const HUB_GROUPS = { label: messages.hub.groups, to: paths.hubGroups };

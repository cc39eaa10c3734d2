import { paths } from '../../ui/paths';

export const userPaths = {
  add: `${paths.users}/add-user`,
  edit: (id: number): string => `${paths.users}/edit-user/${id}`,
};

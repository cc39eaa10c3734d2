import type { ContentKind } from '../../../contract/content-fields';
import { paths } from '../../ui/paths';

const EDIT = {
  'digital-resource': 'edit-digital-resource',
  news: 'edit-news',
  container: 'edit-digital-resource-container',
};
const READ = {
  'digital-resource': paths.hubLibrary,
  news: paths.hubNews,
  container: `${paths.hubLibrary}/collections`,
};

interface Item {
  kind: ContentKind;
  id: number;
}

export const listAddress = (kind: ContentKind): string => `${paths.content}?type=${kind}`;
export const addAddress = (kind: ContentKind): string => `${paths.content}/add-${kind}`;
export const editAddress = ({ kind, id }: Item): string => `${paths.content}/${EDIT[kind]}/${id}`;
export const readAddress = ({ kind, id }: Item): string => `${READ[kind]}/${id}`;

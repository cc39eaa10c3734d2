import { array, boolean, number, object, string, type InferType } from 'yup';
import { download, endpoint, idOf, nothing } from './endpoint';
import { listQuery, total } from './lists';
import { contactFields, photoPath } from './profile';
import { names } from './users';

export const directoryMessages = { noPhoto: 'Photo not found' };

const text = string().defined();

const colleague = object({
  id: idOf('user'),
  firstName: text,
  lastName: text,
  displayName: text,
  photoURL: string().nullable().defined(),
  jobTitle: text,
  department: text,
  location: text,
  /** Null unless they chose to show it. */
  contact: object({ email: text, phoneNumber: text, city: text, about: text }).nullable(),
});
export type Colleague = InferType<typeof colleague>;

export const ownProfile = contactFields.shape({ ...names, isPublic: boolean() });
export type OwnProfile = InferType<typeof ownProfile>;

export const directoryApi = {
  list: endpoint({
    method: 'GET',
    path: '/api/user/directory',
    summary: "The organisation's active people. Suppliers neither see it nor are in it.",
    access: 'signedIn',
    request: object({ query: listQuery(['name', 'jobTitle', 'department', 'location']) }),
    response: object({ items: array(colleague).required(), total }),
  }),
  photo: endpoint({
    method: 'GET',
    path: photoPath,
    summary: "A colleague's photo.",
    access: 'signedIn',
    request: object({ params: object({ id: idOf('user') }) }),
    response: download,
  }),
  updateProfile: endpoint({
    method: 'PUT',
    path: '/api/user/profile',
    summary: 'Change your own name and contact details.',
    access: 'signedIn',
    request: object({ body: ownProfile.shape({ revision: number().integer() }) }),
    response: nothing,
    example: { body: { firstName: 'Test', lastName: 'User', city: 'Leeds', isPublic: true } },
  }),
  setPhoto: endpoint({
    method: 'PUT',
    path: '/api/user/profile/photo',
    summary: 'Set your own photo, a JPEG or PNG image.',
    access: 'signedIn',
    upload: true,
    request: nothing,
    response: nothing,
  }),
  removePhoto: endpoint({
    method: 'DELETE',
    path: '/api/user/profile/photo',
    summary: 'Remove your own photo.',
    access: 'signedIn',
    request: nothing,
    response: nothing,
  }),
  exportOwnData: endpoint({
    method: 'GET',
    path: '/api/user/profile/export',
    summary: 'What the organisation holds about you, as a JSON file.',
    access: 'signedIn',
    request: nothing,
    response: download,
  }),
};

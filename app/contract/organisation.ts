import { array, number, object, string } from 'yup';
import { download, endpoint, idOf, nothing } from './endpoint';
import { listQuery, total } from './lists';

/** The catalogue's places that the organisation's settings manage. */
export const LISTED_KINDS = ['department', 'location'] as const;
export type ListedKind = (typeof LISTED_KINDS)[number];

export const organisationMessages = {
  noLogo: 'The organisation has no logo.',
  noPlace: 'There is no such department or location.',
  nameRequired: 'Name is required.',
  nameTooLong: 'Name must be at most ${max} characters.',
  nameTaken: (kind: string, name: string): string => `A ${kind} is, or was, called "${name}".`,
  restricted: 'This affects all records, so it needs an account without data restrictions.',
  inUse: (name: string, use: string): string => `"${name}" cannot be removed, because ${use}.`,
  uses: {
    records: 'a data set has records for it',
    restriction: 'a user is restricted to it',
    people: 'a user’s employee data names it',
    merge: 'another spelling was merged into it',
    target: 'it has a target',
    carbon: 'it has site details or an electricity contract under Carbon',
  },
};

export const placeName = object({
  name: string()
    .trim()
    .max(120, organisationMessages.nameTooLong)
    .required(organisationMessages.nameRequired),
});

const byId = object({ id: idOf('place') });
const place = object({ id: number().required(), name: string().required() });
const placeList = {
  method: 'GET',
  access: 'signedIn',
  request: object({ query: listQuery(['name']) }),
  response: object({ items: array(place).required(), total }),
} as const;

export const organisationApi = {
  departments: endpoint({
    ...placeList,
    path: '/api/departments',
    summary: 'The departments that the user may know of, by name.',
  }),
  locations: endpoint({
    ...placeList,
    path: '/api/locations',
    summary: 'The locations that the user may know of, by name.',
  }),
  addPlace: endpoint({
    method: 'POST',
    path: '/api/settings/places/:kind',
    summary: 'Add a department or location.',
    access: 'manage_settings',
    request: object({
      params: object({ kind: string().oneOf(LISTED_KINDS).required() }),
      body: placeName,
    }),
    response: place,
    example: { body: { name: 'Finance' } },
  }),
  renamePlace: endpoint({
    method: 'PUT',
    path: '/api/settings/places/:id',
    summary:
      'Rename a department or location. Its old name still finds it. 409 unless `was` is its name.',
    access: 'manage_settings',
    request: object({ params: byId, body: placeName.shape({ was: string().required() }) }),
    response: place,
    example: { body: { name: 'People', was: 'Human Resources' } },
  }),
  removePlace: endpoint({
    method: 'DELETE',
    path: '/api/settings/places/:id',
    summary: 'Remove a department or location that nothing uses.',
    access: 'manage_settings',
    request: object({ params: byId }),
    response: nothing,
  }),
  logo: endpoint({
    method: 'GET',
    path: '/api/settings/logo',
    summary: "The organisation's logo. `version` only tells one logo's address from the next.",
    access: 'signedIn',
    request: object({ query: object({ version: string() }) }),
    response: download,
  }),
  setLogo: endpoint({
    method: 'PUT',
    path: '/api/settings/logo',
    summary: "Set the organisation's logo: a JPEG or PNG.",
    access: 'manage_settings',
    upload: true,
    request: nothing,
    response: nothing,
  }),
  removeLogo: endpoint({
    method: 'DELETE',
    path: '/api/settings/logo',
    summary: "Remove the organisation's logo.",
    access: 'manage_settings',
    request: nothing,
    response: nothing,
  }),
  countries: endpoint({
    method: 'GET',
    path: '/api/settings/countries',
    summary: 'Every country, with its ISO 3166 code, by name.',
    access: 'signedIn',
    request: nothing,
    response: object({
      countries: array(object({ code: string().required(), name: string().required() })).required(),
    }),
  }),
};

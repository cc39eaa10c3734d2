import { array, number, object, string } from 'yup';
import { endpoint, nothing } from './endpoint';
import { listQuery, total } from './lists';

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

import { isIsoDate } from 'tessera-esg/registry';
import { array, boolean, number, object, string, type InferType, type StringSchema } from 'yup';
import { PLACE_KINDS } from './catalogue';
import { idOf } from './endpoint';

// What one organisation knows of a member, beside their account and permissions.

const MOST_PLACES = 1000;

function optionalText(label: string, most = 120): StringSchema {
  return string().trim().max(most, '${path} must be at most ${max} characters.').label(label);
}

export const contactFields = object({
  phoneNumber: optionalText('Phone number', 40),
  country: string().matches(/^([A-Z]{2})?$/, 'Country must be a two-letter code, such as GB.'),
  address: optionalText('Address', 250),
  state: optionalText('County or state'),
  city: optionalText('Town or city'),
  zipCode: optionalText('Postcode', 20),
  about: optionalText('About', 1500),
});
export type ContactFields = InferType<typeof contactFields>;

const placeId = idOf('place').notRequired();

export const employeeFields = object({
  employeeNumber: optionalText('Employee number', 40),
  jobTitle: optionalText('Job title'),
  startDate: string().test(
    'date',
    'Start date must be a date written as YYYY-MM-DD.',
    (date) => !date || isIsoDate(date),
  ),
  companyId: placeId,
  departmentId: placeId,
  locationId: placeId,
});
export type EmployeeFields = InferType<typeof employeeFields>;

const placeIds = array(idOf('place')).max(MOST_PLACES);

/** A record must match in every kind that lists a place. A misspelt kind must not mean no limit. */
export const restrictions = object({
  company: placeIds,
  department: placeIds,
  location: placeIds,
}).exact('Restrictions are by company, department or location, not by ${properties}.');
export type Restrictions = InferType<typeof restrictions>;

const text = string().defined();
const storedId = number().nullable().defined();

/** Text that was never given is empty. */
export const profile = object({
  username: string().required(),
  status: string()
    .oneOf(['active', 'inactive'] as const)
    .required(),
  /** When they were added to this organisation. */
  createdAt: string().required(),
  dataRestrictionType: string()
    .oneOf(['none', ...PLACE_KINDS, 'mixed'] as const)
    .required(),
  restrictions,
  employeeData: object({
    employeeNumber: text,
    jobTitle: text,
    startDate: text,
    companyId: storedId,
    company: text,
    departmentId: storedId,
    department: text,
    locationId: storedId,
    location: text,
  }),
  phoneNumber: text,
  country: text,
  address: text,
  state: text,
  city: text,
  zipCode: text,
  about: text,
  /** The directory shows their contact details. */
  isPublic: boolean().required(),
  photoURL: string().nullable().defined(),
  revision: number().required(),
});
export type Profile = InferType<typeof profile>;

export const photoPath = '/api/user/:id/photo';

import { array, number, object, string, type InferType } from 'yup';
import { email, newPassword } from '../../../../contract/accounts';
import { contactFields, employeeFields, restrictions } from '../../../../contract/profile';
import type { Restrictions } from '../../../../contract/profile';
import { temporaryPassword } from '../../../../contract/temporary-password';
import {
  names,
  permissionList,
  type ManagedUser,
  type NewUser,
  type UserChanges,
  type UserDetails,
} from '../../../../contract/users';
import { contactOf } from '../ContactInputs';

const chosenId = string().defined();

export const userForm = contactFields.shape({
  ...names,
  email,
  way: string()
    .oneOf(['invitation', 'password'] as const)
    .required(),
  password: string().when('way', { is: 'password', then: () => newPassword }),
  roles: permissionList.required(),
  groupIds: array(number().required()).required(),
  restrictions,
  employee: employeeFields.pick(['employeeNumber', 'jobTitle', 'startDate']),
  /** As a select holds them: an id as text, or empty. */
  places: object({ company: chosenId, department: chosenId, location: chosenId }),
});
export type UserValues = InferType<typeof userForm>;

/** A new user starts with the admin's own restrictions, which are the widest that they can give. */
export function valuesOf(user: ManagedUser | undefined, own: Restrictions): UserValues {
  const employee = user?.employeeData;
  const { company = [], department = [], location = [] } = user?.restrictions ?? own;
  return {
    ...contactOf(user),
    firstName: user?.firstName ?? '',
    lastName: user?.lastName ?? '',
    email: user?.email ?? '',
    way: 'invitation',
    password: temporaryPassword(),
    roles: user?.roles ?? [],
    groupIds: user?.groups.map(({ id }) => id) ?? [],
    restrictions: { company, department, location },
    employee: {
      employeeNumber: employee?.employeeNumber ?? '',
      jobTitle: employee?.jobTitle ?? '',
      startDate: employee?.startDate ?? '',
    },
    places: {
      company: `${employee?.companyId ?? ''}`,
      department: `${employee?.departmentId ?? ''}`,
      location: `${employee?.locationId ?? ''}`,
    },
  };
}

function detailsOf(values: UserValues): UserDetails {
  const { roles, groupIds, employee, places } = values;
  return {
    ...contactFields.cast(values, { stripUnknown: true }),
    roles,
    groups: groupIds.map((id) => ({ id })),
    restrictions: values.restrictions,
    employeeData: {
      ...employee,
      companyId: Number(places.company) || null,
      departmentId: Number(places.department) || null,
      locationId: Number(places.location) || null,
    },
  };
}

export function toNewUser(values: UserValues): NewUser {
  const { firstName, lastName, way } = values;
  const password = way === 'password' ? values.password : undefined;
  return { ...detailsOf(values), firstName, lastName, email: values.email, password };
}

/** Its holder can change an account's name from another organisation, so it is sent only if edited. */
export function toChanges(values: UserValues, from: ManagedUser): UserChanges {
  const edited = (field: 'firstName' | 'lastName' | 'email'): string | undefined =>
    values[field] === from[field] ? undefined : values[field];
  return {
    ...detailsOf(values),
    firstName: edited('firstName'),
    lastName: edited('lastName'),
    email: edited('email'),
    revision: from.revision,
  };
}

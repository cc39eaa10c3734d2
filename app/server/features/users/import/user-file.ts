import {
  MOST_IMPORTED_USERS,
  USER_COLUMNS,
  userImportMessages as messages,
  type UserColumn,
} from '../../../../contract/user-import';
import type { ListFile } from '../../list-files';

const OTHER_NAMES: Record<UserColumn, string[]> = {
  email: ['Email address', 'Work email', 'Mail'],
  firstName: ['Forename', 'Given name'],
  lastName: ['Surname', 'Family name'],
  groups: ['Group', 'User groups'],
  employeeNumber: ['Employee ID', 'Employee no', 'Staff number'],
  jobTitle: ['Position'],
  company: [],
  department: [],
  location: ['Site', 'Office'],
  startDate: ['Hire date'],
  phoneNumber: ['Phone', 'Telephone'],
  companyLimit: ['Limit to company'],
  departmentLimit: ['Limit to department'],
  locationLimit: ['Limit to location'],
};

export const USER_FILE: ListFile<UserColumn> = {
  columns: USER_COLUMNS,
  otherNames: OTHER_NAMES,
  required: ['email', 'firstName', 'lastName'],
  mostRows: MOST_IMPORTED_USERS,
  tooManyRows: messages.tooManyRows,
  tooLarge: messages.tooLarge,
};

export const isColumn = (name: string): name is UserColumn => Object.hasOwn(USER_COLUMNS, name);

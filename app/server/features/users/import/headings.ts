import {
  USER_COLUMNS,
  userImportMessages as messages,
  type UserColumn,
} from '../../../../contract/user-import';
import { Refusal } from '../../../platform/errors';

/** What other systems call the same columns. */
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
const REQUIRED: UserColumn[] = ['email', 'firstName', 'lastName'];

export const isColumn = (name: string): name is UserColumn => Object.hasOwn(USER_COLUMNS, name);
const keyOf = (heading: string): string => heading.toLowerCase().replace(/[^a-z]/g, '');

/** Where each column of the template is in the file, and the headings that are none of them. */
export function readHeadings(headings: string[]): {
  positions: Map<UserColumn, number>;
  ignored: string[];
} {
  const positions = new Map<UserColumn, number>();
  const ignored: string[] = [];
  const columns = Object.keys(USER_COLUMNS).filter(isColumn);
  for (const [at, heading] of headings.entries()) {
    const column = columns.find((each) =>
      [USER_COLUMNS[each], ...OTHER_NAMES[each]].some((name) => keyOf(name) === keyOf(heading)),
    );
    if (column && positions.has(column))
      throw new Refusal(messages.repeatedColumn(USER_COLUMNS[column]));
    if (column) positions.set(column, at);
    else if (heading) ignored.push(heading);
  }
  const missing = REQUIRED.filter((column) => !positions.has(column));
  if (missing.length > 0)
    throw new Refusal(messages.missingColumns(missing.map((column) => USER_COLUMNS[column])));
  return { positions, ignored };
}

import { array, number, object, string, type InferType } from 'yup';
import { download, endpoint, nothing } from './endpoint';

export const MOST_IMPORTED_USERS = 1000;

/** The template's headings. */
export const USER_COLUMNS = {
  email: 'Email',
  firstName: 'First name',
  lastName: 'Last name',
  groups: 'Groups',
  employeeNumber: 'Employee number',
  jobTitle: 'Job title',
  company: 'Company',
  department: 'Department',
  location: 'Location',
  startDate: 'Start date',
  phoneNumber: 'Phone number',
  companyLimit: 'Limit to companies',
  departmentLimit: 'Limit to departments',
  locationLimit: 'Limit to locations',
};
export type UserColumn = keyof typeof USER_COLUMNS;

export const userImportMessages = {
  tooLarge: (mebibytes: number): string => `A file of users can be at most ${mebibytes} MiB.`,
  tooManyRows: `A file can hold at most ${MOST_IMPORTED_USERS.toLocaleString('en')} people. Split it in two.`,
  noRows: 'The file has headings, but nobody under them.',
  extraCells: 'The row has more cells than there are headings. Put quotes round a list.',
  repeated: (row: number): string => `The same address is in row ${row}.`,
  unknown: (thing: string, name: string): string => `There is no ${thing} called "${name}".`,
  changed: 'The users or groups changed after the file was checked. Choose the file again.',
};

const problem = object({
  row: number().required(),
  column: string().defined(),
  reason: string().required(),
});

const texts = array(string().required()).required();

const preview = object({
  /** The rows with no problem. */
  people: array(
    object({
      row: number().required(),
      email: string().required(),
      name: string().required(),
      groups: texts,
      limits: texts,
    }),
  ).required(),
  problems: array(problem).required(),
  /** Headings that are not in the template, and so are not read. */
  ignored: texts,
});
export type ImportPreview = InferType<typeof preview>;

export const userImportApi = {
  template: endpoint({
    method: 'GET',
    path: '/api/user/import/template',
    summary: 'The empty template for adding many users, as CSV.',
    access: 'manage_users',
    request: nothing,
    response: download,
  }),
  check: endpoint({
    method: 'POST',
    path: '/api/user/import/check',
    summary: 'Who a file would invite, and what is wrong in it. It stores nothing.',
    access: 'manage_users',
    upload: true,
    request: nothing,
    response: preview,
  }),
  confirm: endpoint({
    method: 'POST',
    path: '/api/user/import',
    summary: 'Invite everyone in a file whose row has no problem, if they number `expected`.',
    access: 'manage_users',
    upload: true,
    request: object({ query: object({ expected: number().integer().min(1).required() }) }),
    response: object({ invited: number().required() }),
    example: { query: { expected: 1 } },
  }),
};

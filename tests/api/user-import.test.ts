import { afterAll, beforeAll, expect, test } from 'vitest';
import { userImportApi as api } from '../../app/contract/user-import';
import { usersApi } from '../../app/contract/users';
import { uploadRows } from './support/query';
import { startServer } from './support/server';
import { placesOf, refusal } from './support/users';

let server, admin, addUser;
beforeAll(async () => {
  server = await startServer();
  ({ admin, addUser } = await server.addOrganisation());
  await uploadRows(
    admin,
    ['Leeds', 'York', 'Hull, East'].map((Location) => ({ Location, Data: 1 })),
  );
});
afterAll(() => server.stop());

const check = (content, client = admin) => client(api.check, {}, { file: new Blob([content]) });
const confirm = (content, expected) =>
  admin(api.confirm, { query: { expected } }, { file: new Blob([content]) });
const invited = async () =>
  (await admin(usersApi.list, { query: { membership: 'invited' } })).items;

test.each([
  ['UTF-8 with a mark', '\ufeffSURNAME,e-mail,First Name\r\nMüller,Z@example.com,Zoë\r\n', 'utf8'],
  ['Windows-1252', 'sep=;\nlast name;email;first_name\nMüller;z@example.com;Zoë\n;;\n', 'latin1'],
  ['UTF-16', '\ufeffEmail\tFirst name\tLast name\r\nz@example.com\tZoë\tMüller', 'utf16le'],
])('reads %s', async (_name, text, encoding) => {
  expect(await check(Buffer.from(text, encoding))).toMatchObject({
    people: [{ email: 'z@example.com', name: 'Zoë Müller' }],
    problems: [],
  });
});

test('names problems by row and column, and invites the other rows only when confirmed', async () => {
  const template = await (await admin.fetch(api.template)).text();
  const file = `${template.trim()},Shoe size
a@example.com,Ann,One,basic_users; Report_Admins,7,Buyer,,,leeds,25/03/2021,,,,"Hull, East; York"
A@example.com,Ann,Again
not an address,,Three,Nobody
${admin.email},Al,Ready

b@example.com,Bo,Four,,,,,,,03/04/2021,,,,Lees
c@example.com,Cy,Five,,,,,,,,,,,Leeds,9,York`;
  const { people, problems, ignored } = await check(file);
  expect(ignored).toEqual(['Shoe size']);
  expect(people.map(({ row }) => row)).toEqual([2]);
  expect(problems.map(({ row, column, reason }) => `${row} ${column}: ${reason}`)).toEqual([
    '3 Email: The same address is in row 2.',
    '4 First name: First name is required.',
    '4 Email: The email address is not valid.',
    '4 Groups: There is no group called "Nobody".',
    '5 Email: Someone with this email address is already among the users.',
    '7 Start date: Start date must be a date written as YYYY-MM-DD.',
    '7 Limit to locations: There is no location called "Lees".',
    '8 : The row has more cells than there are headings. Put quotes round a list.',
  ]);
  expect(await refusal(confirm(file, 2))).toMatch(/^409/);
  expect(await invited()).toEqual([]);

  expect(await confirm(file, 1)).toEqual({ invited: 1 });
  const places = await placesOf(admin);
  const [ann, ...others] = await invited();
  expect(others).toEqual([]);
  expect(ann).toMatchObject({
    groups: [{ name: 'Basic_Users' }, { name: 'Report_Admins' }],
    employeeData: { employeeNumber: '7', location: 'Leeds', startDate: '2021-03-25' },
  });
  expect(new Set(ann.restrictions.location)).toEqual(new Set([places.York, places['Hull, East']]));
});

test('a file gives no more than its admin holds', async () => {
  const roles = ['admin-portal-access', 'manage_users'];
  const local = await addUser({ roles, restrictions: { location: ['Leeds'] } });
  const file = 'Email,First name,Last name,Groups\nd@example.com,Di,Six,ESG_Managers';
  const { problems } = await check(file, local);
  expect(problems.map(({ column }) => column)).toEqual(['Groups', 'Limit to locations']);
});

test('takes 1,000 rows, and says what is wrong with a whole file', async () => {
  const rows = (count) =>
    [
      'Email,First name,Last name',
      ...Array.from({ length: count }, (_, n) => `p${n}@example.com,P,${n}`),
    ].join('\n');
  expect((await check(rows(1000))).people).toHaveLength(1000);
  expect(await refusal(check(rows(1001)))).toContain('at most 1,000 people');
  expect(await refusal(check(rows(0)))).toContain('nobody under them');
  expect(await refusal(check('Email,Name\na@example.com,A'))).toContain('First name or Last name');
  expect(await refusal(check('%PDF-1.7'))).toContain('is a PDF');
});

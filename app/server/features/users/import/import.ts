import type { PlaceKind } from '../../../../contract/catalogue';
import type { Download } from '../../../../contract/endpoint';
import { BYTE_ORDER_MARK, csvLine } from '../../../../contract/safe-csv';
import {
  USER_COLUMNS,
  userImportMessages as messages,
  type ImportPreview,
  type UserColumn,
} from '../../../../contract/user-import';
import { userMessages, type NewUser } from '../../../../contract/users';
import type { Actor } from '../../../platform/actor';
import { Refusal } from '../../../platform/errors';
import { loadAliases } from '../../catalogue';
import { readHeadings, type TextRow } from '../../list-files';
import { addUser } from '../add';
import { listFilters } from '../choices';
import { describeGroups } from '../groups';
import { knownPeople } from '../read';
import { readRow, type Known } from './read-row';
import { USER_FILE } from './user-file';

export function usersTemplate(): Download {
  return {
    fileName: 'users.csv',
    contentType: 'text/csv; charset=utf-8',
    content: BYTE_ORDER_MARK + csvLine(Object.values(USER_COLUMNS)),
  };
}

async function loadKnown(actor: Actor): Promise<Known> {
  const filters = await listFilters(actor);
  async function byAnyName(kind: PlaceKind): Promise<Known['places'][PlaceKind]> {
    const byId = new Map(filters[kind].map((place) => [place.id, place]));
    const aliases = [...(await loadAliases(actor, kind))];
    return new Map(
      aliases.flatMap(([alias, id]) => {
        const place = byId.get(id);
        return place ? [[alias.toLowerCase(), place] as const] : [];
      }),
    );
  }
  const groups = await describeGroups(actor);
  return {
    groups: new Map(groups.map((group) => [group.name.toLowerCase(), group])),
    places: {
      company: await byAnyName('company'),
      department: await byAnyName('department'),
      location: await byAnyName('location'),
    },
  };
}

export async function checkUsers(
  actor: Actor,
  [headings, ...rows]: TextRow[],
): Promise<{ preview: ImportPreview; users: NewUser[] }> {
  const width = headings?.cells.length ?? 0;
  const { positions, ignored } = readHeadings(USER_FILE, headings?.cells ?? []);
  if (rows.length === 0) throw new Refusal(messages.noRows);
  const known = await loadKnown(actor);
  const read = rows.map(({ number, cells }) => {
    const cell = (column: UserColumn): string => cells[positions.get(column) ?? -1] ?? '';
    return {
      row: number,
      isTooLong: cells.slice(width).some(Boolean),
      ...readRow(actor, known, cell),
    };
  });
  const emails = read.map(({ user }) => user.email);
  const members = await knownPeople(actor).where('email', 'in', emails).execute();

  const preview: ImportPreview = { people: [], problems: [], ignored };
  const users: NewUser[] = [];
  for (const { row, isTooLong, user, groups, limits, problems } of read) {
    const { email, firstName, lastName } = user;
    const firstRow = read[emails.indexOf(email)]?.row ?? row;
    if (members.some((member) => member.email === email))
      problems.unshift(['email', userMessages.alreadyMember]);
    else if (email && firstRow < row) problems.unshift(['email', messages.repeated(firstRow)]);

    // Cells that have slipped could drop a limit, and so show someone more than was meant.
    if (isTooLong) preview.problems.push({ row, column: '', reason: messages.extraCells });
    for (const [column, reason] of problems)
      preview.problems.push({ row, column: USER_COLUMNS[column], reason });
    if (isTooLong || problems.length > 0) continue;
    preview.people.push({ row, email, name: `${firstName} ${lastName}`, groups, limits });
    users.push(user);
  }
  return { preview, users };
}

/** Call it in `administer`, so that all are invited or none. */
export async function inviteUsers(
  actor: Actor,
  origin: string,
  rows: TextRow[],
  expected: number,
): Promise<number> {
  const { users } = await checkUsers(actor, rows);
  if (users.length !== expected) throw new Refusal(messages.changed, 409);
  for (const user of users) await addUser(actor, origin, user);
  return users.length;
}

import { ValidationError } from 'yup';
import { PLACE_KINDS, type PlaceKind } from '../../../../contract/catalogue';
import type { EmployeeFields } from '../../../../contract/profile';
import type { Group } from '../../../../contract/user-groups';
import { userImportMessages as messages, type UserColumn } from '../../../../contract/user-import';
import { newUser, userMessages, type NewUser } from '../../../../contract/users';
import type { Actor, Restrictions } from '../../../platform/actor';
import { grantProblem, widerKinds } from '../authority';
import { isColumn } from './user-file';

type Named = { id: number; name: string };

/** By name in lower case. */
export interface Known {
  groups: Map<string, Group>;
  places: Record<PlaceKind, Map<string, Named>>;
}

export interface ReadRow {
  user: NewUser;
  groups: string[];
  limits: string[];
  problems: [UserColumn, reason: string][];
}

/** Names may hold commas themselves, so a cell is split only as far as it has to be. */
function namesIn(cell: string, known: Map<string, unknown>, separators = [/[;|]/, /,/]): string[] {
  const [separator, ...weaker] = separators;
  if (!separator || known.has(cell.toLowerCase())) return cell ? [cell] : [];
  return cell.split(separator).flatMap((part) => namesIn(part.trim(), known, weaker));
}

/** A spreadsheet saves a date as day/month/year, or month first. Only a clear one is taken. */
function toIsoDate(cell: string): string {
  const [, first, mark, second, year] = /^(\d\d?)([./-])(\d\d?)\2(\d{4})$/.exec(cell) ?? [];
  if (!first || !second) return cell;
  const iso = (month: string, day: string): string =>
    `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  if (mark === '.' || Number(first) > 12 || Number(first) === Number(second))
    return iso(second, first);
  return Number(second) > 12 ? iso(first, second) : cell;
}

function invalidFields(user: NewUser): ReadRow['problems'] {
  try {
    newUser.validateSync(user, { abortEarly: false });
    return [];
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    return error.inner.map(({ path = '', message }) => {
      const field = path.replace(/^employeeData\./, '').replace(/^restrictions\.(\w+)/, '$1Limit');
      return [isColumn(field) ? field : 'groups', message];
    });
  }
}

export function readRow(actor: Actor, known: Known, cell: (of: UserColumn) => string): ReadRow {
  const problems: ReadRow['problems'] = [];
  function find<T>(column: UserColumn, thing: string, among: Map<string, T>, names: string[]): T[] {
    return names.flatMap((name) => {
      const found = among.get(name.toLowerCase());
      if (!found) problems.push([column, messages.unknown(thing, name)]);
      return found ? [found] : [];
    });
  }

  const groups = find('groups', 'group', known.groups, namesIn(cell('groups'), known.groups));
  const roles = groups.flatMap((group) => group.roles);
  const notTheirs = grantProblem(actor, roles);
  if (notTheirs) problems.push(['groups', notTheirs]);

  const employeeData: EmployeeFields = {
    employeeNumber: cell('employeeNumber'),
    jobTitle: cell('jobTitle'),
    startDate: toIsoDate(cell('startDate')),
  };
  const restrictions: Restrictions = {};
  const limits: string[] = [];
  for (const kind of PLACE_KINDS) {
    const places = known.places[kind];
    employeeData[`${kind}Id`] = find(kind, kind, places, [cell(kind)].filter(Boolean))[0]?.id;
    const names = namesIn(cell(`${kind}Limit`), places);
    const allowed = find(`${kind}Limit`, kind, places, names);
    if (names.length > 0) restrictions[kind] = allowed.map(({ id }) => id);
    limits.push(...allowed.map(({ name }) => name));
  }
  for (const kind of widerKinds(actor, restrictions))
    problems.push([`${kind}Limit`, userMessages.widerThanYours(kind)]);

  const user: NewUser = {
    email: cell('email').toLowerCase(),
    firstName: cell('firstName'),
    lastName: cell('lastName'),
    phoneNumber: cell('phoneNumber'),
    groups: groups.map(({ id }) => ({ id })),
    restrictions,
    employeeData,
  };
  return {
    user,
    groups: groups.map(({ name }) => name),
    limits,
    problems: [...invalidFields(user), ...problems],
  };
}

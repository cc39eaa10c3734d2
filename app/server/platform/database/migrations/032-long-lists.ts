import { sql } from 'kysely';
import { startingAt, type DatabaseKind, type Schema } from './schema';

const NAME = `lower(first_name || ' ' || last_name)`;
const ACCOUNT = 'accounts where accounts.id = members.account_id';
const SUPPLIES = `'%"supplier-portal-access"%'`;
const memberOf = (row: string): string =>
  `members.account_id = ${row}.account_id and members.organisation_id = ${row}.organisation_id`;

/** An index cannot span tables, so what a list of members is filtered and sorted by is copied in. */
const REFRESH = `update members set
  name_key = coalesce(case when status = 'invited'
    then (select ${NAME} from invitations where ${memberOf('invitations')})
    else (select ${NAME} from ${ACCOUNT}) end, ' '),
  account_email = coalesce((select email from ${ACCOUNT}), ''),
  is_supplier = case when roles like ${SUPPLIES} or exists (
    select 1 from group_members join user_groups on user_groups.id = group_id
    where ${memberOf('group_members')} and user_groups.roles like ${SUPPLIES}) then 1 else 0 end,
  is_known = case when status <> 'requested' then 1
    else coalesce((select email_verified from ${ACCOUNT}), 0) end`;

/** Each change that can outdate those copies, and the members that it touches. */
const CHANGES = {
  member_added: ['insert on members', 'members.id = new.id'],
  member_changed: ['update of status, roles on members', 'members.id = new.id'],
  account_changed: [
    'update of first_name, last_name, email, email_verified on accounts',
    'members.account_id = new.id',
  ],
  invitation_added: ['insert on invitations', memberOf('new')],
  invitation_changed: ['update of first_name, last_name on invitations', memberOf('new')],
  invitation_removed: ['delete on invitations', memberOf('old')],
  group_joined: ['insert on group_members', memberOf('new')],
  group_left: ['delete on group_members', memberOf('old')],
  group_changed: [
    'update of roles on user_groups',
    `(old.roles like ${SUPPLIES}) <> (new.roles like ${SUPPLIES})
      and members.organisation_id = new.organisation_id`,
  ],
} as const;

function trigger(kind: DatabaseKind, name: string, change: string, work: string): string[] {
  const opening = `create trigger ${name} after ${change} for each row`;
  if (kind === 'sqlite') return [`${opening} begin ${work}; end`];
  return [
    `create function ${name}() returns trigger language plpgsql as
      $$ begin ${work}; return null; end $$`,
    `${opening} execute function ${name}()`,
  ];
}

export async function longLists({ db, kind, index }: Schema): Promise<void> {
  const members = db.schema.alterTable('members');
  await members.addColumn('name_key', 'text', startingAt('')).execute();
  await members.addColumn('account_email', 'text', startingAt('')).execute();
  await members.addColumn('is_supplier', 'integer', startingAt(0)).execute();
  await members.addColumn('is_known', 'integer', startingAt(1)).execute();
  const triggers = Object.entries(CHANGES).flatMap(([name, [change, touched]]) =>
    trigger(kind, `relist_${name}`, change, `${REFRESH} where ${touched}`),
  );
  for (const statement of [REFRESH, ...triggers]) await sql.raw(statement).execute(db);

  await db.schema
    .createIndex('members_by_name')
    .on('members')
    .columns(['organisation_id', 'is_supplier', 'is_known', 'name_key', 'account_id', 'status'])
    .execute();
  await index('members', ['organisation_id', 'account_email']);
  // Counting is quickest in an index that holds nothing else.
  await index('members', ['organisation_id', 'is_supplier', 'is_known']);
  await index('supplier_links', ['organisation_id', 'state']);
}

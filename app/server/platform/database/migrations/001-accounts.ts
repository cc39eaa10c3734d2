import { partOf, required, startingAt, type Schema } from './schema';

export async function accounts({ table, ownedTable, index }: Schema): Promise<void> {
  await table('organisations')
    .addColumn('name', 'text', required)
    .addColumn('time_zone', 'text', required)
    .addColumn('fiscal_year_start', 'text', required)
    .addColumn('currency', 'text', startingAt('GBP'))
    .addColumn('is_sample', 'integer', required)
    .addColumn('data_version', 'integer', startingAt(0))
    .addColumn('revision', 'integer', startingAt(1))
    .execute();
  await table('accounts')
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('password_hash', 'text', required)
    .addColumn('first_name', 'text', required)
    .addColumn('last_name', 'text', required)
    .addColumn('created_at', 'text', required)
    .execute();
  await ownedTable('members')
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addColumn('status', 'text', startingAt('active'))
    .addColumn('roles', 'text', required)
    .addColumn('last_used_at', 'text', required)
    .addUniqueConstraint('members_once', ['account_id', 'organisation_id'])
    .execute();
  await ownedTable('user_groups')
    .addColumn('name', 'text', required)
    .addColumn('roles', 'text', required)
    .addUniqueConstraint('user_groups_name', ['organisation_id', 'name'])
    .execute();
  await ownedTable('group_members')
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addColumn('group_id', 'integer', partOf('user_groups'))
    .addUniqueConstraint('group_members_once', ['account_id', 'group_id'])
    .execute();
  // The place is no foreign key: if it went, its restriction must stay, and show nothing.
  await ownedTable('restrictions')
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addColumn('kind', 'text', required)
    .addColumn('place_id', 'integer', required)
    .execute();
  await index('restrictions', ['account_id']);
  await ownedTable('sessions')
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addColumn('expires_at', 'text', required)
    .execute();
}

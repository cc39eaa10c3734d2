import { sql, type AlterTableBuilder } from 'kysely';
import { partOf, required, startingAt, type Schema } from './schema';

export async function signIn({ db, table, ownedTable, index }: Schema): Promise<void> {
  const alter = (name: string): AlterTableBuilder => db.schema.alterTable(name);
  await alter('accounts').addColumn('email_verified', 'integer', startingAt(0)).execute();
  // The operator made every account that exists by now.
  await sql`update accounts set email_verified = 1`.execute(db);
  await alter('accounts').addColumn('password_is_temporary', 'integer', startingAt(0)).execute();
  await alter('organisations').addColumn('allows_requests', 'integer', startingAt(0)).execute();
  for (const column of ['token_name', 'device', 'address', 'created_at', 'used_at']) {
    await alter('sessions').addColumn(column, 'text').execute();
  }
  await index('sessions', ['account_id']);
  await alter('outbox').addColumn('is_secret', 'integer', startingAt(0)).execute();

  await ownedTable('invitations')
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addColumn('first_name', 'text', required)
    .addColumn('last_name', 'text', required)
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addColumn('expires_at', 'text', required)
    .addUniqueConstraint('invitations_once', ['account_id', 'organisation_id'])
    .execute();
  await table('one_time_codes')
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addColumn('purpose', 'text', required)
    .addColumn('hash', 'text', required)
    .addColumn('tries', 'integer', startingAt(0))
    .addColumn('expires_at', 'text', required)
    .addColumn('issued', 'integer', required)
    .addColumn('counted_from', 'text', required)
    .addUniqueConstraint('one_time_codes_once', ['account_id', 'purpose'])
    .execute();
  await table('second_factors')
    .addColumn('account_id', 'integer', (column) => partOf('accounts')(column).unique())
    .addColumn('secret', 'text', required)
    .addColumn('is_on', 'integer', startingAt(0))
    .addColumn('last_step', 'integer', startingAt(0))
    .addColumn('recovery_hashes', 'text', startingAt('[]'))
    .addColumn('tries', 'integer', startingAt(0))
    .addColumn('tried_at', 'text', startingAt(''))
    .execute();
  await table('identities')
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addColumn('issuer', 'text', required)
    .addColumn('subject', 'text', required)
    .addUniqueConstraint('identities_once', ['issuer', 'subject'])
    .execute();

  await ownedTable('notifications')
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addColumn('title', 'text', required)
    .addColumn('body', 'text', required)
    .addColumn('link', 'text')
    .addColumn('created_at', 'text', required)
    .addColumn('read_at', 'text')
    .execute();
  await index('notifications', ['account_id', 'organisation_id']);
}

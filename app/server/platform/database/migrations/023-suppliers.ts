import { sql } from 'kysely';
import { partOf, required, startingAt, type Schema } from './schema';

export async function suppliers({ db, table, ownedTable, index }: Schema): Promise<void> {
  await table('suppliers')
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('account_id', 'integer', (column) =>
      column.unique().references('accounts.id').onDelete('set null'),
    )
    .addColumn('name', 'text', startingAt(''))
    .addColumn('isin', 'text', startingAt(''))
    .addColumn('sector', 'text', startingAt(''))
    .addColumn('region', 'text', startingAt(''))
    .addColumn('website', 'text', startingAt(''))
    .addColumn('is_findable', 'integer', startingAt(0))
    .addColumn('created_at', 'text', required)
    .addColumn('modified_at', 'text', required)
    .addColumn('revision', 'integer', startingAt(1))
    .execute();
  await ownedTable('supplier_links')
    .addColumn('supplier_id', 'integer', partOf('suppliers'))
    .addColumn('state', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('isin', 'text', required)
    .addColumn('sector', 'text', required)
    .addColumn('region', 'text', required)
    .addColumn('website', 'text', required)
    .addColumn('reason', 'text', startingAt(''))
    .addColumn('invited_at', 'text')
    .addColumn('registered_at', 'text')
    .addColumn('approved_at', 'text')
    .addColumn('created_at', 'text', required)
    .addColumn('modified_at', 'text', required)
    .addColumn('revision', 'integer', startingAt(1))
    .addUniqueConstraint('supplier_links_once', ['organisation_id', 'supplier_id'])
    .execute();
  await db.schema
    .createIndex('supplier_links_by_name')
    .on('supplier_links')
    .expression(sql`organisation_id, state, lower(name)`)
    .execute();
  await ownedTable('supplier_names')
    .addColumn('supplier_id', 'integer', partOf('suppliers'))
    .addColumn('name', 'text', required)
    .addColumn('name_key', 'text', required)
    .addUniqueConstraint('supplier_names_once', ['organisation_id', 'name_key'])
    .execute();
  await index('supplier_names', ['organisation_id', 'supplier_id']);
  await ownedTable('supplier_steps')
    .addColumn('supplier_id', 'integer', partOf('suppliers'))
    .addColumn('event', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('reason', 'text', required)
    .addColumn('by_account_id', 'integer')
    .addColumn('at', 'text', required)
    .execute();
  await index('supplier_steps', ['organisation_id', 'supplier_id']);
  await ownedTable('supplier_tokens')
    .addColumn('email', 'text', required)
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addColumn('is_invitation', 'integer', required)
    .addColumn('expires_at', 'text', required)
    .execute();
  await index('supplier_tokens', ['organisation_id', 'email']);
  await ownedTable('supplier_batches')
    .addColumn('started_by', 'integer', required)
    .addColumn('entries', 'text', required)
    .addColumn('total', 'integer', required)
    .addColumn('done', 'integer', startingAt(0))
    .addColumn('state', 'text', startingAt('running'))
    .addColumn('outcome', 'text', required)
    .execute();
  await db.schema.alterTable('organisations').addColumn('supplier_link_key', 'text').execute();
  await ownedTable('fact_versions')
    .addColumn('cube', 'text', required)
    .addColumn('version', 'integer', required)
    .addUniqueConstraint('fact_versions_once', ['organisation_id', 'cube'])
    .execute();
}

import { startingAt, type Schema } from './schema';

export async function shell({ db: { schema } }: Schema): Promise<void> {
  await schema.alterTable('organisations').addColumn('logo_blob', 'text').execute();
  await schema.alterTable('organisations').addColumn('logo_type', 'text').execute();
  await schema
    .alterTable('accounts')
    .addColumn('tutorial_seen', 'integer', startingAt(0))
    .execute();
}

import { required, type Schema } from './schema';

export async function attempts({ table, index }: Schema): Promise<void> {
  await table('attempts')
    .addColumn('key', 'text', (column) => column.notNull().unique())
    .addColumn('count', 'integer', required)
    .addColumn('ends_at', 'text', required)
    .execute();
  await index('attempts', ['ends_at']);
}

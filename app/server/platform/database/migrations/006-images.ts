import { required, type Schema } from './schema';

export async function images({ ownedTable }: Schema): Promise<void> {
  await ownedTable('images')
    .addColumn('blob', 'text', required)
    .addColumn('content_type', 'text', required)
    .addColumn('uploaded_at', 'text', required)
    .execute();
}

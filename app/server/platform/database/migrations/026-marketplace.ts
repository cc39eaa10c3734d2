import { required, startingAt, type Schema } from './schema';

export async function marketplace({ ownedTable, index }: Schema): Promise<void> {
  await ownedTable('initiatives')
    .addColumn('name', 'text', required)
    .addColumn('provider', 'text', required)
    .addColumn('category', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('image_id', 'integer', (column) =>
      column.references('images.id').onDelete('set null'),
    )
    .addColumn('currency', 'text', required)
    .addColumn('cost', 'double precision')
    .addColumn('yearly_saving', 'double precision')
    .addColumn('yearly_cut', 'double precision')
    .addColumn('payback_years', 'double precision')
    .addColumn('is_sample', 'integer', required)
    .addColumn('revision', 'integer', startingAt(1))
    .addColumn('status', 'text')
    .addColumn('notes', 'text', startingAt(''))
    .addColumn('enrolled_at', 'text')
    .addColumn('enrolment_revision', 'integer', startingAt(0))
    .execute();
  await index('initiatives', ['organisation_id', 'category']);
}

import { partOf, required, startingAt, type Schema } from './schema';

export async function reports({ ownedTable, index }: Schema): Promise<void> {
  await ownedTable('frameworks')
    .addColumn('name', 'text', required)
    .addColumn('version', 'text', required)
    .addColumn('manifest', 'text', required)
    .addUniqueConstraint('frameworks_once', ['organisation_id', 'name', 'version'])
    .execute();
  await ownedTable('reports')
    .addColumn('framework_id', 'integer', partOf('frameworks'))
    .addColumn('name', 'text', required)
    .addColumn('status', 'text', startingAt('draft'))
    .addColumn('period_label', 'text', required)
    .addColumn('period_start', 'text', required)
    .addColumn('period_end', 'text', required)
    .addColumn('topics', 'text', required)
    .addColumn('created_by', 'integer', (column) => column.notNull().references('accounts.id'))
    .addColumn('reviewer_id', 'integer', (column) => column.references('accounts.id'))
    .addColumn('other_reviewers', 'text', startingAt('[]'))
    .addColumn('revision', 'integer', startingAt(1))
    .addColumn('edits', 'integer', startingAt(0))
    .addColumn('round', 'integer', startingAt(0))
    .addColumn('version', 'integer', startingAt(1))
    .addColumn('earlier_id', 'integer', (column) => column.references('reports.id'))
    .addColumn('updated_at', 'text', required)
    .addColumn('deleted_at', 'text')
    .execute();
  await index('reports', ['organisation_id']);
  await ownedTable('report_answers')
    .addColumn('report_id', 'integer', partOf('reports'))
    .addColumn('key', 'text', required)
    .addColumn('answer', 'text', required)
    .addUniqueConstraint('report_answers_once', ['report_id', 'key'])
    .execute();
  await ownedTable('report_attachments')
    .addColumn('report_id', 'integer', partOf('reports'))
    .addColumn('key', 'text', required)
    .addColumn('file_name', 'text', required)
    .addColumn('blob', 'text', required)
    .addColumn('size', 'integer', required)
    .addColumn('sha256', 'text', required)
    .addColumn('removed_at', 'text')
    .execute();
  await index('report_attachments', ['report_id']);
  await ownedTable('report_rounds')
    .addColumn('report_id', 'integer', partOf('reports'))
    .addColumn('round', 'integer', required)
    .addColumn('content', 'text', required)
    .addColumn('pinned_rows', 'text', required)
    .addUniqueConstraint('report_rounds_once', ['report_id', 'round'])
    .execute();
  await ownedTable('report_comments')
    .addColumn('report_id', 'integer', partOf('reports'))
    .addColumn('key', 'text')
    .addColumn('thread_id', 'integer')
    .addColumn('account_id', 'integer', (column) => column.notNull().references('accounts.id'))
    .addColumn('body', 'text', required)
    .addColumn('round', 'integer', required)
    .addColumn('event', 'text')
    .addColumn('is_resolved', 'integer', startingAt(0))
    .addColumn('created_at', 'text', required)
    .execute();
  await index('report_comments', ['report_id']);
  await ownedTable('closed_periods')
    .addColumn('report_id', 'integer', partOf('reports'))
    .addColumn('date_from', 'text', required)
    .addColumn('date_to', 'text', required)
    .execute();
  await ownedTable('restatements')
    .addColumn('report_id', 'integer', partOf('reports'))
    .addColumn('account_id', 'integer', (column) => column.notNull().references('accounts.id'))
    .addColumn('change', 'text', required)
    .addColumn('reason', 'text', required)
    .addColumn('created_at', 'text', required)
    .execute();
  await index('restatements', ['report_id']);
}

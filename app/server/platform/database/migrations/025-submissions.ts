import { partOf, required, startingAt, type Schema } from './schema';

export async function submissions({ db, ownedTable, index }: Schema): Promise<void> {
  await ownedTable('submission_drafts')
    .addColumn('request_id', 'integer', partOf('data_requests'))
    .addColumn('answer', 'text', required)
    .addColumn('saved_at', 'text', required)
    .addColumn('revision', 'integer', startingAt(1))
    .addUniqueConstraint('submission_drafts_once', ['request_id'])
    .execute();
  await ownedTable('submission_rounds')
    .addColumn('request_id', 'integer', partOf('data_requests'))
    .addColumn('number', 'integer', required)
    .addColumn('content', 'text', required)
    .addColumn('submitted_at', 'text', required)
    .addColumn('outcome', 'text')
    .addColumn('comment', 'text', startingAt(''))
    .addColumn('decided_at', 'text')
    .addColumn('decided_by', 'integer')
    .addColumn('data_set_id', 'integer')
    .addUniqueConstraint('submission_rounds_once', ['request_id', 'number'])
    .execute();
  await ownedTable('submission_evidence')
    .addColumn('request_id', 'integer', partOf('data_requests'))
    .addColumn('file_name', 'text', required)
    .addColumn('blob', 'text', required)
    .addColumn('size', 'integer', required)
    .addColumn('is_submitted', 'integer', startingAt(0))
    .addColumn('is_removed', 'integer', startingAt(0))
    .execute();
  await index('submission_evidence', ['request_id']);
  await ownedTable('submission_sheets')
    .addColumn('request_id', 'integer', partOf('data_requests'))
    .addColumn('file_name', 'text', required)
    .addColumn('blob', 'text', required)
    .addColumn('size', 'integer', required)
    .addColumn('status', 'text', required)
    .addColumn('job_id', 'integer')
    .addColumn('error', 'text')
    .addColumn('reading', 'text')
    .addColumn('series', 'text', startingAt('[]'))
    .addColumn('corrections', 'text', startingAt('[]'))
    .addColumn('revision', 'integer', startingAt(1))
    .addUniqueConstraint('submission_sheets_once', ['request_id'])
    .execute();
  await db.schema
    .alterTable('data_sets')
    .addColumn('is_retracted', 'integer', startingAt(0))
    .execute();
}

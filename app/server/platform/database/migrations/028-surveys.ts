import { partOf, required, startingAt, type Schema } from './schema';

export async function surveys({ ownedTable, index }: Schema): Promise<void> {
  await ownedTable('survey_settings')
    .addColumn('minimum', 'integer', required)
    .addColumn('revision', 'integer', startingAt(1))
    .addUniqueConstraint('survey_settings_once', ['organisation_id'])
    .execute();

  await ownedTable('surveys')
    .addColumn('kind', 'text', required)
    .addColumn('questions', 'text', required)
    .addColumn('revision', 'integer', startingAt(1))
    .addUniqueConstraint('surveys_once', ['organisation_id', 'kind'])
    .execute();

  await ownedTable('survey_schedules')
    .addColumn('survey_id', 'integer', partOf('surveys'))
    .addColumn('type', 'text', required)
    .addColumn('value', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('body', 'text', required)
    .addColumn('next_day', 'text')
    .addColumn('revision', 'integer', startingAt(1))
    .execute();
  await index('survey_schedules', ['next_day']);

  await ownedTable('survey_rounds')
    .addColumn('kind', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('questions', 'text', required)
    .addColumn('choices', 'text', required)
    .addColumn('department_id', 'integer')
    .addColumn('location_id', 'integer')
    .addColumn('title', 'text', required)
    .addColumn('body', 'text', required)
    .addColumn('mails', 'integer', required)
    .addColumn('opened_on', 'text', required)
    .addColumn('closes_at', 'text', required)
    .addColumn('is_open', 'integer', required)
    .addColumn('minimum', 'integer', required)
    .addColumn('asked', 'integer', required)
    .addColumn('answered', 'integer', required)
    .addColumn('cells', 'text', startingAt('[]'))
    .execute();
  await index('survey_rounds', ['organisation_id', 'kind']);
  await index('survey_rounds', ['is_open', 'closes_at']);

  await ownedTable('survey_invitations')
    .addColumn('round_id', 'integer', partOf('survey_rounds'))
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addColumn('cell', 'text', required)
    .addColumn('is_told', 'integer', required)
    .addColumn('has_answered', 'integer', startingAt(0))
    .addUniqueConstraint('survey_invitations_once', ['round_id', 'account_id'])
    .execute();
  await index('survey_invitations', ['is_told', 'round_id']);

  await ownedTable('survey_tallies')
    .addColumn('round_id', 'integer', partOf('survey_rounds'))
    .addColumn('cell', 'text', required)
    .addColumn('tally', 'text', required)
    .addUniqueConstraint('survey_tallies_once', ['round_id', 'cell'])
    .execute();
}

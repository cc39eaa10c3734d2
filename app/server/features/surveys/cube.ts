import { setImmediate as breathe } from 'node:timers/promises';
import type { Permission } from '../../../contract/permissions';
import { MERGED, NO_RESPONSE, SURVEY_NAMES } from '../../../contract/surveys';
import type { Scope } from '../../platform/database';
import type { Fact, FactCube, StoredMeasure } from '../../platform/facts';
import { scoresOf, subSectionsOf, type Cell, type Form } from './cells';
import { loadResults } from './results';
import { formOf, selectRounds, type Round } from './store';

export const READERS: Record<string, Permission[]> = {
  [SURVEY_NAMES.wellbeing]: ['manage_surveys', 'insights_organizational_health'],
  [SURVEY_NAMES.limitations]: [
    'manage_surveys',
    'insights_productivity',
    'insights_financial_outcomes',
  ],
  [SURVEY_NAMES.pulse]: ['manage_surveys', 'insights_pulse'],
};

function factsOf(round: Round, form: Form, cell: Cell): Fact[] {
  const { asked, answered, department, location } = cell;
  const fact = (values: Fact['values'], labels: Fact['labels'], weight?: number): Fact => ({
    ...{ values, weight, date: round.opened_on },
    labels: { questionnaire: round.name, ...labels },
    places: { department, location },
  });
  const [subSections, scores] = [subSectionsOf(form), scoresOf(cell, form)];
  // Each person's weight is shared among the sub-sections, so a longer survey counts for no more.
  const parts = subSections.length;
  const ofSubSections = subSections.flatMap((subSection, at) => {
    const score = scores[at] ?? 0;
    const limited = round.kind === 'limitations' && { timeLimited: 100 - score };
    return [
      fact({ participation: (100 * answered) / asked }, { subSection }, asked / parts),
      ...(answered > 0 ? [fact({ score, ...limited }, { subSection }, answered / parts)] : []),
    ];
  });
  const ofWorkplaces = form.choices.map((workplace, at) =>
    fact({ people: cell.choices[at] ?? 0 }, { workplace }),
  );
  if (round.kind === 'pulse')
    ofWorkplaces.push(fact({ people: asked - answered }, { workplace: NO_RESPONSE }));
  return [fact({ asked, responses: answered }, {}), ...ofSubSections, ...ofWorkplaces];
}

async function load(scope: Scope): Promise<Fact[]> {
  const { cellsOf } = await loadResults(scope);
  const facts: Fact[] = [];
  for (const round of await selectRounds(scope).where('kind', '<>', 'poll').execute()) {
    const form = formOf(round);
    for (const cell of cellsOf(round)) facts.push(...factsOf(round, form, cell));
    await breathe();
  }
  return facts;
}

/** A score by workplace would cut across the cells, and the two could be subtracted. */
const mean = (title: string, more: Partial<StoredMeasure>): StoredMeasure => ({
  ...{ title, aggregation: 'mean', goodDirection: 'up', lacks: ['workplace'] },
  ...more,
});

export const questionnairesCube: FactCube = {
  name: 'questionnaires',
  title: 'Surveys',
  access: [...new Set(Object.values(READERS).flat())],
  accessBy: { dimension: 'questionnaire', values: READERS },
  measures: {
    score: mean('Survey score', { unit: '%' }),
    participation: mean('Survey participation', { unit: '%' }),
    timeLimited: mean('Working time limited by health', { unit: '%', goodDirection: 'down' }),
    responses: {
      title: 'Survey responses',
      aggregation: 'sum',
      lacks: ['subSection', 'workplace'],
    },
    asked: { title: 'People asked', aggregation: 'sum', lacks: ['subSection', 'workplace'] },
    people: { title: 'Days by workplace', aggregation: 'sum', lacks: ['subSection'] },
  },
  dimensions: { questionnaire: 'Survey', subSection: 'Sub-section', workplace: 'Workplace' },
  places: ['department', 'location'],
  unplaced: MERGED,
  load,
};

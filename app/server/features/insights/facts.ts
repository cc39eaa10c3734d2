import { PLACE_KINDS } from '../../../contract/catalogue';
import { MERGED } from '../../../contract/surveys';
import type { Fact, FactCube } from '../../platform/facts';
import type { Monthly } from './monthly';

/** What the cubes that are made of uploads and the Work Limitations Questionnaire share. */
export const OF_UPLOADS_AND_SURVEY = {
  places: [...PLACE_KINDS],
  unplaced: MERGED,
  follows: 'questionnaires',
  isReported: true,
} satisfies Partial<FactCube>;

export function factsOf(rows: Monthly[], measure: string, times = 1): Fact[] {
  return rows.map(({ date, places, amount }) => ({
    date,
    places,
    labels: {},
    values: { [measure]: amount * times },
  }));
}

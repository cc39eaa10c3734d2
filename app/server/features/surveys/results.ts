import type { SurveyRound } from '../../../contract/surveys';
import type { Scope } from '../../platform/database';
import { loadKeep, type Keep } from './audience';
import { scoresOf, totalOf, type Cell } from './cells';
import { mergeCells } from './merge';
import { formOf, loadAnonymity, type Round } from './store';

/** The only way to a round's results. */
export interface Results {
  keep: Keep;
  minimumOf(round: Round): number;
  cellsOf(round: Round): Cell[];
}

/** A minimum that was raised since merges published cells further, which tells nothing new. */
export async function loadResults(scope: Scope): Promise<Results> {
  const [keep, { minimum }] = [await loadKeep(scope), await loadAnonymity(scope)];
  return {
    keep,
    minimumOf: (round) => Math.max(minimum, round.minimum),
    cellsOf(round) {
      const stored: Cell[] = JSON.parse(round.cells);
      const cells = stored.map(keep);
      return minimum > round.minimum ? mergeCells(cells, minimum) : cells;
    },
  };
}

export function standingOf(round: Round, results: Results): Omit<SurveyRound, 'name' | 'score'> {
  const cells = results.cellsOf(round);
  return {
    id: round.id,
    date: round.opened_on,
    closesAt: round.closes_at,
    status: round.is_open ? 'open' : cells.length > 0 ? 'published' : 'withheld',
    minimum: results.minimumOf(round),
    asked: round.asked,
    responses: round.answered,
  };
}

export function describeRound(round: Round, results: Results): SurveyRound {
  const cells = results.cellsOf(round);
  const scores = cells.length > 0 && scoresOf(totalOf(cells), formOf(round));
  const score = scores ? scores.reduce((a, b) => a + b) / scores.length : null;
  return { ...standingOf(round, results), name: round.name, score };
}

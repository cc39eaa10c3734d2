import type { SurveyStanding } from '../../../contract/insights';
import { can } from '../../../contract/permissions';
import { SURVEY_KINDS, SURVEY_NAMES } from '../../../contract/surveys';
import type { Actor } from '../../platform/actor';
import type { Scope } from '../../platform/database';
import { scoresOf, totalOf } from './cells';
import { READERS } from './cube';
import { loadResults, standingOf } from './results';
import { formOf, loadAnonymity, selectRounds } from './store';

/** A published cell of the Work Limitations Questionnaire. */
export interface LimitedGroup {
  department: number | null;
  location: number | null;
  /** Everyone who was asked, whether or not they answered. */
  people: number;
  /** The share of working time that was limited, from 0 to 1. */
  limited: number;
}

/** The cells of each round that published any. What is made of these can single out nobody. */
export async function limitedGroups(
  scope: Scope,
): Promise<{ date: string; groups: LimitedGroup[] }[]> {
  const { cellsOf } = await loadResults(scope);
  const rounds = await selectRounds(scope).where('kind', '=', 'limitations').execute();
  return rounds.flatMap((round) => {
    const cells = cellsOf(round);
    const groups = cells.map((cell) => {
      // Teams in which nobody answered have no place, and are taken to be like everyone who did.
      const scores = scoresOf(cell.answered > 0 ? cell : totalOf(cells), formOf(round));
      const limited = 1 - scores.reduce((a, b) => a + b) / scores.length / 100;
      return { department: cell.department, location: cell.location, people: cell.asked, limited };
    });
    return groups.length > 0 ? [{ date: round.opened_on, groups }] : [];
  });
}

/** Why results may be missing, for each survey whose results the user may read. */
export async function surveyStandings(
  actor: Actor,
): Promise<{ smallestGroup: number; surveys: SurveyStanding[] }> {
  const results = await loadResults(actor);
  const rounds = await selectRounds(actor).where('kind', '<>', 'poll').execute();
  const readable = SURVEY_KINDS.filter((kind) =>
    can(actor.roles, READERS[SURVEY_NAMES[kind]] ?? []),
  );
  const surveys = readable.map((kind) => {
    const own = rounds.filter((one) => one.kind === kind).map((one) => standingOf(one, results));
    return {
      kind,
      openUntil: own.find(({ status }) => status === 'open')?.closesAt ?? null,
      withheld: own.filter(({ status }) => status === 'withheld').map(({ date }) => date),
    };
  });
  return { smallestGroup: (await loadAnonymity(actor)).minimum, surveys };
}

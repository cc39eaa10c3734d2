import { sql, type RawBuilder } from 'kysely';
import type { ListQuery } from '../../../contract/lists';
import type { Poll, PollOptions, PollQuery, PollStats } from '../../../contract/surveys';
import type { Actor } from '../../platform/actor';
import type { Scope } from '../../platform/database';
import { pageOf } from '../../platform/database/paging';
import { loadPlaces } from '../catalogue';
import { asInvitee } from './answers';
import { audienceOf } from './audience';
import { joinBy, PLACES, totalOf, type Cell, type Place } from './cells';
import { loadPoll } from './polls';
import { ROUND_COLUMNS } from './read';
import { loadResults, standingOf, type Results } from './results';
import { formOf, selectRounds, type Round, type Rounds } from './store';

interface Reading extends Results {
  nameOf(placeId: number | null): string | null;
}
type Page = Promise<{ data: Poll[]; total: number }>;

async function loadReading(scope: Scope): Promise<Reading> {
  const names = new Map((await loadPlaces(scope)).map(({ id, name }) => [id, name]));
  return { ...(await loadResults(scope)), nameOf: (id) => names.get(id ?? 0) ?? null };
}

function optionsOf(round: Round, { choices, answered }: Cell): PollOptions {
  return formOf(round).choices.map((name, at) => {
    const responses = choices[at] ?? null;
    return { id: at + 1, name, responses, value: responses && (100 * responses) / answered };
  });
}

function describePoll(round: Round, reading: Reading): Poll {
  const { cellsOf, keep, nameOf } = reading;
  const [cells, { department, location }] = [cellsOf(round), keep(audienceOf(round))];
  return {
    ...standingOf(round, reading),
    poll: round.name,
    department: nameOf(department),
    location: nameOf(location),
    options: optionsOf(round, totalOf(cells)),
  };
}

export async function pollStats(actor: Actor, id: number): Promise<PollStats> {
  const [round, reading] = [await loadPoll(actor, id), await loadReading(actor)];
  const by = (place: Place): PollStats['departments'] =>
    [...joinBy(reading.cellsOf(round), (cell) => reading.nameOf(cell[place]))]
      .filter(([, { answered }]) => answered > 0)
      .sort(([a], [b]) => (a === null ? 1 : b === null ? -1 : a.localeCompare(b)))
      .map(([name, cell]) => ({ name, responses: cell.answered, options: optionsOf(round, cell) }));
  return {
    ...describePoll(round, reading),
    departments: by('department'),
    locations: by('location'),
  };
}

/** The place that a poll was for, or the one that this was merged into. */
function placeOfPoll(place: Place): RawBuilder<number | null> {
  const own = sql.ref(`survey_rounds.${place}_id`);
  return sql`coalesce((select kept_id from merges where merges.kind = ${place} and from_id = ${own}), ${own})`;
}

async function pageOfPolls(scope: Scope, rounds: Rounds, query: ListQuery): Page {
  const { rows, total } = await pageOf(rounds.where('kind', '=', 'poll'), query, ROUND_COLUMNS);
  const reading = await loadReading(scope);
  return { data: rows.map((round) => describePoll(round, reading)), total };
}

export function listPolls(actor: Actor, query: PollQuery): Page {
  const chosen = PLACES.reduce((rounds, place) => {
    const id = query[`${place}Id`];
    return id ? rounds.where(placeOfPoll(place), '=', id) : rounds;
  }, selectRounds(actor));
  return pageOfPolls(actor, chosen, query);
}

export async function listOwnPolls(actor: Actor, query: ListQuery): Page {
  const person = await asInvitee(actor);
  const own = PLACES.reduce(
    (rounds, place) =>
      rounds.where((is) =>
        is(`${place}_id`, 'is', null).or(placeOfPoll(place), '=', person[place]),
      ),
    selectRounds(actor).where('is_open', '=', 0),
  );
  return pageOfPolls(actor, own, query);
}

import type { EmissionNotes, QueryResult } from 'tessera-esg/registry';
import type { Basis } from '../../accounting';
import { columnOf, surveyMeasure } from '../compute/column';
import { idOf } from '../compute/tallies';
import { inRange } from '../plan/filters';
import type { Term } from '../plan/measures';
import type { Plan } from '../plan/plan';
import type { Span } from '../plan/spans';
import { allOf, inStreams, type Row } from '../sql';
import type { Reader } from '../store/reader';
import { linesOf } from './lines';

async function estimatedPercent(reader: Reader, term: Term, { range }: Plan): Promise<number> {
  const totalOf = async (conditions: string[]): Promise<number> => {
    const selection = {
      ...term.selection,
      conditions: [...term.selection.conditions, ...conditions],
    };
    const measure = await surveyMeasure(reader, { title: '', term: { ...term, selection } }, range);
    return (await columnOf(reader, measure, range, [])).figures.get(idOf([]))?.value ?? 0;
  };
  const estimated = await totalOf([`method = 'estimate'`]);
  const all = estimated && (await totalOf([]));
  return all && (100 * estimated) / all;
}

/** For each indicator, site and working: whether it has lines that are `open`, and lines that are `counted`. */
async function linesIn(reader: Reader, term: Term, basis: Basis, range: Span): Promise<Row[]> {
  const { ledger, streams } = reader.snapshot;
  const missed = streams.filter(
    ({ id, indicator }) => ledger.missed.has(id) && (term.among?.includes(indicator) ?? true),
  );
  const wanting = new Set(missed.map(({ indicator }) => indicator));
  const telling = term.streams.filter(
    ({ id, indicator }) => ledger[basis].treated.has(id) || wanting.has(indicator),
  );
  const asked = [...new Set([...telling, ...missed])];
  if (term.source !== 'emissions' || asked.length === 0) return [];
  const taken = [inStreams(asked), ...term.selection.conditions, ...inRange(term.selection, range)];
  const figure = `(product IS NOT NULL OR (working IS NULL AND NOT ${inStreams(missed)}))`;
  return reader.rows(`SELECT indicator_id, location_id, working, bool_or(${figure}) AS counted,
      bool_or(NOT ${figure} AND value <> 0 AND ${inStreams(missed)}) AS open
    FROM ${linesOf(reader, basis, asked, true)} WHERE ${allOf(taken)} GROUP BY ALL`);
}

const isOpen = ({ open }: Row): boolean => open === 'true';

/** The open rows of one range whose indicator and site the other range has in full. */
function lackedOnlyIn(rows: Row[], others: Row[]): Row[] {
  const keyOf = ({ indicator_id, location_id }: Row): string => `${indicator_id} ${location_id}`;
  const open = new Set(others.filter(isOpen).map(keyOf));
  const counted = new Set(others.filter((row) => row.counted === 'true').map(keyOf));
  return rows.filter((row) => isOpen(row) && counted.has(keyOf(row)) && !open.has(keyOf(row)));
}

/** What a reader of the plan's first figure of emissions or energy should know about it. */
export async function notesOf(reader: Reader, plan: Plan): Promise<EmissionNotes | undefined> {
  const term = plan.measures
    .slice(0, plan.shown)
    .find(({ earlier, term }) => !earlier && term.basis)?.term;
  if (!term?.basis || term.source === 'activity') return undefined;
  const { ledger, indicators } = reader.snapshot;
  const notes: EmissionNotes = {};
  const estimated = ledger.hasEstimates ? await estimatedPercent(reader, term, plan) : 0;
  if (estimated) notes.estimatedPercent = estimated;

  const namesIn = (some: Row[]): string[] => {
    const ids = new Set(some.map((row) => Number(row.indicator_id)));
    return indicators.flatMap(({ id, name }) => (ids.has(id) ? name : [])).sort();
  };
  const rows = await linesIn(reader, term, term.basis, plan.range);
  if (rows.some(isOpen)) notes.uncalculated = namesIn(rows.filter(isOpen));
  const earlier = ledger.missed.size > 0 && plan.previous;
  const before = earlier ? await linesIn(reader, term, term.basis, earlier) : [];
  const uneven = namesIn([...lackedOnlyIn(rows, before), ...lackedOnlyIn(before, rows)]);
  if (uneven.length > 0) notes.uneven = uneven;

  const workings = rows.flatMap(({ working }) => ledger.workings[Number(working) - 1] ?? []);
  const standIns = new Map(
    workings.flatMap(({ standsInFor: year, factor }) =>
      year && factor
        ? [[`${year} ${factor.set}`, { year, set: factor.set, setYear: factor.year ?? year }]]
        : [],
    ),
  );
  if (standIns.size > 0) notes.standIns = [...standIns.values()].sort((a, b) => a.year - b.year);
  if (workings.some(({ fallback }) => fallback)) notes.fallback = true;
  if (workings.some(({ factor }) => factor)) notes.factorsBy = ledger.factorsBy;
  return Object.keys(notes).length > 0 ? notes : undefined;
}

/** A change that may be only a missing factor is not given at all. */
export function withNotes(result: QueryResult, emissions?: EmissionNotes): QueryResult {
  if (!emissions) return result;
  const { previous, ...uncompared } = result;
  return { ...(emissions.uneven ? uncompared : result), emissions };
}

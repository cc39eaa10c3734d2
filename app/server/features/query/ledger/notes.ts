import type { EmissionNotes } from 'tessera-esg/registry';
import { columnOf, surveyMeasure } from '../compute/column';
import { idOf } from '../compute/tallies';
import { inRange } from '../plan/filters';
import type { Term } from '../plan/measures';
import type { Plan } from '../plan/plan';
import { allOf, inStreams } from '../sql';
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

/** What a reader of the plan's first figure of emissions or energy should know about it. */
export async function notesOf(reader: Reader, plan: Plan): Promise<EmissionNotes | undefined> {
  const term = plan.measures
    .slice(0, plan.shown)
    .find(({ earlier, term }) => !earlier && term.basis)?.term;
  if (!term?.basis || term.source === 'activity') return undefined;
  const { ledger, streams } = reader.snapshot;
  const notes: EmissionNotes = {};
  const estimated = ledger.hasEstimates ? await estimatedPercent(reader, term, plan) : 0;
  if (estimated) notes.estimatedPercent = estimated;

  const missed = streams.filter(
    ({ id, indicator }) => ledger.missed.has(id) && (term.among?.includes(indicator) ?? true),
  );
  const treated = term.streams.filter(({ id }) => term.basis && ledger[term.basis].treated.has(id));
  const asked = term.source === 'emissions' ? [...new Set([...treated, ...missed])] : [];
  const taken = [
    inStreams(asked),
    ...term.selection.conditions,
    ...inRange(term.selection, plan.range),
  ];
  const rows =
    asked.length === 0
      ? []
      : await reader.rows(`SELECT stream, working, count_if(product IS NULL AND value <> 0) AS open
          FROM ${linesOf(reader, term.basis, asked, true)} WHERE ${allOf(taken)} GROUP BY ALL`);

  const open = new Set(rows.filter((row) => Number(row.open) > 0).map((row) => Number(row.stream)));
  const names = missed.filter(({ id }) => open.has(id)).map(({ indicator }) => indicator.name);
  if (names.length > 0) notes.uncalculated = [...new Set(names)].sort();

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

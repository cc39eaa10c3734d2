import { termsOf, type PlannedMeasure, type Term } from '../plan/measures';
import type { Span } from '../plan/spans';
import type { Reader } from '../store/reader';
import type { Axis } from './axes';
import { figuresOf, type Figures } from './figures';
import { readStreams, type ReadStream } from './readings';
import { survey } from './survey';
import { canRollUp, rollUp, tally, type Tallies, type Tally } from './tallies';

/** A measure, with the streams that each of its terms meets. */
export interface SurveyedMeasure extends PlannedMeasure {
  sides: { term: Term; streams: ReadStream[] }[];
}

export interface Column extends SurveyedMeasure {
  figures: Figures;
  /** The measure under only these of the axes. With none, that is its total. */
  under(kept: number[]): Promise<Figures>;
}

export async function surveyMeasure(
  reader: Reader,
  measure: PlannedMeasure,
  range: Span,
): Promise<SurveyedMeasure> {
  const sides = termsOf(measure).map(async (term) => ({
    term,
    streams: readStreams(term, await survey(reader, term, range)),
  }));
  return { ...measure, sides: await Promise.all(sides) };
}

export async function columnOf(
  reader: Reader,
  measure: SurveyedMeasure,
  range: Span,
  axes: Axis[],
  first?: number,
): Promise<Column> {
  const sides = await Promise.all(
    measure.sides.map(async (side) => ({
      ...side,
      tallies: await tally({ reader, term: side.term, range, axes, first }, side.streams),
    })),
  );

  /** Where the records are all of one ratio indicator, its sides give the figure. */
  async function finish(
    [above = new Map<string, Tally>(), below]: Tallies[],
    over: Axis[],
  ): Promise<Figures> {
    const figures = await figuresOf(measure, above, below);
    for (const [ratioId, ratio] of measure.ratios ?? []) {
      const own = [...above].filter(
        ([, { reading, clash }]) => reading.ratioId === ratioId && !clash,
      );
      if (own.length === 0) continue;
      const worked = await columnOf(reader, await surveyMeasure(reader, ratio, range), range, over);
      for (const [id, { reading }] of own) {
        const figure = worked.figures.get(id);
        if (figure?.unit === reading.unit && figure.exact) figures.set(id, figure);
      }
    }
    return figures;
  }

  const figures = await finish(
    sides.map(({ tallies }) => tallies),
    axes,
  );
  return {
    ...measure,
    figures,
    async under(kept) {
      if (kept.length === axes.length) return figures;
      const fewer = axes.filter((_, at) => kept.includes(at));
      const coarser = sides.map(({ term, streams, tallies }) =>
        canRollUp(tallies, streams)
          ? rollUp(tallies, kept)
          : tally({ reader, term, range, axes: fewer }, streams),
      );
      return finish(await Promise.all(coarser), fewer);
    },
  };
}

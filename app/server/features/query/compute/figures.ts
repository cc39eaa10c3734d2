import type Big from 'big.js';
import type { NullReason } from 'tessera-esg/registry';
import { queryMessages as messages } from '../../../../contract/query';
import { between, kindOf, scaled, type Scale } from '../plan/conversions';
import type { PlannedMeasure, Term } from '../plan/measures';
import { paced } from './paced';
import type { Key, Tallies, Tally } from './tallies';

/** One measure's value under one combination of keys. */
export interface Figure {
  keys: Key[];
  exact: Big | null;
  value: number | null;
  unit: string | null;
  reason?: NullReason;
}

export type Figures = Map<string, Figure>;

/** Enough for any stored amount, and few enough to drop what a division left over. */
const PLACES = 22;

function figure(keys: Key[], amount: Big, unit: string | null): Figure {
  const exact = amount.round(PLACES);
  return { keys, exact, value: Number(exact.toString()) || 0, unit };
}

function blank(keys: Key[], reason?: NullReason): Figure {
  return { keys, exact: null, value: null, unit: null, reason };
}

/**
 * The records of a ratio indicator itself are quotients already, and several cannot be combined.
 * Nor can the latest percentages of several series, such as two companies' pay gaps.
 */
function clashIn({ clash, reading: { method, unit }, records }: Tally): NullReason | undefined {
  const isQuotient = method === 'ratio' || (method === 'level' && unit === '%');
  return clash ?? (isQuotient && records > 1 ? 'mixedMeanings' : undefined);
}

function amountOf({ reading: { method }, amount, records }: Tally): Big {
  return method === 'mean' || method === 'share' ? amount.div(records) : amount;
}

/** What a rate is for each of. */
function eachOf({ streams, title }: Term, unit: string | null): string {
  const staff = streams.every(({ indicator }) => indicator.code === 'people.headcount');
  return staff && streams.length > 0 ? messages.employee : (unit ?? title);
}

/** Like units give a percentage in points, and others `a/b`. A side with no unit lends its name. */
export function ratioUnit(
  { term, divisor, rate }: PlannedMeasure,
  above: string | null,
  below: string | null,
): { unit: string; scale: Scale } {
  const declared = term.ratio?.unit;
  const alike = kindOf(above) === kindOf(below);
  const [times, over] = alike ? between(above, below) : ['1', '1'];
  if (rate && divisor) {
    const top = (alike ? below : above) ?? term.title;
    return { unit: `${top}/${eachOf(divisor, below)}`, scale: [times, over] };
  }
  if (alike && declared && declared !== '%') return { unit: declared, scale: [times, over] };
  if (alike || declared === '%') return { unit: '%', scale: [`${times}e2`, over] };
  return { unit: `${above ?? term.title}/${below ?? divisor?.title}`, scale: [times, over] };
}

export async function figuresOf(
  measure: PlannedMeasure,
  above: Tallies,
  below?: Tallies,
): Promise<Figures> {
  const figures: Figures = new Map();
  for (const [id, { keys }] of below ?? []) figures.set(id, blank(keys));
  await paced(above, ([id, tally]) => {
    const divisor = below?.get(id);
    if (!below) figures.set(id, plain(tally));
    else figures.set(id, divisor ? quotient(measure, tally, divisor) : blank(tally.keys));
  });
  return figures;
}

function plain(tally: Tally): Figure {
  const reason = clashIn(tally);
  return reason
    ? blank(tally.keys, reason)
    : figure(tally.keys, amountOf(tally), tally.reading.unit);
}

function quotient(measure: PlannedMeasure, above: Tally, below: Tally): Figure {
  const reason =
    clashIn(above) ?? clashIn(below) ?? (below.amount.eq(0) ? 'zeroDivisor' : undefined);
  if (reason) return blank(above.keys, reason);
  const { unit, scale } = ratioUnit(measure, above.reading.unit, below.reading.unit);
  return figure(above.keys, scaled(amountOf(above), scale).div(amountOf(below)), unit);
}

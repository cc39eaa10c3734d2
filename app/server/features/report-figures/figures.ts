import {
  ALL_TIME,
  coverageText,
  emissionNoteTexts,
  withDates,
  type DateRange,
  type Query,
} from 'tessera-esg/registry';
import { sectionsOf, type Source, type Topic } from '../../../contract/frameworks';
import type { Figure } from '../../../contract/report-content';
import { percentChange } from '../../../contract/report-reading';
import { reportMessages } from '../../../contract/reports';
import type { Actor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { calendarOf } from '../accounts';
import { runQuery } from '../query';
import { datesNamed, yearBefore } from './periods';

export interface Asker {
  services: Services;
  actor: Actor;
  signal?: AbortSignal;
}

async function figureOf(asker: Asker, source: Source, dates: DateRange | null): Promise<Figure> {
  const ask = (query: Query): ReturnType<typeof runQuery> =>
    runQuery(asker.services, asker.actor, query, asker.signal);
  const query = withDates(source.selector, dates ?? undefined);
  const earlier = dates && { dates: yearBefore(dates), query: withDates(query, yearBefore(dates)) };
  const [now, before] = await Promise.all([ask(query), earlier && ask(earlier.query)]);
  const { total: value = null, unit = null, goodDirection = 'neutral' } = now.measures[0] ?? {};
  const previous = earlier && { ...earlier, value: before?.measures[0]?.total ?? null };
  const [grouping] = now.groupings;
  const rows = now.rows.map(({ at: [at = 0], values: [part = null] }) => ({
    label: grouping?.categories[at]?.label ?? '',
    value: part,
    unit,
    previous: null,
  }));
  return {
    query,
    value,
    unit,
    previous,
    trend: percentChange(previous?.value ?? null, value),
    goodDirection,
    breakdown: grouping ? { title: grouping.title, rows } : null,
    parts: [],
    factors: [],
    notes: emissionNoteTexts(now.emissions ?? {}),
    gaps: now.coverage ? [coverageText(now.coverage)] : [],
  };
}

/** By key, the figure of each requirement that has a source. */
export async function figuresOf(
  asker: Asker,
  topics: Topic[],
  dates: DateRange | null,
): Promise<Record<string, Figure>> {
  const figures: Record<string, Figure> = {};
  for (const { key, requirement } of sectionsOf(topics)) {
    if (requirement.source) figures[key] = await figureOf(asker, requirement.source, dates);
  }
  return figures;
}

export async function prefill(
  asker: Asker,
  topics: Topic[],
  timeRange = ALL_TIME,
): Promise<
  {
    uuid: string;
    prefilledValue: number | null;
    prefilledUnit: string | null;
    prefilledTrend: number | null;
  }[]
> {
  const dates = datesNamed(timeRange, calendarOf(asker.services, asker.actor));
  if (dates === undefined) throw new Refusal(reportMessages.needsPeriod);
  return Object.entries(await figuresOf(asker, topics, dates)).map(([uuid, figure]) => ({
    uuid,
    prefilledValue: figure.value,
    prefilledUnit: figure.unit,
    prefilledTrend: figure.trend,
  }));
}

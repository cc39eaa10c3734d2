import { ALL_TIME, type DateRange } from 'tessera-esg/registry';
import { sectionsOf, type Source, type Topic } from '../../../contract/frameworks';
import type { Figure } from '../../../contract/report-content';
import { reportMessages } from '../../../contract/reports';
import { Refusal } from '../../platform/errors';
import { calendarOf } from '../accounts';
import { openDesk, type Asker } from './asking';
import { failedFigure, figureOf } from './figure';
import { words } from './messages';
import { datesNamed } from './periods';

/** Each asks several queries at once, and the engine serves everyone's dashboards too. */
const AT_ONCE = 2;

/** By key, the figure of each requirement that has a source. One that fails says so in its gaps. */
export async function figuresOf(
  asker: Asker,
  topics: Topic[],
  period: DateRange | null,
): Promise<Record<string, Figure>> {
  const [desk, dates] = [await openDesk(asker), period ?? undefined];
  const attempt = (source: Source): Promise<Figure> =>
    figureOf(desk, source, dates).catch((error: unknown) => {
      asker.signal?.throwIfAborted();
      if (error instanceof Refusal) return failedFigure(source, error.message, dates);
      asker.services.log.error({ err: error }, 'A figure of a report failed');
      return failedFigure(source, words.tryAgain, dates);
    });

  const sourced = sectionsOf(topics).flatMap(({ key, requirement: { source } }) =>
    source ? [{ key, source }] : [],
  );
  const figures: [string, Figure][] = [];
  const waiting = sourced.entries();
  const work = async (): Promise<void> => {
    for (const [at, { key, source }] of waiting) figures[at] = [key, await attempt(source)];
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return Object.fromEntries(figures);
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

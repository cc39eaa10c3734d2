import { coverageText, formatDate, formatValue } from 'tessera-esg/registry';
import type { OpenBook } from '../../../../contract/carbon';
import type { Site } from '../../../../contract/carbon-book';
import type { Inventory, YearFigures } from '../../../../contract/inventory';
import { isAbroad } from '../sites/site';
import { yearLabel } from '../years';
import { inventoryWords, statementWords as words } from './messages';

export interface Paragraph {
  title: string;
  sentences: string[];
}

const day = (date: string): string => formatDate(date, 'd MMM yyyy');
const said = (sentences: (string | false | undefined)[]): string[] =>
  sentences.flatMap((sentence) => sentence || []);

/** The year whose set a reporting year takes, where it takes one. */
export const setYearOf = (year: number, fiscalYearStart: string): number =>
  year + Number(fiscalYearStart >= '07-01');

export function partialText(year: YearFigures, fiscalYearStart: string): string | undefined {
  if (year.whole || year.total.location === null) return undefined;
  return inventoryWords.partial(yearLabel(year.year, fiscalYearStart), year.months);
}

function boundaryOf(
  { book, locations, indicators }: OpenBook,
  { current, restricted }: Inventory,
): string[] {
  const names = new Map(locations.map(({ id, name }) => [id, name]));
  const [from, to] = current.dates;
  const home = book.settings.country;
  const sitesWith = (text: (site: Site, name: string) => string | false): string[] =>
    said(book.sites.map((site) => text(site, names.get(site.location) ?? '')));

  const shares = sitesWith(({ share }, name) => share < 100 && `${name} (${share}%)`);
  const dated = sitesWith(({ opened, closed }, name) => {
    const limits = said([
      opened !== null && opened > from && words.opened(day(opened)),
      closed !== null && closed < to && words.closed(day(closed)),
    ]);
    return limits.length > 0 && `${name}, ${limits.join(' ')}`;
  });
  const abroad = sitesWith(
    ({ country, ukFactors }, name) =>
      isAbroad(country ?? home) &&
      ukFactors !== 'none' &&
      (ukFactors === 'all' ? name : words.exceptGrid(name)),
  );
  const excluded = book.rules
    .filter(({ factor }) => factor === null)
    .map(({ indicator, conditions, reason }) => {
      const name = indicators.find(({ id }) => id === indicator)?.name ?? '';
      return `${words.part(name, conditions.length > 0)} (${reason})`;
    });
  const rest = shares.length + dated.length > 0 ? words.othersInFull : words.inFull;
  return said([
    shares.length > 0 && words.shares(shares),
    dated.length > 0 && words.dated(dated),
    restricted ? words.restricted : rest,
    abroad.length > 0 && words.abroad(abroad),
    home === null && words.noHome,
    excluded.length > 0 && words.excluded([...new Set(excluded)]),
  ]);
}

/** How the year's figures came about. */
export function statementOf(
  inventory: Inventory,
  open: OpenBook,
  fiscalYearStart: string,
): Paragraph[] {
  const { current, sets, standIns, mixStandIns, fallback, uncalculated, coverage } = inventory;
  const { factorsBy, deriveUpstream, estimateGaps } = open.book.settings;
  const named = sets.flatMap(({ set, location }) => (set && location !== null ? set : []));
  const paragraphs: [string, (string | false | undefined)[]][] = [
    [words.period, [words.dates(day(current.dates[0]), day(current.dates[1]))]],
    [words.boundary, boundaryOf(open, inventory)],
    [
      words.factors,
      [
        factorsBy === 'activityDate'
          ? words.byDate
          : words.byYear(setYearOf(current.year, fiscalYearStart)),
        named.length > 0 && words.setsUsed(named),
        sets.some(({ set }) => set === null) && words.ownFigures,
        ...standIns.flatMap(({ year, set }) => [
          inventoryWords.standIn(year, set),
          inventoryWords.importYear(year),
        ]),
      ],
    ],
    [
      words.market,
      [
        words.marketOrder,
        fallback && words.fallback,
        ...mixStandIns.map(({ year, set }) => words.mixStandIn(year, set)),
      ],
    ],
    [words.upstream, [deriveUpstream ? words.derived : words.notDerived]],
    [words.counting, [words.once]],
    [
      words.completeness,
      [
        partialText(current, fiscalYearStart),
        coverage && `${coverageText(coverage)}.`,
        uncalculated.length > 0 && inventoryWords.uncalculated(uncalculated),
        estimateGaps ? words.gapsFilled : words.gapsLeft,
        current.estimatedPercent > 0 && words.estimated(formatValue(current.estimatedPercent, '%')),
      ],
    ],
    [words.version, [String(inventory.dataVersion)]],
  ];
  return paragraphs.map(([title, sentences]) => ({ title, sentences: said(sentences) }));
}

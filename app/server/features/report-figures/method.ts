import { withDates, type DateRange } from 'tessera-esg/registry';
import { UK, type Site } from '../../../contract/carbon-book';
import type { Figure, ReportContent } from '../../../contract/report-content';
import { isEmissions, openDesk, sidesOf, type Asker, type Desk } from './asking';
import { words } from './messages';
import { headings, method } from './method-words';
import { yearBefore } from './periods';

/** A paragraph is false where it does not apply. */
type Paragraphs = (string | false)[];

const MARKET = 'emissions.co2eMarket';

const some = <T>(list: T[], say: (list: T[]) => string): string | false =>
  list.length > 0 && say(list);
const distinct = <T>(list: T[]): T[] => [...new Set(list)];

function boundaryOf({ sites }: Desk, [from, to]: DateRange): string {
  const isPartial = ({ share, opened, closed }: Site): boolean =>
    share < 100 || (opened ?? from) > from || (closed ?? to) < to;
  const partial = [...sites].flatMap(([name, site]) =>
    isPartial(site) ? method.site(name, site) : [],
  );
  return some(partial.sort(), method.partSites) || method.wholeSites;
}

function exclusionsOf({ book, indicators }: Desk): string[] {
  const names = new Map([...indicators.values()].map(({ id, name }) => [id, name]));
  return book.rules.flatMap(({ indicator, factor, conditions, country, reason }) => {
    const name = factor === null && names.get(indicator);
    return name ? method.exclusion(name, conditions.length > 0 || country !== null, reason) : [];
  });
}

function factorsIn({ book, sites }: Desk, figures: Figure[], standIns: string[]): Paragraphs {
  const uses = figures.flatMap(({ factors }) => factors);
  // Contracts and residual mixes have their own paragraphs.
  const located = figures.filter(({ query }) => sidesOf(query)[0]?.member !== MARKET);
  const sets = distinct(located.flatMap(({ factors }) => factors.flatMap(({ set }) => set ?? [])));
  const borrowing = [...sites].flatMap(([name, { country, ukFactors }]) =>
    ukFactors !== 'none' && (country ?? book.settings.country ?? UK) !== UK ? name : [],
  );
  return [
    method.basis,
    some(sets.sort(), method.sets),
    sets.length > 0 && [method.factorsBy[book.settings.factorsBy], ...standIns].join(' '),
    uses.some(({ set, factor }) => factor && !set) && method.ownFactors,
    uses.some(({ name, factor }) => !factor && name !== words.otherFactors) && method.stated,
    some(borrowing.sort(), method.abroad),
    book.settings.deriveUpstream && method.upstream,
  ];
}

function marketIn({ book }: Desk, [from, to]: DateRange): Paragraphs {
  const contracts = book.contracts.filter((one) => one.from <= to && one.to >= from);
  const mixes = book.residualMixes.filter(({ year }) => year <= Number(to.slice(0, 4)));
  return [method.market, method.contracts(contracts), some(mixes, method.mixes)];
}

/** The methodology appendix. It describes only what the report's figures rest on. */
export async function methodOf(
  asker: Asker,
  byKey: Record<string, Figure>,
  dates: DateRange,
): Promise<ReportContent['method']> {
  const desk = await openDesk(asker);
  const figures = Object.values(byKey).filter(({ value }) => value !== null);
  const sides = figures.flatMap(({ query }) => sidesOf(query));
  const uses = (member: string): boolean => sides.some((side) => side.member.startsWith(member));
  const [emits, hasEnergy, hasOthers] = [
    sides.some(isEmissions),
    uses('emissions.energy'),
    uses('esg.'),
  ];
  const hasCarbon = emits || hasEnergy;
  const [ofEmissions, ofEnergy] = await Promise.all(
    ['emissions.co2e', 'emissions.energy'].map(async (member) =>
      uses(member)
        ? (await desk.ask(withDates({ measures: [member] }, dates))).emissions
        : undefined,
    ),
  );
  const estimated = [ofEmissions?.estimatedPercent, ofEnergy?.estimatedPercent] as const;
  const standIns = (ofEmissions?.standIns ?? []).map(({ set, year }) => words.standIn(set, year));
  const gapped = Object.values(byKey).filter(({ gaps }) => gaps.length > 0).length;

  const sections: [string, Paragraphs][] = [
    [
      headings.boundary,
      [
        method.period(asker.actor.organisation.name, dates),
        hasCarbon && boundaryOf(desk, dates),
        emits && some(distinct(exclusionsOf(desk)), method.excluded),
        hasOthers && method.asRecorded,
      ],
    ],
    [headings.factors, emits ? factorsIn(desk, figures, standIns) : []],
    [headings.scope2, [emits && method.location, ...(uses(MARKET) ? marketIn(desk, dates) : [])]],
    [headings.energy, [hasCarbon && method.calorific]],
    [
      headings.records,
      [
        figures.length > 0 && method.spreading,
        hasCarbon && method.once,
        hasOthers && method.ratios,
      ],
    ],
    [
      headings.estimates,
      [
        hasCarbon && desk.book.settings.estimateGaps ? method.filling : method.noFilling,
        estimated.some(Boolean) && method.estimated(...estimated),
        method.noData,
        some(ofEmissions?.uncalculated ?? [], method.uncalculated),
        gapped > 0 && method.gaps(gapped),
      ],
    ],
    [
      headings.comparison,
      [
        figures.some(({ previous }) => previous?.value !== null) &&
          method.compared(yearBefore(dates)),
      ],
    ],
  ];
  return sections
    .map(([heading, all]) => ({ heading, paragraphs: all.filter((one) => one !== false) }))
    .filter(({ paragraphs }) => paragraphs.length > 0);
}

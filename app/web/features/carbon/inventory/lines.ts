import { currencySign, unitLabel, withDates, type Query } from 'tessera-esg/registry';
import { SCOPE3_CATEGORIES, scope3Title } from '../../../../contract/factors';
import {
  ENERGY_USED,
  type Basis,
  type Intensity,
  type Inventory,
  type YearFigures,
} from '../../../../contract/inventory';
import { inventoryWords as words } from './messages';
import { emissionsQuery, having, measuredSitesQuery } from './queries';

export interface Figure {
  /** Null is not reported. */
  value: number | null;
  /** For its source rows. */
  query?: Query;
}

/** A line of the inventory, on screen and in the file. */
export interface Line {
  name: string;
  unit: string;
  note?: string;
  /** A part is within the line above it. */
  kind?: 'part' | 'total';
  current: Figure;
  previous: Figure;
}

export const TONNES = 'tCO2e';

export const scopeFigure = (year: YearFigures, scope: number | null, basis: Basis): Figure => ({
  value: year.scopes.find((one) => one.scope === scope)?.[basis] ?? null,
  query: emissionsQuery(basis, year.dates, [having('scope', scope)]),
});

export const totalFigure = (year: YearFigures, basis: Basis): Figure => ({
  value: year.total[basis],
  query: emissionsQuery(basis, year.dates, []),
});

const categoryFigure = (year: YearFigures, category: number | null): Figure => ({
  value: year.categories.find((one) => one.category === category)?.tonnes ?? null,
  query: emissionsQuery('location', year.dates, [
    having('scope', 3),
    having('scope3Category', category),
  ]),
});

const isReported = ({ current, previous }: Line): boolean =>
  current.value !== null || previous.value !== null;

export function emissionLines({ current, previous }: Inventory): Line[] {
  const line = (name: string, of: (year: YearFigures) => Figure, kind?: Line['kind']): Line => ({
    name,
    unit: TONNES,
    kind,
    current: of(current),
    previous: of(previous),
  });
  const scope = (name: string, which: number | null, basis: Basis = 'location'): Line =>
    line(name, (year) => scopeFigure(year, which, basis));
  const category = (name: string, which: number | null): Line =>
    line(name, (year) => categoryFigure(year, which), 'part');
  const bases: Basis[] = ['location', 'market'];
  // Electricity that was filed without a scope can still be under contract.
  const unscopedDiffer = [...current.scopes, ...previous.scopes].some(
    (one) => one.scope === null && one.location !== one.market,
  );
  const unscoped = unscopedDiffer
    ? bases.map((basis) => scope(words.on(words.noScope, basis), null, basis))
    : [scope(words.noScope, null)];
  return [
    scope(words.scope(1), 1),
    ...bases.map((basis) => scope(words.on(words.scope(2), basis), 2, basis)),
    scope(words.scope(3), 3),
    ...SCOPE3_CATEGORIES.map((_, at) => category(scope3Title(at + 1), at + 1)),
    ...[category(words.noCategory, null), ...unscoped].filter(isReported),
    ...bases.map((basis) =>
      line(words.on(words.total, basis), (year) => totalFigure(year, basis), 'total'),
    ),
  ];
}

/** A unit that gives a readable figure, and how many of it a tonne per unit makes. */
function scaleOf({ per, denominator, unit }: Intensity): [unit: string, scale: number] {
  if (per === 'employee')
    return [words.tonnesPer(denominator === 'fte' ? words.fte : words.employee), 1];
  if (unit === 'm2') return [words.kgPerArea, 1000];
  if (unit && /^[A-Z]{3}$/.test(unit))
    return [words.tonnesPer(words.million(unit, currencySign(unit))), 1e6];
  return [words.tonnesPer(unit ? unitLabel(unit) : words.anyUnit), 1];
}

function intensityLine(intensity: Intensity, { current, previous }: Inventory): Line {
  const { per, denominator, unusable, sitesWithout } = intensity;
  const [unit, scale] = scaleOf(intensity);
  const figure = (value: number | null, year: YearFigures): Figure => ({
    value: value && value * scale,
    query:
      denominator === 'register'
        ? measuredSitesQuery(year.dates)
        : totalFigure(year, 'location').query,
  });
  const basis = denominator ? words.denominators[denominator] : words.missing[per];
  return {
    name: words.per[per],
    unit: denominator && !unusable ? unit : '',
    note: unusable
      ? words.unusable
      : basis + (sitesWithout ? words.sitesWithout(sitesWithout) : ''),
    current: figure(intensity.current, current),
    previous: figure(intensity.previous, previous),
  };
}

export function otherLines(inventory: Inventory): Line[] {
  const { current, previous, intensities } = inventory;
  const energy = ({ kwh, dates }: YearFigures): Figure => ({
    value: kwh,
    query: withDates({ measures: [ENERGY_USED] }, dates),
  });
  const estimated = ({ total, estimatedPercent, dates }: YearFigures): Figure => ({
    value: total.location === null ? null : estimatedPercent,
    ...(estimatedPercent > 0 && {
      query: emissionsQuery('location', dates, [having('method', 'estimate')]),
    }),
  });
  return [
    { name: words.energy, unit: 'kWh', current: energy(current), previous: energy(previous) },
    ...intensities.map((one) => intensityLine(one, inventory)),
    {
      name: words.estimated,
      unit: '%',
      current: estimated(current),
      previous: estimated(previous),
    },
  ];
}

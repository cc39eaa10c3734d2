import { SCOPE3_CATEGORIES, scope3Title } from '../../../../contract/factors';
import { categoryOfIndicator, sourceOfIndicator, type Working } from '../../accounting';
import { byStream, literal, text } from '../sql';
import type { Stream } from '../store/snapshot';
import { emissionsOf, kindOf } from './conversions';

// The labels of emissions: a line's come from its working, and a plain record's from itself.

export const SCOPE3_ENTRIES = new Map(
  SCOPE3_CATEGORIES.map((_, at) => [
    `${at + 1}`,
    { value: `${at + 1}`, label: scope3Title(at + 1) },
  ]),
);

/** What follows a factor's figure. Null where the value is emissions already, so that none applies. */
function factorSuffix({ unit, factorUnit }: Stream): string | null {
  if (kindOf(unit) === 'emissions') return null;
  if (factorUnit === null) return '';
  return factorUnit.includes('/') || unit === null ? ` ${factorUnit}` : ` ${factorUnit}/${unit}`;
}

/** A cell may give a category's number or its name. */
function categoryIn(cell: string): string {
  const names = SCOPE3_CATEGORIES.map((name) => text(name.toLowerCase())).join();
  return `coalesce(list_position([${names}], lower(${cell})),
    TRY_CAST(regexp_extract(${cell}, '(?i)^(?:cat[a-z.]* ?|3\\.)?(1[0-5]|[1-9])\\b', 1) AS INTEGER))`;
}

type Name = 'source' | 'scope3Category' | 'factor' | 'factorName' | 'factorSet';

export function carbonKeys(
  streams: Stream[],
  workings: Working[],
  categoryCells: string[],
): Record<Name, string> {
  const worked = (type: string, of: (working: Working) => string | number | null): string =>
    `CAST(${workings.length > 0 ? `[${workings.map(of).map(literal).join()}][working]` : 'NULL'} AS ${type})`;
  const filed = (type: string, of: (stream: Stream) => string | number | null): string =>
    `CAST(${byStream(streams, of)} AS ${type})`;
  const emitting = new Set(streams.filter(emissionsOf).map(({ indicator }) => indicator));
  const sources = [
    worked('VARCHAR', ({ source }) => source),
    filed('VARCHAR', ({ indicator }) =>
      emitting.has(indicator) || indicator.code?.startsWith('energy.')
        ? sourceOfIndicator(indicator)
        : null,
    ),
  ];
  const categories = [
    worked('INTEGER', ({ derived, scope3Category }) => (derived ? scope3Category : null)),
    ...categoryCells.map(categoryIn),
    worked('INTEGER', ({ scope3Category }) => scope3Category),
    filed('INTEGER', ({ indicator }) => categoryOfIndicator(indicator)),
  ];
  const factors = [
    worked(
      'VARCHAR',
      ({ factor }) => factor && `${Number(factor.value.toPrecision(12))} kgCO2e/${factor.per}`,
    ),
    `rtrim(rtrim(CAST(factor AS VARCHAR), '0'), '.') || ${filed('VARCHAR', factorSuffix)}`,
  ];
  return {
    source: `coalesce(${sources.join(', ')})`,
    scope3Category: `CASE WHEN scope = 3 THEN coalesce(${categories.join(', ')}) END`,
    factor: `coalesce(${factors.join(', ')})`,
    factorName: worked('VARCHAR', ({ factor }) => factor?.name ?? null),
    factorSet: worked('VARCHAR', ({ factor }) => factor?.set ?? null),
  };
}

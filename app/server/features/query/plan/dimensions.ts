import { countryName, UK, type Book } from '../../../../contract/carbon-book';
import type { Indicator, PlaceKind } from '../../../../contract/catalogue';
import { commonName } from '../../../../contract/cubes';
import { NO_DIMENSION, queryMessages as messages } from '../../../../contract/query';
import { Refusal } from '../../../platform/errors';
import type { Working } from '../../accounting';
import { byStream, literal, text, textById } from '../sql';
import type { Names, Stream } from '../store/snapshot';
import { carbonKeys, SCOPE3_ENTRIES } from './carbon-keys';

/** Something that labels records. */
export interface Dimension {
  name: string;
  /** Its full name in a cube of facts. */
  member?: string;
  title: string;
  /** Its key in a record. The two sides of a ratio indicator go under the ratio's own name. */
  key(ratio?: Indicator): string;
  /** Set where a stream's records have one key: the streams with any of these. It is quicker to test. */
  streamsWith?(keys: string[]): Stream[];
  /** Set where the keys are ids: the value and label of each. */
  entries?: Map<string, { value: string; label: string }>;
  /** Set where import stores the keys in lower case. */
  label?(key: string): string;
  /** The label of what has no key, in place of (none). */
  none?: string;
  /** Former names, which find an id too. */
  aliases?: Map<string, number>;
  /** A second text that `equals` accepts. */
  alternative?(ratio?: Indicator): string;
  /** Only the `emissions` cube lists it. */
  ofEmissions?: boolean;
  /** Queries can name it, but it is not offered as a field. */
  unlisted?: boolean;
}

/** The columns of a file that feed a dimension, although import keeps them as attributes. */
const HEADINGS = {
  source: /^emissions?[ _]source$/i,
  event: /^event$/i,
  contributor: /^contributor$/i,
  scope3Category: /^scope[ _]?3[ _]category$/i,
};

export const nameOf = commonName;

export function isDate(member: string): boolean {
  return nameOf(member) === 'date';
}

function column(name: string, title: string, sql = name): Dimension {
  return { name, title, key: () => sql };
}

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

function entriesOf(named: { id: number; name: string }[]): Dimension['entries'] {
  return new Map(named.map(({ id, name }) => [String(id), { value: name, label: name }]));
}

/** The most telling first. */
export function dimensionsOf(
  snapshot: Omit<Names, 'dimensions'>,
  workings: Working[],
): Dimension[] {
  const { indicators, places, aliases, attributes, dataSets, streams } = snapshot;
  const place = (kind: PlaceKind, title: string): Dimension => ({
    ...column(kind, title, `${kind}_id`),
    entries: entriesOf(places.filter((one) => one.kind === kind)),
    aliases: aliases[kind],
  });
  const standardCode = (ratio?: Indicator): string =>
    ratio
      ? `CAST(${literal(ratio.code)} AS VARCHAR)`
      : textById(
          'indicator_id',
          indicators.map(({ id, code }) => [id, code]),
        );
  const headed = (name: keyof typeof HEADINGS): string[] =>
    attributes
      .filter((one) => HEADINGS[name].test(one.name))
      .map((one) => `attributes[${text(one.name)}]`);
  const carbon = carbonKeys(streams, workings, headed('scope3Category'));
  const ofFactor = (name: 'factor' | 'factorName' | 'factorSet', title: string): Dimension => ({
    ...column(name, title, carbon[name]),
    ofEmissions: true,
    unlisted: true,
  });
  /** A file's own column of this name comes first, and is not offered a second time. */
  const stated = (name: keyof typeof HEADINGS, title: string, otherwise: string): Dimension => {
    const keys = [...headed(name), otherwise];
    return { ...column(name, title, `coalesce(${keys.join(', ')})`), ofEmissions: true };
  };
  const uploader = textById(
    'data_set_id',
    dataSets.map(({ id, uploadedBy }) => [id, uploadedBy]),
  );
  const scopes = ['1', '2', '3'].map(
    (value) => [value, { value, label: `Scope ${value}` }] as const,
  );
  return [
    {
      name: 'kpi',
      title: 'Indicator',
      key: (ratio) => (ratio ? `CAST(${ratio.id} AS INTEGER)` : 'indicator_id'),
      entries: entriesOf(indicators),
      aliases: aliases.indicator,
    },
    place('location', 'Location'),
    place('company', 'Company'),
    place('department', 'Department'),
    { ...column('scope', 'Scope'), entries: new Map(scopes), ofEmissions: true },
    {
      ...column('scope3Category', 'Scope 3 category', carbon.scope3Category),
      entries: SCOPE3_ENTRIES,
      ofEmissions: true,
    },
    column('category', 'Category'),
    column('subCategory', 'Sub-category', 'sub_category'),
    column('sector', 'Sector'),
    ...attributes.map(({ key, name }) => ({
      ...column(key, name, `attributes[${text(name)}]`),
      unlisted: Object.values(HEADINGS).some((heading) => heading.test(name)),
    })),
    {
      ...column('supplier', 'Supplier', 'coalesce(known_as, supplier)'),
      // A stored filter may name a spelling from before the supplier was known.
      alternative: () => 'supplier',
    },
    { ...column('gender', 'Gender'), label: capitalised },
    { ...column('segment', 'Segment'), label: capitalised },
    { ...column('method', 'Method'), ofEmissions: true },
    stated('source', 'Emission source', carbon.source),
    stated('event', 'Event', 'event'),
    {
      name: 'unit',
      title: 'Unit',
      key: (ratio) =>
        `CAST(${ratio ? literal(ratio.unit) : byStream(streams, ({ unit }) => unit)} AS VARCHAR)`,
      streamsWith: (units) => streams.filter(({ unit }) => unit !== null && units.includes(unit)),
    },
    ofFactor('factor', 'Emission factor'),
    ofFactor('factorName', 'Factor name'),
    ofFactor('factorSet', 'Factor source'),
    column('comparisonSet', 'Comparison set', 'comparison_set'),
    {
      name: 'kpiCode',
      title: 'Indicator code',
      key: (ratio) => (ratio ? standardCode(ratio) : `coalesce(indicator_code, ${standardCode()})`),
      alternative: standardCode,
    },
    {
      ...column('dataSet', 'Data set', 'data_set_id'),
      entries: new Map(
        dataSets.map(({ id, fileName }) => [String(id), { value: String(id), label: fileName }]),
      ),
      // A dashboard that was made from a file goes on to show the one that replaced it.
      aliases: snapshot.successors,
    },
    stated('contributor', 'Contributor', uploader),
  ];
}

/** A site without a country has the organisation's, and with neither is taken to be in the UK. */
export function countryDimension({ settings, sites }: Book): Dimension {
  const own = textById(
    'location_id',
    sites.map(({ location, country }) => [location, country]),
  );
  const key = `coalesce(${own}, ${text(settings.country ?? UK)})`;
  return { ...column('country', 'Country', key), label: countryName, unlisted: true };
}

export function findDimension({ dimensions }: Names, member: string): Dimension {
  const found = dimensions.find(({ name }) => name === nameOf(member));
  if (!found) throw new Refusal(messages.noDimension(member), 400, NO_DIMENSION);
  return found;
}

export function describeKey(
  { entries, label, none = messages.none }: Dimension,
  key: string | null,
): { value: string | null; label: string } {
  if (key === null) return { value: null, label: none };
  return entries?.get(key) ?? { value: key, label: label?.(key) ?? key };
}

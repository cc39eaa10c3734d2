import { UNITS } from 'tessera-esg/registry';
import { PLACE_KINDS, type PlaceKind } from '../../../../contract/catalogue';
import type { DataMeta } from '../../../../contract/data-set-sources';
import { BASE64_LIMIT } from '../../../../contract/json-upload';
import type { Actor } from '../../../platform/actor';
import type { Services } from '../../../platform/services';
import { loadIndicators, loadPlaces } from '../../catalogue';

const SEGMENTS = ['environment', 'social', 'governance'];
const CATEGORIES = [
  'consumption',
  'disposal',
  'emission',
  'gender',
  'age',
  'education',
  'ethnicity',
];

const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);

/** What this user can choose from when they bring figures. */
export async function metaFor({ config }: Services, actor: Actor): Promise<DataMeta> {
  const { restrictions } = actor;
  const places = (await loadPlaces(actor)).sort(byName);
  const namesOf = (wanted: PlaceKind): string[] =>
    places
      .filter(({ id, kind }) => kind === wanted && (restrictions[kind]?.includes(id) ?? true))
      .map(({ name }) => name);
  // A ratio is worked out from its sides, so nobody types one.
  const indicators = (await loadIndicators(actor))
    .filter(({ aggregation }) => aggregation !== 'ratio')
    .map(({ name, unit, aggregation }) => ({ name, unit, binary: aggregation === 'share' }));
  return {
    indicators: indicators.sort(byName),
    places: {
      company: namesOf('company'),
      department: namesOf('department'),
      location: namesOf('location'),
    },
    restrictedBy: PLACE_KINDS.filter((kind) => restrictions[kind]),
    units: [...UNITS.map(({ symbol }) => symbol), 'people'],
    segments: SEGMENTS,
    categories: CATEGORIES,
    limits: { csv: config.limits.csv, workbook: config.limits.workbook, json: BASE64_LIMIT },
  };
}

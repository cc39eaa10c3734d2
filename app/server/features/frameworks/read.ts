import { groupingsOf, type Query } from 'tessera-esg/registry';
import { ArraySchema, ObjectSchema, ValidationError } from 'yup';
import { isRatio } from '../../../contract/calculations';
import {
  manifest,
  frameworkMessages as messages,
  MOST_SOURCES,
  sectionsOf,
  type Calculation,
  type Requirement,
} from '../../../contract/frameworks';
import { INTRODUCTION } from '../../../contract/report-content';
import { isRecord, type Json } from '../view-files';
import { faultAt, placeOf } from './places';
import type { ManifestFile } from './store';

const fileSchema = manifest.omit(['id']);
/** Any other address would have each reader's browser call it. */
const EMBEDDED_IMAGE = /^data:image\/(png|jpeg);base64,[a-z\d+/]+=*$/i;

/** PostgreSQL cannot store the first of these, nor a DOCX any of them. */
const CONTROL = /(?![\t\n\r])\p{Cc}/u;

/** What the schema lets through. A misspelt field would be dropped without a word. */
function strays(schema: unknown, given: unknown, path: string): [path: string, reason: string][] {
  if (typeof given === 'string') return CONTROL.test(given) ? [[path, messages.control]] : [];
  if (schema instanceof ArraySchema && Array.isArray(given)) {
    return given.flatMap((one, at) => strays(schema.innerType, one, `${path}[${at}]`));
  }
  if (!(schema instanceof ObjectSchema) || !isRecord(given)) return [];
  return Object.entries(given).flatMap(([key, value]): [string, string][] => {
    const inner = path ? `${path}.${key}` : key;
    const isKnown = Object.hasOwn(schema.fields, key);
    return isKnown ? strays(schema.fields[key], value, inner) : [[inner, messages.unknownField]];
  });
}

function shaped(given: Json): ManifestFile {
  const [stray] = strays(fileSchema, given, '');
  if (stray) throw faultAt(given, ...stray);
  try {
    return fileSchema.validateSync(given);
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const { path = '', message } = error;
    const reason = message.startsWith(path)
      ? `It${message.slice(path.length).replace(/^ field/, '')}`
      : message;
    throw faultAt(given, path, reason.replace(/(, but the final value was.*|\.?$)/s, '.'));
  }
}

const withPaths = <T>(list: T[], path: string): [string, T][] =>
  list.map((one, at) => [`${path}[${at}]`, one]);

function partsOf(file: ManifestFile): {
  topics: [string, { uuid: string; imageUrl: string | null }][];
  standards: [string, { uuid: string; id: number }][];
  requirements: [string, Requirement][];
} {
  const topics = withPaths(file.topics, 'topics');
  const standards = topics.flatMap(([path, one]) => withPaths(one.standards, `${path}.standards`));
  const requirements = standards
    .flatMap(([path, one]) => withPaths(one.disclosures, `${path}.disclosures`))
    .flatMap(([path, one]) => withPaths(one.requirements, `${path}.requirements`));
  return { topics, standards, requirements };
}

function refuseRepeats<T>(file: ManifestFile, parts: [string, T][], field: keyof T & string): void {
  const seen = new Map<unknown, string>();
  for (const [path, part] of parts) {
    const first = seen.get(part[field]);
    if (first) throw faultAt(file, `${path}.${field}`, messages.taken(placeOf(file, first)));
    seen.set(part[field], path);
  }
}

/** Each source and each of its alternatives, by its path. */
export function calculationsOf(file: ManifestFile): [string, Calculation][] {
  return partsOf(file).requirements.flatMap(([path, { source }]): [string, Calculation][] =>
    source
      ? [
          [`${path}.source`, source],
          ...withPaths(source.otherwise ?? [], `${path}.source.otherwise`),
        ]
      : [],
  );
}

function problemWith(query: Query): string | undefined {
  const [measure, second] = query.measures ?? [];
  if (!measure || second) return messages.oneMeasure;
  if (groupingsOf(query).length > 1) return messages.oneGrouping;
  const isEarlier = typeof measure !== 'string' && measure.earlier;
  const hasDates = query.timeDimensions?.some(({ dateRange }) => dateRange);
  if (isEarlier || hasDates || query.compare || query.likeForLike) return messages.ownDates;
  return (query.limit ?? query.offset) === undefined ? undefined : messages.cutShort;
}

/** Checks a parsed file all through. An `id` at its top, as the API answers one, is ignored. */
export function readManifest({ id, ...given }: Json): ManifestFile {
  const file = shaped(given);
  const { topics, standards, requirements } = partsOf(file);
  refuseRepeats<{ uuid: string }>(file, [...topics, ...standards, ...requirements], 'uuid');
  refuseRepeats(file, standards, 'id');
  refuseRepeats(file, requirements, 'id');
  for (const [path, { uuid }] of requirements) {
    if (uuid === INTRODUCTION) throw faultAt(file, `${path}.uuid`, messages.reserved);
  }
  const images = new Map(topics.map(([path, { imageUrl }]) => [`${path}.imageUrl`, imageUrl]));
  for (const [path, address] of images.set('logoUrl', file.logoUrl)) {
    if (address && !EMBEDDED_IMAGE.test(address)) throw faultAt(file, path, messages.outsideImage);
  }
  const sourced = sectionsOf(file.topics).filter(({ requirement }) => requirement.source);
  if (sourced.length > MOST_SOURCES) throw faultAt(file, 'topics', messages.tooManySources);
  for (const [path, { selector, per }] of calculationsOf(file)) {
    const problem = problemWith(selector);
    if (problem) throw faultAt(file, `${path}.selector`, problem);
    if (per && !selector.measures?.some(isRatio))
      throw faultAt(file, `${path}.per`, messages.notRatio);
  }
  return file;
}

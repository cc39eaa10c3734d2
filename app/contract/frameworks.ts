import { querySchema } from 'tessera-esg/registry';
import { array, boolean, mixed, number, object, string, type InferType } from 'yup';
import { download, endpoint, idOf, nothing } from './endpoint';
import type { Permission } from './permissions';

/** The server also answers the spec's other spelling, `intergrated-reports`. */
export const REPORTS = '/api/integrated-reports';

export const READS_REPORTS: readonly Permission[] = [
  'integrated_reports_read',
  'integrated_reports_write',
  'integrated_reports_review',
];

export const LARGEST_MANIFEST = 2 * 2 ** 20;
/** A report works out every one of them each time that it is read. */
export const MOST_SOURCES = 300;

export const frameworkMessages = {
  notFound: 'Framework not found',
  tooLarge: (mebibytes: number): string => `A framework file may be up to ${mebibytes} MiB.`,
  notJson: (place: string): string => `This is not a framework file: its JSON breaks ${place}.`,
  notObject: 'This is not a framework file: it must hold one object, with a name and topics.',
  exists: (name: string, version: string): string =>
    `${name} ${version} is here already, and reports may follow it. Give the file another version.`,
  unknownField: 'There is no such field.',
  control: 'It holds a control character.',
  badUuid: 'It must be up to 80 letters, digits, dots and dashes, starting with a letter or digit.',
  taken: (place: string): string => `It is the same as that of ${place}.`,
  reserved: 'It names the introduction of every report. Choose another.',
  outsideImage: 'It must be null, or a PNG or JPEG as a base64 data address.',
  oneMeasure: 'It must have exactly one measure.',
  oneGrouping: 'It can have one grouping at most.',
  ownDates: 'It cannot have dates or a comparison, as the report gives it those.',
  cutShort: 'It cannot have a limit or an offset. Give its grouping a "top" instead.',
  notRatio: 'Only a ratio can have it.',
  tooManySources: `A framework can have up to ${MOST_SOURCES} requirements with a source.`,
};

/** It names a part for good, so that answers carry over to the framework's next version. */
export const uuid = string()
  .matches(/^[a-z\d][\w.-]{0,79}$/i, frameworkMessages.badUuid)
  .required();
const name = string().trim().max(300).required();

const calculation = object({
  /** One measure and at most one grouping. The report adds the dates. */
  selector: querySchema.required(),
  /** An amount is converted to it, and leaves out records that cannot be. A ratio is called by it. */
  unit: string().trim().min(1).max(40),
  /** A ratio is for so many of its denominator. Money is by the million without it. */
  per: number().moreThan(0).max(1e12),
});
export type Calculation = InferType<typeof calculation>;

const source = calculation.shape({
  id: string()
    .oneOf(['query'] as const)
    .required(),
  /** Tried in turn where the selector gives no figure. */
  otherwise: array(calculation).max(5),
  /** What to upload, for when there is no data. */
  needs: string().trim().max(400),
});
export type Source = InferType<typeof source>;

const requirement = object({
  id: number().integer().required(),
  uuid,
  name,
  guidance: string().max(4000).defined(),
  dataType: string()
    .oneOf(['text'] as const)
    .required(),
  /** One that is not `required` may stay empty with no reason. */
  rules: object({ required: boolean().required() }).required(),
  source: source.optional().default(undefined),
});
export type Requirement = InferType<typeof requirement>;

/** Its `id` is the number that the framework gives it, such as `305-1`. */
const disclosure = object({
  id: string().max(40).defined(),
  name,
  requirements: array(requirement).min(1).required(),
});
export type Disclosure = InferType<typeof disclosure>;

const standard = object({
  id: number().integer().required(),
  uuid,
  name,
  disclosures: array(disclosure).min(1).required(),
});
export type Standard = InferType<typeof standard>;

const topic = object({
  uuid,
  name,
  description: string().max(1000).defined(),
  imageUrl: string().nullable().defined(),
  standards: array(standard).min(1).required(),
});
export type Topic = InferType<typeof topic>;

export const framework = object({
  id: idOf('framework'),
  name,
  fullName: name,
  version: string().trim().max(40).required(),
  description: string().max(1000).defined(),
  logoUrl: string().nullable().defined(),
});
export type Framework = InferType<typeof framework>;

export const manifest = framework.shape({ topics: array(topic).min(1).required() });
export type Manifest = InferType<typeof manifest>;

/** A requirement in its place. Its `key` is its uuid, and names its answer and its figure. */
export interface Section {
  key: string;
  topic: Topic;
  standard: Standard;
  disclosure: Disclosure;
  requirement: Requirement;
}

/** In reading order. */
export function sectionsOf(topics: Topic[]): Section[] {
  return topics.flatMap((topic) =>
    topic.standards.flatMap((standard) =>
      standard.disclosures.flatMap((disclosure) =>
        disclosure.requirements.map((requirement) => ({
          key: requirement.uuid,
          topic,
          standard,
          disclosure,
          requirement,
        })),
      ),
    ),
  );
}

export const frameworksApi = {
  list: endpoint({
    method: 'GET',
    path: `${REPORTS}/frameworks`,
    summary: 'The newest version of each framework that a report can follow.',
    access: READS_REPORTS,
    request: nothing,
    response: object({ data: array(framework).required() }),
  }),
  manifest: endpoint({
    method: 'GET',
    path: `${REPORTS}/framework-manifest/:id`,
    summary: "A framework's topics, standards, disclosures and requirements.",
    access: READS_REPORTS,
    request: object({ params: object({ id: idOf('framework') }) }),
    response: object({ data: manifest }),
  }),
  export: endpoint({
    method: 'GET',
    path: `${REPORTS}/frameworks/:id/export`,
    summary: "A framework's manifest as a JSON file, to start another from.",
    access: [...READS_REPORTS, 'manage_settings'],
    request: object({ params: object({ id: idOf('framework') }) }),
    response: download,
  }),
  import: endpoint({
    method: 'POST',
    path: `${REPORTS}/frameworks/import`,
    summary: 'Add a framework, or a version of one, from a manifest as a file or as the JSON body.',
    access: 'manage_settings',
    upload: true,
    largestJson: LARGEST_MANIFEST,
    request: object({ body: mixed() }),
    response: object({ data: framework }),
  }),
  prefilled: endpoint({
    method: 'GET',
    path: `${REPORTS}/prefilled-requirements/:id`,
    summary: "The figures of a framework's requirements, within the user's own restrictions.",
    access: READS_REPORTS,
    request: object({
      params: object({ id: idOf('framework') }),
      /** A named range, a year, or `2024-04-01..2025-03-31`. All time without it. */
      query: object({ timeRange: string().max(60) }),
    }),
    response: object({
      data: array(
        object({
          uuid,
          prefilledValue: number().nullable().defined(),
          prefilledUnit: string().nullable().defined(),
          /** The change on a year earlier, in percent. */
          prefilledTrend: number().nullable().defined(),
        }),
      ).required(),
    }),
  }),
};

import { array, boolean, number, object, string, type InferType } from 'yup';
import { download, endpoint, nothing } from './endpoint';
import { factorSchema, factorSetSchema, factorYear, scope } from './factors';
import { listQuery, total } from './lists';

export const LARGEST_FACTOR_FILE_MIB = 10;

/** The code of the refusal of a spend table that came without its year. */
export const YEAR_NEEDED = 'factors/year-needed';

const count = number().integer().required();

const setSummary = factorSetSchema.shape({
  factors: count,
  /** How many of the factors have no figure. */
  blanks: count,
});
export type SetSummary = InferType<typeof setSummary>;

const setInUse = setSummary.shape({
  /** A later import of the same year stands in its place. */
  replaced: boolean().required(),
});
export type SetInUse = InferType<typeof setInUse>;

const listedFactor = factorSchema.shape({
  set: number().integer().required(),
  setTitle: string().required(),
  year: factorYear.nullable().defined(),
});
export type ListedFactor = InferType<typeof listedFactor>;

const factorQuery = listQuery(['name', 'value', 'year']).shape({
  /** 0 is the factors typed into the book. */
  set: number().integer(),
  scope,
  /** Only those that can be applied to a record in this unit. Empty for a record with none. */
  unit: string().max(40),
  /** Only the newest year of each factor. */
  newest: boolean(),
  /** Only this factor, in each year that has it. */
  id: string().max(400),
});
export type FactorQuery = InferType<typeof factorQuery>;

const imported = object({
  sets: array(setSummary.required()).required(),
  /** What was assumed where the file did not say. */
  notes: array(string().required()).required(),
});
export type Imported = InferType<typeof imported>;

export const factorsApi = {
  listSets: endpoint({
    method: 'GET',
    path: '/api/factor-sets',
    summary: 'The starter and imported factor sets that are in use, the newest first.',
    access: 'manage_datasets_read',
    request: nothing,
    response: object({
      items: array(setInUse.required()).required(),
      /** Set when the present year is later than the newest official set, which stands in for it. */
      standIn: object({ year: count, newest: count }).nullable().defined(),
    }),
  }),
  importSets: endpoint({
    method: 'POST',
    path: '/api/factor-sets',
    summary: `Store the factors of an official flat file, the official spend table or an own table, of up to ${LARGEST_FACTOR_FILE_MIB} MiB. They apply once the carbon book lists their sets.`,
    access: 'manage_datasets_write',
    upload: true,
    request: object({
      query: object({
        fileName: string().trim().max(200).required(),
        /** For the spend table, which does not state its own. */
        year: factorYear,
      }),
    }),
    response: imported,
    example: { query: { fileName: 'factors.csv' } },
  }),
  downloadTemplate: endpoint({
    method: 'GET',
    path: '/api/factor-sets/template',
    summary: "The headings of a table of an organisation's own factors.",
    access: 'manage_datasets_read',
    request: nothing,
    response: download,
  }),
  listFactors: endpoint({
    method: 'GET',
    path: '/api/factors',
    summary: 'Search the factors in use, by words in any order.',
    access: 'manage_datasets_read',
    request: object({ query: factorQuery }),
    response: object({ items: array(listedFactor.required()).required(), total }),
  }),
};

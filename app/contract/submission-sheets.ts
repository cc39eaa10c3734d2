import { array, boolean, number, object, string, type InferType } from 'yup';
import { DATA_SET_STATES } from '../../machines/data-set-stepper';
import { cellEditSchema } from './data-set-corrections';
import { mappingSchema } from './data-set-mapping';
import { readingSchema } from './data-set-preview';
import { download, endpoint, nothing } from './endpoint';
import { fileQuery, ownRequest, requestParams as params } from './submissions';

export const sheetMessages = {
  none: 'No sheet has been uploaded for this request.',
  nothingChosen: 'Choose at least one figure from the sheet.',
  notOffered: (name: string): string => `The sheet has no such figure for ${name}.`,
};

const text = string().defined();
const count = number().integer().required();

/** What one indicator of the sheet comes to over the event's period, in the unit that is wanted. */
const offer = object({
  id: count,
  name: text,
  /** In the sheet. */
  unit: string().nullable().defined(),
  value: text,
  /** How its records were combined. */
  how: string()
    .oneOf(['sum', 'mean', 'level'] as const)
    .required(),
  records: count,
  /** How many calendar months of the period its records touch. */
  months: count,
  isSuggested: boolean().required(),
});
export type Offer = InferType<typeof offer>;

const sheet = object({
  fileName: text,
  processState: string().oneOf(DATA_SET_STATES).required(),
  revision: count,
  progress: number().required(),
  error: string().nullable().defined(),
  preview: readingSchema.nullable().defined(),
  /** How many records lie wholly outside the event's period. */
  outside: count,
  /** For each wanted indicator. */
  matches: array(
    object({ key: text, offers: array(offer.required()).required() }).required(),
  ).required(),
});
export type Sheet = InferType<typeof sheet>;

const edit = object({
  revision: count,
  mapping: mappingSchema.optional().default(undefined),
  editMapping: boolean(),
  corrections: array(cellEditSchema.required()).min(1).max(1000),
});
export type SheetEdit = InferType<typeof edit>;

const choice = object({
  revision: count,
  /** The offers that add up to each wanted indicator. */
  figures: array(
    object({
      key: string().max(40).required(),
      offers: array(count).min(1).max(2000).required(),
    }).required(),
  )
    .max(200)
    .required(),
  skipRejected: boolean(),
  /** Keeps the sheet as evidence. Otherwise it is deleted. */
  attach: boolean(),
});
export type SheetChoice = InferType<typeof choice>;

const path = '/api/supplier/portal/requests/:id/sheet';
const access = 'supplier-portal-access';
const status = object({ sheet: sheet.nullable().defined() });

export const sheetsApi = {
  template: endpoint({
    method: 'GET',
    path: '/api/supplier/portal/requests/:id/template',
    summary: 'A CSV file with a row for each wanted indicator.',
    access,
    request: object({ params }),
    response: download,
  }),
  upload: endpoint({
    method: 'POST',
    path,
    summary: 'Upload a sheet in place of any earlier one, and start reading it.',
    access,
    upload: true,
    request: object({ params, query: fileQuery }),
    response: status,
    example: { query: { fileName: 'figures.csv' } },
  }),
  status: endpoint({
    method: 'GET',
    path,
    summary: "The sheet's step and progress, and what it offers for each wanted indicator.",
    access,
    request: object({ params }),
    response: status,
  }),
  edit: endpoint({
    method: 'PUT',
    path,
    summary: "Change the sheet's mapping, or correct its cells.",
    access,
    request: object({ params, body: edit }),
    response: status,
    example: { body: { revision: 1, editMapping: true } },
  }),
  confirm: endpoint({
    method: 'POST',
    path: `${path}/confirm`,
    summary: 'Put the chosen figures of the sheet into the draft.',
    access,
    request: object({ params, body: choice }),
    response: ownRequest,
    example: { body: { revision: 1, figures: [] } },
  }),
  cancel: endpoint({
    method: 'DELETE',
    path,
    summary: 'Discard the sheet.',
    access,
    request: object({ params }),
    response: nothing,
  }),
};

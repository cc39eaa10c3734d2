import { INITIATIVE_CATEGORIES } from 'tessera-esg/registry';
import {
  array,
  boolean,
  number,
  object,
  string,
  type AnyObject,
  type InferType,
  type NumberSchema,
} from 'yup';
import { download, endpoint, idOf, nothing, someId } from './endpoint';
import { fieldMessages, optionalText, requiredText } from './field-rules';
import { listQuery, total } from './lists';

export const marketplaceMessages = {
  notFound: 'Initiative not found',
  notANumber: (field: string): string => `${field} must be a number.`,
  outOfRange: (field: string): string => `${field} must be from 0 to 1,000,000,000,000.`,
  noSuchImage: 'That image was not found. Upload it again.',
  alreadyEnrolled: 'Your organisation is already enrolled in this initiative.',
  notEnrolled: 'Your organisation is not enrolled in this initiative.',
  stillEnrolled: 'Your organisation is enrolled in this initiative. Withdraw before deleting it.',
};

function readAmount(typed: string, asNumber: number): number | null {
  if (typed === '') return null;
  return /^\d{1,3}(,\d{3})+(\.\d+)?$/.test(typed) ? Number(typed.replaceAll(',', '')) : asNumber;
}

/** Left empty, it is not known, which is not the same as nothing. */
function amount(field: string): NumberSchema<number | null, AnyObject, null, 'd'> {
  return number()
    .transform((value, typed) =>
      typeof typed === 'string' ? readAmount(typed.trim(), value) : value,
    )
    .typeError(marketplaceMessages.notANumber(field))
    .min(0, marketplaceMessages.outOfRange(field))
    .max(1e12, marketplaceMessages.outOfRange(field))
    .nullable()
    .defined()
    .default(null);
}

const category = string().oneOf(INITIATIVE_CATEGORIES).label('Category');

export const initiativeFields = object({
  name: requiredText('Name', 100),
  provider: requiredText('Provider', 100),
  category: category.required(fieldMessages.required('Category')),
  description: optionalText('Description', 1500).default(''),
  /** From `POST /api/images`. */
  imageId: someId.nullable().default(null),
  cost: amount('Cost'),
  yearlySaving: amount('Saving a year'),
  /** In tCO2e. */
  yearlyCut: amount('Emissions saved a year'),
});
export type InitiativeFields = InferType<typeof initiativeFields>;

export const ENROLMENT_STATUSES = ['planned', 'in_progress', 'completed'] as const;
export type EnrolmentStatus = (typeof ENROLMENT_STATUSES)[number];

const count = number().integer().required();

export const tracking = object({
  status: string().oneOf(ENROLMENT_STATUSES).label('Status').required(),
  notes: optionalText('Notes', 1500).default(''),
  revision: count,
});
export type Tracking = InferType<typeof tracking>;

const initiative = initiativeFields.shape({
  id: idOf('initiative'),
  imageUrl: string().nullable().defined(),
  /** The organisation's, when the initiative was added. */
  currency: string().required(),
  paybackYears: number().nullable().defined(),
  isSample: boolean().required(),
  enrolment: tracking.shape({ enrolledOn: string().required() }).nullable().defined(),
  revision: count,
});
export type Initiative = InferType<typeof initiative>;

const totals = object({
  enrolled: count,
  completed: count,
  /** How many of them lack one of the three figures. */
  incomplete: count,
  yearlyCut: number().nullable().defined(),
  /** Currencies never add up, so there is one for each. */
  money: array(
    object({
      currency: string().required(),
      cost: number().nullable().defined(),
      yearlySaving: number().nullable().defined(),
      paybackYears: number().nullable().defined(),
    }).required(),
  ).required(),
});
export type Totals = InferType<typeof totals>;

export const INITIATIVE_SORTS = ['yearlyCut', 'yearlySaving', 'payback', 'cost', 'name'] as const;

const initiativeQuery = listQuery(INITIATIVE_SORTS).shape({
  /** The same as `search`: text in the name, provider, category or description. */
  filterQuery: string().max(200),
  category,
  enrolled: boolean(),
});
export type InitiativeQuery = InferType<typeof initiativeQuery>;

export function paybackOf({
  cost,
  yearlySaving,
}: Pick<InitiativeFields, 'cost' | 'yearlySaving'>): number | null {
  return cost === null || !yearlySaving ? null : cost / yearlySaving;
}

export const OPENS_MARKETPLACE = 'corporate_marketplace_read';
export const KEEPS_CATALOGUE = 'corporate_dashboard_write';

const INITIATIVES = '/api/esg-marketplace/green-initiatives';
const params = object({ id: idOf('initiative') });
const body = { name: 'LED lighting', provider: 'Example Ltd', category: 'efficiency' };

export const marketplaceApi = {
  list: endpoint({
    method: 'GET',
    path: INITIATIVES,
    summary: 'The green initiatives, and the totals of all that the organisation is enrolled in.',
    access: OPENS_MARKETPLACE,
    request: object({ query: initiativeQuery }),
    response: object({ data: array(initiative).required(), total, totals }),
  }),
  get: endpoint({
    method: 'GET',
    path: `${INITIATIVES}/:id`,
    summary: 'One initiative.',
    access: OPENS_MARKETPLACE,
    request: object({ params }),
    response: initiative,
  }),
  image: endpoint({
    method: 'GET',
    path: `${INITIATIVES}/:id/image`,
    summary: "An initiative's image.",
    access: OPENS_MARKETPLACE,
    request: object({ params }),
    response: download,
  }),
  enrol: endpoint({
    method: 'POST',
    path: `${INITIATIVES}/enroll`,
    summary: 'Enrol the organisation in an initiative.',
    access: OPENS_MARKETPLACE,
    request: object({ body: object({ initiativeId: idOf('initiative') }) }),
    response: nothing,
  }),
  track: endpoint({
    method: 'PUT',
    path: `${INITIATIVES}/:id/enrolment`,
    summary: 'Change the status and notes of an enrolment.',
    access: OPENS_MARKETPLACE,
    request: object({ params, body: tracking }),
    response: nothing,
    example: { body: { status: 'in_progress', notes: 'Survey booked', revision: 1 } },
  }),
  withdraw: endpoint({
    method: 'DELETE',
    path: `${INITIATIVES}/:id/enrolment`,
    summary: 'Withdraw from an initiative. Its notes are kept, in case of enrolling again.',
    access: OPENS_MARKETPLACE,
    request: object({ params }),
    response: nothing,
  }),
  create: endpoint({
    method: 'POST',
    path: INITIATIVES,
    summary: 'Add an initiative to the catalogue.',
    access: KEEPS_CATALOGUE,
    request: object({ body: initiativeFields }),
    response: object({ id: count }),
    example: { body },
  }),
  update: endpoint({
    method: 'PUT',
    path: `${INITIATIVES}/:id`,
    summary: 'Replace the details of an initiative.',
    access: KEEPS_CATALOGUE,
    request: object({ params, body: initiativeFields.shape({ revision: count }) }),
    response: nothing,
    example: { body: { ...body, revision: 1 } },
  }),
  remove: endpoint({
    method: 'DELETE',
    path: `${INITIATIVES}/:id`,
    summary: 'Delete an initiative that the organisation is not enrolled in.',
    access: KEEPS_CATALOGUE,
    request: object({ params }),
    response: nothing,
  }),
};

import { array, boolean, number, object, string, type InferType } from 'yup';
import { SUPPLIER_EVENTS, SUPPLIER_STATES } from '../../machines/supplier-approval';
import { download, endpoint, idOf, nothing } from './endpoint';
import { optionalText, requiredText } from './field-rules';
import { LARGEST_PAGE, listQuery, total } from './lists';
import { entryProblem, supplierDetails, supplierEntries, supplierEntry } from './supplier-entries';

export { supplierKey } from './supplier-entries';

export const PARTNERS_PAGE = '/management/partners';
export const SUPPLIER_PORTAL = '/supplier';

export const PENDING_STATUS = SUPPLIER_STATES.indexOf('pending_approval');

export const supplierMessages = {
  notFound: 'Supplier not found',
  noBatch: 'Invitations not found',
  notApproved: 'This organisation has not approved you as a supplier.',
  nameTaken: (name: string): string =>
    `Another of your suppliers is called ${name}. Give one of them a different name first.`,
  isStaff:
    'This address belongs to one of the organisation’s own users, so it cannot be a supplier’s.',
  needsReason: 'Give the reason for rejecting.',
  notNow: (name: string, state: string): string => `${name} is ${state}, so that cannot be done.`,
  states: {
    unknown: 'not one of your suppliers',
    invited: 'invited',
    pending_approval: 'awaiting approval',
    approved: 'approved',
    detached: 'detached',
    rejected: 'rejected',
  },
  tooLarge: (mebibytes: number): string => `A file of suppliers can be at most ${mebibytes} MiB.`,
  noRows: 'The file has headings, but no suppliers under them.',
  extraCells:
    'The row has more cells than there are headings. Put quotes round a name with a comma.',
};

const text = string().defined();
const moment = string().nullable().defined();
const flag = boolean().required();

const described = object({
  id: number().required(),
  name: text,
  email: text,
  isin: text,
  sector: text,
  region: text,
  website: text,
  createdOn: text,
  modifiedOn: text,
  isAttached: flag,
  /** It has registered, with this organisation or another. */
  isActive: flag,
});
export type FoundSupplier = InferType<typeof described>;

const state = string().oneOf(SUPPLIER_STATES).required();

const listed = described.shape({
  state,
  /** The state's position in `SUPPLIER_STATES`. */
  status: number().required(),
  reason: text,
  invitedOn: moment,
  registeredOn: moment,
  addedOn: moment,
});
export type ListedSupplier = InferType<typeof listed>;

const detail = listed.shape({
  /** What it calls itself, while it is pending or approved. */
  ownName: text,
  otherNames: array(string().required()).required(),
  revision: number().required(),
  history: array(
    object({
      id: number().required(),
      event: string().oneOf(SUPPLIER_EVENTS).required(),
      reason: text,
      /** The manager's name. Empty for the supplier's own steps. */
      by: text,
      at: text,
    }),
  ).required(),
});
export type SupplierDetail = InferType<typeof detail>;

export const supplierChange = supplierDetails.shape({
  /** Further names that mean this supplier in the records. */
  otherNames: array(requiredText('Other name', 200)).max(50).default([]),
  revision: number().required(),
});
export type SupplierChange = InferType<typeof supplierChange>;

const counts = object({
  NumberOfInvitationSent: number().required(),
  NumberOfExistingCustomerAttached: number().required(),
  NumberOfAlreadyAttachedCustomers: number().required(),
});
export type InvitationCounts = InferType<typeof counts>;

const problems = array(entryProblem.required()).required();

const batch = counts.shape({
  id: number().required(),
  state: string()
    .oneOf(['running', 'done', 'stopped'] as const)
    .required(),
  total,
  done: number().required(),
  /** The rows that were passed over. */
  problems,
});
export type InvitationBatch = InferType<typeof batch>;

const checked = object({
  /** The rows with no problem. */
  suppliers: array(supplierEntry.required()).required(),
  problems,
  /** Headings that are not in the template, and so are not read. */
  ignored: array(string().required()).required(),
});
export type CheckedEntries = InferType<typeof checked>;

export const rejection = requiredText('Reason', 1500);

const decision = object({
  supplierIds: array(idOf('supplier')).min(1).max(LARGEST_PAGE).required(),
  action: string()
    .oneOf(['approve', 'reject'] as const)
    .required(),
  reason: optionalText('Reason', 1500),
});
export type Decision = InferType<typeof decision>;

const SORTS = [
  'name',
  'email',
  'sector',
  'region',
  'status',
  'invitedOn',
  'registeredOn',
  'addedOn',
  'modifiedOn',
];
const page = object({ data: array(listed.required()).required(), total });
const one = object({ id: idOf('supplier') });
const oneBatch = object({ params: object({ id: idOf('supplierBatch') }) });
const link = object({ registrationLink: string().required() });
const access = 'manage_suppliers';

export const suppliersApi = {
  list: endpoint({
    method: 'GET',
    path: '/api/supplier',
    summary: 'The attached suppliers, or with `isAlreadyAttached=false` the detached ones.',
    access: ['manage_suppliers', 'manage_events'],
    request: object({ query: listQuery(SORTS).shape({ isAlreadyAttached: boolean() }) }),
    response: page,
  }),
  find: endpoint({
    method: 'GET',
    path: '/api/supplier/find',
    summary: 'The suppliers of this installation who chose to be found.',
    access,
    request: object({
      query: listQuery(['name']).shape({ name: string().max(200), isActive: boolean() }),
    }),
    response: object({ data: array(described.required()).required(), total }),
  }),
  attach: endpoint({
    method: 'POST',
    path: '/api/supplier',
    summary: 'Attach a supplier that was found or is known. One that never registered is invited.',
    access,
    request: object({ body: object({ supplierId: idOf('supplier') }) }),
    response: counts,
  }),
  get: endpoint({
    method: 'GET',
    path: '/api/supplier/:id',
    summary: 'One supplier, with its history.',
    access,
    request: object({ params: one }),
    response: detail,
  }),
  update: endpoint({
    method: 'PUT',
    path: '/api/supplier/:id',
    summary: 'Change how the organisation describes a supplier.',
    access,
    request: object({ params: one, body: supplierChange }),
    response: detail,
    example: { body: { name: 'Sample supplier', revision: 1 } },
  }),
  detach: endpoint({
    method: 'DELETE',
    path: '/api/supplier/:id',
    summary: 'Detach a supplier, or withdraw its invitation. Accepted figures stay.',
    access,
    request: object({ params: one }),
    response: object({ supplierId: number().required() }),
  }),
  invited: endpoint({
    method: 'GET',
    path: '/api/supplier/manage/invited',
    summary: 'The suppliers who were invited and have not registered.',
    access,
    request: object({ query: listQuery(SORTS) }),
    response: page,
  }),
  template: endpoint({
    method: 'GET',
    path: '/api/supplier/manage/template',
    summary: 'The empty supplier entry template, as CSV.',
    access,
    request: nothing,
    response: download,
  }),
  check: endpoint({
    method: 'POST',
    path: '/api/supplier/manage/check',
    summary: 'The suppliers in a file, and what is wrong in it. It stores nothing.',
    access,
    upload: true,
    request: nothing,
    response: checked,
  }),
  invite: endpoint({
    method: 'POST',
    path: '/api/supplier/manage/invitations',
    summary: 'Invite suppliers, attaching those who have registered. A long list goes on running.',
    access,
    request: object({ body: object({ suppliers: supplierEntries }) }),
    response: batch,
    example: { body: { suppliers: [{ name: 'Sample mill', email: 'mill@example.com' }] } },
  }),
  running: endpoint({
    method: 'GET',
    path: '/api/supplier/manage/invitations',
    summary: 'The lists of invitations that are still being sent.',
    access,
    request: nothing,
    response: object({ data: array(batch.required()).required() }),
  }),
  batch: endpoint({
    method: 'GET',
    path: '/api/supplier/manage/invitations/:id',
    summary: 'How far a list of invitations has come.',
    access,
    request: oneBatch,
    response: batch,
  }),
  stop: endpoint({
    method: 'DELETE',
    path: '/api/supplier/manage/invitations/:id',
    summary: 'Stop a list of invitations. Those that were sent stand.',
    access,
    request: oneBatch,
    response: batch,
  }),
  link: endpoint({
    method: 'GET',
    path: '/api/supplier/admin/invitation-url',
    summary: 'The link by which any supplier can register.',
    access,
    request: nothing,
    response: link,
  }),
  renewLink: endpoint({
    method: 'POST',
    path: '/api/supplier/admin/invitation-url',
    summary: 'Replace that link, so that the old one stops working.',
    access,
    request: nothing,
    response: link,
  }),
  approvals: endpoint({
    method: 'GET',
    path: '/api/supplier/admin/invitation-url/approvals',
    summary: 'The suppliers awaiting approval (`status` 2), and then the rejected ones (5).',
    access,
    request: object({ query: listQuery(SORTS).shape({ status: number().oneOf([2, 5]) }) }),
    response: page,
  }),
  decide: endpoint({
    method: 'POST',
    path: '/api/supplier/admin/invitation-url/approvals',
    summary: 'Approve suppliers, or reject them with a reason. All are decided, or none.',
    access,
    request: object({ body: decision }),
    response: nothing,
    example: { body: { action: 'approve' } },
  }),
};

import { array, boolean, object, string, type InferType } from 'yup';
import { endpoint, nothing } from './endpoint';

/** The code of the 503 that every other call answers with in maintenance mode. */
export const MAINTENANCE = 'maintenance';

export const shellMessages = {
  maintenance: 'Tessera is down for maintenance.',
  badPlans: (problem: string): string => `plans.json in the data folder is not valid: ${problem}`,
  notAddress: '${path} must be an address that starts with https:// or http://',
};

const address = string().test(
  'address',
  shellMessages.notAddress,
  (text) => text === undefined || (/^https?:\/\//.test(text) && URL.canParse(text)),
);

const plan = object({
  name: string().required(),
  /** As it is shown, such as `£40 a month`. */
  price: string().required(),
  description: string(),
  features: array(string().required()),
  /** Where this plan is bought, if not at the provider's own address. */
  url: address,
}).noUnknown();
export type Plan = InferType<typeof plan>;

/** What the operator offers, as `plans.json` holds it. */
export const offer = object({
  provider: object({ name: string().required(), url: address.required() }).noUnknown().required(),
  plans: array(plan.required()).required(),
})
  .noUnknown()
  .label('The file');
export type Offer = InferType<typeof offer>;

const status = object({ maintenance: boolean().required(), message: string() });
export type Status = InferType<typeof status>;

export const shellApi = {
  status: endpoint({
    method: 'GET',
    path: '/api/status',
    summary: "Whether maintenance mode is on, and the operator's message. It answers even then.",
    access: 'public',
    request: nothing,
    response: status,
  }),
  plans: endpoint({
    method: 'GET',
    path: '/api/plans',
    summary: 'The plans and provider that the operator configured, or null.',
    access: 'public',
    request: nothing,
    response: object({ offer: offer.nullable().defined() }),
  }),
  endTutorial: endpoint({
    method: 'DELETE',
    path: '/api/tutorial',
    summary: 'Stop offering the tutorial to this user.',
    access: 'signedIn',
    request: nothing,
    response: nothing,
  }),
};

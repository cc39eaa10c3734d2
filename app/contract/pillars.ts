import { array, boolean, number, object, string, type InferType } from 'yup';
import { endpoint, nothing } from './endpoint';
import { optionalText } from './field-rules';

/** A pillar's id is its place here, from 1. */
export const PILLARS = [
  ['Physical and emotional wellbeing', 'Health, rest and peace of mind.'],
  ['Financial wellbeing', 'Feeling secure about money, now and later.'],
  ['Environment and ways of working', 'Where, when and how the work gets done.'],
  ['Technology', 'Tools that help the work along.'],
  ['Leadership and culture', 'Trust, fairness and being heard.'],
  ['Strategy and change management', 'Knowing where we are going, and why.'],
  ['Career wellbeing', 'Learning, growing and doing work that matters.'],
  ['Reward and benefits', 'Fair pay, useful benefits and thanks.'],
] as const;

export const pillarMessages = { unknown: 'Choose one of the pillars.' };

export const pillarId = number()
  .integer()
  .typeError(pillarMessages.unknown)
  .min(1, pillarMessages.unknown)
  .max(PILLARS.length, pillarMessages.unknown)
  .required(pillarMessages.unknown);

const standard = object({
  id: pillarId,
  name: string().required(),
  description: string().defined(),
});
const pillar = standard.shape({ pillarId, isEnabledForTenant: boolean().required() });
export type Pillar = InferType<typeof pillar>;

export const pillarChanges = object({
  newOrganizationalPillars: array(
    object({
      pillarId,
      description: optionalText('Description', 200),
      isEnabledForTenant: boolean().required(),
    }).required(),
  )
    .max(PILLARS.length)
    .required(),
  revision: number().integer(),
});
export type PillarChanges = InferType<typeof pillarChanges>;

export const pillarsApi = {
  standard: endpoint({
    method: 'GET',
    path: '/api/settings/meta',
    summary: 'The eight pillars, as they are before an organisation changes them.',
    access: 'employee',
    request: object({ query: object({ type: string().oneOf(['pillars']).required() }) }),
    response: object({ data: array(standard).required() }),
    example: { query: { type: 'pillars' } },
  }),
  list: endpoint({
    method: 'GET',
    path: '/api/settings/pillars',
    summary: "The organisation's pillars.",
    access: 'employee',
    request: nothing,
    response: object({ data: array(pillar).required(), revision: number().required() }),
  }),
  save: endpoint({
    method: 'POST',
    path: '/api/settings/pillars',
    summary: 'Describe pillars, or switch them on or off. Those left out stay as they are.',
    access: 'manage_settings',
    request: object({ body: pillarChanges }),
    response: nothing,
    example: { body: { newOrganizationalPillars: [{ pillarId: 4, isEnabledForTenant: true }] } },
  }),
};

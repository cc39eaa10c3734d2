import { array, number, object, string, type InferType } from 'yup';
import { endpoint, nothing, someId } from './endpoint';

/** `generic` is everyone. */
export const GROUPINGS = ['generic', 'department', 'location', 'company'] as const;
export type Grouping = (typeof GROUPINGS)[number];

export const audienceMessages = {
  chooseOne: 'Choose at least one, or make it for everyone.',
  noSuchPlace: (kind: string, id: number): string => `There is no ${kind} with the id ${id}.`,
};

export const audience = object({
  grouping: string().oneOf(GROUPINGS).label('Audience').required(),
  placeIds: array(someId.required())
    .max(500)
    .required()
    .default([])
    .when('grouping', ([grouping], ids) =>
      grouping === 'generic' ? ids : ids.min(1, audienceMessages.chooseOne),
    ),
}).default({ grouping: 'generic', placeIds: [] });
export type Audience = InferType<typeof audience>;

const places = array(
  object({
    id: number().required(),
    name: string().required(),
    employees: number().required(),
  }).required(),
).required();

export const audienceApi = {
  choices: endpoint({
    method: 'GET',
    path: '/api/audiences',
    summary: 'The places that something can be addressed to, and how many employees each has.',
    access: ['manage_content', 'manage_surveys', 'manage_interest_groups'],
    request: nothing,
    response: object({ department: places, location: places, company: places }),
  }),
};

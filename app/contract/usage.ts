import { object, string } from 'yup';
import { endpoint, nothing } from './endpoint';

/** The parts of the hub, by the first step of their address. */
export const HUB_AREAS = {
  home: 'Home',
  news: 'News',
  library: 'Library',
  groups: 'Groups',
  surveys: 'Surveys',
  ask: 'Ask',
};
export type HubArea = keyof typeof HUB_AREAS;

export const isHubArea = (name: string): name is HubArea => Object.hasOwn(HUB_AREAS, name);

export const usageApi = {
  viewed: endpoint({
    method: 'POST',
    path: '/api/hub/views',
    summary: 'Count a page of the hub as opened.',
    access: 'employee',
    request: object({
      body: object({ area: string().oneOf(Object.keys(HUB_AREAS).filter(isHubArea)).required() }),
    }),
    response: nothing,
    example: { body: { area: 'home' } },
  }),
};

import { countryOptions } from '../../../contract/countries';
import { organisationApi as api } from '../../../contract/organisation';
import { route, type Route } from '../../platform/http/route';
import { listNames } from '../catalogue';
import { readLogo, removeLogo, setLogo } from './logo';
import { addPlace, removePlace, renamePlace } from './places';

export const organisationRoutes: Route[] = [
  route(api.departments, ({ actor, query }) => listNames(actor, 'department', query)),
  route(api.locations, ({ actor, query }) => listNames(actor, 'location', query)),
  route(api.addPlace, ({ actor, params, body }) => addPlace(actor, params.kind, body.name)),
  route(api.renamePlace, ({ actor, params, body }) => renamePlace(actor, params.id, body)),
  route(api.removePlace, async ({ services, actor, params }) => {
    await removePlace(services, actor, params.id);
    return {};
  }),

  route(api.logo, ({ services, actor }) => readLogo(services, actor)),
  route(api.setLogo, async ({ services, actor, request }) => {
    await setLogo(services, actor, request.raw);
    return {};
  }),
  route(api.removeLogo, async ({ services, actor }) => {
    await removeLogo(services, actor);
    return {};
  }),

  route(api.countries, async () => ({
    countries: countryOptions.map(({ value, label }) => ({ code: value, name: label })),
  })),
];

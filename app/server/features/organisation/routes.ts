import { countryOptions } from '../../../contract/countries';
import { organisationApi as api } from '../../../contract/organisation';
import { route, type Route } from '../../platform/http/route';
import { listNames } from '../catalogue';

export const organisationRoutes: Route[] = [
  route(api.departments, ({ actor, query }) => listNames(actor, 'department', query)),
  route(api.locations, ({ actor, query }) => listNames(actor, 'location', query)),
  route(api.countries, async () => ({
    countries: countryOptions.map(({ value, label }) => ({ code: value, name: label })),
  })),
];

import { searchApi as api } from '../../../contract/search';
import { route, type Route } from '../../platform/http/route';
import { findIndicators, findViews } from './search';

export const searchRoutes: Route[] = [
  route(api.search, async ({ services, actor, query: { text = '' } }) => ({
    views: await findViews(actor, text),
    indicators: await findIndicators(services, actor, text),
  })),
];

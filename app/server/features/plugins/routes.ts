import { pluginsApi as api } from '../../../contract/plugins';
import { route, type Route } from '../../platform/http/route';

export const pluginRoutes: Route[] = [route(api.list, async ({ services }) => services.plugins)];

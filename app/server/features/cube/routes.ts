import { cubeApi as api } from '../../../contract/cube';
import { route, type Route } from '../../platform/http/route';
import { listMembers } from '../query';
import { load } from './load';
import { cubesOf } from './meta';

export const cubeRoutes: Route[] = [
  route(api.get, (call) => load(call, call.query)),
  route(api.post, (call) => load(call, call.body)),
  route(api.meta, async ({ services, actor }) => ({
    cubes: cubesOf(await listMembers(services, actor)),
  })),
];

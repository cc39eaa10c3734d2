import { imagesApi as api } from '../../../contract/images';
import { route, type Route } from '../../platform/http/route';
import { readImage, storeImage } from './images';

export const imageRoutes: Route[] = [
  route(api.upload, ({ services, actor, request }) => storeImage(services, actor, request.raw)),
  route(api.get, ({ services, actor, params }) => readImage(services, actor, params.id)),
];

import { mediaApi } from '../../../contract/media';
import { publicRoute, type Route } from '../../platform/http/route';
import { receiveSigned } from '../../platform/http/signed-upload';
import { MEDIA_UPLOAD, receiveMedia } from './uploads';

export const mediaRoutes: Route[] = [
  publicRoute(mediaApi.upload, async (call) => {
    await receiveSigned(call, MEDIA_UPLOAD, call.query.signature, (grant, content) =>
      receiveMedia(call, grant, content),
    );
    return {};
  }),
];

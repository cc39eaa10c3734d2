import { API_OF } from '../../../app/contract/content';
import recordings from '../../../fixtures/sample/recordings.json';
import { PIXEL } from './image';

export const VIDEO = Buffer.from(recordings.video, 'base64');
export const PODCAST = Buffer.from(recordings.podcast, 'base64');
export const IMAGE = `data:image/png;base64,${PIXEL.toString('base64')}`;

export const putFile = (signedUrl, body) =>
  fetch(signedUrl, { method: 'PUT', body, duplex: 'half' });

/** Adds an item, sends its file if it takes one, and gives its id. */
export async function publish(admin, body, kind = 'digital-resource') {
  const api = API_OF[kind];
  const { id, signedUrl } = await admin(api.create, { body });
  if (signedUrl) {
    await putFile(signedUrl, body.type === 'PODCAST' ? PODCAST : VIDEO);
    await admin(api.attach, { params: { id } });
  }
  return id;
}

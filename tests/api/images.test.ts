import { afterAll, beforeAll, expect, test } from 'vitest';
import { imagesApi } from '../../app/contract/images';
import { PIXEL } from './support/image';
import { startServer } from './support/server';

let server;
let admin;
beforeAll(async () => {
  server = await startServer();
  ({ admin } = await server.addOrganisation());
});
afterAll(() => server.stop());

const upload = (...parts) => admin(imagesApi.upload, {}, { file: new Blob(parts) });

test('an image comes back as it went in, with the type that its bytes say', async () => {
  const { id, url } = await upload(PIXEL);
  expect(url).toBe(`/api/images/${id}`);
  const response = await admin.fetch(imagesApi.get, { params: { id } });
  expect(response.headers.get('content-type')).toBe('image/png');
  expect(Buffer.from(await response.arrayBuffer())).toEqual(PIXEL);
});

test.each(['<svg xmlns="http://www.w3.org/2000/svg"/>', ''])('refuses "%s"', async (text) => {
  await expect(upload(text)).rejects.toThrow('Only jpg, jpeg, png will be accepted');
});

test('takes 2 MiB and refuses a byte more', async () => {
  const padding = Buffer.alloc(2_097_152 - PIXEL.length);
  expect((await upload(PIXEL, padding)).id).toBeGreaterThan(0);
  await expect(upload(PIXEL, padding, 'x')).rejects.toThrow('maximum file size 2 MiB');
});

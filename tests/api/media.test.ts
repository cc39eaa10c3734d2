import { Readable } from 'node:stream';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { contentApi, resourcesApi } from '../../app/contract/content';
import { sweepMedia } from '../../app/server/features/media';
import { IMAGE, PODCAST, publish, putFile, VIDEO } from './support/content';
import { startServer } from './support/server';
import { loseFiles, storedFiles } from './support/stored-files';

const HOUR = 3600_000;
const LONGER = Buffer.concat([VIDEO, Buffer.alloc(100)]);

let server;
beforeAll(async () => {
  server = await startServer({ env: { TESSERA_MAX_VIDEO_MIB: '1' } });
});
afterAll(() => server.stop());

const clockIn = (ms) => () => new Date(Date.now() + ms);
const sweepIn = (ms) => sweepMedia({ ...server.services, now: clockIn(ms) });
const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());

/** A new organisation with a video that still waits for its file. */
async function start(type = 'VIDEO') {
  const { admin, scope } = await server.addOrganisation();
  const { id, signedUrl } = await admin(resourcesApi.create, { body: { title: 'Clip', type } });
  const params = { id };
  return {
    admin,
    params,
    signedUrl,
    attach: () => admin(resourcesApi.attach, { params }),
    update: (more) => admin(resourcesApi.update, { params, body: { title: 'Clip', ...more } }),
    play: (headers = {}) =>
      fetch(`${server.origin}/api/content/${id}/media`, {
        headers: { authorization: `Bearer ${admin.token}`, ...headers },
      }),
    lose: () => loseFiles(server, scope),
    filesOnDisk: async () => (await storedFiles(server, scope)).length,
  };
}

test('a file is served whole, by range, and not again while it is unchanged', async () => {
  const { signedUrl, attach, play } = await start();
  await putFile(signedUrl, VIDEO);
  await attach();
  const size = VIDEO.length;
  const whole = await play();
  expect(whole.headers.get('accept-ranges')).toBe('bytes');
  expect((await bytesOf(whole)).equals(VIDEO)).toBe(true);

  for (const [range, from, to] of [
    ['10-19', 10, 19],
    ['100-', 100, size - 1],
    ['-5', size - 5, size - 1],
    [`0-${size * 2}`, 0, size - 1],
  ]) {
    const part = await play({ range: `bytes=${range}` });
    expect(part.status).toBe(206);
    expect(part.headers.get('content-range')).toBe(`bytes ${from}-${to}/${size}`);
    expect((await bytesOf(part)).equals(VIDEO.subarray(from, to + 1))).toBe(true);
  }
  const beyond = await play({ range: `bytes=${size}-` });
  expect([beyond.status, beyond.headers.get('content-range')]).toEqual([416, `bytes */${size}`]);

  const etag = whole.headers.get('etag');
  expect((await play({ 'if-none-match': etag })).status).toBe(304);
  expect((await play({ range: 'bytes=0-1', 'if-range': etag })).status).toBe(206);
  expect((await play({ range: 'bytes=0-1', 'if-range': '"older"' })).status).toBe(200);
});

test('a file that the store has lost gives an error that says so', async () => {
  const { signedUrl, attach, play, lose } = await start();
  await putFile(signedUrl, VIDEO);
  await attach();
  await lose();
  for (const headers of [{}, { range: 'bytes=10-19' }]) {
    const answer = await play(headers);
    expect([answer.status, answer.headers.get('content-disposition')]).toEqual([500, null]);
    expect((await answer.json()).errorDesc).toMatch(/^A stored file is missing/);
  }
});

test('another format, an empty file or one over the limit is refused, and may be sent again', async () => {
  const { signedUrl, attach, play, filesOnDisk } = await start();
  const huge = Buffer.concat([VIDEO, Buffer.alloc(2 ** 20)]);
  const wrongType = 'Only mp4, m4v, mov, webm will be accepted';
  const tooLarge = 'Only mp4, m4v, mov, webm of maximum file size 1 MiB will be accepted';
  for (const [body, status, errorDesc] of [
    ['<html>'.repeat(1000), 400, wrongType],
    [PODCAST, 400, wrongType],
    ['', 400, wrongType],
    [huge, 413, tooLarge],
    // With no stated length, it is counted as it arrives.
    [Readable.from([huge]), 413, tooLarge],
  ]) {
    const answer = await putFile(signedUrl, body);
    expect([answer.status, await answer.json()]).toEqual([status, { errorDesc }]);
  }
  await expect(attach()).rejects.toThrow('Nothing has been uploaded');
  expect(await filesOnDisk()).toBe(0);

  await putFile(signedUrl, VIDEO);
  await putFile(signedUrl, LONGER);
  await attach();
  expect(await bytesOf(await play())).toHaveLength(LONGER.length);
  expect(await filesOnDisk()).toBe(1);
  expect((await putFile(signedUrl, VIDEO)).status, 'once it is in use').toBe(403);
});

test('a signed address stops after an hour, or when it is altered', async () => {
  const { signedUrl } = await start('PODCAST');
  const { now } = server.services;
  server.services.now = clockIn(HOUR + 1000);
  const late = await putFile(signedUrl, PODCAST).finally(() => (server.services.now = now));
  expect(late.status).toBe(403);
  expect((await putFile(signedUrl.slice(0, -4), PODCAST)).status).toBe(403);
  expect((await putFile(signedUrl, PODCAST)).status).toBe(200);
});

test('an abandoned upload is removed after a day, and what is shown stays', async () => {
  const { admin, signedUrl, attach, filesOnDisk } = await start();
  const shown = { params: { id: await publish(admin, { title: 'Kept', image: IMAGE }) } };
  await putFile(signedUrl, VIDEO);
  await sweepIn(23 * HOUR);
  expect(await filesOnDisk()).toBe(3);
  await sweepIn(25 * HOUR);
  expect(await filesOnDisk()).toBe(2);
  await expect(attach()).rejects.toMatchObject({ status: 409 });
  expect((await bytesOf(await admin.fetch(contentApi.media, shown))).equals(VIDEO)).toBe(true);
});

test('the old file plays until its replacement is in, and files that nothing shows go', async () => {
  const { admin, params, signedUrl, attach, update, play, filesOnDisk } = await start();
  const left = () => sweepIn(1000).then(filesOnDisk);
  await putFile(signedUrl, VIDEO);
  await attach();
  expect((await update({ image: IMAGE })).signedUrl).toBeNull();

  await putFile((await update({ image: IMAGE, isMediaUpdated: true })).signedUrl, LONGER);
  const before = await play();
  expect(await bytesOf(before)).toHaveLength(VIDEO.length);
  await attach();
  const after = await play({ 'if-none-match': before.headers.get('etag') });
  expect(await bytesOf(after)).toHaveLength(LONGER.length);
  expect(await left()).toBe(2);

  const asPodcast = await update({ type: 'PODCAST' });
  expect(await left()).toBe(1);
  await putFile(asPodcast.signedUrl, PODCAST);
  await attach();
  await admin(resourcesApi.remove, { params });
  expect(await left()).toBe(0);
});

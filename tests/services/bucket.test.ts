import { randomBytes } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { readS3 } from '../../app/server/platform/config-guards';
import { bucketShelf } from '../../app/server/platform/files/bucket-shelf';
import { bucketUrlFor } from '../api/support/stored-files';
import { relayTo } from './support/relay';

/** Far more than the sockets between a reader and the store can hold. */
const BYTES = randomBytes(48 * 1024 * 1024);

async function shelfBehindRelay() {
  const folder = await mkdtemp(path.join(tmpdir(), 'tessera-bucket-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const relay = await relayTo(bucketUrlFor(folder));
  const shelf = bucketShelf(readS3({ TESSERA_S3_URL: relay.url }), folder);
  const file = path.join(folder, 'upload');
  await writeFile(file, BYTES);
  return { relay, shelf, store: () => shelf.take('1/file', file) };
}

test('a file is stored although its first line drops', async () => {
  const { relay, shelf, store } = await shelfBehindRelay();
  relay.dropNext();
  await store();
  expect((await buffer(shelf.read('1/file'))).equals(BYTES)).toBe(true);
});

test.each([undefined, { start: 5, end: BYTES.length - 5 }])(
  'a download whose line drops goes on from where it was, with the range %j',
  async (range) => {
    const { relay, shelf, store } = await shelfBehindRelay();
    await store();
    const chunks = [];
    for await (const chunk of shelf.read('1/file', range)) {
      if (chunks.push(chunk) > 1) continue;
      relay.cut();
      relay.mend();
    }
    const wanted = range ? BYTES.subarray(range.start, range.end + 1) : BYTES;
    expect(Buffer.concat(chunks).equals(wanted)).toBe(true);
  },
);

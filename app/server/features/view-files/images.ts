import { Readable } from 'node:stream';
import { viewFileMessages as messages } from '../../../contract/view-files';
import type { ViewChart } from '../../../contract/views';
import type { Actor } from '../../platform/actor';
import { messageOf, Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { addressesIn, imagesOf, storeImage, withAddresses, type Images } from '../images';
import { fault } from './json';

/** Stores a file's images and points the charts at them. One that `replaced` shows already is used again. */
export async function withImages(
  services: Services,
  actor: Actor,
  charts: ViewChart[],
  { images, replaced }: { images: Images; replaced: ViewChart[] },
): Promise<ViewChart[]> {
  const known = Object.entries((await imagesOf(services, actor, [...replaced, ...charts])) ?? {});
  const moved: Images = {};
  for (const address of addressesIn(charts)) {
    const data = images[address];
    if (data === undefined) continue;
    const path = `images["${address}"]`;
    const [, base64] = /^data:image\/\w+;base64,(.+)$/.exec(data) ?? [];
    if (!base64) throw fault(path, messages.noImage);
    const store = async (): Promise<string> => {
      const content = Readable.from([Buffer.from(base64, 'base64')]);
      const stored = await storeImage(services, actor, content).catch((error: unknown) => {
        throw error instanceof Refusal ? fault(path, messageOf(error)) : error;
      });
      return stored.url;
    };
    moved[address] = known.find(([, each]) => each === data)?.[0] ?? (await store());
  }
  return withAddresses(charts, moved);
}

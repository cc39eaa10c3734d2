import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { viewFileMessages as messages } from '../../../contract/view-files';
import type { ViewChart } from '../../../contract/views';
import type { Actor } from '../../platform/actor';
import { messageOf, Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { readImage, storeImage } from '../images';
import { fault } from './json';

// A file carries the images that its charts show, as data addresses by their address here.

export type Images = Record<string, string>;

function addressesIn(charts: ViewChart[]): string[] {
  const values = charts.flatMap(({ options }) => Object.values(options).map(String));
  return [...new Set(values.filter((value) => /^\/api\/images\/\d{1,9}$/.test(value)))];
}

async function dataOf(
  services: Services,
  actor: Actor,
  address: string,
): Promise<string | undefined> {
  try {
    const { contentType, content } = await readImage(
      services,
      actor,
      Number(address.split('/')[3]),
    );
    return `data:${contentType};base64,${(await buffer(Readable.from(content))).toString('base64')}`;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export async function imagesOf(
  services: Services,
  actor: Actor,
  charts: ViewChart[],
): Promise<Images | undefined> {
  const images: Images = {};
  for (const address of addressesIn(charts)) {
    const data = await dataOf(services, actor, address);
    if (data) images[address] = data;
  }
  return Object.keys(images).length > 0 ? images : undefined;
}

/** Stores a file's images and points the charts at them. One that `replaced` shows already is used again. */
export async function withImages(
  services: Services,
  actor: Actor,
  charts: ViewChart[],
  { images, replaced }: { images: Images; replaced: ViewChart[] },
): Promise<ViewChart[]> {
  const known = Object.entries((await imagesOf(services, actor, [...replaced, ...charts])) ?? {});
  const moved = new Map<unknown, string>();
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
    moved.set(address, known.find(([, each]) => each === data)?.[0] ?? (await store()));
  }
  return charts.map((chart) => ({
    ...chart,
    options: Object.fromEntries(
      Object.entries(chart.options).map(([name, value]) => [name, moved.get(value) ?? value]),
    ),
  }));
}

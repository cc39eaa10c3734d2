import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { ViewChart } from '../../../contract/views';
import type { Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { readImage } from './images';

/** Data addresses, by the address that each image has here. */
export type Images = Record<string, string>;

export function addressesIn(charts: ViewChart[]): string[] {
  const values = charts.flatMap(({ options }) => Object.values(options).map(String));
  return [...new Set(values.filter((value) => /^\/api\/images\/\d{1,9}$/.test(value)))];
}

async function dataOf(
  services: Services,
  scope: Scope,
  address: string,
): Promise<string | undefined> {
  try {
    const { contentType, content } = await readImage(
      services,
      scope,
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
  scope: Scope,
  charts: ViewChart[],
): Promise<Images | undefined> {
  const images: Images = {};
  for (const address of addressesIn(charts)) {
    const data = await dataOf(services, scope, address);
    if (data) images[address] = data;
  }
  return Object.keys(images).length > 0 ? images : undefined;
}

/** The charts with each image address that `moved` has replaced. */
export function withAddresses(charts: ViewChart[], moved: Images): ViewChart[] {
  const to = new Map<unknown, string>(Object.entries(moved));
  return charts.map((chart) => ({
    ...chart,
    options: Object.fromEntries(
      Object.entries(chart.options).map(([name, value]) => [name, to.get(value) ?? value]),
    ),
  }));
}

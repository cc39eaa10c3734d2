import { Readable } from 'node:stream';
import { seeded } from '../../../../fixtures/sample/month';
import recordings from '../../../../fixtures/sample/recordings.json';
import type { PlayableKind } from '../../../contract/media';
import type { Scope } from '../../platform/database';
import type { Services } from '../../platform/services';
import { addMedia } from './store';
import { storePlayable } from './uploads';

const [WIDTH, HEIGHT] = [800, 450];
/** A sky, a sun, and three ranges of hills from far to near. */
const LANDSCAPES = [
  ['#e2f1ec', '#f0bb5c', '#9ccdbd', '#4fa38e', '#0d7463'],
  ['#fbf1dc', '#e8875a', '#e6c98f', '#c99a4e', '#7d5a22'],
  ['#e3edf7', '#ffffff', '#a9c4e0', '#6a94c2', '#2f5d8f'],
  ['#f6e7ea', '#f0bb5c', '#dcaab6', '#b56f86', '#74405a'],
  ['#eef2dd', '#ffffff', '#c3d29a', '#8fab5e', '#4f7036'],
];

/** A drawn landscape, different for each seed, as the value of an `imageInput`. */
export async function sampleImage(seed: number): Promise<string> {
  const { createCanvas } = await import('@napi-rs/canvas');
  const canvas = createCanvas(WIDTH, HEIGHT);
  const pen = canvas.getContext('2d');
  const random = seeded(seed);
  const [sky = '', sun = '', ...hills] = LANDSCAPES[seed % LANDSCAPES.length] ?? [];
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = sun;
  pen.arc(WIDTH * (0.2 + 0.6 * random()), HEIGHT * 0.34, 44 + 28 * random(), 0, 2 * Math.PI);
  pen.fill();
  for (const [at, colour] of hills.entries()) {
    const level = (sway: number): number => HEIGHT * (0.52 + at * 0.15 + sway * (random() - 0.5));
    pen.fillStyle = colour;
    pen.beginPath();
    pen.moveTo(0, level(0.2));
    pen.bezierCurveTo(WIDTH / 3, level(0.6), (WIDTH * 2) / 3, level(0.6), WIDTH, level(0.2));
    pen.lineTo(WIDTH, HEIGHT);
    pen.lineTo(0, HEIGHT);
    pen.fill();
  }
  return canvas.toDataURL('image/jpeg', 0.9);
}

/** Stores a few seconds of title card, or of chimes. Give the result to `swapMedia`. */
export async function storeSampleMedia(
  services: Services,
  scope: Scope,
  kind: PlayableKind,
): Promise<number> {
  const content = Readable.from([Buffer.from(recordings[kind], 'base64')]);
  return addMedia(scope, { kind, ...(await storePlayable(services, scope, kind, content)) });
}

import type { Profile } from './profile';
import { splitHeading } from './split-heading';

export const METER_READING =
  /\b(previous|prev|last|opening|start|current|present|this|closing|end|meter) read(ing)?s?\b/i;
const RUNNING_TOTAL =
  /\b(meter read(ing)?s?|(current|present|closing) read(ing)?s?|cumulative|running total|odometer( reading)?|totali[sz]er)\b/i;
const MAYBE_RUNNING = /\b(read(ing)?s?|register|meter|index)\b/i;
/** So many rises in a row are no accident. */
const RISES_TO_BE_SURE = 5;

/** Two columns of readings, the earlier first. */
export function readingPair(values: Profile[]): [Profile, Profile] | undefined {
  const readings = values.filter(({ words }) => METER_READING.test(words));
  const earlier = readings.find(({ words }) => /\b(prev(ious)?|last|opening|start)\b/.test(words));
  const later = readings.find((each) => each !== earlier);
  return earlier && later && readings.length === 2 ? [earlier, later] : undefined;
}

/** The two columns of meter readings whose difference the file also gives, as its usage. */
export function readingsBehindUsage(values: Profile[]): Profile[] {
  const [first, second] = readingPair(values) ?? [];
  if (!first || !second) return [];
  const isDifference = ({ numbers }: Profile): boolean => {
    const agreeing = numbers.filter((usage = NaN, row) => {
      const difference = (second.numbers[row] ?? NaN) - (first.numbers[row] ?? NaN);
      return Math.abs(Math.abs(difference) - usage) < 0.51;
    });
    return agreeing.length > numbers.length / 2;
  };
  const others = values.filter((other) => other !== first && other !== second);
  return others.some(isDifference) ? [first, second] : [];
}

export const NAMES_METER = /\b(meter|mpan|mprn|serial|vehicle|reg(istration)?|asset)\b/;

/** How often a column rises and falls from row to row of one meter. */
function stepsOf({ numbers }: Profile, labels: Profile[]): [most: number, fewest: number] {
  const last = new Map<string, number>();
  let [rises, falls] = [0, 0];
  for (const [row, value] of numbers.entries()) {
    if (value === undefined) continue;
    const meter = labels.map(({ cells }) => cells[row]).join('\n');
    const step = value - (last.get(meter) ?? value);
    last.set(meter, value);
    if (step > 0) rises++;
    if (step < 0) falls++;
  }
  return [Math.max(rises, falls), Math.min(rises, falls)];
}

/** Whether the readings are as orderly without a label, as they are without `Read by`. */
export function tellsNoMeterApart(
  label: Profile,
  readings: Profile,
  labels: Profile[],
  dates: Profile[],
): boolean {
  const others = labels.filter((other) => other !== label);
  const keys = label.cells.map((_, row) => [...dates, ...others].map(({ cells }) => cells[row]));
  const once = new Set(keys.map((key) => key.join('\n'))).size === keys.length;
  return once && stepsOf(readings, others)[1] <= stepsOf(readings, labels)[1];
}

/** Whether a column only rises, or only falls as in a list of the newest first, for each meter. */
export function isCumulative(profile: Profile, labels: Profile[]): boolean {
  const said = RUNNING_TOTAL.test(profile.words);
  if (!said && !MAYBE_RUNNING.test(profile.words)) return false;
  const [most, fewest] = stepsOf(profile, labels);
  return said ? fewest <= Math.max(1, most / 4) : most >= RISES_TO_BE_SURE && fewest <= most / 20;
}

/** The columns that a title calls meter readings, if their figures bear it out. */
export function readingsByTitle(values: Profile[], labels: Profile[], titles: string[]): Profile[] {
  const title = titles.find((each) => RUNNING_TOTAL.test(each));
  const named = (each: Profile): string => splitHeading(each.heading).name;
  const unnamed = values.filter((each) => /^(value|reading)?$/i.test(named(each)));
  const [only, next] = unnamed;
  if (!title || !only) return [];
  if (!next) return isCumulative({ ...only, words: title }, labels) ? unnamed : [];
  const steps = unnamed
    .slice(1)
    .flatMap(({ numbers }, at) =>
      numbers.map((value = NaN, row) => value - (unnamed[at]?.numbers[row] ?? NaN)),
    );
  const count = (sign: number): number => steps.filter((step) => step * sign > 0).length;
  return count(-1) <= count(1) / 10 ? unnamed : [];
}

/** `Gas meter reading` measures Gas. Empty when the name says no more than that it is a reading. */
export function usageName(name: string): string {
  if (/odometer/i.test(name)) return 'Distance';
  const rest = name.replace(RUNNING_TOTAL, '').replace(METER_READING, '');
  return rest
    .replace(/\b(read(ing)?s?|meter|register)\b/gi, '')
    .replace(/^[\s:–-]+|[\s:–-]+$/g, '');
}

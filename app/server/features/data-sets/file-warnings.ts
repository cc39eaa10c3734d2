import { unitOf } from 'tessera-esg/registry';
import { PLACE_KINDS } from '../../../contract/catalogue';
import type { Reading } from '../../../contract/data-set-preview';
import { dataSetMessages as messages, type NamedMeaning } from '../../../contract/data-sets';
import { lackingUnits } from '../../../contract/missing-units';
import type { Names } from './convert/summarise';
import { EVERYTHING } from './convert/total-rows';

function totalPlaces(names: Partial<Names>): string[] {
  return PLACE_KINDS.flatMap((kind) => {
    const places = names[kind] ?? [];
    const suspects = places.length > 1 ? places.filter((name) => EVERYTHING.test(name)) : [];
    return suspects.map((name) => messages.totalPlace(kind, name));
  });
}

function emissions({ totals }: Reading, meanings: NamedMeaning[]): string[] {
  const emitted = totals.filter(({ unit }) => unitOf(unit ?? '').kind === 'emissions');
  const all = meanings.filter(({ name }) => emitted.some(({ indicator }) => indicator === name));
  const counted = all.filter(({ code }) => code === 'emissions');
  return all.flatMap(({ name, code }) => {
    if (code !== 'emissions') return [messages.notEmissions(name)];
    const mayOverlap = counted.length > 1 && /^total\b(?!.*scope ?\d\b)/i.test(name);
    return mayOverlap ? [messages.totalEmissions(name)] : [];
  });
}

/** What the file itself leaves in doubt, whatever the organisation already holds. */
export function fileWarnings(
  reading: Reading,
  names: Partial<Names>,
  meanings: NamedMeaning[],
): string[] {
  return [
    ...totalPlaces(names),
    ...(reading.doubts ?? []),
    ...(reading.repeats ? [reading.repeats] : []),
    ...lackingUnits(meanings).map(messages.noUnit),
    ...emissions(reading, meanings),
  ];
}

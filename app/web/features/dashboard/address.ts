import { dateRangeSchema, filterSchema, isIsoDate } from 'tessera-esg/registry';
import { array, object, string } from 'yup';
import { EVERYONE, memberOfFilter, type Pick, type Picks } from '../../../contract/scope';
import { sameValue } from '../../../contract/suggestions';

// Each pick is one `filter` of the address: `esg.location:Leeds`, or JSON when it holds more.

const writtenPick = object({
  tag: string(),
  label: string().defined(),
  filter: filterSchema,
  from: string(),
  within: array(dateRangeSchema.required().test((dates) => dates.every(isIsoDate))),
}).strict();

function readPlain(text: string): Pick | undefined {
  const [, member, label] = /^(\w+\.[^:]+):(.+)$/s.exec(text) ?? [];
  if (!member || !label) return undefined;
  return { label, filter: { member, operator: 'equals', values: [label] } };
}

function read(text: string): (Pick & { tag?: string }) | undefined {
  try {
    return readPlain(text) ?? writtenPick.validateSync(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Whatever cannot be read is left out. */
export function readPicks(filters: string[]): Picks {
  const picks = new Map<string, Pick[]>();
  for (const { tag = EVERYONE, ...pick } of filters.flatMap((text) => read(text) ?? [])) {
    picks.set(tag, [...(picks.get(tag) ?? []), pick]);
  }
  return picks;
}

export function writePicks(picks: Picks): string[] {
  return [...picks].flatMap(([tag, all]) =>
    all.map(({ label, filter, from, within }) => {
      const whole = { label, filter, from, within, tag: tag || undefined };
      const plain = `${memberOfFilter(filter)}:${label}`;
      return sameValue(readPlain(plain), whole) ? plain : JSON.stringify(whole);
    }),
  );
}

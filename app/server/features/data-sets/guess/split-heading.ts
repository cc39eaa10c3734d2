import { findUnit, isAmbiguousUnit } from 'tessera-esg/registry';
import { anyPeriod, isPartOfYear, isTimeOfDay } from '../read/periods';

export interface HeadingParts {
  /** Empty when the heading is only a unit or a period. */
  name: string;
  unit?: string;
  period?: string;
  time?: string;
  /** 1,000 for `£'000`, and so on. */
  scale?: number;
}

const UNLISTED_UNIT =
  /^(\S*[²³]\S*|[£$€] ?(k|m|bn|'?000s?)|(k|M|G)(W|VA|l|L)|FTEs?|days|people|gal(lons)?|(short )?tons|°[CF]|ppm|[kmt]?g? ?CO2|CAD|AUD|CHF|JPY|CNY|INR|SEK|NOK|DKK|PLN|NZD)$/;

const UNMISTAKABLE_UNIT = /^([kMG]Wh|GJ|m[3³]|(kg|t)CO2e|kg|litres|tonnes)$/i;

const listed = (text: string): string | undefined =>
  findUnit(text)?.symbol ?? (isAmbiguousUnit(text) ? text : undefined);
const isRate = (text: string): boolean => {
  const [top = '', bottom] = text.split(/ ?\/ ?| per /);
  return Boolean(bottom && (listed(top) ?? (top === 'p' || UNLISTED_UNIT.test(top))));
};
const tidy = (text: string): string =>
  text.replace(/^[\s,:–-]+|[\s,:–-]+$/g, '').replace(/ +/g, ' ');

function takePeriod(heading: string): { rest: string; period?: string } {
  if (isPartOfYear(heading)) return { rest: '', period: heading };
  const words = heading.split(' ');
  for (let count = Math.min(3, words.length); count > 0; count--) {
    for (const start of [words.length - count, 0]) {
      const period = words
        .slice(start, start + count)
        .join(' ')
        .replace(/^\((.*)\)$/, '$1');
      if (anyPeriod(period)) return { rest: tidy(words.toSpliced(start, count).join(' ')), period };
    }
  }
  return { rest: heading };
}

export function takeBracketedUnit(heading: string): { rest: string; unit?: string } {
  for (const match of [...heading.matchAll(/[([]([^()[\]]+)[)\]]/g)].reverse()) {
    const inside = (match[1] ?? '').trim().replace(/^in /i, '');
    const unlisted = UNLISTED_UNIT.test(inside) || isRate(inside);
    const unit = listed(inside) ?? (unlisted ? inside : undefined);
    if (unit) return { rest: tidy(heading.replace(match[0], ' ')), unit };
  }
  return { rest: heading };
}

function takeUnitWords(heading: string): { rest: string; unit?: string } {
  const words = heading.split(' ');
  for (let count = Math.min(3, words.length); count > 0; count--) {
    const last = words.slice(-count).join(' ');
    const rest = words.slice(0, -count).join(' ');
    // `Block G` is not in grams, and `Cost per kWh` is not in kWh.
    if (/^[A-Z]$/.test(last) || /\bper$/i.test(rest)) continue;
    const unit = count === 1 && isRate(last) ? last : listed(last);
    if (!unit) continue;
    // `Training hours` would say less without its unit.
    const keepsWord = /^(hours|miles|nights)$/i.test(last) && !/\bin$/i.test(rest);
    return { rest: keepsWord ? heading : tidy(rest.replace(/\bin$/i, '')), unit };
  }
  const inner = words.findIndex((word, at) => at > 0 && UNMISTAKABLE_UNIT.test(word));
  if (inner > 0 && !/\bper\b/i.test(heading)) {
    return { rest: words.toSpliced(inner, 1).join(' '), unit: listed(words[inner] ?? '') };
  }
  const [first = ''] = words;
  const leads = !/^[a-z]$|^(night|hour|hr)$/i.test(first) && !/\bper\b/i.test(heading);
  return { rest: heading, unit: leads ? listed(first) : undefined };
}

const SCALES: [RegExp, number][] = [
  [/(?<=[£$€]) ?k\b|(?<![\d,.])['’]?000['’]?s?(?![\d,.])|\b(in )?thousands?( of)?\b/i, 1e3],
  [/(?<=[£$€]) ?mn?\b(?![²³])|\b(in )?millions?( of)?\b/i, 1e6],
  [/(?<=[£$€]) ?bn?\b|\b(in )?billions?( of)?\b/i, 1e9],
];

/** `Gas 2023 (kWh)` is Gas, in kWh, for 2023. `PM2.5` and `No. of spills` stay whole. */
export function splitHeading(heading: string): HeadingParts {
  // In a rate such as `tCO2e per £m`, the million is part of the unit.
  const [pattern, scale] = /\bper\b|\//i.test(heading)
    ? []
    : (SCALES.find(([written]) => written.test(heading)) ?? []);
  if (!pattern) return splitPlain(heading);
  return { ...splitPlain(tidy(heading.replace(pattern, '').replace(/\(\s*\)/, ''))), scale };
}

function splitPlain(heading: string): HeadingParts {
  // The day's last half hour, named by its end, still belongs to that day.
  const time = heading.replace(/^24:00.*/, '23:59');
  if (isTimeOfDay(time)) return { name: '', time };
  const bracketed = takeBracketedUnit(
    heading.replaceAll('_', ' ').replaceAll('（', '(').replaceAll('）', ')'),
  );
  const dated = takePeriod(bracketed.rest);
  if (bracketed.unit) return { name: dated.rest, unit: bracketed.unit, period: dated.period };
  const { rest, unit } = takeUnitWords(dated.rest);
  if (dated.period) return { name: rest, unit, period: dated.period };
  const { rest: name, period } = takePeriod(rest);
  return { name, unit, period };
}

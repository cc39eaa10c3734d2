import { splitHeading, takeBracketedUnit } from './split-heading';

const MONTH =
  'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?';
const YEAR = String.raw`(fy ?)?(19|20)\d\d([-/–]\d\d(\d\d)?){0,2}|fy ?\d\d([-/–]\d\d)?`;
const DATE = String.raw`((\d\d? )?(${MONTH})(-\d\d)?|q[1-4]|h[12]|${YEAR})`;
const DATES = new RegExp(
  String.raw`(\b(for|from|in) )?\b${DATE}(( ?[-–] ?| to | )${DATE})*\b`,
  'gi',
);
const OWNER = /^.*\b(ltd|limited|plc|llp|llc|inc|gmbh)\.? ?[-–:] /i;

/** `Acme Ltd - Electricity, Apr – Jun 2026 (kWh)` names Electricity. */
export function nameInTitle(title: string): string {
  const { rest, unit } = takeBracketedUnit(title);
  const undated = rest
    .replace(OWNER, '')
    .replace(DATES, '')
    .replace(/\(\s*\)/g, '')
    .replace(/^[\s,:–-]+|[\s,:–-]+$/g, '')
    .replace(/ +/g, ' ');
  return (unit ? undated : splitHeading(undated).name).slice(0, 80);
}

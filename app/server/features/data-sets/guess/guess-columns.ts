import type { ColumnMapping, Field } from '../../../../contract/data-set-mapping';
import { guessDates, holdsDates, HOUSEKEEPING } from './guess-dates';
import { guessLabels } from './guess-labels';
import { guessValues, MONEY, namesItself, type ValueContext } from './guess-values';
import { isCumulative, readingPair, readingsBehindUsage, usageName } from './meter-readings';
import type { Profile } from './profile';
import { splitHeading } from './split-heading';
import { templateUse } from './template';

type Use = Omit<ColumnMapping, 'heading'>;

const IDENTIFIER =
  /\b(ids?|mpan|mprn|uprn)\b|\b(code|ref|reference|postcode|zip|serial|address)( \d)?$|[^s] (no|number|num|#)$|^(no|#|row|index|invoice|column 1)$/;
const NUMBERED_LABEL =
  /^(scope|grade|band|level|floor|tier|week|quarter|year|month|day|hour|site|store|building|meter|account|cost cent(re|er))$|^year (built|of)\b/;
const NOT_AN_AMOUNT = /^(lat(itude)?|lon(gitude)?|lng|rejected row)$|phone$/;
const DERIVED = /\b(change|variance|difference|yoy|trend|average|vs)\b/;
const FREE_TEXT = /^(notes?|comments?|remarks?)\b/;
/** Fewer rows than this can be all alike, or all different, by chance. */
const ENOUGH_ROWS = 30;

const ignored = (reason: Use['reason']): Use => ({ role: 'ignored', reason });

function isIdentifier({ heading, words, texts }: Profile): boolean {
  const counts = /^(total|average) (no|number)$|\((no\.?|number|#)\)$/i.test(heading);
  if (counts || splitHeading(heading).unit) return false;
  const padded = texts.filter((text) => /^0\d{3,}$/.test(text));
  return IDENTIFIER.test(words) || padded.length > texts.length / 2;
}

function holdsValues(profile: Profile): boolean {
  const { kind, words } = profile;
  if (NOT_AN_AMOUNT.test(words)) return false;
  if (kind === 'yesNo') return !HOUSEKEEPING.test(words);
  // A heading with a unit promises figures, so cells that are not figures get rejected, not lost.
  const promised =
    kind === 'text' && /[([]/.test(profile.heading) && splitHeading(profile.heading).unit;
  if (promised && profile.texts.some((text) => /^[-<>~£$€]? ?\d/.test(text))) return true;
  return kind === 'number' && !isIdentifier(profile) && !NUMBERED_LABEL.test(words);
}

function companionField({ heading, words }: Profile): Field | undefined {
  const { name, unit = '' } = splitHeading(heading);
  const { role, field } = templateUse(name) ?? {};
  if (role === 'value') return field;
  if (/\bfactor\b/.test(words) && /CO2e ?\//i.test(unit)) return 'factor';
  return /^(conversion|emissions?|carbon) factor\b/.test(words) ? 'factor' : undefined;
}

function otherUse(profile: Profile): Use {
  const { kind, words, texts, distinct } = profile;
  if (kind === 'empty') return ignored('empty');
  if (HOUSEKEEPING.test(words) || NOT_AN_AMOUNT.test(words)) return ignored('housekeeping');
  if (holdsDates(profile) || kind === 'time' || kind === 'partOfYear') return ignored('otherDate');
  if (distinct === 1 && texts.length >= ENOUGH_ROWS) return ignored('constant');
  const seldomRepeats = distinct > texts.length / 2;
  if (isIdentifier(profile) && (seldomRepeats || /\bid\b.*\bid$/.test(words))) {
    return { role: 'identifier' };
  }
  const wordy = texts.filter((text) => text.split(' ').length > 3).length > texts.length / 2;
  const prose = FREE_TEXT.test(words) || (seldomRepeats && distinct > 200 && wordy);
  return prose ? ignored('text') : { role: 'label' };
}

/** A role for every column, from its heading and from what it holds. */
export function guessColumns(profiles: Profile[], rows: number, titles: string[]): ColumnMapping[] {
  const uses = new Map<Profile, Use>();
  const undecided = (): Profile[] => profiles.filter((profile) => !uses.has(profile));

  const figures = profiles.filter((profile) => holdsValues(profile) && !holdsDates(profile));
  const byPeriod = figures.filter(({ heading }) => splitHeading(heading).period).length > 1;
  for (const [profile, field] of guessDates(profiles, rows)) {
    const headingsDateIt = byPeriod && !figures.some(namesItself) && field !== 'year';
    if (!headingsDateIt) uses.set(profile, { role: 'date', field });
  }

  for (const profile of readingsBehindUsage(figures)) uses.set(profile, ignored('derived'));
  const readings: ValueContext['readings'] = new Map();
  const [earlier, later] = readingPair(figures) ?? [];
  if (earlier && later && !uses.has(later)) {
    uses.set(earlier, ignored('earlierReading'));
    readings.set(later, { since: earlier.heading });
  }
  let values = figures.filter((profile) => !uses.has(profile));
  for (const profile of values) {
    const field = companionField(profile);
    const others = values.filter((other) => other !== profile && !companionField(other));
    const taken = [...uses.values()].some((use) => use.field === field);
    const { unit, period } = splitHeading(profile.heading);
    const steady = profile.distinct === 1 && profile.texts.length >= Math.max(rows, ENOUGH_ROWS);
    // Beside several amounts, nothing says which of them a factor or target belongs to.
    const oneAmount = others.length > 0 && others.slice(1).every(({ words }) => MONEY.test(words));
    if (field && !taken && oneAmount) {
      uses.set(profile, { role: 'value', field, unit });
    } else if (byPeriod && !period && DERIVED.test(profile.words)) {
      uses.set(profile, ignored('derived'));
    } else if (steady && !unit && !period && profiles.length > 20 && others.length > 0) {
      uses.set(profile, ignored('constant'));
    }
  }
  values = values.filter((profile) => !uses.has(profile));

  const labels = undecided().filter((each) => each.kind !== 'empty' && !values.includes(each));
  const meters = labels.filter((each) => each.distinct < rows && otherUse(each).role === 'label');
  for (const profile of values.filter((each) => !readings.has(each))) {
    if (!isCumulative(profile, meters)) continue;
    // The file's own usage would be counted a second time.
    const givesUsage = values.some(
      (other) => /\b(usage|consumption|used)\b/.test(other.words) && !isCumulative(other, meters),
    );
    if (givesUsage) uses.set(profile, ignored('derived'));
    else readings.set(profile, { cumulative: true });
  }
  values = values.filter((profile) => !uses.has(profile));
  const named = values.every((profile) =>
    namesItself(readings.has(profile) ? { heading: usageName(profile.heading) } : profile),
  );
  for (const [profile, field] of guessLabels(labels, named)) {
    uses.set(profile, { role: 'label', field });
  }
  const fields = new Set([...uses.values()].flatMap(({ field }) => field ?? []));
  const measured = guessValues(values, { fields, titles, readings });
  return profiles.map(
    (profile) =>
      measured[values.indexOf(profile)] ?? {
        heading: profile.heading,
        ...(uses.get(profile) ?? otherUse(profile)),
      },
  );
}

import { currencySign, findUnit } from 'tessera-esg/registry';
import type { ColumnMapping, Field } from '../../../../contract/data-set-mapping';
import { guessDates, holdsDates, HOUSEKEEPING } from './guess-dates';
import { guessLabels } from './guess-labels';
import { withLoads } from './guess-loads';
import { guessMeters } from './guess-meters';
import { guessValues, MONEY, namesItself } from './guess-values';
import { NAMES_METER, usageName } from './meter-readings';
import type { Profile } from './profile';
import { splitHeading } from './split-heading';
import { templateUse } from './template';

type Use = Omit<ColumnMapping, 'heading'>;

const IDENTIFIER =
  /\b(ids?|mpan|mprn|uprn)\b|\b(code|ref|reference|postcode|zip|serial|address)( \d)?$|[^s] (no|number|num|#)$|^(no|#|row|index|invoice|column 1)$/;
const NUMBERED_LABEL =
  /^(scope|grade|band|level|floor|tier|week|quarter|year|month|day|hour|site|store|building|meter|account|cost cent(re|er))$|^year (built|of)\b/;
const NOT_AN_AMOUNT = /^(lat(itude)?|lon(gitude)?|lng|rejected row)$|phone$/;
const DERIVED = /\b(change|var(iance)?|difference|yoy|trend|average|vs|budget|forecast)\b/;
const FREE_TEXT = /^(notes?|comments?|remarks?)\b/;
/** Fewer rows than this can be all alike, or all different, by chance. */
const ENOUGH_ROWS = 30;

const ignored = (reason: Use['reason']): Use => ({ role: 'ignored', reason });

const namesPeople = ({ kind, words }: Profile): boolean =>
  kind === 'text' &&
  /^((employee|staff|worker|person|patient|full|first|last) name|employee|staff member|(sur|fore)name|(traveller|passenger|claimant)( name)?)$/.test(
    words,
  );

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
export function guessColumns(
  profiles: Profile[],
  rows: number,
  titles: string[],
  currency: string,
): ColumnMapping[] {
  const uses = new Map<Profile, Use>();
  const undecided = (): Profile[] => profiles.filter((profile) => !uses.has(profile));

  const figures = profiles.filter((profile) => holdsValues(profile) && !holdsDates(profile));
  const byPeriod = figures.filter(({ heading }) => splitHeading(heading).period).length > 1;
  for (const [profile, field] of guessDates(profiles, rows)) {
    const headingsDateIt = byPeriod && !figures.some(namesItself) && field !== 'year';
    if (!headingsDateIt) uses.set(profile, { role: 'date', field });
  }

  for (const profile of profiles.filter(namesPeople)) uses.set(profile, ignored('personal'));
  const { readings, unused, names } = guessMeters(
    figures,
    undecided()
      .filter((each) => each.kind !== 'empty' && !figures.includes(each))
      .filter((each) => NAMES_METER.test(each.words) || otherUse(each).role === 'label'),
    profiles.filter((each) => uses.get(each)?.role === 'date'),
    titles,
  );
  for (const [profile, reason] of unused) uses.set(profile, ignored(reason));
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
  const named = values.every((profile) =>
    namesItself(readings.has(profile) ? { heading: usageName(profile.heading) } : profile),
  );
  for (const [profile, field] of guessLabels(labels, named)) {
    uses.set(profile, { role: 'label', field });
  }
  for (const profile of names) if (!uses.has(profile)) uses.set(profile, { role: 'label' });
  const fields = new Set([...uses.values()].flatMap(({ field }) => field ?? []));
  const inCurrencies = profiles.some(
    (each) =>
      uses.get(each)?.field === 'unit' &&
      each.texts.every((text) => currencySign(findUnit(text)?.symbol ?? null)),
  );
  // Above the rows' names, `Electricity (kWh)` says what the months beside it hold.
  const corner = profiles
    .slice(0, byPeriod ? 1 : 0)
    .flatMap(({ kind, heading }) => (kind === 'text' && splitHeading(heading).unit ? heading : []));
  const measured = guessValues(values, {
    fields,
    titles: [...corner, ...titles],
    readings,
    inCurrencies,
    currency,
  });
  const columns = profiles.map(
    (profile) =>
      measured[values.indexOf(profile)] ?? {
        heading: profile.heading,
        ...(uses.get(profile) ?? otherUse(profile)),
      },
  );
  return withLoads(columns);
}

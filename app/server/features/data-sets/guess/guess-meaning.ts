import { currencySign, unitOf, type GoodDirection } from 'tessera-esg/registry';
import {
  isDays,
  STANDARD_CODES,
  type Aggregation,
  type StandardCode,
} from '../../../../contract/catalogue';
import type { Total } from '../../../../contract/data-set-preview';
import type { NamedMeaning } from '../../../../contract/data-sets';
import { peopleMeaning } from '../people/indicators';
import { METER_READING } from './meter-readings';

const FUEL = ['energy', 'volume', 'mass'];
const DISTANCE = ['distance', 'passengerDistance'];
const COUNT = ['count'];
/** Time off sick. A total would count its parts twice, and other leave is planned. */
const ABSENCE = /^(?!total\b|.*(holiday|annual leave|[mp]aternity|parental)).*(absen|\bsick)/i;

/** The first that fits both the name and the kind of unit. */
const CODES: [StandardCode, RegExp, kinds: string[]][] = [
  ['emissions', /./, ['emissions']],
  ['refrigerant', /refrigerant|f-gas|\br-?\d{2,3}[a-z]?\b/i, ['mass']],
  ['energy.renewable', /(?<!non-?)renewable|solar|\bpv\b|\bwind\b/i, ['energy']],
  ['energy.electricity', /electric|\belec\b|\bgrid\b|vehicle charging/i, ['energy']],
  [
    'energy.fuel',
    /diesel|petrol|gasoline|\boil\b|\blpg\b|propane|kerosene|coal|biomass|\bfuel\b(?!.*gas)/i,
    FUEL,
  ],
  ['energy.gas', /(?<!greenhouse )\bgas\b/i, FUEL],
  ['energy.cooling', /cooling|chilled/i, ['energy']],
  ['energy.heat', /heat|steam|hot water/i, ['energy']],
  ['wastewater', /waste ?water|sewage|effluent|water (discharge|treatment)/i, ['volume']],
  ['water.use', /^(?!.*(provided|donat|recycl|reus|saved)).*water/i, ['volume']],
  ['waste.hazardous', /(?<!non-? ?)hazardous/i, ['mass', 'none']],
  ['waste.landfill', /(?<!from )landfill/i, ['mass', 'none']],
  ['waste.incinerated', /incinerat|energy recovery/i, ['mass', 'none']],
  ['waste.recycled', /(?<!non-?|un|not )recycl|compost|reuse/i, ['mass', 'none']],
  ['waste.general', /waste|refuse/i, ['mass']],
  ['freight', /freight|courier|deliver|shipping/i, [...DISTANCE, 'freight']],
  ['freight', /./, ['freight']],
  ['travel.commuting', /commut/i, DISTANCE],
  ['travel.air', /\bair\b|flight/i, DISTANCE],
  ['travel.rail', /\brail|\btrain\b/i, DISTANCE],
  ['travel.road', /\b(cars?|road|taxi|bus|fleet|mileage|vans?|vehicles?)\b/i, DISTANCE],
  ['travel.hotel', /hotel/i, ['nights', 'none']],
  ['people.fte', /\bftes?\b|full.time equivalent/i, [...COUNT, 'none']],
  [
    'people.headcount',
    /head ?count|^(total |number of |no\. of )?(employees|staff|workforce)$/i,
    [...COUNT, 'none'],
  ],
  ['absence', ABSENCE, ['duration', 'days']],
  ['absence', new RegExp(`(?=.*\\bdays\\b)${ABSENCE.source}`, 'i'), ['none']],
  ['leavers', /^(number of |no\. of |staff |employee )?leavers$/i, [...COUNT, 'none']],
  ['training', /training/i, ['duration', 'none']],
  ['incidents', /incident|accident|injur/i, [...COUNT, 'none']],
  ['floorArea', /floor|\b(gfa|gia|nia)\b|^area$/i, ['area']],
  ['revenue', /revenue|turnover|\bsales\b/i, ['money']],
  ['spend', /spend|spent|\bcosts?\b|expen|purchas|payment/i, ['money']],
];

/** Figures that hold others or were never used, which a standard code would count twice. */
const OVERLAPS =
  /^(grand )?total$|^total (energy|waste|fuel)\b(?!.*(recycl|landfill))|\b(site|source|primary) energy|normali[sz]ed|\b(target|budget|forecast|baseline|avoided|offsets?|savings?|saved|exported|(last|previous|prior) year)\b/i;
const MARKET_BASED = /market.based/i;
const RATE =
  /%|\b(rates?|ratio|share|percent(age)?|intensity|eui|per|average|avg|mean|score|index|rating|epc|temperature|gap|price|factor|efficiency|weekly|age|satisfaction)\b/i;
const LEVEL =
  /head ?count|\bftes?\b|full.time equivalent|\b(capacity|occupancy|balance|fleet size|board (members|seats)|(invited|registered) suppliers)\b|^(total |number of |no\. of )?((fe)?male |women |men )?(employees|staff|workforce|directors|managers|members|buildings|sites|vehicles)$/i;
/** Head counts, unless they are the parts of something else, such as `Total leavers`. */
const KIND_OF_STAFF =
  /^((fe)?males?|(wo)?men|non.binary|(full|part).time|permanent|temporary)( (staff|employees))?$/i;
const GOOD_UP =
  /(?<!non-?|un)(renewable|recycl)|solar|reuse|training|volunteer|donat|satisf|engagement|revenue|divers|women|female|complian|certif|\bscore\b|sav(ed|ings?)|diverted|avoided|retention/i;
const GOOD_DOWN =
  /energy|emission|waste|water|incident|accident|injur|fatal|spill|breach|complaint|absen|sick|\bgap\b|turnover|attrition|intensity|\beui\b|\bpm ?\d|\b[ns]ox\b/i;
const BAD_CODES = /^(energy|water|waste|travel|freight|refrigerant|emissions|incidents)/;

const ROWS_TO_JUDGE = 20;
const SKEW = 10;

export const soundsLikeRate = (name: string): boolean => RATE.test(name);

function kindOf(unit: string | null): string {
  if (!unit) return 'none';
  if (currencySign(unit)) return 'money';
  if (isDays(unit)) return 'days';
  return /^(people|persons?|ftes?|employees|count|number|no\.?)$/i.test(unit)
    ? 'count'
    : unitOf(unit).kind;
}

function aggregationOf(
  { indicator, dataType, partOf = [] }: Total,
  unit: string | null,
): Aggregation {
  if (dataType === 'binary') return 'share';
  if (/\bmedian\b/i.test(indicator)) return 'median';
  if (unit === '%' || /\/| per |°/.test(unit ?? '')) return 'mean';
  // `Electricity day rate` in kWh is an amount, and `Average car` names a kind of vehicle.
  const amount = [...FUEL, ...DISTANCE, 'emissions', 'freight'].includes(kindOf(unit));
  const rate = amount ? /\b(per|intensity)\b|^(average|mean) (?!car|van)/i : RATE;
  if (rate.test(indicator) && !/\bper (day|week|month|year)$/i.test(indicator)) return 'mean';
  if (kindOf(unit) === 'area' || METER_READING.test(indicator)) return 'level';
  const staff =
    partOf.length === 0 &&
    KIND_OF_STAFF.test(indicator) &&
    ['none', 'count'].includes(kindOf(unit));
  return staff || [indicator, ...partOf].some((name) => LEVEL.test(name)) ? 'level' : 'sum';
}

function codeByName(indicator: string, unit: string | null): StandardCode | null {
  if (OVERLAPS.test(indicator) || METER_READING.test(indicator)) return null;
  const kind = kindOf(unit);
  return CODES.find(([, name, kinds]) => kinds.includes(kind) && name.test(indicator))?.[0] ?? null;
}

/** Whether other indicators of the file already count what this one would, under that code. */
function repeatsOthers(name: string, code: StandardCode, all: Total[]): boolean {
  const [family] = code.split('.');
  return all.some(({ indicator, unit, partOf }) => {
    const twin =
      MARKET_BASED.test(name) && !MARKET_BASED.test(indicator) && !/scope ?[13]\b/i.test(indicator);
    const overlaps =
      twin ||
      partOf?.includes(name) ||
      (MARKET_BASED.test(name) && /^total/i.test(name) && indicator !== name);
    return overlaps && codeByName(indicator, unit)?.split('.')[0] === family;
  });
}

/** `Other methods`, in a total of treatments of waste, is waste too. Without it, shares are wrong. */
function isRestOfWaste({ indicator, unit, partOf = [] }: Total, all: Total[]): boolean {
  const codes = all
    .filter((other) => other.unit === unit && other.partOf?.some((name) => partOf.includes(name)))
    .flatMap((other) => codeByName(other.indicator, other.unit) ?? []);
  return (
    codes.length > 1 &&
    codes.every((code) => code.startsWith('waste.')) &&
    !OVERLAPS.test(indicator) &&
    !all.some((other) => other.partOf?.includes(indicator))
  );
}

function codeOf(total: Total, unit: string | null, all: Total[]): StandardCode | null {
  const stated = STANDARD_CODES.find((standard) => standard === total.code);
  if (stated) return stated;
  const own = codeByName(total.indicator, unit);
  if (own) return repeatsOthers(total.indicator, own, all) ? null : own;
  if (isRestOfWaste(total, all)) return 'waste.general';
  // `Total staff` is not stored beside Male and Female, so they make the headcount between them.
  const whole = total.partOf?.find(
    (name) => LEVEL.test(name) && !all.some(({ indicator }) => indicator === name),
  );
  return whole ? codeByName(whole, unit) : null;
}

function directionOf(name: string, code: StandardCode | null, unit: string | null): GoodDirection {
  if (code === 'revenue') return 'up';
  if (code !== 'emissions' && GOOD_UP.test(name) && !/\bgap\b/i.test(name)) return 'up';
  const measuresUse = BAD_CODES.test(code ?? '') || /CO2/.test(unit ?? '');
  return measuresUse || GOOD_DOWN.test(name) ? 'down' : 'neutral';
}

/** A few extremes make the average, as when a building's floor area was entered as 1 m². */
function isSkewed({ rows, sum, median, min }: Total): boolean {
  return rows >= ROWS_TO_JUDGE && min >= 0 && median > 0 && Number(sum) / rows > median * SKEW;
}

/** `totals` are one indicator's, the unit with the most records first. */
function guessMeaning(main: Total, totals: Total[], all: Total[]): NamedMeaning {
  const { indicator: name, sides } = main;
  const unit = main.unit ?? (/%|\bpercent(age)?\b/i.test(name) ? '%' : null);
  const ofPeople = peopleMeaning(main.code, all);
  if (ofPeople) return { ...ofPeople, name, unit };
  const plain = aggregationOf(main, unit);
  // Sides with records that the rate lacks would give another figure than the file's.
  const covers = (side: string): boolean =>
    all.some(({ indicator, rows }) => indicator === side && rows === main.rows);
  const isRatio = plain === 'mean' && sides.length > 0 && sides.every(covers);
  const typical = plain === 'mean' && isSkewed(main) ? 'median' : plain;
  const [numerator = null, denominator = null] = isRatio ? sides : [];
  const code = plain === 'sum' || plain === 'level' ? codeOf(main, unit, all) : null;
  const withinOne = totals.every(({ min, max, inPoints }) => min >= 0 && max <= 1 && !inPoints);
  return {
    name,
    unit,
    aggregation: isRatio ? 'ratio' : typical,
    percentScale: unit === '%' && withinOne && main.max > 0 ? 'fraction' : 'points',
    goodDirection: directionOf(name, code, unit),
    code,
    numerator,
    denominator,
  };
}

export function guessMeanings(all: Total[]): NamedMeaning[] {
  // Of two units as common, the smaller shows both without decimals.
  const sizeOf = ({ unit }: Total): number => Number(unitOf(unit ?? '').size);
  const byName = new Map<string, Total[]>();
  for (const total of all)
    byName.set(total.indicator, [...(byName.get(total.indicator) ?? []), total]);
  return [...byName.values()].flatMap((totals) => {
    const [main] = totals.toSorted((a, b) => b.rows - a.rows || sizeOf(a) - sizeOf(b));
    return main ? [guessMeaning(main, totals, all)] : [];
  });
}

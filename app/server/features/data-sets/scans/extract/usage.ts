import type { Utility } from '../../../../../contract/raw-documents';
import { datesIn } from './dates';
import { isAbout, sumOf, type Figure, type FiguredRow } from './figures';
import type { FoundLine } from './invoice-lines';
import { overlapAcross, sliceOf, spanOf, type Found, type Span } from './layout';

/** A quantity of energy or water, somewhere on a bill. */
interface Use extends Figure {
  row: FiguredRow;
  unit: string;
  utility: Found;
  /** Its row prices it: quantity times rate is the amount. */
  isCharged: boolean;
  /** Its row or its heading calls it what was used. */
  isUsage: boolean;
}

// Recognition reads a raised 3 as almost any small mark.
const UNITS: [string, RegExp][] = [
  ['kWh', /^\(?k\s?w+h\b/i],
  ['MWh', /^\(?MWh\b/],
  ['therm', /^\(?therms?\b/i],
  ['m3', /^\(?(m[³3?*°®'’"”]|cubic met|cu\.? ?m\b)/i],
  ['l', /^\(?(litres|liters)\b/i],
];
const ENERGY = ['kWh', 'MWh', 'therm'];
const NOT_BILLED =
  /annual|a year|per (year|annum|day)|last (year|bill|month|quarter)|a day\b|daily|average|compar|typical|forecast|levy|\bccl\b|export|generat|to date|12 months|previous (period|bill)/i;
const READING = /\bread(ings?)?\b|^(previous|present|current|opening|closing)\b/i;
const USED = /\bused?\b|usage|consum|total|billed|supplied|convert|=/i;
const REGISTER = /\b(day|night|(off[ -]?)?peak|weekend|evening|rate \d)\b/i;
const SEWERAGE = /sewer|(waste ?|used |foul )water|effluent/i;

const SERVICE =
  '(bill|used?|usage|charges?|supply|consumption|statement|invoice|meter|account|service)';
const CUES: [Utility, strong: RegExp, weak: RegExp][] = [
  ['Electricity', new RegExp(`electric(ity)? ${SERVICE}|^electricity$|mpan`, 'i'), /electric/gi],
  ['Gas', new RegExp(`gas ${SERVICE}|^(natural )?gas$|mprn|calorific`, 'i'), /\bgas\b/gi],
  ['Water', new RegExp(`water ${SERVICE}|^water$|spid|sewerage`, 'i'), /\bwater\b/gi],
];

const unitStarting = (text: string): string | undefined =>
  UNITS.find(([, spelling]) => spelling.test(text))?.[0];

/** What each row is about: the last utility that was clearly named, or else the most named. */
function utilitiesOf(rows: FiguredRow[]): Found[] {
  const all = rows.map(({ text }) => text).join(' ');
  const [most] = CUES.map(([name, , weak]) => ({
    name,
    count: all.match(weak)?.length ?? 0,
  })).toSorted((a, b) => b.count - a.count);
  const named = rows.map((row) => {
    const cues = CUES.filter(([, strong]) => row.phrases.some(({ text }) => strong.test(text)));
    const isBoth = /gas (and|&) electric|electricity (and|&) gas/i.test(row.text);
    return cues.length === 1 && !isBoth ? cues[0]?.[0] : undefined;
  });
  const first = named.find(Boolean);
  let current: Found = first ? { text: first } : { text: most?.name ?? '', doubt: 'guessed' };
  return named.map((name) => (current = name ? { text: name } : current));
}

/** A heading such as `Units (kWh)` gives its unit to the figures under it. */
function unitOfHeading({ text }: Span): string | undefined {
  if (/\d\d|\/|\bper\b|rate|price|read/i.test(text) || text.length > 30) return undefined;
  return text.split(' ').map(unitStarting).find(Boolean);
}

/** Tight columns run their headings together, as in `Multiplier kWh used`. */
function unitHeadings(row: FiguredRow): Span[] {
  return row.phrases.flatMap((phrase) => {
    if (unitOfHeading(phrase)) return [phrase];
    const match = /kwh (used|billed)|(usage|units|used) \(?kwh\)?/i.exec(phrase.text);
    return match ? [sliceOf(phrase, match.index, match.index + match[0].length)] : [];
  });
}

function isPriced(row: FiguredRow, quantity: Figure): boolean {
  // The rate itself may have wrapped to the next line.
  if (row.words[quantity.to + (quantity.suffix ? 0 : 1)]?.text === '@') return true;
  const others = row.figures.filter((figure) => figure !== quantity).slice(-8);
  return others.some((rate, at) =>
    others
      .slice(at + 1)
      .filter(({ isMoney, value }) => isMoney && !value.eq(0))
      .some(({ value }) =>
        [1, 100].some((per) => isAbout(quantity.value.times(rate.value).div(per), value)),
      ),
  );
}

/** As in `Units used (kWh): 412`. */
function usageLabel(row: FiguredRow, figure: Figure): Span | undefined {
  const { left } = figure.span;
  const words = row.phrases
    .findLast((phrase) => phrase.left < left)
    ?.words.filter(({ right }) => right < left);
  const label = words && spanOf(row.page, words);
  return label && USED.test(label.text) && figure === row.figures.at(-1) ? label : undefined;
}

function usesIn(rows: FiguredRow[]): Use[] {
  const utilities = utilitiesOf(rows);
  let headings: Span[] = [];
  return rows.flatMap((row, at) => {
    const before = rows[at - 1];
    if (before?.page !== row.page || row.top - before.bottom > row.size * 4) headings = [];
    const own = unitHeadings(row);
    if (own.length > 0 && row.figures.length === 0) headings = own;
    const utility = utilities[at] ?? { text: '' };

    const uses = row.figures.flatMap((figure): Use[] => {
      const following = row.words.slice(figure.to, figure.to + 2).map(({ text }) => text);
      const stated = unitStarting(figure.suffix || following.join(' '));
      const heading = headings.find((span) => overlapAcross(span, figure.span) > 0);
      const named = heading ?? usageLabel(row, figure);
      const unit = stated ?? (named && !figure.suffix ? unitOfHeading(named) : undefined);
      if (!unit || figure.isSigned) return [];
      const isUsage = USED.test(`${row.text} ${heading?.text ?? ''}`);
      return [{ ...figure, row, unit, utility, isUsage, isCharged: isPriced(row, figure) }];
    });
    // A column beside the table may be about last year, so only a figure's own phrase and label count.
    const billed = uses.filter(({ span }) => {
      const near = row.phrases.filter(({ left }) => left <= span.left);
      return !NOT_BILLED.test(near.map(({ text }) => text).join(' '));
    });
    if (!READING.test(row.text)) return billed;
    return USED.test(row.text) || billed.length > 2 ? billed.slice(-1) : [];
  });
}

/** Bills repeat a quantity. Equal ones are separate only on other registers or other dates. */
function distinct(uses: Use[]): Use[] {
  const keys = uses.map(({ value, row, isCharged }) => {
    const dates = isCharged ? datesIn(row.text).map(({ text }) => text) : [];
    return [value, REGISTER.exec(row.text)?.[0], ...dates].join().toLowerCase();
  });
  return uses.filter((_, at) => keys.indexOf(keys[at] ?? '') === at);
}

/** One utility's billed quantities, each once, and the total that the bill states for them. */
function chooseUses(all: Use[]): { billed: Use[]; stated?: Use; isClear: boolean } {
  const unit = (all.find((use) => ENERGY.includes(use.unit)) ?? all[0])?.unit;
  const uses = all.filter((use) => use.unit === unit).slice(0, 200);
  const charged = distinct(uses.filter(({ isCharged }) => isCharged));
  const registers = distinct(uses.filter(({ row }) => REGISTER.test(row.text)));
  const parts = charged.length > 0 ? charged : registers;
  // Network charges price the whole quantity again.
  const isWhole = (use: Use): boolean => parts.length > 2 && use.value.times(2).eq(sumOf(parts));
  const billed = parts.filter((use) => !isWhole(use));
  const totals = uses.filter(
    (use) => !parts.includes(use) && use.isUsage && !REGISTER.test(use.row.text),
  );
  if (billed.length > 0) {
    const stated = totals.find(({ value }) => value.eq(sumOf(billed))) ?? totals.at(-1);
    return { billed, stated, isClear: true };
  }
  const choices = distinct(totals.length > 0 ? totals : uses);
  const whole = choices.find(({ value }) => value.times(2).eq(sumOf(choices)));
  return {
    billed: whole ? [whole] : choices.slice(0, 1),
    isClear: Boolean(whole) || choices.length === 1,
  };
}

function toLine(use: Use, utility: Found, isClear: boolean): FoundLine {
  // The edge of a photographed page gives marks that were never words.
  const name = use.row.phrases.find(({ words }) => words.some(({ confidence }) => confidence > 60));
  const isNamed = name && name.right < use.span.left && /\p{L}{3}/u.test(name.text);
  const register = REGISTER.exec(use.row.text)?.[0];
  return {
    Item: utility,
    Description: isNamed ? { text: name.text, span: name } : { text: register ?? '' },
    Quantity: { text: use.text, span: use.span, doubt: isClear ? undefined : 'guessed' },
    Unit: { text: use.unit },
  };
}

const BILL = /\bmeter|mpan|mprn|standing charge|supply (address|number|period)|tariff|unit rate/i;

/** The billed quantities of a gas, electricity or water bill. Undefined for any other document. */
export function usageOf(rows: FiguredRow[]): { lines: FoundLine[]; stated?: Found } | undefined {
  const all = rows.map(({ text }) => text).join('\n');
  const isNamed = /\b(electricity|gas|water|energy) (bill|statement|invoice)\b/i.test(all);
  const byUtility = new Map<string, Use[]>();
  for (const use of usesIn(rows)) {
    const isSewerage = use.utility.text === 'Water' && SEWERAGE.test(use.row.text);
    const name = isSewerage ? 'Wastewater' : use.utility.text;
    byUtility.set(name, [...(byUtility.get(name) ?? []), use]);
  }
  // A bill whose quantity was not found is still a bill, for its reader to complete.
  if (!isNamed && (byUtility.size === 0 || !BILL.test(all))) return undefined;

  const chosen = [...byUtility].map(([name, uses]) => ({ name, ...chooseUses(uses) }));
  const lines = chosen.flatMap(({ name, billed, isClear }) =>
    billed.map((use) => toLine(use, { ...use.utility, text: name }, isClear)),
  );
  return { lines, stated: chosen[0]?.stated };
}

export interface Unit {
  /** As stored and queried. */
  symbol: string;
  /** Units of one kind convert. A unit that is not listed is a kind of its own. */
  kind: string;
  /** Its size in the kind's base unit, as an exact decimal. */
  size: string;
}

type Entry = [symbol: string, size: string, ...spellings: string[]];

const KINDS: Record<string, Entry[]> = {
  energy: [
    ['Wh', '0.0036'],
    ['kWh', '3.6', 'kilowatt hour', 'kilowatt-hour'],
    ['MWh', '3600', 'megawatt hour'],
    ['GWh', '3600000'],
    ['MJ', '1'],
    ['GJ', '1000', 'gigajoule'],
    ['TJ', '1000000'],
    ['therm', '105.505585257348'],
    ['kBtu', '1.05505585262'],
    ['MMBtu', '1055.05585262'],
  ],
  volume: [
    ['l', '1', 'litre', 'liter', 'ltr'],
    ['m3', '1000', 'cubic metre', 'cubic meter', 'cu m'],
    ['ft3', '28.316846592', 'cubic feet', 'cubic foot', 'cu ft'],
    ['hcf', '2831.6846592', 'ccf'],
    ['UK gallons', '4.54609', 'UK gallon', 'UK gal', 'imperial gallon'],
    ['US gallons', '3.785411784', 'US gallon', 'US gal'],
  ],
  mass: [
    ['g', '0.001', 'gram'],
    ['kg', '1', 'kilogram'],
    ['t', '1000', 'tonne', 'metric ton', 'metric tonne'],
    ['lb', '0.45359237'],
  ],
  emissions: [
    ['gCO2e', '0.001'],
    ['kgCO2e', '1'],
    ['tCO2e', '1000', 'tonnes CO2e', 'tonne CO2e', 'metric tons CO2e', 'metric tonnes CO2e'],
    ['ktCO2e', '1000000'],
    ['MtCO2e', '1000000000', 'megatonnes CO2e'],
  ],
  distance: [
    ['km', '1', 'kilometre', 'kilometer'],
    ['mi', '1.609344', 'mile'],
  ],
  area: [
    ['m2', '1', 'sqm', 'square metre', 'square meter'],
    ['ft2', '0.09290304', 'sqft', 'square feet'],
    ['ha', '10000', 'hectare'],
  ],
  passengerDistance: [['pkm', '1', 'passenger km', 'passenger.km']],
  freight: [['tkm', '1', 'tonne km', 'tonne.km']],
  nights: [['pnight', '1', 'night', 'room night']],
  duration: [['h', '1', 'hour', 'hr']],
  percent: [['%', '1', 'percent', 'pct']],
  GBP: [['GBP', '1', '£', 'sterling', 'pounds sterling']],
  EUR: [['EUR', '1', '€', 'euro']],
  USD: [['USD', '1', '$', 'US$']],
};

/** `mtCO2e` means tonnes to some and megatonnes to others, so only `MtCO2e` itself is read. */
const AMBIGUOUS = 'mtco2e';

const spellingKey = (text: string): string =>
  text.normalize('NFKC').toLowerCase().replace(/\s+/g, '');

const entries = Object.entries(KINDS).flatMap(([kind, units]) =>
  units.map(([symbol, size, ...spellings]) => ({ unit: { symbol, kind, size }, spellings })),
);

export const UNITS: readonly Unit[] = entries.map(({ unit }) => unit);

const bySymbol = new Map(UNITS.map((unit) => [unit.symbol, unit]));
const bySpelling = new Map(
  entries.flatMap(({ unit, spellings }) =>
    [unit.symbol, ...spellings].map((spelling) => [spellingKey(spelling), unit] as const),
  ),
);

/** The listed unit that a person means by this text, such as `Litres` or `m³`. */
export function findUnit(text: string): Unit | undefined {
  const key = spellingKey(text);
  if (key === AMBIGUOUS) return bySymbol.get(text.trim());
  const singular = key.length > 2 ? key.replace(/s$/, '') : key;
  return bySpelling.get(key) ?? bySpelling.get(singular);
}

export function isAmbiguousUnit(text: string): boolean {
  return spellingKey(text) === AMBIGUOUS;
}

/** The unit behind a stored symbol. */
export function unitOf(symbol: string): Unit {
  return bySymbol.get(symbol) ?? { symbol, kind: `other:${symbol}`, size: '1' };
}

export function unitLabel(symbol: string): string {
  return symbol
    .replace(/\b(m|ft)2\b/, '$1²')
    .replace(/\b(m|ft)3\b/, '$1³')
    .replace(/^pnight$/, 'nights')
    .replace(/\/pnight$/, '/night')
    .replace(/^therm$/, 'therms');
}

const CURRENCY_SIGNS = new Map([
  ['GBP', '£'],
  ['EUR', '€'],
  ['USD', '$'],
]);

export function currencySign(symbol: string | null): string | undefined {
  return CURRENCY_SIGNS.get(symbol ?? '');
}

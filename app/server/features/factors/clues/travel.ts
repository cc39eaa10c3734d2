import { first, only, says, type Choice, type Clues, type Reader } from './words';

const AIR = 'air|flights?|flying|flown|planes?';
const RAIL = 'rail|trains?';
const LORRY = 'hgvs?|lorry|lorries|trucks?';
const OWN = 'fleet|company|pool|owned|own vehicles?';
const NOT_OWN = 'grey|gray|claims?|claimed|expenses?|private|personal|employees?|hired?|rental';

export const freight: Reader = ({ words }) => {
  const haul = says(words, 'short|europe(an)?') ? 'short' : 'long';
  const mode = only(words, [
    [AIR, `freight-flights/${says(words, 'domestic') ? 'domestic' : haul}[^/]*/with-rf`],
    [RAIL, 'rail/freight-train'],
    ['sea|ocean|ship|container', 'cargo-ship/container-ship/average'],
    ['vans?', 'vans/average[^/]*/unknown'],
    [`${LORRY}|road|haulage`, 'hgv-all-diesel/all-hgvs/average-laden'],
  ]);
  return mode && `freighting-goods/${mode}`;
};

function vehicle({ words, code }: Clues): string | undefined {
  const own = says(words, OWN) && !says(words, NOT_OWN);
  if (says(words, 'plug in|phev|motorbikes?|motorcycles?|bikes?|bicycles?|cycl(e|ing)')) return;
  const fuel = first(words, [
    ['hybrid', 'hybrid'],
    ['electric|evs?|bev', 'battery-electric-vehicle'],
    ['diesel', 'diesel'],
    ['petrol', 'petrol'],
  ]);
  const car = `cars-by-size/average-car/${fuel ?? 'unknown'}`;
  const van = `vans/average[^/]*/${fuel ?? 'unknown'}`;
  const sheet = (usual: string): string =>
    fuel?.startsWith('battery') ? 'uk-electricity-for-evs' : usual;
  if (says(words, LORRY)) {
    return own ? 'delivery-vehicles/hgv-all-diesel/all-hgvs/average-laden' : undefined;
  }
  if (says(words, 'vans?')) {
    return says(words, NOT_OWN) ? undefined : `${sheet('delivery-vehicles')}/${van}`;
  }
  if (own) return `${sheet('passenger-vehicles')}/${car}`;
  const driven = code === 'travel.road' || says(words, 'cars?|mileage|grey fleet|driving');
  return driven ? `business-travel-land/${car}` : undefined;
}

export const travel: Reader = (clues) => {
  const { words, code } = clues;
  // The publisher's factors are for business travel, which is another category.
  if (code === 'travel.commuting' || says(words, 'commut(e|es|ing|ers?)')) return;
  if (code === 'freight' || says(words, 'freight|haulage|cargo|courier|shipping')) {
    return says(words, OWN) ? vehicle(clues) : freight(clues);
  }
  const haul = first(words, [
    ['domestic', 'domestic'],
    ['short', 'short'],
    ['long', 'long'],
  ]);
  const seat = first(words, [
    ['premium economy', 'premium-economy-class'],
    ['business class', 'business-class'],
    ['first class', 'first-class'],
  ]);
  const flight = `air/flights/${haul ?? 'international'}[^/]*/${seat ?? 'average-passenger'}/with-rf`;
  const line = first(words, [
    ['eurostar|international', 'international-rail'],
    ['underground|tube', 'london-underground'],
    ['trams?|light rail', 'light-rail-and-tram'],
  ]);
  const train = `land/rail/${line ?? 'national-rail'}`;
  const modes: Choice[] = [
    [AIR, flight],
    [`${RAIL}|eurostar|underground|tube|trams?`, train],
    ['taxis?|cabs?|minicabs?', 'land/taxis/regular-taxi'],
    ['bus|buses', 'land/bus/average-local-bus'],
    ['coach(es)?', 'land/bus/coach'],
    ['ferry|ferries', 'sea/ferry/average[^/]*'],
  ];
  if (modes.some(([pattern]) => says(words, pattern))) {
    const mode = says(words, 'fleet|cars?') ? undefined : only(words, modes);
    return mode && `business-travel-${mode}`;
  }
  if (code === 'travel.air') return `business-travel-${flight}`;
  return code === 'travel.rail' ? `business-travel-${train}` : vehicle(clues);
};

const OF_HOTELS =
  /\b(hotels?|accommodation|stays?|overnight|p?nights?|rooms?|business|travel|staff|total|number|no|of|in)\b/g;

/** Any other word is taken for the country. */
export const hotel: Reader = ({ words, code, kind }) => {
  if (code !== 'travel.hotel' && !says(words, 'hotels?|accommodation|overnight')) return;
  if (kind === null && code !== 'travel.hotel' && !says(words, 'hotels?|nights?')) return;
  const place = words.replace(OF_HOTELS, '').trim().replace(/ +/g, '-');
  const known = first(place, [
    ['london', 'uk-london'],
    ['us|usa', 'united-states'],
  ]);
  return `hotel-stay/hotel-stay/${known ?? (place || 'uk')}`;
};

export const homeworking: Reader = ({ words }) =>
  says(words, 'home ?working|working from home|wfh') ? 'homeworking/homeworking.*' : undefined;

import { only, type Choice } from './words';

/** The codes are those of the official table by SIC. */
const INDUSTRIES: Choice[] = [
  ['electricity', '35.1'],
  ['(?<!(medical|bottled|industrial) )gas(?! oil)', '35.2-3'],
  ['water(?! coolers?)', '36'],
  ['sewerage|sewage|wastewater', '37'],
  ['waste|recycling', '38'],
  ['rail|trains?', '49.1-2'],
  ['taxis?|bus|buses|haulage', '49.3-5'],
  ['air (travel|fares?|freight)|airfares?|flights?', '51'],
  ['postage|postal|couriers?', '53'],
  ['hotels?', '55'],
  ['catering|restaurants?|meals', '56'],
  ['telephones?|telecoms?|telecommunications?|broadband', '61'],
  ['software|(it|computer) (services|support|consultancy)', '62'],
  ['computer (hardware|equipment)|it (hardware|equipment)|laptops?|computers', '26'],
  ['insurance(?<!national insurance)', '65.1-2'],
  ['legal|solicitors?', '69.1'],
  ['accountancy|accounting|audit fees?|bookkeeping', '69.2'],
  ['(?<!(it|computer) )consultancy|management consult(ing|ants?)', '70'],
  ['advertising|marketing|market research', '73'],
  ['recruitment|agency staff', '78'],
  ['security (services|guards?)', '80'],
  ['cleaning(?! (materials|products|supplies))|landscaping', '81'],
  ['training|education', '85'],
  ['drugs|pharmaceuticals?|medicines?', '21'],
  ['paper|stationery', '17'],
  ['printing', '18'],
  ['furniture', '31'],
  ['uniforms?|clothing|workwear', '14'],
  ['construction|building works?', '41.2'],
];

export const industryFor = (words: string): string | undefined => only(words, INDUSTRIES);

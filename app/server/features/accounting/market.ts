import { UK, type Contract, type ResidualMix, type Supply } from '../../../contract/carbon-book';
import { SOURCES } from '../../../contract/factors';
import type { Policy } from './activity';
import { factorYearOf, unitsIn } from './choose-factor';
import { lengthOf } from './days';
import type { Line, Outcome } from './lines';
import { messages } from './messages';
import { daysOfContract, type Stretch } from './stretches';

/** Scope 2 use, and the parts of it that certificates have taken so far. */
export interface Purchase {
  line: Line;
  supply: Supply;
  /** In one unit of the records. */
  kwh: number;
  contract?: Contract;
  certified: [certificates: Contract, part: number][];
}

function supplyOf({ working: { source, scope }, stretch }: Line): Supply | undefined {
  if (scope !== null && scope !== 2) return undefined;
  if (source === SOURCES.heat) return 'heat';
  if (source === SOURCES.cooling) return 'cooling';
  const { code } = stretch.activity.indicator;
  const isElectric = code === 'energy.electricity' || (scope === 2 && code === null);
  return source === SOURCES.electricity || isElectric ? 'electricity' : undefined;
}

const reachOf = ({ locations }: Contract): number => locations.length || Number.MAX_SAFE_INTEGER;

/** One for fewer sites or days comes first, since it has nowhere else to go. */
const narrowestFirst = (a: Contract, b: Contract): number =>
  reachOf(a) - reachOf(b) || lengthOf(daysOfContract(a)) - lengthOf(daysOfContract(b));

export function purchasesIn(outcomes: Outcome[]): Purchase[] {
  return outcomes.flatMap(({ obstacle, stretch, lines: [line] }) => {
    // A contract prices what it covers even while the location-based factor is missing.
    const supply = obstacle?.problem !== 'noFactor' && line && supplyOf(line);
    const kwh = supply && unitsIn(stretch.activity, 'kWh');
    if (!line || !supply || !kwh) return [];
    const [contract] = stretch.contracts
      .filter((one) => one.kwh === null && one.supply === supply)
      .sort(narrowestFirst);
    return [{ line, supply, kwh, contract, certified: [] }];
  });
}

const uncertified = ({ certified }: Purchase): number =>
  certified.reduce((left, [, part]) => left - part, 1);

/** Shares certificates evenly over the use that they can cover, and gives the kWh of each that are used. */
export function certify(
  purchases: Purchase[],
  contracts: Contract[],
  amountOf: (stretch: Stretch) => number,
): Map<string, number> {
  const used = new Map<string, number>();
  for (const certificates of contracts.filter(({ kwh }) => kwh).sort(narrowestFirst)) {
    const open = purchases.filter(
      ({ line, supply, contract }) =>
        supply === certificates.supply &&
        contract?.value !== 0 &&
        line.stretch.contracts.includes(certificates),
    );
    const wanting = open.reduce(
      (sum, one) =>
        sum + amountOf(one.line.stretch) * one.line.portion * one.kwh * uncertified(one),
      0,
    );
    const taken = Math.max(0, Math.min(certificates.kwh ?? 0, wanting));
    used.set(certificates.id, taken);
    if (taken === 0) continue;
    for (const one of open)
      one.certified.push([certificates, (uncertified(one) * taken) / wanting]);
  }
  return used;
}

function residualMixOf(stretch: Stretch, year: number, { book }: Policy): ResidualMix | undefined {
  const home = book.settings.country ?? UK;
  return book.residualMixes
    .filter((mix) => (mix.country ?? home) === (stretch.site.country ?? home) && mix.year <= year)
    .sort((a, b) => b.year - a.year)[0];
}

/** Rounding leaves about this much of a use that certificates cover in full. */
const NOTHING = 1e-12;

function linesOf(purchase: Purchase, policy: Policy): Line[] {
  const { line, supply, kwh, contract, certified } = purchase;
  const priced = (
    part: number,
    value: number,
    name: string,
    set: string,
    year: number | null = null,
    standsInFor?: number,
  ): Line => ({
    ...line,
    portion: line.portion * part,
    rate: value * kwh,
    ofProduct: false,
    working: { ...line.working, factor: { value, per: 'kWh', name, set, year }, standsInFor },
  });

  function remainder(part: number): Line {
    if (contract) return priced(part, contract.value, contract.name, messages.contract);
    const year = factorYearOf(line.stretch.days.from, policy);
    const mix = supply === 'electricity' && residualMixOf(line.stretch, year, policy);
    if (mix) {
      const [set, later] = [`${mix.reference} ${mix.year}`, mix.year < year ? year : undefined];
      return priced(part, mix.value, messages.residualMix, set, mix.year, later);
    }
    const { factor } = line.working;
    const renamed = factor && { ...factor, name: messages.fallback(factor.name) };
    const working = { ...line.working, factor: renamed, fallback: line.rate !== null };
    return { ...line, portion: line.portion * part, working };
  }

  const left = uncertified(purchase);
  return [
    ...certified
      .filter(([, part]) => part > NOTHING)
      .map(([{ value, name }, part]) => priced(part, value, name, messages.certificates)),
    ...(left > NOTHING ? [remainder(left)] : []),
  ];
}

/** All of the location-based lines, with those of Scope 2 priced by what was bought. */
export function marketLines(located: Line[], purchases: Purchase[], policy: Policy): Line[] {
  const bought = new Map(purchases.map((purchase) => [purchase.line, purchase]));
  return located.flatMap((line) => {
    const purchase = bought.get(line);
    return purchase ? linesOf(purchase, policy) : [line];
  });
}

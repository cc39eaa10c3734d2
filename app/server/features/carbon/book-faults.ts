import { carbonMessages as messages } from '../../../contract/carbon';
import {
  countryName,
  UK,
  type Book,
  type Contract,
  type Rule,
} from '../../../contract/carbon-book';
import type { Scope } from '../../platform/database';
import { chooseFactor } from '../accounting';
import { loadLibrary, loadSets, type Library } from '../factors';
import { findDimension, type Reader } from '../query';

export type Known = Reader['snapshot'];

type Faults = (string | false | undefined)[];

function repeats<T>(items: T[], keyOf: (item: T) => string, nameOf = keyOf): Faults {
  const last = new Map(items.map((item, at) => [keyOf(item), at]));
  return items.map((item, at) => last.get(keyOf(item)) !== at && messages.repeated(nameOf(item)));
}

function ruleFault(rule: Rule, known: Known, library: Library): string | undefined {
  if (!known.indicators.some(({ id }) => id === rule.indicator))
    return messages.missing('indicator');
  for (const { member } of rule.conditions) findDimension(known, member);
  const { factor } = rule;
  if (factor === null) return rule.reason ? undefined : messages.needsReason;
  const [newest] = library.yearsOf(factor);
  if (!newest) return messages.noFactor(factor);
  const unfit = known.streams
    .filter(({ indicator }) => indicator.id === rule.indicator)
    .map((stream) => chooseFactor(factor, stream, newest.set.year ?? 0, library))
    .map((choice) =>
      'problem' in choice && choice.problem === 'unit' ? choice.message : undefined,
    );
  return unfit.every(Boolean) ? unfit[0] : undefined;
}

/** A contract for named sites may lie over one for all of them, and then comes first. */
function overlaps(contracts: Contract[]): Faults {
  const slots = new Map<string, Contract>();
  return contracts
    .filter(({ kwh }) => kwh === null)
    .sort((a, b) => a.from.localeCompare(b.from))
    .flatMap((contract) =>
      (contract.locations.length > 0 ? [...new Set(contract.locations)] : [0]).map((location) => {
        const earlier = slots.get(`${contract.supply} ${location}`);
        slots.set(`${contract.supply} ${location}`, contract);
        return (
          earlier && earlier.to >= contract.from && messages.overlap(earlier.name, contract.name)
        );
      }),
    );
}

/** The first thing that is wrong with a book. A rule that stood before may have lost its factor since. */
export async function faultIn(
  scope: Scope,
  book: Book,
  before: Book,
  known: Known,
): Promise<string | undefined> {
  const { rules, sets, factors, sites, contracts, residualMixes, targets, settings } = book;
  const library = await loadLibrary(scope, book);
  const names = new Map(
    known.places.filter(({ kind }) => kind === 'location').map(({ id, name }) => [id, `"${name}"`]),
  );
  const stood = new Set(before.rules.map(({ id, factor }) => `${id} ${factor}`));
  const isNew = ({ id, factor }: Rule): boolean => factor === null || !stood.has(`${id} ${factor}`);
  const located = [
    ...sites.map(({ location }) => location),
    ...contracts.flatMap((one) => one.locations),
  ];
  const faults: Faults = [
    (await loadSets(scope, sets)).length < sets.length && messages.missing('factor set'),
    located.some((id) => !names.has(id)) && messages.missing('location'),
    ...[rules, contracts, targets].flatMap((list) =>
      repeats<{ id: string }>(list, ({ id }) => `The id "${id}"`),
    ),
    ...repeats(
      factors,
      ({ id, year }) => `${id} ${year}`,
      ({ name, year }) => `"${name}" for ${year ?? 'any year'}`,
    ),
    ...repeats(
      sites,
      ({ location }) => String(location),
      ({ location }) => `The site ${names.get(location)}`,
    ),
    ...repeats(
      residualMixes,
      ({ country, year }) =>
        `The residual mix for ${countryName(country ?? settings.country ?? UK)} in ${year}`,
    ),
    ...rules.filter(isNew).map((rule) => ruleFault(rule, known, library)),
    ...sites.map(
      ({ location, opened, closed }) =>
        Boolean(opened && closed && closed < opened) &&
        messages.backwards(`The site ${names.get(location)}`),
    ),
    ...contracts.map(({ name, from, to }) => to < from && messages.backwards(`"${name}"`)),
    ...overlaps(contracts),
    ...targets.map(
      ({ name, baseYear, targetYear }) => targetYear <= baseYear && messages.backwards(`"${name}"`),
    ),
    ...targets.map(
      ({ name, path, reductionPercent }) =>
        path === 'compound' && reductionPercent === 100 && messages.neverZero(name),
    ),
  ];
  return faults.find((fault) => typeof fault === 'string');
}

import {
  groupingsOf,
  memberOf,
  type Filter,
  type Query,
  type ScopedMeasure,
} from 'tessera-esg/registry';
import { countryName } from '../../../contract/carbon-book';
import { filterText } from '../../../contract/filter-words';
import type { Side } from '../../../contract/report-content';
import { titleOfCode, type Listed } from '../query';
import { isEmissions, reshaped, sidesOf, type Desk } from './asking';
import { profileOf } from './series';
import { sideWords as words } from './side-words';

const FLOOR_AREA = 'emissions.floorArea';
const or = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function valueText(name: string, value: string | null): string {
  if (value === null) return words.empty;
  if (name === 'kpiCode') return `“${titleOfCode(value)}”`;
  if (name === 'country') return countryName(value);
  return name === 'scope' ? value : `“${value}”`;
}

function conditionText(filter: Filter): string {
  const text = filterText(filter, ({ member, values = [] }) => {
    const name = member.slice(member.indexOf('.') + 1);
    const subject = words.subjects[name] ?? words.its(titleOfCode(name).toLowerCase());
    return [subject, or.format(values.map((value) => valueText(name, value)))];
  });
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

function methodOf(desk: Desk, side: ScopedMeasure, names: string[], isRatio: boolean): string {
  const { methods } = words;
  if (isEmissions(side)) return methods.emissions;
  if (side.member === 'emissions.energy') return methods.energy;
  if (side.member === FLOOR_AREA) return methods.floorArea;
  if (side.member === 'esg.count') return methods.count;
  const way = desk.indicators.get(names[0] ?? '')?.aggregation;
  if (!way) return '';
  return way === 'level' && isRatio ? methods.average : methods[way];
}

export function describeSides(desk: Desk, query: Query): Promise<Side[]> {
  const sides = sidesOf(query);
  const describe = async (side: ScopedMeasure): Promise<Side> => {
    const [column] = (await desk.ask(reshaped(query, [side]))).measures;
    const hasRecords = side.member !== FLOOR_AREA && column?.total !== null;
    const indicators = hasRecords ? (await profileOf(desk, query, [side])).indicators : [];
    const kind = typeof side.indicator === 'string' ? [side.indicator] : [];
    const filters: Filter[] = [
      ...kind.map((code): Filter => ({
        member: 'esg.kpiCode',
        operator: 'equals',
        values: [code],
      })),
      ...(query.filters ?? []),
      ...(side.filters ?? []),
    ];
    return {
      title: column?.title ?? side.member,
      indicators,
      conditions: filters.map(conditionText),
      method: methodOf(desk, side, indicators, sides.length > 1),
    };
  };
  return Promise.all(sides.map(describe));
}

/** What lists the rows of each side. The register's floor area has none. */
export function listingsOf(query: Query): (Listed | undefined)[] {
  const sides = sidesOf(query);
  const groupings = groupingsOf(query).map(memberOf);
  return sides.map((side) =>
    side.member === FLOOR_AREA
      ? undefined
      : {
          query: reshaped(query, [side], groupings),
          weighing: sides.length > 1 ? 'side' : 'total',
        },
  );
}

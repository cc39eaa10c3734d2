import { viewFileMessages as messages } from '../../../contract/view-files';
import type { Scope } from '../../platform/database';
import { keptIds, loadAliases, loadIndicators } from '../catalogue';
import { confirmedDataSets } from '../data-sets';
import { isRecord, rewritten, type Json } from './json';

// Ids mean nothing in another installation, so a file names its indicators and data sets.

const isDataSetFilter = (part: unknown): part is Json & { values: unknown[] } =>
  isRecord(part) && String(part.member).endsWith('.dataSet') && Array.isArray(part.values);

export async function withNames(scope: Scope, content: unknown): Promise<unknown> {
  const [indicators, dataSets] = [await loadIndicators(scope), await confirmedDataSets(scope)];
  const kept = await keptIds(scope, 'indicator');
  return rewritten(content, (part) => {
    if (isDataSetFilter(part)) {
      const values = part.values.map((value) => {
        const found = dataSets.find(({ id }) => String(id) === value);
        return found ? { id: found.id, name: found.fileName } : value;
      });
      return { ...part, values };
    }
    if (!isRecord(part) || !part.member) return part;
    const wanted = kept.get(Number(part.indicator)) ?? part.indicator;
    const name = indicators.find(({ id }) => id === wanted)?.name;
    return name === undefined ? part : { ...part, indicator: { name } };
  });
}

/** Puts this organisation's ids in, and warns of each name that it does not have. */
export async function withIds(
  scope: Scope,
  file: Json,
  warn: (text: string) => void,
): Promise<Json> {
  const [indicators, dataSets] = [
    await loadAliases(scope, 'indicator'),
    await confirmedDataSets(scope),
  ];

  function dataSetId({ id, name }: Json): number | undefined {
    const named = dataSets.filter(({ fileName }) => fileName === name);
    return (named.find((each) => each.id === id) ?? named.at(-1))?.id;
  }

  /** A dashboard that is limited to nothing could never show anything. */
  function staysLimited(limit: unknown): boolean {
    const filter = isRecord(limit) && limit.filter;
    const [only, other] =
      isDataSetFilter(filter) && filter.operator === 'equals' ? filter.values : [];
    if (!isRecord(only) || other || dataSetId(only)) return true;
    warn(messages.liftedLimit(String(only.name)));
    return false;
  }

  function resolved(part: unknown): unknown {
    if (isDataSetFilter(part)) {
      const values = part.values.map((value) => {
        if (!isRecord(value)) return value;
        if (!dataSetId(value)) warn(messages.missingDataSet(String(value.name)));
        return String(dataSetId(value) ?? value.name);
      });
      return { ...part, values };
    }
    if (!isRecord(part) || !isRecord(part.indicator)) return part;
    const { indicator, ...measure } = part;
    const { name } = part.indicator;
    if (typeof name !== 'string') return part;
    if (indicators.has(name)) return { ...part, indicator: indicators.get(name) };
    warn(messages.missingIndicator(name));
    const byName = { member: 'esg.kpi', operator: 'equals', values: [name] };
    return { title: name, ...measure, filters: [byName, ...[measure.filters ?? []].flat()] };
  }

  const filters = Array.isArray(file.filters) ? file.filters.filter(staysLimited) : file.filters;
  const entries = Object.entries({ ...file, filters });
  return Object.fromEntries(entries.map(([key, each]) => [key, rewritten(each, resolved)]));
}

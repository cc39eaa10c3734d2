import {
  changeBetween,
  formatRange,
  formatValue,
  NO_VALUE,
  valueParts,
  type Change,
  type QueryResult,
} from 'tessera-esg/registry';
import { changeText } from '../kit/change';
import { messages as kitMessages } from '../kit/messages';
import { messages } from './messages';

/** Everything that the widget says, before it is fitted. */
export interface Headline {
  figure: string;
  unit: string;
  /** The exact figure when the headline is shortened, or why there is none. */
  detail?: string;
  change?: Pick<Change, 'direction' | 'tone'> & { text: string; ranges: [string, string] };
}

export function headlineOf(result: QueryResult, abbreviate: boolean, compare: boolean): Headline {
  const [column] = result.measures;
  if (!column || column.total === null) {
    const reason = column?.totalReason;
    return {
      figure: NO_VALUE,
      unit: '',
      detail: reason ? kitMessages.reasons[reason] : kitMessages.noData,
    };
  }
  const { total, unit, goodDirection } = column;
  const compact = abbreviate && unit !== '%' && Math.abs(total) >= 1e6;
  const headline = {
    ...valueParts(total, unit, { compact }),
    detail: compact ? formatValue(total, unit) : undefined,
  };
  const before = result.previous?.totals[0];
  if (!compare || !result.previous || !result.dateRange || typeof before !== 'number')
    return headline;

  const change = changeBetween(before, total, goodDirection);
  const { direction, tone } = change;
  const text = changeText(change, unit);
  const ranges: [string, string] = [
    formatRange(result.dateRange),
    messages.against(formatRange(result.previous.dateRange)),
  ];
  return { ...headline, change: { direction, tone, text, ranges } };
}

import { isIsoDate, shiftDays, shiftMonths } from 'tessera-esg/registry';
import {
  MOST_TEMPLATE_ROWS,
  sourceMessages as messages,
  type TemplatePicks,
} from '../../../../contract/data-set-sources';
import { Refusal } from '../../../platform/errors';
import { anyPeriod } from '../read/periods';
import { textOf } from '../read/table';
import type { Defaults } from './defaults';
import type { TemplateRow } from './sheet';
import type { TemplateIndicator } from './template-indicators';

const MONTHS_IN = { month: 1, quarter: 3, year: 12 };

function periodsOf({ from = '', to = '', frequency = 'month' }: TemplatePicks): TemplateRow[] {
  const wrong = [from, to].find((day) => !isIsoDate(day) || !anyPeriod(day));
  if (wrong !== undefined) throw new Refusal(messages.notADay(wrong));
  if (to < from) throw new Refusal(messages.backwards);
  const startOf = (at: number): string => shiftMonths(from, at * MONTHS_IN[frequency]);
  const periods: TemplateRow[] = [];
  for (let at = 0; startOf(at) <= to; at++) {
    const end = shiftDays(startOf(at + 1), -1);
    periods.push({ Date: startOf(at), End_Date: end < to ? end : to });
  }
  return periods;
}

function linesOf(text = ''): string[] {
  const names = [...new Set(text.split('\n').map(textOf).filter(Boolean))];
  return names.length > 0 ? names : [''];
}

function chosen(all: TemplateIndicator[], keys: string | undefined): TemplateIndicator[] {
  if (keys === undefined) return all.filter(({ isDefault }) => isDefault);
  const wanted = keys.split(',').filter(Boolean);
  const stranger = wanted.find((key) => !all.some((one) => one.key === key));
  if (stranger) throw new Refusal(messages.noSuchIndicator(stranger));
  if (wanted.length === 0) throw new Refusal(messages.noIndicators);
  return all.filter(({ key }) => wanted.includes(key));
}

/** A row for each period, place and indicator, with only the figure left to type. */
export function templateRows(defaults: Defaults, own: TemplatePicks): TemplateRow[] {
  const picks = { ...defaults.picks, ...own };
  const indicators = chosen(defaults.indicators, own.indicators);
  const rowsOf = (isWhole: boolean): TemplateRow[] =>
    indicators
      .filter((one) => Boolean(one.isWhole) === isWhole)
      .flatMap(({ name, unit, cells, parts }) =>
        parts.map((part) => ({ ...cells, ...part, Indicator: name, Data_Unit: unit })),
      );
  const [local, whole, periods] = [rowsOf(false), rowsOf(true), periodsOf(picks)];
  const [locations, departments] = [linesOf(picks.location), linesOf(picks.department)];
  const places = locations.length * departments.length;
  if (periods.length * (places * Math.max(1, local.length) + whole.length) > MOST_TEMPLATE_ROWS) {
    throw new Refusal(messages.tooManyRows);
  }
  const placed = locations.flatMap((Location) =>
    departments.flatMap((Department) => local.map((row) => ({ ...row, Location, Department }))),
  );
  const shared = { Segment: defaults.type, Company: textOf(picks.company) };
  return periods.flatMap((period) =>
    [...placed, ...whole].map((row) => ({ ...shared, ...period, ...row })),
  );
}

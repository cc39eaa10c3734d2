import { shiftDays, shiftMonths, type Calendar, type DateRange } from 'tessera-esg/registry';
import { array, object, string, type InferType } from 'yup';
import { accountMessages, requiredText } from '../../../../contract/accounts';
import { isoDate } from '../../../../contract/query';
import type { Period } from '../../../../contract/report-content';
import { reportMessages, type ReportFields } from '../../../../contract/reports';
import { words } from './words';

const day = isoDate.required(accountMessages.required);

/** Ids are text here, as a list to choose from gives them. */
export const settingsSchema = object({
  topics: array(string().required()).min(1, reportMessages.needsTopic).required(),
  name: requiredText.label(words.name),
  carryFrom: string().defined(),
  start: day.label(words.start),
  end: day
    .label(words.end)
    .test('order', reportMessages.backwards, (end, { parent }) => !end || end >= parent.start),
  approver: string().defined(),
  others: array(string().required()).required(),
});
export type Settings = InferType<typeof settingsSchema>;

const FEWEST_YEARS = 5;
const MOST_YEARS = 20;

/** This year and the ones before, back to the last with records. Financial years lead. */
export function usualPeriods({ today, fiscalYearStart }: Calendar, covered?: DateRange): Period[] {
  const yearOf = (day: string): number => Number(day.slice(0, 4));
  // The financial year that holds the last record may start in the year before.
  const toLastRecord = yearOf(today) - yearOf(covered?.[1] ?? today) + 2;
  const length = Math.min(Math.max(FEWEST_YEARS, toLastRecord), MOST_YEARS);
  const years = Array.from({ length }, (_, at) => yearOf(today) - at);
  const from = (start: string, label: string): Period => ({
    label,
    start,
    end: shiftDays(shiftMonths(start, 12), -1),
  });
  const calendar = years.map((year) => from(`${year}-01-01`, String(year)));
  if (fiscalYearStart === '01-01') return calendar;
  const fiscal = years.map((year) =>
    from(`${year}-${fiscalYearStart}`, words.fiscal(`${year}/${String(year + 1).slice(2)}`)),
  );
  return [...fiscal.filter(({ start }) => start <= today), ...calendar];
}

export const hasRecords = (
  { start, end }: Pick<Period, 'start' | 'end'>,
  [first, last]: DateRange,
): boolean => start <= last && end >= first;

/** The latest period with records that has ended, or else one that has not, or the latest ended. */
export function likelyPeriod(
  periods: Period[],
  today: string,
  covered?: DateRange,
): Period | undefined {
  const hasEnded = ({ end }: Period): boolean => end < today;
  const filled = periods.filter((period) => covered && hasRecords(period, covered));
  return filled.find(hasEnded) ?? filled[0] ?? periods.find(hasEnded);
}

export function periodOn(
  periods: Period[],
  dates: Pick<Period, 'start' | 'end'>,
): Period | undefined {
  return periods.find(({ start, end }) => start === dates.start && end === dates.end);
}

export function toFields(settings: Settings, periods: Period[]): ReportFields {
  const { topics, name, carryFrom, start, end, approver, others } = settings;
  return {
    topics,
    reportName: name,
    carryFrom: Number(carryFrom) || undefined,
    period: { start, end },
    reportPeriod: periodOn(periods, settings)?.label,
    reviewers: approver ? [...new Set([approver, ...others])].map(Number) : [],
  };
}

import { shiftDays, shiftMonths, type Calendar } from 'tessera-esg/registry';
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

const YEARS_OFFERED = 5;

/** This year and the ones before, the newest first. Financial years lead, where they differ. */
export function usualPeriods({ today, fiscalYearStart }: Calendar): Period[] {
  const years = Array.from({ length: YEARS_OFFERED }, (_, at) => Number(today.slice(0, 4)) - at);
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

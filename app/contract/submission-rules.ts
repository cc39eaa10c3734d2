import { fieldMessages } from './field-rules';
import { attributed, isEmissions, sumOf } from './submission-figures';
import {
  FIGURE_PLACES,
  submissionMessages as messages,
  type Answer,
  type RoundContent,
} from './submissions';
import type { WantedIndicator } from './wanted-indicators';

const FIGURE = new RegExp(`^-?\\d{1,12}(\\.\\d{1,${FIGURE_PLACES}})?$`);

const isShare = (text: string): boolean =>
  FIGURE.test(text) && !text.startsWith('-') && Number(text) <= 100;

export const valueIn = ({ figures }: Pick<Answer, 'figures'>, key: string): string =>
  figures.find((figure) => figure.key === key)?.value ?? '';

export interface Fault {
  /** A figure's position among the wanted indicators, or another field's name. */
  field: number | 'share' | 'basis';
  message: string;
}

function faultIn(value: string, wanted: WantedIndicator, isFinal: boolean): string | undefined {
  if (!value) return isFinal && wanted.isRequired ? fieldMessages.required(wanted.name) : undefined;
  if (!FIGURE.test(value)) return messages.notFigure(wanted.name);
  return value.startsWith('-') && isEmissions(wanted) ? messages.negative(wanted.name) : undefined;
}

/** A draft may have gaps, which a final answer may not. */
export function faultsOf(answer: Answer, wanted: WantedIndicator[], isFinal: boolean): Fault[] {
  const faults = wanted.flatMap((indicator, field): Fault[] => {
    const message = faultIn(valueIn(answer, indicator.key), indicator, isFinal);
    return message ? [{ field, message }] : [];
  });
  const given = wanted.filter(({ key }) => valueIn(answer, key));
  if (isFinal && faults.length + given.length === 0)
    faults.push({ field: 0, message: messages.noFigures });
  if (answer.share && !isShare(answer.share))
    faults.push({ field: 'share', message: messages.badShare });
  if (isFinal && given.some(isEmissions)) {
    if (!answer.share) faults.push({ field: 'share', message: fieldMessages.required('Share') });
    if (!answer.basis) faults.push({ field: 'basis', message: fieldMessages.required('Basis') });
  }
  return faults;
}

/** The sound figures of an answer, with the customer's part of those that are emissions. */
export function workedOut(
  answer: Pick<Answer, 'figures' | 'share'>,
  wanted: WantedIndicator[],
): Pick<RoundContent, 'figures' | 'attributed'> {
  const figures = wanted.flatMap((indicator) => {
    const value = valueIn(answer, indicator.key);
    if (faultIn(value, indicator, false) || !value) return [];
    const isShared = isEmissions(indicator) && isShare(answer.share);
    const part = isShared ? attributed(value, indicator.unit, answer.share) : null;
    return [{ ...indicator, value, attributed: part }];
  });
  const parts = figures.flatMap((figure) => figure.attributed ?? []);
  return { figures, attributed: parts.length > 0 ? sumOf(parts) : null };
}

import { formatRange, type DateRange } from 'tessera-esg/registry';

/** The code of the refusal. Make the same call again, with the reason in the header. */
export const NEEDS_REASON = 'restatement/needs-reason';
/** Its value is percent-encoded. */
export const REASON_HEADER = 'x-tessera-reason';
export const LONGEST_REASON = 500;

export const restatementMessages = {
  needsReason: (dates: DateRange): string =>
    `This can change the figures of ${formatRange(dates)}, which an approved report covers, so it needs a reason.`,
  badReason: `The reason must be percent-encoded text of at most ${LONGEST_REASON} characters.`,
  confirm: (fileName: string): string => `Added ${fileName}`,
  restore: (fileName: string): string => `Restored ${fileName}`,
  withdraw: (fileName: string): string => `Withdrew ${fileName}`,
  carbon: 'Changed how emissions are calculated',
  meaning: (indicator: string): string => `Changed the meaning of ${indicator}`,
  merge: 'Merged two names, or undid a merge',
};

export function reasonHeaders(reason: string): Record<string, string> {
  return { [REASON_HEADER]: encodeURIComponent(reason) };
}

import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { ReportDetail } from '../../../../contract/reports';
import { useOwnStorage } from '../../../ui/own-storage';
import { AT } from '../reading/stops';

/** The keys of the sections that this reader has opened in this round, in this browser. */
export function useOpened({ id, round }: ReportDetail): string[] {
  const kept = useOwnStorage<{ round: number; keys: string[] }>(`review.${id}`);
  const at = useSearchParams()[0].get(AT);
  const stored = kept.read();
  const keys = [...new Set([...(stored?.round === round ? stored.keys : []), ...(at ? [at] : [])])];
  useEffect(() => {
    kept.write({ round, keys });
  });
  return keys;
}

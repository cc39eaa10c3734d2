import { useState } from 'react';
import { carbonApi, type Suggestion } from '../../../../contract/carbon';
import { countryName, HOME_ZONES, UK } from '../../../../contract/carbon-book';
import type { Reading } from '../../../../contract/data-set-preview';
import type { DataSetStatus } from '../../../../contract/data-sets';
import { factorsApi, type SetInUse } from '../../../../contract/factor-api';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { emissionWords as words } from './messages';

export type Offered = Suggestion & { indicator: string };

export interface Offer {
  items: Offered[];
  /** The indicators to accept on confirming. */
  ticked: string[];
  tick(indicator: string, on: boolean): void;
  /** Why rows start unticked. */
  doubt?: string;
  /** Set if the file begins before the UK factors do. */
  tooEarly?: string;
  pending: boolean;
  /** Set if the suggestions could not be had. */
  retry?: () => void;
}

function whyAbroad(country: string | null, zone: string): string | undefined {
  if (country) return country === UK ? undefined : words.abroad(countryName(country));
  return HOME_ZONES.test(zone) ? undefined : words.otherZone(zone);
}

function whyTooEarly(from: string | null, sets: SetInUse[]): string | undefined {
  const years = sets.flatMap(({ kind, year }) =>
    year && (kind === 'starter' || kind === 'official') ? year : [],
  );
  const first = Math.min(...years);
  return from && years.length > 0 && from < String(first) ? words.tooEarly(first) : undefined;
}

/** The factors that confirming a file can accept along with it. */
export function useOffer({ indicators }: DataSetStatus, { totals, from }: Reading): Offer {
  const { timeZone } = useUser().organisation;
  const [choices, setChoices] = useState(new Map<string, boolean>());
  const bare = new Set(totals.filter((one) => !one.factored).map((one) => one.indicator));
  const measured = indicators
    .filter(({ name, aggregation }) => aggregation === 'sum' && bare.has(name))
    .map(({ name, unit, code }) => ({ name, unit, code }));
  const enabled = measured.length > 0;
  const suggested = useCall(
    carbonApi.suggestFactors,
    { body: { indicators: measured } },
    // Confirming refreshes every call, when these have just been settled.
    { enabled, gcTime: 0, staleTime: 'static' },
  );
  const book = useCall(carbonApi.book, {}, { enabled });
  const sets = useCall(factorsApi.listSets, {}, { enabled }).data?.items ?? [];
  const pending = enabled && (suggested.isPending || book.isPending);
  const items = pending ? [] : (suggested.data?.items ?? []);

  const offersUk = items.some(({ uk }) => uk);
  const reported = indicators.find(({ code }) => code === 'emissions');
  const abroad = whyAbroad(book.data?.book.settings.country ?? null, timeZone);
  const isTicked = ({ indicator, uk }: Offered): boolean =>
    choices.get(indicator) ?? !(reported || (abroad && uk));
  return {
    items,
    ticked: items.filter(isTicked).map(({ indicator }) => indicator),
    tick: (indicator, on) => setChoices(new Map(choices).set(indicator, on)),
    doubt: reported ? words.twice(reported.name) : offersUk ? abroad : undefined,
    tooEarly: offersUk ? whyTooEarly(from, sets) : undefined,
    pending,
    retry: suggested.isError ? () => void suggested.refetch() : undefined,
  };
}

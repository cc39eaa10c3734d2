import { findUnit } from 'tessera-esg/registry';
import { converted, rounded } from '../../../../contract/submission-figures';
import type { Offer, Sheet } from '../../../../contract/submission-sheets';
import { FIGURE_PLACES } from '../../../../contract/submissions';
import type { WantedIndicator } from '../../../../contract/wanted-indicators';
import type { Series } from './series';

const FILLERS = /^(total|emissions?|ghg|use|used|usage|consumption|of|the|number)$/;

/** The words that tell one indicator from another. */
const gistOf = (name: string): string =>
  (name.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [])
    .filter((word) => !FILLERS.test(word))
    .join(' ');

/** A figure that states no unit, or one that is not listed, may be anything: the supplier can say. */
function valueFor({ value, unit }: Series, wanted: WantedIndicator): string | undefined {
  if (value === null) return undefined;
  const isOpen = unit === null || !(findUnit(unit) ?? findUnit(wanted.unit));
  const result = isOpen ? value : converted(value, unit, wanted.unit);
  return result && rounded(result, FIGURE_PLACES);
}

function offersFor(wanted: WantedIndicator, all: Series[]): Offer[] {
  const offers = all.flatMap((series, id): Offer[] => {
    const { name, unit, how, records, months } = series;
    const value = valueFor(series, wanted);
    return value ? [{ id, name, unit, how, records, months, value, isSuggested: false }] : [];
  });
  const named = offers.filter(({ name }) => name.toLowerCase() === wanted.name.toLowerCase());
  const alike = offers.filter(({ name }) => gistOf(name) === gistOf(wanted.name));
  // One indicator may come in two units. Two indicators that both fit are for the supplier to settle.
  const isOne = new Set(alike.map(({ name }) => name)).size === 1;
  const suggested = named.length > 0 || !isOne ? named : alike;
  return offers.map((offer) => ({ ...offer, isSuggested: suggested.includes(offer) }));
}

export function matchesOf(wanted: WantedIndicator[], series: Series[]): Sheet['matches'] {
  return wanted.map((indicator) => ({ key: indicator.key, offers: offersFor(indicator, series) }));
}

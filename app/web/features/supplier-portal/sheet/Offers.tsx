import { Callout, Checkbox } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { unitLabel } from 'tessera-esg/registry';
import { sumOf } from '../../../../contract/submission-figures';
import type { Offer } from '../../../../contract/submission-sheets';
import type { WantedIndicator } from '../../../../contract/wanted-indicators';
import { exactly } from '../../submissions';
import { sheetWords as words } from '../messages';

interface Props {
  wanted: WantedIndicator;
  offers: Offer[];
  chosen: number[];
  /** How many calendar months the period touches. */
  months: number;
  onChange: (chosen: number[]) => void;
}

function noteOn({ value, how, records, unit }: Offer, wanted: string): string {
  const stated = unit === null ? words.noUnit : words.convertedFrom(unitLabel(unit));
  const isAsWanted = unitLabel(unit ?? '') === unitLabel(wanted);
  return [exactly(value, wanted), words.how[how](records), !isAsWanted && stated]
    .filter(Boolean)
    .join(', ');
}

/** The figures of a sheet that one wanted indicator could be made of. */
export function Offers({
  wanted: { name, unit },
  offers,
  chosen,
  months,
  onChange,
}: Props): ReactNode {
  const ticked = offers.filter(({ id }) => chosen.includes(id));
  const values = ticked.map(({ value }) => value);
  const partial = ticked.filter((offer) => offer.how === 'sum' && offer.months < months);
  return (
    <fieldset className="sheet-offers">
      <legend>
        <bdi>{name}</bdi>
        {values.length > 0 && <bdi dir="ltr">{exactly(sumOf(values), unit)}</bdi>}
      </legend>
      {offers.length === 0 && (
        <small className="muted">
          <bdi>{words.noOffers}</bdi>
        </small>
      )}
      {offers.map((offer) => (
        <Checkbox
          key={offer.id}
          checked={chosen.includes(offer.id)}
          onChange={({ target }) =>
            onChange(
              target.checked ? [...chosen, offer.id] : chosen.filter((id) => id !== offer.id),
            )
          }
        >
          <span>
            <bdi>{offer.name}</bdi>
            <small className="muted submission-note">
              <bdi>{noteOn(offer, unit)}</bdi>
            </small>
          </span>
        </Checkbox>
      ))}
      {partial.map((offer) => (
        <Callout key={offer.id} intent="warning" icon={null} compact role="status">
          <bdi>{words.partial(offer.name, offer.months, months)}</bdi>
        </Callout>
      ))}
    </fieldset>
  );
}

import Big from 'big.js';
import type { EmissionScope } from '../../../../contract/factors';
import { headingOf, isFuel, slug, type Figures, type Labels } from './labels';

export interface Line {
  id: string;
  scope: EmissionScope;
  labels: Labels;
  value: number | null;
}

const KWH_IN_GJ = 1000 / 3.6;

/** Null if none of the parts is published. */
function sum(...parts: (number | null)[]): number | null {
  const published = parts.filter((part) => part !== null);
  if (published.length === 0) return null;
  return published.reduce((total, part) => total.plus(part), Big(0)).toNumber();
}

const placeOf = (labels: Labels): string =>
  [labels.sheet, headingOf(labels), ...labels.details, labels.unit].map(slug).join('/');

/** Gathers for a line what other sheets say of the same thing. It goes by labels, as ids are recent. */
export function figuresFrom(lines: Line[]): (line: Line) => Figures {
  const values = new Map(lines.map(({ labels, value }) => [placeOf(labels), value]));

  return ({ labels, value }) => {
    const on = (sheet: string, other: Partial<Labels> = {}): number | null =>
      values.get(placeOf({ ...labels, sheet, ...other })) ?? null;
    const none = { value, kwh: null, upstream: null, losses: null };
    const burnt = (): number | null => on('SECR kWh pass & delivery vehs');
    const charged = (): number | null => on('SECR kWh UK electricity for EVs');
    const vehicleUpstream = (): number | null =>
      on('WTT- pass vehs & travel- land') ?? on('WTT- delivery vehs & freight');

    if (isFuel(labels)) {
      const perGj = on(labels.sheet, { unit: 'GJ' });
      const perKwh =
        on(labels.sheet, { unit: 'kWh (Gross CV)' }) ??
        on(labels.sheet, { unit: 'kWh' }) ??
        (perGj && perGj / KWH_IN_GJ);
      const converts = value && perKwh && !/^(kWh|GJ)/.test(labels.unit);
      const kwh = converts ? Number((value / perKwh).toPrecision(10)) : null;
      return { ...none, kwh, upstream: on(`WTT- ${labels.sheet}`) };
    }

    switch (slug(labels.sheet)) {
      case 'uk-electricity':
        return {
          ...none,
          upstream: sum(
            on('WTT- UK electricity', { heading: 'UK electricity (generation)' }),
            on('WTT- UK electricity', { heading: 'UK electricity (T&D)' }),
          ),
          losses: on('Transmission and distribution', { heading: 'T&D- UK electricity' }),
        };
      case 'heat-and-steam': {
        const made = on('WTT- heat and steam');
        if (!/^District/i.test(labels.details.join())) return { ...none, upstream: made };
        const lost = (sheet: string, heading: string): number | null =>
          on(sheet, { heading, details: ['5% loss'] });
        return {
          ...none,
          upstream: sum(made, lost('WTT- heat and steam', 'district heat & steam distribution')),
          losses: lost('Transmission and distribution', 'Distribution - district heat & steam'),
        };
      }
      case 'passenger-vehicles':
      case 'delivery-vehicles':
        return { ...none, kwh: burnt(), upstream: vehicleUpstream() };
      case 'uk-electricity-for-evs':
        return {
          value,
          kwh: charged(),
          // A hybrid has one well-to-tank figure for both its fuels, which goes with its Scope 1.
          upstream: /Hybrid/i.test(labels.details.join()) ? null : vehicleUpstream(),
          losses: on('UK electricity T&D for EVs'),
        };
      case 'business-travel-land':
        return { ...none, kwh: sum(burnt(), charged()) };
      default:
        return none;
    }
  };
}

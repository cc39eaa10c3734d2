import type { Fact, FactCube, Occasion, StoredMeasure } from '../../platform/facts';
import { limitedGroups } from '../surveys';
import { assumptionsInUse } from './assumptions';
import { factsOf, OF_UPLOADS_AND_SURVEY } from './facts';
import { limitedDays, type Monthly } from './monthly';
import { uploaded, uploadedAbsence } from './uploaded';

/** In whole units of currency: pence would claim more than an estimate knows. */
function costed(rows: Monthly[], price: number, measure: string, cause: string): Fact[] {
  return rows.map(({ date, places, amount }) => {
    const total = Math.round(amount * price);
    return { date, places, labels: { cause }, values: { total, [measure]: total } };
  });
}

async function load(occasion: Occasion): Promise<Fact[]> {
  const { dayCost, leaverCost, outputLost, workingDays, dayHours } = await assumptionsInUse(
    occasion.actor,
  );
  const absence = await uploadedAbsence(occasion, dayHours);
  const leavers = await uploaded(occasion, 'leavers');
  const limited = limitedDays(await limitedGroups(occasion.actor), workingDays);
  return [
    ...costed(absence, dayCost, 'absence', 'Absence'),
    ...costed(leavers, leaverCost, 'turnover', 'Turnover'),
    ...costed(limited, (dayCost * outputLost) / 100, 'lostProductivity', 'Lost productivity'),
    ...factsOf(leavers, 'leavers'),
  ];
}

const cost = (title: string): StoredMeasure => ({
  title,
  aggregation: 'sum',
  isMoney: true,
  goodDirection: 'down',
});

export const costsCube: FactCube = {
  ...OF_UPLOADS_AND_SURVEY,
  name: 'costs',
  title: 'Estimated costs',
  access: 'insights_financial_outcomes',
  measures: {
    total: cost('Estimated cost'),
    absence: cost('Estimated cost of absence'),
    turnover: cost('Estimated cost of turnover'),
    lostProductivity: cost('Estimated cost of lost productivity'),
    leavers: {
      title: 'Leavers costed',
      aggregation: 'sum',
      goodDirection: 'down',
      lacks: ['cause'],
    },
  },
  dimensions: { cause: 'Cause of cost' },
  load: (_scope, _timeZone, occasion) => load(occasion),
};

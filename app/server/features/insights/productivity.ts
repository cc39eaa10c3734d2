import type { Fact, FactCube, Occasion, StoredMeasure } from '../../platform/facts';
import { limitedGroups } from '../surveys';
import { assumptionsInUse } from './assumptions';
import { factsOf, OF_UPLOADS_AND_SURVEY } from './facts';
import { heldMonthly, limitedDays, matchedBy } from './monthly';
import { uploaded, uploadedAbsence } from './uploaded';

async function load(occasion: Occasion): Promise<Fact[]> {
  const { workingDays, dayHours } = await assumptionsInUse(occasion.actor);
  const absence = await uploadedAbsence(occasion, dayHours);
  const headcount = heldMonthly(await uploaded(occasion, 'people.headcount'));
  const limited = limitedDays(await limitedGroups(occasion.actor), workingDays);
  return [
    ...factsOf(absence, 'absenceDays'),
    ...factsOf(
      limited.map((row) => ({ ...row, amount: Math.round(row.amount) })),
      'limitedDays',
    ),
    ...factsOf(matchedBy(absence, headcount), 'ratedAbsence'),
    ...factsOf(matchedBy(headcount, absence), 'workingDays', workingDays / 12),
  ];
}

const days = (title: string): StoredMeasure => ({
  title,
  aggregation: 'sum',
  unit: 'days',
  goodDirection: 'down',
});

export const productivityCube: FactCube = {
  ...OF_UPLOADS_AND_SURVEY,
  name: 'productivity',
  title: 'Productivity',
  access: ['insights_productivity', 'insights_financial_outcomes'],
  measures: {
    absenceDays: days('Days of absence'),
    absenceRate: { title: 'Absence rate', ratio: ['ratedAbsence', 'workingDays'] },
    limitedDays: days('Days limited by health'),
    ratedAbsence: days('Days of absence where headcount is known'),
    workingDays: { ...days('Working days where absence is known'), goodDirection: 'neutral' },
  },
  dimensions: {},
  load: (_scope, _timeZone, occasion) => load(occasion),
};

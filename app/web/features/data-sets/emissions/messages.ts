import { nameOfOne } from '../../../../contract/factors';
import { listed } from '../../../../contract/listed';

export const emissionWords = {
  title: 'Emissions',
  help: 'Confirming also works out the emissions of what is ticked, in this file and in later ones. Each year takes its own factor, and the newest is shown.',
  uk: 'These are UK factors. If a site is elsewhere, set its country in the',
  register: 'site register',
  activity: 'Activity',
  factor: 'Factor',
  scope: 'Scope',
  set: 'From',
  leftOut: 'Left out',
  scopeName: (scope: number | null): string => (scope ? `Scope\u00a0${scope}` : ''),
  figure: (value: number, unit: string): string =>
    `${value.toLocaleString('en', { maximumSignificantDigits: 6 })} kg CO2e per ${nameOfOne(unit)}`,
  abroad: (country: string): string =>
    `UK factors are not ticked, as your organisation's country is ${country}.`,
  otherZone: (zone: string): string =>
    `UK factors are not ticked, as your time zone (${zone}) suggests that you are elsewhere.`,
  twice: (name: string): string =>
    `Nothing is ticked, as "${name}" already holds emissions and they could count twice.`,
  tooEarly: (first: number): string =>
    `The UK factors in use begin in ${first}. Earlier activity has no emissions until you import its year under Carbon › Factors.`,
  noSuggestions: 'No factors could be suggested. You can confirm, and choose them later.',
  retry: 'Try again',
  notAccepted: (reason: string): string =>
    `The data is confirmed, but its factors were not saved. ${reason.replace(/\.?$/, '.')}`,
  uncalculated: (names: string[]): string =>
    `Emissions are not yet calculated for ${listed(names, 3)}.`,
  importYears: 'Import the missing years in Carbon › Factors',
  matching: 'Choose factors in Carbon › Matching',
};

export {
  account,
  BASES,
  totalOf,
  type Accounts,
  type Amount,
  type Basis,
  type Records,
  type Selected,
} from './account';
export { chooseFactor, factorYearOf, unitsIn } from './choose-factor';
export { isMoney, mayEmit, surelyEmits, type Activity, type Policy } from './activity';
export { cadenceOf, partsOf, type Cadence } from './cadence';
export { isContested, methodOf, rankOf, streamsBySite, type Contest } from './contests';
export * from './days';
export type { Line, Working } from './lines';
export { categoryOfIndicator, sourceOfIndicator } from './sources';
export { unusualSites, type Stretch } from './stretches';
export { isSpendEstimate } from './supplier-figures';

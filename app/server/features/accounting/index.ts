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
export { isMoney, mayEmit, surelyEmits, type Activity, type Policy, type Step } from './activity';
export { chooseFactor, factorYearOf, unitsIn } from './choose-factor';
export { isContested, methodOf, rankOf, type Contest } from './contests';
export * from './days';
export type { Line, Outcome, Working } from './lines';
export { categoryOfIndicator, sourceOfIndicator } from './sources';
export { partsOf, type Stretch } from './stretches';

export { closePeriod, noteRestatement, restatementsOf } from './restatements';

export { sidesOf, type Asker } from './asking';
export { figuresOf, prefill } from './figures';
export { methodOf } from './method';
export { datesNamed } from './periods';
export { listingsOf } from './sides';

export { figuresOf, prefill, type Asker } from './figures';
export { methodOf } from './method';
export { datesNamed } from './periods';

export type { Asker } from './asking';
export { figuresOf, prefill } from './figures';
export { methodOf } from './method';
export { datesNamed } from './periods';

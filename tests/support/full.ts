/** Whether this is `npm run test:full`. Otherwise large matrices are sampled and the slowest tests wait. */
export const FULL = Boolean(process.env.TESSERA_FULL_TESTS);

/** The folder of the official factor files, which are not part of the repository. */
export const FACTOR_FILES = '../shared/data/factors';

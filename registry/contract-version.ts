/**
 * The version of what a plugin relies on: this registry, the kit, React and yup. Raise it for any
 * change that would break a plugin that is already built. Additions keep it.
 */
export const CONTRACT_VERSION = 1;

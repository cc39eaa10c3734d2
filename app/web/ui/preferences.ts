import {
  DEFAULT_RANGE,
  type Direction,
  type RangeChoice,
  type ThemeMode,
} from 'tessera-esg/registry';
import { createStore, type StoreApi } from 'zustand';
import { persist } from 'zustand/middleware';

/** What this browser keeps between visits. */
export interface Preferences {
  mode: ThemeMode;
  direction: Direction;
  range: RangeChoice;
}

export type PreferenceStore = StoreApi<Preferences>;

export function createPreferences(): PreferenceStore {
  const defaults = (): Preferences => ({
    mode: matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
    direction: 'ltr',
    range: DEFAULT_RANGE,
  });
  return createStore<Preferences>()(
    persist(defaults, {
      name: 'tessera.preferences',
      version: 1,
    }),
  );
}

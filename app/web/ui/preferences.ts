import { DEFAULT_RANGE, type Direction, type RangeChoice } from 'tessera-esg/registry';
import { createStore, type StoreApi } from 'zustand';
import { persist } from 'zustand/middleware';

export const THEME_CHOICES = ['light', 'dark', 'system'] as const;
export type ThemeChoice = (typeof THEME_CHOICES)[number];

/** What this browser keeps between visits. */
export interface Preferences {
  mode: ThemeChoice;
  direction: Direction;
  range: RangeChoice;
}

export type PreferenceStore = StoreApi<Preferences>;

export function createPreferences(): PreferenceStore {
  const defaults = (): Preferences => ({
    mode: 'system',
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

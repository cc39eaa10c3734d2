import { Classes } from '@blueprintjs/core';
import { useSyncExternalStore } from 'react';
import { THEMES, type Direction, type Theme, type ThemeMode } from 'tessera-esg/registry';
import { useStore } from 'zustand';
import type { PreferenceStore, Preferences, ThemeChoice } from './preferences';
import { useServices } from './services';

const SYSTEM_IS_DARK = '(prefers-color-scheme: dark)';

export function themeVariables(theme: Theme): Record<string, string> {
  return Object.fromEntries(
    Object.entries(theme).map(([name, value]) => [
      `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`,
      value,
    ]),
  );
}

function onSystemChange(notify: () => void): () => void {
  const system = matchMedia(SYSTEM_IS_DARK);
  system.addEventListener('change', notify);
  return () => system.removeEventListener('change', notify);
}

function modeOf(choice: ThemeChoice): ThemeMode {
  if (choice === 'light' || choice === 'dark') return choice;
  return matchMedia(SYSTEM_IS_DARK).matches ? 'dark' : 'light';
}

function applyAppearance({ mode: choice, direction }: Preferences): void {
  const mode = modeOf(choice);
  const root = document.documentElement;
  root.dir = direction;
  root.dataset.theme = mode;
  document.body.classList.toggle(Classes.DARK, mode === 'dark');
  for (const [name, value] of Object.entries(themeVariables(THEMES[mode]))) {
    root.style.setProperty(name, value);
  }
}

/** Keeps the page in the chosen theme and direction, as they or the system's theme change. */
export function followAppearance(preferences: PreferenceStore): void {
  const apply = (): void => applyAppearance(preferences.getState());
  apply();
  preferences.subscribe(apply);
  onSystemChange(apply);
}

export function useAppearance(): { theme: Theme; choice: ThemeChoice; direction: Direction } {
  const { preferences } = useServices();
  const choice = useStore(preferences, (state) => state.mode);
  const mode = useSyncExternalStore(onSystemChange, () => modeOf(choice));
  const direction = useStore(preferences, (state) => state.direction);
  return { theme: THEMES[mode], choice, direction };
}

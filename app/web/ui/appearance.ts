import { Classes } from '@blueprintjs/core';
import { THEMES, type Direction, type Theme } from 'tessera-esg/registry';
import { useStore } from 'zustand';
import type { Preferences } from './preferences';
import { useServices } from './services';

export function themeVariables(theme: Theme): Record<string, string> {
  return Object.fromEntries(
    Object.entries(theme).map(([name, value]) => [
      `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`,
      value,
    ]),
  );
}

export function applyAppearance({ mode, direction }: Preferences): void {
  const root = document.documentElement;
  root.dir = direction;
  root.dataset.theme = mode;
  document.body.classList.toggle(Classes.DARK, mode === 'dark');
  for (const [name, value] of Object.entries(themeVariables(THEMES[mode]))) {
    root.style.setProperty(name, value);
  }
}

export function useAppearance(): { theme: Theme; direction: Direction } {
  const { preferences } = useServices();
  const mode = useStore(preferences, (state) => state.mode);
  const direction = useStore(preferences, (state) => state.direction);
  return { theme: THEMES[mode], direction };
}

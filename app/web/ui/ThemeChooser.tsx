import { SegmentedControl } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useAppearance } from './appearance';
import { messages } from './messages';
import { THEME_CHOICES } from './preferences';
import { useServices } from './services';

export function ThemeChooser({ size }: { size?: 'small' }): ReactNode {
  const { preferences } = useServices();
  return (
    <SegmentedControl
      aria-label={messages.theme}
      fill
      size={size}
      value={useAppearance().choice}
      options={THEME_CHOICES.map((value) => ({ value, label: messages.themes[value] }))}
      onValueChange={(value) =>
        preferences.setState({ mode: THEME_CHOICES.find((each) => each === value) })
      }
    />
  );
}

import { FormGroup, SegmentedControl } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useAppearance } from '../../ui/appearance';
import { useServices } from '../../ui/services';
import { SettingsSection } from '../../ui/SettingsSection';
import { ThemeChooser } from '../../ui/ThemeChooser';
import { messages } from './messages';

export function Appearance(): ReactNode {
  const { preferences } = useServices();
  const { direction } = useAppearance();
  return (
    <SettingsSection title={messages.appearance} help={messages.appearanceHelp}>
      <div className="stack">
        <FormGroup label={messages.theme}>
          <ThemeChooser />
        </FormGroup>
        <FormGroup label={messages.direction}>
          <SegmentedControl
            aria-label={messages.direction}
            fill
            value={direction}
            options={[
              { value: 'ltr', label: messages.ltr },
              { value: 'rtl', label: messages.rtl },
            ]}
            onValueChange={(value) =>
              preferences.setState({ direction: value === 'rtl' ? value : 'ltr' })
            }
          />
        </FormGroup>
      </div>
    </SettingsSection>
  );
}

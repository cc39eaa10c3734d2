import type { ReactNode } from 'react';
import { Page } from '../../ui/Page';
import { SettingsSection } from '../../ui/SettingsSection';
import { LogoField } from './LogoField';
import { messages } from './messages';
import { OrganisationForm } from './OrganisationForm';
import { Places } from './Places';

export function OrganisationPage(): ReactNode {
  return (
    <Page
      title={messages.title}
      trail={[{ label: messages.management }]}
      description={messages.description}
    >
      <SettingsSection title={messages.details} help={messages.detailsHelp}>
        <OrganisationForm />
      </SettingsSection>
      <SettingsSection title={messages.logo} help={messages.logoHelp}>
        <LogoField />
      </SettingsSection>
      <SettingsSection title={messages.places} help={messages.placesHelp}>
        <Places />
      </SettingsSection>
    </Page>
  );
}

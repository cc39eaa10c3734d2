import type { ReactNode } from 'react';
import { Page } from '../../ui/Page';
import { SettingsSection } from '../../ui/SettingsSection';
import { messages } from './messages';
import { OrganisationForm } from './OrganisationForm';

export function OrganisationPage(): ReactNode {
  return (
    <Page title={messages.title} trail={[{ label: messages.management }]}>
      <SettingsSection title={messages.details} help={messages.detailsHelp}>
        <OrganisationForm />
      </SettingsSection>
    </Page>
  );
}

import { EyeOpen } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { onboardingApi } from '../../../contract/onboarding';
import { pillarsApi } from '../../../contract/pillars';
import { LinkButton } from '../../ui/LinkButton';
import { Page } from '../../ui/Page';
import { PageTabs, type PageTab } from '../../ui/PageTabs';
import { paths } from '../../ui/paths';
import { SettingsSection } from '../../ui/SettingsSection';
import { Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { messages } from './messages';
import { PillarsForm } from './PillarsForm';
import { ScreenList } from './ScreenList';
import { VideoForm } from './VideoForm';

function tab(name: 'screens' | 'video' | 'pillars', form: ReactNode): PageTab {
  const { title, help } = messages[name];
  const content = (
    <SettingsSection title={title} help={help}>
      {form}
    </SettingsSection>
  );
  return { name, label: title, content };
}

export function PlatformSettingsPage(): ReactNode {
  const screens = useCall(onboardingApi.screens, {});
  const video = useCall(onboardingApi.video, {});
  const pillars = useCall(pillarsApi.list, {});
  return (
    <Page
      title={messages.title}
      trail={[{ label: messages.studio }]}
      description={messages.help}
      actions={<LinkButton icon={<EyeOpen />} text={messages.preview} to={paths.hubWelcome} />}
    >
      <PageTabs
        label={messages.title}
        tabs={[
          tab('screens', <Loaded call={screens}>{(saved) => <ScreenList {...saved} />}</Loaded>),
          tab('video', <Loaded call={video}>{(saved) => <VideoForm {...saved} />}</Loaded>),
          tab('pillars', <Loaded call={pillars}>{(saved) => <PillarsForm {...saved} />}</Loaded>),
        ]}
      />
    </Page>
  );
}

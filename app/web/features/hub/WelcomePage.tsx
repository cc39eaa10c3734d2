import { Video } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Page } from '../../ui/Page';
import { paths } from '../../ui/paths';
import { Empty, Failed, Loading } from '../../ui/States';
import { useRefresh } from '../../ui/use-call';
import { messages } from './messages';
import { useWelcome } from './use-welcome';
import { WelcomeCard } from './WelcomeCard';

function Steps(): ReactNode {
  const { steps, error } = useWelcome();
  const [navigate, refresh] = [useNavigate(), useRefresh()];
  if (!steps) return error ? <Failed error={error} onRetry={() => void refresh()} /> : <Loading />;
  if (steps.length > 0)
    return <WelcomeCard steps={steps} onDone={() => void navigate(paths.hub)} />;
  return (
    <div className="card">
      <Empty
        icon={<Video size={20} />}
        title={messages.noWelcome}
        description={messages.noWelcomeHelp}
      />
    </div>
  );
}

export function WelcomePage(): ReactNode {
  return (
    <Page title={messages.welcome} trail={[{ label: messages.home, to: paths.hub }]}>
      <Steps />
    </Page>
  );
}

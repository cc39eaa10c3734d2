import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Page } from '../../ui/Page';
import { paths } from '../../ui/paths';
import { Loading } from '../../ui/States';
import { useUser } from '../../ui/user';
import { LatestNews, NewInLibrary } from '../content';
import { FollowedPosts, UpcomingEvents } from '../interest-groups';
import { SurveyPrompts } from '../surveys';
import { messages } from './messages';
import { useWelcome } from './use-welcome';
import { WelcomeCard } from './WelcomeCard';

function Today(): ReactNode {
  const { steps = [], isDone } = useWelcome();
  if (!isDone && steps.length > 0) return <WelcomeCard steps={steps} />;
  return (
    <>
      <SurveyPrompts />
      <LatestNews />
      <UpcomingEvents />
      <NewInLibrary />
      <div className="section-head">
        <h2>{messages.groups}</h2>
        <Link to={paths.hubGroups}>{messages.allGroups}</Link>
      </div>
      <FollowedPosts />
      {steps.length > 0 && (
        <Link className="hub-replay" to={paths.hubWelcome}>
          {messages.replay}
        </Link>
      )}
    </>
  );
}

export function HomePage(): ReactNode {
  const { firstName } = useUser();
  const { steps, error } = useWelcome();
  return (
    <Page title={messages.hello(firstName)} trail={[]}>
      {steps || error ? <Today /> : <Loading />}
    </Page>
  );
}

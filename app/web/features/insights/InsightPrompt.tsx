import { cloneElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { InsightName } from '../../../contract/insights';
import { can, type Permission } from '../../../contract/permissions';
import { LinkButton } from '../../ui/LinkButton';
import { paths } from '../../ui/paths';
import { Empty } from '../../ui/States';
import { useUser } from '../../ui/user';
import { messages } from './messages';
import { FEEDS, INSIGHT_ICONS } from './pages';

const WAYS: { feed: 'survey' | 'uploads' | 'hub'; text: string; to: string; needs: Permission }[] =
  [
    { feed: 'survey', text: messages.toSurveys, to: paths.surveys, needs: 'manage_surveys' },
    { feed: 'uploads', text: messages.toUpload, to: paths.upload, needs: 'manage_datasets_write' },
    { feed: 'hub', text: messages.toHub, to: paths.hub, needs: 'admin-portal-access' },
  ];

function useWays(page: InsightName): typeof WAYS {
  const { roles, limitedTo } = useUser();
  // An account that is limited to some places cannot manage surveys.
  const ways = WAYS.filter(({ feed }) => feed !== 'survey' || limitedTo.length === 0);
  return ways.filter(({ feed, needs }) => FEEDS[page][feed] && can(roles, needs));
}

/** A page with no figures: what feeds it, and the way there. */
export function InsightPrompt({ page }: { page: InsightName }): ReactNode {
  const ways = useWays(page);
  const isLimited = useUser().limitedTo.length > 0 && FEEDS[page].survey;
  const advice = isLimited ? messages.limited : ways.length > 0 ? '' : messages.askAdmin;
  return (
    <div className="card">
      <Empty
        icon={cloneElement(INSIGHT_ICONS[page], { size: 20 })}
        title={messages.noFigures}
        description={`${messages.fedBy[page]} ${advice}`}
      >
        {ways.map(({ to, text }, at) => (
          <LinkButton key={to} to={to} text={text} intent={at === 0 ? 'primary' : 'none'} />
        ))}
      </Empty>
    </div>
  );
}

/** The same in a line, under a page that is partly filled. */
export function FeedLinks({ page }: { page: InsightName }): ReactNode {
  return (
    <>
      {messages.fedBy[page]}
      {useWays(page).map(({ to, text }) => (
        <Link key={to} to={to} className="insight-link">
          {text}
        </Link>
      ))}
    </>
  );
}

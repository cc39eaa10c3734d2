import { Chat, Help, Inbox, Star } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { communicationsApi, type CommunicationKind } from '../../../contract/communications';
import { CardList } from '../../ui/CardList';
import { formatDayOf } from '../../ui/moments';
import { Page } from '../../ui/Page';
import { Empty } from '../../ui/States';
import { useUser } from '../../ui/user';
import { messages } from './messages';
import { Exchange, Stars, StatusTag } from './Parts';
import { SendDialog } from './SendDialog';

const WAYS = [
  ['question', <Help key="question" size={20} />],
  ['request', <Inbox key="request" size={20} />],
  ['feedback', <Star key="feedback" size={20} />],
] as const;

export function AskPage(): ReactNode {
  const { timeZone } = useUser().organisation;
  const [sending, setSending] = useState<CommunicationKind>();
  return (
    <Page title={messages.ask} trail={[]}>
      <div className="ask-ways">
        {WAYS.map(([kind, icon]) => (
          <button key={kind} type="button" className="card" onClick={() => setSending(kind)}>
            <span className="state-icon">{icon}</span>
            <strong>{messages.start[kind]}</strong>
            <span className="muted">{messages.startHelp[kind]}</span>
          </button>
        ))}
      </div>
      <div className="section-head">
        <h2>{messages.own}</h2>
      </div>
      <CardList
        label={messages.own}
        endpoint={communicationsApi.own}
        empty={
          <div className="card">
            <Empty
              icon={<Chat size={20} />}
              title={messages.noneOwn}
              description={messages.noneOwnHelp}
            />
          </div>
        }
      >
        {(item) => (
          <article className="card own-exchange">
            <div className="row">
              <bdi className="muted">
                {messages.kinds[item.kind]} · {formatDayOf(item.date, timeZone)}
              </bdi>
              {item.feedback && <Stars rating={item.feedback} />}
              <StatusTag status={item.status} />
            </div>
            <Exchange {...item} />
          </article>
        )}
      </CardList>
      {sending && <SendDialog kind={sending} onClose={() => setSending(undefined)} />}
    </Page>
  );
}

import { HTMLSelect } from '@blueprintjs/core';
import { Chat, ChevronRight, Circle, TickCircle, WarningSign } from '@blueprintjs/icons';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { Topic } from '../../../../contract/frameworks';
import { completenessOf, linkTo, stopsIn, type Stop } from './stops';
import { words } from './words';

export interface Marks {
  changed?: string[];
  /** The key of each thread that is still open. */
  threads?: (string | null)[];
}

interface OutlineProps extends Marks {
  topics: Topic[];
  stops: Stop[];
  open: Stop | undefined;
}

const ICONS = { answered: TickCircle, empty: Circle, warned: WarningSign };

function stateOf({ isAnswered, warnings }: Stop): keyof typeof ICONS {
  if (!isAnswered) return 'empty';
  return warnings.length > 0 ? 'warned' : 'answered';
}

export function Outline({
  topics,
  stops,
  open,
  changed = [],
  threads = [],
}: OutlineProps): ReactNode {
  const navigate = useNavigate();
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [box, link] = [list.current, list.current?.querySelector<HTMLElement>('[aria-current]')];
    // Not scrollIntoView, which would move the page too.
    const isHidden =
      box &&
      link &&
      Math.abs(link.offsetTop - box.scrollTop - box.clientHeight / 2) > box.clientHeight / 2 - 60;
    if (isHidden) box.scrollTop = link.offsetTop - box.clientHeight / 2;
  }, [open?.key]);

  const item = (stop: Stop): ReactNode => {
    const state = stateOf(stop);
    const Icon = ICONS[state];
    const comments = threads.filter((key) => key === stop.key).length;
    return (
      <Link key={stop.key} to={linkTo(stop.key)} aria-current={stop === open ? 'step' : undefined}>
        <Icon size={13} data-state={state} />
        <bdi>{stop.title}</bdi>
        <span className="visually-hidden">{words.states[state]}</span>
        {changed.includes(stop.key) && <span className="report-changed">{words.changed}</span>}
        {comments > 0 && <Chat size={12} title={words.openThreads(comments)} />}
      </Link>
    );
  };
  const option = ({ key, title }: Stop): ReactNode => (
    <option key={key} value={key}>
      {title}
    </option>
  );
  const loose = stops.filter(({ section }) => !section);
  const isShort = stops.length <= 16;
  return (
    <nav className="report-outline" aria-label={words.outline}>
      <HTMLSelect
        fill
        aria-label={words.outline}
        value={open?.key ?? ''}
        onChange={({ target }) => void navigate(linkTo(target.value))}
      >
        <option value="">{words.overview}</option>
        {loose.map(option)}
        {topics.map((topic) => (
          <optgroup key={topic.uuid} label={topic.name}>
            {stopsIn(stops, topic).map(option)}
          </optgroup>
        ))}
      </HTMLSelect>
      <div ref={list} className="card report-outline-list">
        <Link to={linkTo()} aria-current={open ? undefined : 'step'}>
          {words.overview}
        </Link>
        {loose.map(item)}
        {topics.map((topic) => {
          const own = stopsIn(stops, topic);
          const { done, all } = completenessOf(own);
          return (
            <details key={topic.uuid} open={isShort || open?.section?.topic.uuid === topic.uuid}>
              <summary>
                <ChevronRight size={13} className="mirrored" />
                <bdi>{topic.name}</bdi>
                <span
                  className="report-small"
                  dir="ltr"
                  title={words.answered(done, all)}
                >{`${done}/${all}`}</span>
              </summary>
              {own.map(item)}
            </details>
          );
        })}
      </div>
    </nav>
  );
}

import { ProgressBar } from '@blueprintjs/core';
import { ChevronRight } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { INTRODUCTION, type ReportContent } from '../../../../contract/report-content';
import { LinkButton } from '../../../ui/LinkButton';
import { Panel } from './Panel';
import { commonWarnings, completenessOf, linkTo, stopsIn, type Stop } from './stops';
import { words } from './words';

export function Completeness({
  content,
  stops,
}: {
  content: ReportContent;
  stops: Stop[];
}): ReactNode {
  const { pinned, topics } = content;
  return (
    <Panel
      title={words.completeness}
      help={pinned ? words.pinned(pinned.round) : words.live}
      action={
        <LinkButton
          to={linkTo(INTRODUCTION)}
          text={words.start}
          endIcon={<ChevronRight className="mirrored" />}
        />
      }
    >
      <ul className="report-completeness">
        {topics.map((topic) => {
          const own = stopsIn(stops, topic);
          const { done, all } = completenessOf(own);
          const first = own.find((stop) => !stop.isAnswered) ?? own[0];
          return (
            <li key={topic.uuid}>
              <Link to={linkTo(first?.key)}>
                <bdi>{topic.name}</bdi>
              </Link>
              <ProgressBar value={all ? done / all : 1} stripes={false} aria-label={topic.name} />
              <bdi className="report-small">{words.answered(done, all)}</bdi>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

/** Links to some stops, each with a few lines about it. */
export function StopList({
  stops,
  linesOf,
}: {
  stops: Stop[];
  linesOf?: (stop: Stop) => string[];
}): ReactNode {
  return (
    <ul className="report-stops">
      {stops.map((stop) => (
        <li key={stop.key}>
          <Link to={linkTo(stop.key)}>
            <bdi>{stop.title}</bdi>
          </Link>
          {linesOf?.(stop).map((line) => (
            <p key={line} className="muted">
              {line}
            </p>
          ))}
        </li>
      ))}
    </ul>
  );
}

const FEW = 5;

export function ToCheck({ stops }: { stops: Stop[] }): ReactNode {
  const empty = stops.filter(({ warnings }) => warnings.some(({ kind }) => kind === 'empty'));
  const common = commonWarnings(stops);
  const linesOf = ({ warnings }: Stop): string[] =>
    warnings.flatMap(({ kind, text }) => (kind === 'empty' || common.has(text) ? [] : text));
  const others = stops.filter((stop) => linesOf(stop).length > 0);
  return (
    <Panel
      title={words.warnings}
      help={empty.length + common.size + others.length === 0 ? words.noWarnings : undefined}
    >
      {empty.length > 0 && (
        <details className="report-more" open={empty.length <= FEW}>
          <summary>
            <bdi>{words.unanswered(empty.length)}</bdi>
          </summary>
          <StopList stops={empty} />
        </details>
      )}
      {[...common].map(([text, some]) => (
        <details key={text} className="report-more">
          <summary>
            <bdi>{words.alike(some.length, text)}</bdi>
          </summary>
          <StopList stops={some} />
        </details>
      ))}
      {others.length > 0 && <StopList stops={others} linesOf={linesOf} />}
    </Panel>
  );
}

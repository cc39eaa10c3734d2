import { Callout } from '@blueprintjs/core';
import { ChevronLeft, ChevronRight, WarningSign } from '@blueprintjs/icons';
import { useEffect, useRef, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { ReportContent } from '../../../../contract/report-content';
import type { Warning } from '../../../../contract/report-reading';
import { LinkButton } from '../../../ui/LinkButton';
import { SharedColors } from '../../dashboard';
import { Outline, type Marks } from './Outline';
import { Completeness, ToCheck } from './Overview';
import { AT, linkTo, stopsOf, type Stop } from './stops';
import { words } from './words';

interface WalkProps extends Marks {
  content: ReportContent;
  /** The overview's cards before and after its own. */
  lead?: ReactNode;
  overview?: ReactNode;
  body: (stop: Stop) => ReactNode;
  /** Cards under a stop's own. */
  below?: (stop: Stop) => ReactNode;
  /** The kinds of warning that the body shows in its own way. */
  unsaid?: Warning['kind'][];
}

function StopHead({ stop: { key, title, section } }: { stop: Stop }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // The keyboard and a screen reader start again from the top of each stop.
  useEffect(() => heading.current?.focus({ preventScroll: true }), [key]);
  const place = new Set(section && [section.standard.name, section.disclosure.name]);
  place.delete(section?.requirement.name ?? '');
  if (section && !section.requirement.rules.required) place.add(words.optional);
  return (
    <div className="report-stop-head">
      {place.size > 0 && <p className="report-small">{[...place].join(' · ')}</p>}
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
    </div>
  );
}

/** A report one stop at a time, beside its outline. */
export function Walk({
  content,
  lead,
  overview,
  body,
  below,
  unsaid = [],
  ...marks
}: WalkProps): ReactNode {
  const wanted = useSearchParams()[0].get(AT);
  const stops = stopsOf(content);
  const at = stops.findIndex(({ key }) => key === wanted);
  const [open, next] = [stops[at], stops[at + 1]];
  useEffect(() => {
    scrollTo(0, 0);
  }, [wanted]);
  const guidance = open?.section?.requirement.guidance ?? words.introductionGuidance;
  const warnings = open?.warnings.filter(({ kind }) => !unsaid.includes(kind)) ?? [];
  return (
    <div className="report-walk">
      <Outline topics={content.topics} stops={stops} open={open} {...marks} />
      {open ? (
        <div className="stack" key={open.key}>
          <article className="card report-stop">
            <StopHead stop={open} />
            {guidance && (
              <aside className="report-guidance" aria-label={words.guidance}>
                <h3 className="eyebrow">{words.guidance}</h3>
                <p>{guidance}</p>
              </aside>
            )}
            <div className="stack report-answer">
              {warnings.length > 0 && (
                <Callout intent="warning" icon={<WarningSign />} compact>
                  {warnings.map(({ text }) => (
                    <p key={text}>{text}</p>
                  ))}
                </Callout>
              )}
              <SharedColors>{body(open)}</SharedColors>
            </div>
          </article>
          {below?.(open)}
          <div className="row report-steps">
            <LinkButton
              to={linkTo(stops[at - 1]?.key)}
              icon={<ChevronLeft className="mirrored" />}
              text={words.previous}
            />
            <bdi className="report-small">{words.position(at + 1, stops.length)}</bdi>
            <LinkButton
              to={linkTo(next?.key)}
              endIcon={<ChevronRight className="mirrored" />}
              text={next ? words.next : words.finish}
            />
          </div>
        </div>
      ) : (
        <div className="stack">
          {lead}
          <Completeness content={content} stops={stops} />
          <ToCheck stops={stops} />
          {overview}
        </div>
      )}
    </div>
  );
}

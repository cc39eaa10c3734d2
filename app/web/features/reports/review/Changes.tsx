import { diffArrays } from 'diff';
import { useMemo, type ReactNode } from 'react';
import type { ReportContent } from '../../../../contract/report-content';
import { changesIn } from '../../../../contract/report-reading';
import { StopList } from '../reading/Overview';
import { Panel } from '../reading/Panel';
import type { Stop } from '../reading/stops';
import { figureChange, settingChanges, sidesOf } from './round-text';
import { words as all } from './words';

const words = all.changes;

/** Past this many changed words, the two texts are shown whole. */
const LONGEST_DIFF = 2000;

/** A number stays whole. Scripts that use no spaces go by character. */
const tokensOf = (text: string): string[] =>
  text.match(/\s+|[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[^\s\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+/gu) ??
  [];

function WordDiff({ was, now }: { was: string; now: string }): ReactNode {
  const pieces = useMemo(
    () =>
      diffArrays(tokensOf(was), tokensOf(now), { maxEditLength: LONGEST_DIFF }) ?? [
        { value: [was], added: false, removed: true },
        { value: [now], added: true, removed: false },
      ],
    [was, now],
  );
  return (
    <p className="report-typed report-diff">
      {pieces.map(({ value, added, removed }, at) => {
        if (!added && !removed) return value.join('');
        const Mark = added ? 'ins' : 'del';
        return (
          <Mark key={at}>
            <span className="visually-hidden">{added ? words.added : words.removed}</span>
            {value.join('')}
          </Mark>
        );
      })}
    </p>
  );
}

interface Rounds {
  title: string;
  before: ReportContent;
  now: ReportContent;
}

/** What changed in one section, word by word. Nothing if it is the same. */
export function SectionChanges({ title, before, now, at }: Rounds & { at: string }): ReactNode {
  const parts = changesIn(before, now, at);
  if (parts.length === 0) return null;
  return (
    <section className="report-changes" aria-label={title}>
      <h3 className="eyebrow">{title}</h3>
      <dl className="report-query">
        {parts.map((part) => {
          const [was, is] = sidesOf(part, before, now, at);
          return (
            <div key={part}>
              <dt>{words.parts[part]}</dt>
              <dd>{was === is ? words.inDetail : <WordDiff was={was} now={is} />}</dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}

export function AllChanges({
  title,
  before,
  now,
  changed,
}: Rounds & { changed: Stop[] }): ReactNode {
  const settings = settingChanges(before, now);
  const linesOf = ({ key }: Stop): string[] => [
    words.partsChanged(changesIn(before, now, key).map((part) => words.parts[part])),
    ...figureChange(before, now, key),
  ];
  return (
    <Panel title={title} help={changed.length + settings.length === 0 ? words.none : undefined}>
      {settings.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {changed.length > 0 && <StopList stops={changed} linesOf={linesOf} />}
    </Panel>
  );
}

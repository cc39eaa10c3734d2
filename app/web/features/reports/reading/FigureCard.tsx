import { Tag } from '@blueprintjs/core';
import { ChevronRight } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import {
  answerTo,
  figureFor,
  type Figure,
  type ReportContent,
} from '../../../../contract/report-content';
import { amountText, statedIn, trendText } from '../../../../contract/report-reading';
import { DataTable } from '../../../ui/DataTable';
import { FigureTrace } from './FigureTrace';
import { words } from './words';

export interface AtProps {
  content: ReportContent;
  /** The key of the introduction or of a requirement. */
  at: string;
}

function toneOf({ goodDirection }: Figure, trend: number | null): 'good' | 'bad' | undefined {
  if (!trend || goodDirection === 'neutral') return undefined;
  return trend > 0 === (goodDirection === 'up') ? 'good' : 'bad';
}

function Breakdown({
  figure: { breakdown },
  period,
}: {
  figure: Figure;
  period: string;
}): ReactNode {
  if (!breakdown?.rows.length) return null;
  return (
    <DataTable
      label={breakdown.title}
      rows={breakdown.rows}
      columns={[
        { title: breakdown.title, cell: ({ label }) => <bdi>{label}</bdi> },
        { title: period, align: 'end', cell: (row) => <bdi>{amountText(row)}</bdi> },
        {
          title: words.figure.yearEarlier,
          align: 'end',
          cell: ({ previous, unit }) => <bdi>{amountText({ value: previous, unit })}</bdi>,
        },
      ]}
    />
  );
}

/** A requirement's figure, which leads to its query, factors and rows. Nothing without a source. */
export function FigureCard({ content, at, actions }: AtProps & { actions?: ReactNode }): ReactNode {
  const [isTraced, setTraced] = useState(false);
  const [figure, stated] = [figureFor(content, at), statedIn(content, at)];
  if (!figure || !stated) return null;
  const { override } = answerTo(content, at);
  const amount = amountText(stated);
  return (
    <div className="report-figure">
      <div className="report-figure-head">
        <button
          type="button"

          onClick={() => setTraced(true)}
        >
          <bdi className="report-amount" data-missing={stated.value === null}>
            {amount}
          </bdi>
          <span className="report-follow">
            {words.figure.follow}
            <ChevronRight size={12} className="mirrored" />
          </span>
        </button>
        <div className="row">
          {override && (
            <Tag minimal round className="report-tag" data-tone="improvements_needed">
              {words.figure.overridden}
            </Tag>
          )}
          {actions}
        </div>
      </div>
      <div className="report-figure-notes">
        <p>
          {words.figure.before(amountText(stated.previous))}
          {stated.trend !== null && (
            <>
              {' · '}
              <strong data-tone={toneOf(figure, stated.trend)}>{trendText(stated.trend)}</strong>
            </>
          )}
        </p>
        {override && <p>{words.figure.calculated(amountText(figure), override.reason)}</p>}
        {figure.value === null && figure.notes.map((note) => <p key={note}>{note}</p>)}
      </div>
      <Breakdown figure={figure} period={content.period.label} />
      {isTraced && <FigureTrace {...{ content, at, figure }} onClose={() => setTraced(false)} />}
    </div>
  );
}

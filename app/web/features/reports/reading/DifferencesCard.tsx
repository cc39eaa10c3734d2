import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ReportContent } from '../../../../contract/report-content';
import { amountText } from '../../../../contract/report-reading';
import type { Differences } from '../../../../contract/report-review';
import { DataTable } from '../../../ui/DataTable';
import { formatMoment } from '../../../ui/moments';
import { messages } from '../messages';
import { Panel } from './Panel';
import { linkTo, stopsOf } from './stops';
import { words as all } from './words';

const words = all.differences;

interface DifferencesCardProps {
  content: ReportContent;
  differences: Differences;
  timeZone: string;
}

/** Nothing while today's data gives the report's figures and nobody has restated any. */
export function DifferencesCard({
  content,
  differences,
  timeZone,
}: DifferencesCardProps): ReactNode {
  const { figures, restatements } = differences;
  const titles = new Map(stopsOf(content).map(({ key, title }) => [key, title]));
  return (
    <>
      {figures.length > 0 && (
        <Panel title={words.title} help={words.help} isTable>
          <DataTable
            label={words.title}
            rows={figures}
            columns={[
              {
                title: words.figure,
                cell: ({ key, part }) => (
                  <Link to={linkTo(key)}>
                    <bdi>{[titles.get(key), part].filter(Boolean).join(' · ')}</bdi>
                  </Link>
                ),
              },
              {
                title: words.pinned,
                align: 'end',
                cell: ({ pinned }) => <bdi>{amountText(pinned)}</bdi>,
              },
              { title: words.now, align: 'end', cell: ({ now }) => <bdi>{amountText(now)}</bdi> },
            ]}
          />
        </Panel>
      )}
      {restatements.length > 0 && (
        <Panel
          title={words.restatements}
          help={figures.length === 0 ? words.same : undefined}
          isTable
        >
          <DataTable
            label={words.restatements}
            rows={restatements}
            columns={[
              {
                title: messages.when,
                cell: ({ date }) => <bdi>{formatMoment(date, timeZone)}</bdi>,
              },
              { title: messages.who, cell: ({ by }) => <bdi>{by}</bdi> },
              { title: words.change, cell: ({ change }) => <bdi>{change}</bdi> },
              { title: words.reason, cell: ({ reason }) => <bdi>{reason}</bdi> },
            ]}
          />
        </Panel>
      )}
    </>
  );
}

import type { ReactNode } from 'react';
import { answerTo } from '../../../../contract/report-content';
import { filledText } from '../../../../contract/report-reading';
import { RichText } from '../../../ui/RichText';
import { Attachments } from './Attachments';
import { FigureCard, type AtProps } from './FigureCard';
import { PlacedChart } from './PlacedChart';
import { words } from './words';

export function Omission({
  reason,
  children,
}: {
  reason: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="report-omission">
      <h3 className="eyebrow">{words.omitted}</h3>
      <p className="report-typed">{reason}</p>
      {children}
    </div>
  );
}

/** An answer as its readers get it. */
export function AnswerView(props: AtProps): ReactNode {
  const { content, at } = props;
  const { value, omission, widgets } = answerTo(content, at);
  return (
    <>
      {omission ? (
        <Omission reason={omission} />
      ) : (
        <>
          <FigureCard {...props} />
          {value ? (
            <RichText html={filledText(content, at)} />
          ) : (
            <p className="muted">{words.noAnswer}</p>
          )}
          {widgets.map((placed) => (
            <PlacedChart key={placed.chart.key} {...props} placed={placed} />
          ))}
        </>
      )}
      <Attachments {...props} />
    </>
  );
}

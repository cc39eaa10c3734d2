import { ArrowRight } from '@blueprintjs/icons';
import { useId, useMemo, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { ALL_TIME, formatRange } from 'tessera-esg/registry';
import type { SummaryCard } from '../../../contract/views';
import { LinkButton } from '../../ui/LinkButton';
import { RichText } from '../../ui/RichText';
import { ChartBody, NO_PICKS, type Scope } from '../dashboard';
import { useRangeOf } from '../date-range';
import { BookmarkButton } from './BookmarkButton';
import { messages } from './messages';

export function SummaryCardView({ card }: { card: SummaryCard }): ReactNode {
  const { title, description, chartData, link, linkText } = card;
  const titleId = useId();
  return (
    <article className="card summary-card" aria-labelledby={titleId}>
      <header>
        <h2 id={titleId}>
          <bdi>{title}</bdi>
        </h2>
        <BookmarkButton view={{ ...card, viewTitle: title }} variant="minimal" size="small" />
      </header>
      <div className="summary-text muted">{description && <RichText html={description} />}</div>
      {chartData ? (
        <Headline {...chartData} link={link} />
      ) : (
        <p className="summary-blank muted">{messages.noHeadline}</p>
      )}
      <footer>
        <LinkButton
          to={link}
          variant="minimal"
          intent="primary"
          text={linkText}
          endIcon={<ArrowRight className="mirrored" />}
          aria-describedby={titleId}
        />
      </footer>
    </article>
  );
}

type HeadlineProps = NonNullable<SummaryCard['chartData']> & { link: string };

/** On the dates that the view opens on. Choosing anything in the chart opens the view. */
function Headline({ props: chart, dateRange, filters, link }: HeadlineProps): ReactNode {
  const navigate = useNavigate();
  const range = useRangeOf(dateRange);
  const scope = useMemo<Scope>(
    () => ({
      range: dateRange ? { ...range, choose: () => void navigate(link) } : range,
      fixed: filters.map(({ filter }) => filter),
      picks: NO_PICKS,
    }),
    [range, dateRange, filters, link, navigate],
  );
  const ownDates =
    chart.options.timeInsensitive || chart.query.timeDimensions?.some((each) => each.dateRange);
  return (
    <figure className="summary-chart">
      <figcaption>
        <bdi className="one-line">{chart.title}</bdi>
        {!ownDates && (
          <bdi className="muted" dir="ltr">
            {range.dates ? formatRange(range.dates) : ALL_TIME}
          </bdi>
        )}
      </figcaption>
      <ChartBody chart={chart} scope={scope} onEvent={() => void navigate(link)} />
    </figure>
  );
}

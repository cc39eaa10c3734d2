import type { ReactNode } from 'react';
import { formatValue, type WidgetViewProps } from 'tessera-esg/registry';
import { Briefing } from '../kit/Briefing';
import { inkOn } from '../kit/colors';
import { Notice } from '../kit/Notice';
import { markOf } from '../kit/results';
import { selectEvent } from '../kit/select-event';
import { areRatings, buildingsOf, LETTERS } from './bands';
import type { EpcOptions } from './definition';
import './epc.css';
import { measuresFor, wayUp } from './measures';
import { messages } from './messages';

export { tableOf } from './table';

/** Green to red, as on a certificate. The letter always stands beside the colour. */
const BAND_COLORS = ['#0b7d4b', '#3aa655', '#93c648', '#f6d32d', '#f5a65b', '#ee8033', '#d2293b'];

function paint(band: number): { background: string; color: string } {
  const background = BAND_COLORS[band] ?? 'none';
  return { background, color: inkOn(background) };
}

export default function BuildingRatings(view: WidgetViewProps<EpcOptions>): ReactNode {
  const { data, options, emit } = view;
  const { scale, tableRowCount, showMeasures } = options;
  const unit = data.main.measures[0]?.unit ?? null;
  if (!areRatings(data.main)) {
    return <Notice view={view} text={messages.notRatings} />;
  }
  const { rated, unread } = buildingsOf(data.main, scale, data.valid);
  if (rated.length === 0) return <Notice view={view} text={messages.noRatings} />;
  const notes = [
    rated.length > tableRowCount && messages.more(rated.length - tableRowCount),
    unread > 0 && messages.unread(unread),
    rated[0]?.rating !== undefined && messages.scales[scale],
    showMeasures && messages.assessor,
  ];
  return (
    <Briefing view={view} className="widget-epc">
      {options.showLegend && (
        <ol className="widget-epc-scale">
          {LETTERS.map((letter, band) => {
            const count = rated.filter((building) => building.band === band).length;
            return (
              <li key={letter} title={messages.inBand(count, letter)} data-empty={count === 0}>
                <b style={paint(band)}>{letter}</b>
                <small>{formatValue(count, null, { compact: true })}</small>
              </li>
            );
          })}
        </ol>
      )}
      <ol className="widget-briefing-rows">
        {rated.slice(0, tableRowCount).map((building, at) => {
          const { name, band, rating, date, categories } = building;
          const measures = showMeasures ? measuresFor(building, scale) : [];
          const points =
            rating === undefined ? undefined : formatValue(rating, unit, { compact: true });
          return (
            <li key={at}>
              <button
                type="button"
                onClick={(event) => emit(selectEvent(markOf(0, categories), event))}
              >
                <b
                  className="widget-epc-band"
                  style={paint(band)}
                  aria-label={messages.band(LETTERS[band] ?? '')}
                >
                  {LETTERS[band]}
                </b>
                <span className="widget-briefing-name">
                  <bdi>{name}</bdi>{' '}
                  <small>
                    <bdi>{messages.rated(points, date, building.expired)}</bdi>
                  </small>
                </span>
                <span className="widget-briefing-figure">
                  <bdi>{wayUp(building)}</bdi>
                </span>
                {measures.length > 0 && (
                  <small className="widget-epc-measures">
                    <bdi>{messages.try(measures)}</bdi>
                  </small>
                )}
              </button>
            </li>
          );
        })}
      </ol>
      <small>
        <bdi>{notes.filter(Boolean).join(' ')}</bdi>
      </small>
    </Briefing>
  );
}

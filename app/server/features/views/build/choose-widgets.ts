import {
  memberOf,
  type DataShape,
  type Registry,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import { sameValue, shapeOf } from '../../../../contract/suggestions';
import type { Idea } from './ideas';

export interface Choice extends Idea {
  shape: DataShape;
  widget: WidgetDefinition;
  /** The label whose values each have a colour. */
  colouredBy?: string;
}

const MOST_SHARE_CHARTS = 2;

/**
 * The best widget for each idea, with few charts of shares. Colours go by size, so a label colours
 * the charts of one measure only: that keeps each of its values in one colour.
 */
export function chooseWidgets(ideas: Idea[], registry: Registry): Choice[] {
  const choices: Choice[] = [];
  let shareCharts = 0;
  for (const idea of ideas) {
    const { field, groupings, dates, exact } = idea;
    const [first, second] = groupings.map(memberOf);
    const shape = {
      ...shapeOf({ ...field, dateRange: dates ?? field.dateRange }, groupings),
      exact,
    };
    const showsShares = (widget: WidgetDefinition): boolean =>
      widget.suits({ ...shape, additive: false }) === 0;
    const coloured = choices.filter(({ colouredBy }) => colouredBy === first);
    const keepsColours =
      coloured.length === 0 || coloured.some((one) => sameValue(one.field.measure, field.measure));
    const mayShare = keepsColours && shareCharts < MOST_SHARE_CHARTS;
    const widget = registry.suggest(shape).find((one) => mayShare || !showsShares(one));
    if (!widget) continue;
    if (showsShares(widget)) shareCharts++;
    choices.push({ ...idea, shape, widget, colouredBy: showsShares(widget) ? first : second });
  }
  return choices;
}

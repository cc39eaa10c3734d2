import { OVER_TIME, type Query, type Registry, type WidgetDefinition } from 'tessera-esg/registry';
import type { Fields, MeasureField } from '../../../contract/query';
import {
  categoryCount,
  sameMember,
  shapeOf,
  starterQuery,
  titleFor,
} from '../../../contract/suggestions';
import type { Offer } from './store';

function offer(widget: WidgetDefinition, query: Query, fields: Fields): Offer {
  const { type: chartType, version, size } = widget;
  return {
    size,
    chart: {
      chartType,
      version,
      title: titleFor(widget, query, fields),
      query,
      options: {},
      layouts: {},
    },
  };
}

export function widgetOffer(widget: WidgetDefinition, fields: Fields, shown: Query[]): Offer {
  return offer(widget, starterQuery(widget, fields, shown), fields);
}

function bestOffer(
  registry: Registry,
  field: MeasureField,
  dimensions: string[],
  fields: Fields,
): Offer | undefined {
  const [widget] = registry.suggest(shapeOf(field, dimensions));
  return widget && offer(widget, { measures: [field.measure], dimensions }, fields);
}

/** A measure shows over time, unless it covers one period only. */
export function measureOffer(
  registry: Registry,
  field: MeasureField,
  fields: Fields,
): Offer | undefined {
  return bestOffer(registry, field, categoryCount(field, OVER_TIME) > 1 ? [OVER_TIME] : [], fields);
}

/** A grouping breaks down the leading measure that has several of its values. */
export function groupingOffer(
  registry: Registry,
  member: string,
  fields: Fields,
): Offer | undefined {
  const field = fields.measures.find(({ groupings }) =>
    groupings.some((each) => sameMember(each.member, member) && each.values > 1),
  );
  return field && bestOffer(registry, field, [member], fields);
}

import type { TextTable, WidgetViewProps } from 'tessera-esg/registry';
import { figureCell, textTable } from '../kit/text-table';
import { areRatings, buildingsOf, LETTERS } from './bands';
import type { EpcOptions } from './definition';
import { measuresFor, wayUp } from './measures';
import { messages } from './messages';

export function tableOf({ data, options: { scale } }: WidgetViewProps<EpcOptions>): TextTable {
  const rated = areRatings(data.main) ? buildingsOf(data.main, scale, data.valid).rated : [];
  return textTable({
    columns: messages.columns.map((title, at) => ({ title, figures: at === 2 })),
    rows: rated.map((building) => [
      building.name,
      LETTERS[building.band] ?? '',
      figureCell(building.rating ?? null, null),
      messages.rated(undefined, building.date, building.expired),
      wayUp(building),
      messages.try(measuresFor(building, scale)),
    ]),
  });
}

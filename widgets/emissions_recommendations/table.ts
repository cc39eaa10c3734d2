import { formatValue, type TextTable, type WidgetViewProps } from 'tessera-esg/registry';
import { figureCell, textTable } from '../kit/text-table';
import type { RecommendationOptions } from './definition';
import { messages } from './messages';
import { areEmissions, recommend, roughly } from './recommend';

export function tableOf({ data, options }: WidgetViewProps<RecommendationOptions>): TextTable {
  const [column] = data.main.measures;
  const unit = column?.unit ?? null;
  const all = areEmissions(column) ? recommend(data, options) : [];
  return textTable({
    columns: messages.columns.map((title, at) => ({ title, figures: at > 2 })),
    rows: all.map(({ source, emissions, title, reach, change, cut, saving }) => [
      source.label,
      title,
      messages.assumes(reach, change, cut),
      figureCell(emissions, unit),
      figureCell(saving, unit, messages.about(formatValue(roughly(saving), unit))),
    ]),
  });
}

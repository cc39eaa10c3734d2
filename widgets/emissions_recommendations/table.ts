import { formatValue, type TextTable, type WidgetViewProps } from 'tessera-esg/registry';
import type { RecommendationOptions } from './definition';
import { messages } from './messages';
import { areEmissions, recommend, roughly } from './recommend';

export function tableOf({ data, options }: WidgetViewProps<RecommendationOptions>): TextTable {
  const [column] = data.main.measures;
  const unit = column?.unit ?? null;
  const all = areEmissions(column) ? recommend(data, options) : [];
  return {
    columns: messages.columns.map((title, at) => ({ title, figures: at > 2 })),
    rows: all.map(({ source, emissions, title, reach, change, cut, saving }) => [
      source.label,
      title,
      messages.assumes(reach, change, cut),
      formatValue(emissions, unit),
      messages.about(formatValue(roughly(saving), unit)),
    ]),
  };
}

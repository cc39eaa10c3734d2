import { formatValue, NO_VALUE, type TextTable, type WidgetViewProps } from 'tessera-esg/registry';
import type { PartnerOptions } from './definition';
import { messages } from './messages';
import { rank } from './ranking';

export function tableOf({ data }: WidgetViewProps<PartnerOptions>): TextTable {
  const [[grouping], [column]] = [data.main.groupings, data.main.measures];
  const { partners, missing = [] } = rank(data, Infinity);
  return {
    columns: [
      { title: grouping?.title ?? '' },
      { title: column?.title ?? '', figures: true },
      { title: messages.share, figures: true },
      { title: messages.trend },
    ],
    rows: [
      ...partners.map(({ category, value, share, course }) => [
        category.label,
        formatValue(value, column?.unit ?? null),
        formatValue(share, '%'),
        course ? messages[course] : '',
      ]),
      ...missing.map((name) => [name, messages.none, NO_VALUE]),
    ],
  };
}

import type { TextTable, WidgetViewProps } from 'tessera-esg/registry';
import { figureCell, textTable } from '../kit/text-table';
import type { PartnerOptions } from './definition';
import { messages } from './messages';
import { rank } from './ranking';

export function tableOf({ data }: WidgetViewProps<PartnerOptions>): TextTable {
  const [[grouping], [column]] = [data.main.groupings, data.main.measures];
  const { partners, missing = [] } = rank(data, Infinity);
  return textTable({
    columns: [
      { title: grouping?.title ?? '' },
      { title: column?.title ?? '', figures: true },
      { title: messages.share, figures: true },
      { title: messages.trend },
    ],
    rows: [
      ...partners.map(({ category, value, share, course }) => [
        category.label,
        figureCell(value, column?.unit ?? null),
        figureCell(share, '%'),
        course ? messages[course] : '',
      ]),
      ...missing.map((name) => [
        name,
        figureCell(null, null, messages.none),
        figureCell(null, null),
      ]),
    ],
  });
}

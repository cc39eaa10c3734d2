import type { TextTable, WidgetViewProps } from 'tessera-esg/registry';
import { categoryCell, figureCell, textTable } from '../kit/text-table';
import type { BumpOptions } from './definition';
import { messages } from './messages';
import { rankingOf } from './ranks';

export function tableOf({ data: { main }, options }: WidgetViewProps<BumpOptions>): TextTable {
  const { periods, runners } = rankingOf(main, options.firstPlace);
  const [column] = main.measures;
  return textTable({
    columns: [
      ...main.groupings.map(({ title }) => ({ title })),
      { title: messages.rank, figures: true },
      { title: column?.title ?? '', figures: true },
    ],
    rows: periods.flatMap((period, at) =>
      runners
        .map(({ category, places }) => ({ category, place: places[at] }))
        .sort(
          (a, b) => (a.place?.rank ?? runners.length + 1) - (b.place?.rank ?? runners.length + 1),
        )
        .map(({ category, place }) => [
          categoryCell(period, main.groupings[0]),
          category.label,
          figureCell(place?.rank ?? null, null),
          figureCell(place?.value ?? null, column?.unit ?? null),
        ]),
    ),
  });
}

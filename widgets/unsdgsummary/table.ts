import type { Change, TextTable, WidgetViewProps } from 'tessera-esg/registry';
import { figureCell, textTable, type Cell } from '../kit/text-table';
import { changeText } from '../kit/change';
import type { GoalOptions } from './definition';
import { messages } from './messages';
import { goalsOf } from './progress';

/** In the terms of its words: points for a percentage, and the difference where there is no ratio. */
function changeCell(change: Change, unit: string | null): Cell {
  const text = changeText(change, unit);
  if (unit === '%') return figureCell(change.difference, messages.points, text);
  return change.percent === null
    ? figureCell(change.difference, unit, text)
    : figureCell(change.percent, '%', text);
}

export function tableOf({ data, options }: WidgetViewProps<GoalOptions>): TextTable {
  return textTable({
    columns: messages.columns.map((title, at) => ({ title, figures: at > 2 })),
    rows: goalsOf(data.main, options.mapping).flatMap(({ number, title, status, indicators }) => {
      const goal = [`${number} ${title}`, messages.statuses[status]];
      const lines = indicators.map(({ title: name, total, unit, change }) => [
        ...goal,
        name,
        figureCell(total, unit),
        change ? changeCell(change, unit) : figureCell(null, null),
      ]);
      return lines.length > 0 ? lines : [goal];
    }),
  });
}

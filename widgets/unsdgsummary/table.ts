import { formatValue, NO_VALUE, type TextTable, type WidgetViewProps } from 'tessera-esg/registry';
import { changeText } from '../kit/change';
import type { GoalOptions } from './definition';
import { messages } from './messages';
import { goalsOf } from './progress';

export function tableOf({ data, options }: WidgetViewProps<GoalOptions>): TextTable {
  return {
    columns: messages.columns.map((title, at) => ({ title, figures: at > 2 })),
    rows: goalsOf(data.main, options.mapping).flatMap(({ number, title, status, indicators }) => {
      const goal = [`${number} ${title}`, messages.statuses[status]];
      const lines = indicators.map(({ title: name, total, unit, change }) => [
        ...goal,
        name,
        formatValue(total, unit),
        change ? changeText(change, unit) : NO_VALUE,
      ]);
      return lines.length > 0 ? lines : [goal];
    }),
  };
}

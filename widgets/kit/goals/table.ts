import type { TextTable, WidgetViewProps } from 'tessera-esg/registry';
import { figureCell, textTable } from '../text-table';
import type { TooltipContent } from '../scene';
import { goalsOf, targetFits, type Goal } from './goals';
import { goalMessages as messages } from './messages';
import type { GoalOptions } from './options';
import { goalTooltip } from './words';

/** A row for each goal, with a column for each thing that any of their tooltips says. */
export function goalTable(
  { data, options }: WidgetViewProps<GoalOptions>,
  describe: (goals: Goal[]) => TooltipContent[],
): TextTable {
  const goals = goalsOf(data.main, options).map((goal) => ({ ...goal, title: messages.value }));
  const lines = targetFits(goals, options) ? describe(goals) : [];
  const titles = [...new Set(lines.flatMap(({ rows }) => rows.map(({ label }) => label)))];
  return textTable({
    columns: [
      { title: data.main.groupings[0]?.title ?? messages.name },
      ...titles.map((title) => ({ title, figures: true })),
    ],
    rows: lines.map(({ title, rows }) => [
      title,
      ...titles.map((wanted) => {
        const row = rows.find(({ label }) => label === wanted);
        return row ? { text: row.value, exact: row.exact ?? row.value } : figureCell(null, null);
      }),
    ]),
  });
}

export function tableOf(view: WidgetViewProps<GoalOptions>): TextTable {
  return goalTable(view, (goals) => goals.map((goal) => goalTooltip(goal)));
}

import type { TextTable, WidgetViewProps } from 'tessera-esg/registry';
import { goalTable } from '../kit/goals/table';
import type { BulletOptions } from './definition';
import { marksOf } from './marks';
import { bulletTooltip, withoutStandIn } from './words';

export function tableOf(view: WidgetViewProps<BulletOptions>): TextTable {
  return goalTable(view, (goals) =>
    marksOf(goals.map(withoutStandIn), view.options.showRefData).map((row) => bulletTooltip(row)),
  );
}

import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { DataShape, WidgetDefinition, WidgetModule } from 'tessera-esg/registry';
import { useServices } from '../../ui/services';

const TO_LOOK_UP: DataShape = {
  measures: 8,
  groupings: 3,
  time: false,
  categories: 0,
  series: 0,
  additive: true,
  exact: true,
};

interface WidgetCode {
  /** Whose view it is. */
  drawer: WidgetDefinition;
  View: WidgetModule['default'];
  tableOf?: WidgetModule['tableOf'];
}

/** As a table, a widget with no table of its own is drawn by the one that suits looking figures up. */
export function useWidgetCode(
  widget: WidgetDefinition,
  asTable: boolean,
): UseQueryResult<WidgetCode> {
  const { registry } = useServices();
  return useQuery({
    queryKey: ['widget', widget.type, asTable],
    staleTime: 'static',
    async queryFn(): Promise<WidgetCode> {
      const { default: View, tableOf } = await widget.view();
      if (!asTable || tableOf) return { drawer: widget, View, tableOf };
      const [drawer = widget] = registry.suggest(TO_LOOK_UP);
      return { drawer, View: (await drawer.view()).default };
    },
  });
}

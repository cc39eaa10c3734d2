import { useMemo } from 'react';
import { bindSlots, type Chart, type WidgetDefinition } from 'tessera-esg/registry';
import { completeQuery } from '../../../contract/suggestions';
import { useFields } from './use-fields';

/** A widget that was added before the data that it is made for finds that data once it is there. */
export function useStarted(widget: WidgetDefinition | undefined, chart: Chart): Chart {
  const waiting =
    widget?.starter && !bindSlots(widget.slots, chart.query).complete ? widget : undefined;
  const fields = useFields([], { enabled: waiting !== undefined }).data;
  return useMemo(
    () =>
      waiting && fields ? { ...chart, query: completeQuery(waiting, chart.query, fields) } : chart,
    [waiting, fields, chart],
  );
}

import type { Plot } from './plotly-bundle';

export interface PlotlyBundle {
  Plot: typeof Plot;
}

let loading: Promise<PlotlyBundle> | undefined;

/** One download serves every chart. After a failure, the next call tries afresh. */
export function loadPlotly(): Promise<PlotlyBundle> {
  loading ??= import('./plotly-bundle').catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

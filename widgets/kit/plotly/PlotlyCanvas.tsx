import type { Config, Data, Layout } from 'plotly.js';
import { useEffect, useMemo, useState, type ComponentProps, type ReactNode } from 'react';
import { Canvas } from '../Canvas';
import { flowMessages as messages } from '../flows/messages';
import { loadPlotly, type PlotlyBundle } from './load-plotly';
import { Notice } from '../Notice';
import type { Size, Target } from '../scene';

/** Shapes only. Plotly reads text as markup and lets it collide, so it is never given any. */
export interface Figure {
  data: Data[];
  layout?: Partial<Layout>;
}

type Props<T extends Target> = Omit<ComponentProps<typeof Canvas<T>>, 'backdrop' | 'busy'> & {
  figure: Figure;
};

const CONFIG: Partial<Config> = { staticPlot: true, displayModeBar: false };
/** Plotly takes anything smaller for a mistake, and uses a size of its own. */
const LEAST = 10;

function filling({ data, layout }: Figure, { width, height }: Size): Figure {
  const frame: Partial<Layout> = {
    width: Math.max(LEAST, width),
    height: Math.max(LEAST, height),
    margin: { l: 0, r: 0, t: 0, b: 0 },
    paper_bgcolor: 'rgba(0,0,0,0)',
    showlegend: false,
  };
  // Plotly would make up a random id for each trace, and put it in the markup.
  const traces = data.map((trace, at) => ({ ...trace, uid: `t${at}` }));
  return { data: traces, layout: { ...frame, ...layout } };
}

/** A canvas whose shapes Plotly draws, under the kit's labels, targets and tooltip. */
export function PlotlyCanvas<T extends Target>({ figure, ...canvas }: Props<T>): ReactNode {
  const { view, size } = canvas;
  const [bundle, setBundle] = useState<PlotlyBundle>();
  const [failed, setFailed] = useState(false);
  const [drawn, setDrawn] = useState<string>();
  useEffect(() => {
    if (!failed) loadPlotly().then(setBundle, () => setFailed(true));
  }, [failed]);

  if (failed) {
    const action = { label: messages.retry, run: () => setFailed(false) };
    return <Notice view={view} text={messages.notLoaded} action={action} />;
  }
  // Each figure is drawn afresh. Plotly would animate a change, and leave its shapes behind the
  // labels meanwhile.
  const wanted = JSON.stringify(filling(figure, size));
  const backdrop = bundle && (
    <div
      aria-hidden
      style={{
        ...size,
        position: 'absolute',
        insetBlockStart: 0,
        insetInlineStart: 0,
        overflow: 'hidden',
        pointerEvents: 'none',
        transform: view.direction === 'rtl' ? 'scaleX(-1)' : undefined,
      }}
    >
      <Drawing
        key={wanted}
        bundle={bundle}
        json={wanted}
        onDrawn={() => setDrawn(wanted)}
        onError={() => setFailed(true)}
      />
    </div>
  );
  return <Canvas {...canvas} backdrop={backdrop} busy={drawn !== wanted} />;
}

interface DrawingProps {
  bundle: PlotlyBundle;
  json: string;
  onDrawn: () => void;
  onError: () => void;
}

function Drawing({ bundle: { Plot }, json, onDrawn, onError }: DrawingProps): ReactNode {
  // Plotly changes what it is given, so it gets a copy.
  const figure = useMemo((): Figure => JSON.parse(json), [json]);
  return (
    <Plot
      {...figure}
      config={CONFIG}
      style={{ position: 'absolute', top: 0, left: 0, direction: 'ltr' }}
      onInitialized={onDrawn}
      onError={onError}
    />
  );
}

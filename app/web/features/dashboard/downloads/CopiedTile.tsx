import type { ReactNode } from 'react';
import type { Chart } from 'tessera-esg/registry';
import { useServices } from '../../../ui/services';
import { ChartBody } from '../ChartBody';
import type { Scope } from '../scope';
import { TileCard } from '../TileCard';
import { TileNote } from '../TileNote';
import { useStarted } from '../use-started';
import { messages } from './messages';

interface CopiedTileProps {
  chart: Chart;
  scope: Scope;
  /** The file waited for it long enough. */
  late?: boolean;
}

/** A tile with nothing to press. */
export function CopiedTile({ chart: stored, scope, late }: CopiedTileProps): ReactNode {
  const chart = useStarted(useServices().registry.get(stored.chartType), stored);
  return (
    <TileCard chart={chart}>
      {late ? (
        <TileNote text={messages.tooSlow} />
      ) : (
        <ChartBody chart={chart} scope={scope} onEvent={() => undefined} />
      )}
    </TileCard>
  );
}

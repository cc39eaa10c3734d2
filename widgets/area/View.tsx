import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { TrendChart } from '../kit/TrendChart';
import type { AreaOptions } from './definition';

export default function Area(view: WidgetViewProps<AreaOptions>): ReactNode {
  return <TrendChart view={view} filled />;
}

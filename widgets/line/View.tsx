import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { TrendChart } from '../kit/TrendChart';
import type { LineOptions } from './definition';

export default function Line(view: WidgetViewProps<LineOptions>): ReactNode {
  return <TrendChart view={view} />;
}

import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { ShareChart } from '../kit/shares/ShareChart';
import type { ShareOptions } from '../kit/options';

export default function Pie(view: WidgetViewProps<ShareOptions>): ReactNode {
  return <ShareChart view={view} hole={0} />;
}

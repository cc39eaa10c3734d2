import { useCallback, type ReactNode } from 'react';
import { supplierViewsApi as api } from '../../../contract/supplier-views';
import { useServices } from '../../ui/services';
import { Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { Dashboard } from '../dashboard';
import type { ActiveRange } from '../date-range';
import { OwnAnswers, type Send } from './OwnAnswers';
import { PreviewBar } from './Preview';

interface PreviewedDashboardProps {
  id: number;
  supplierId: number;
  range: ActiveRange;
}

/** A supplier view with the answers that one supplier gets. */
export function PreviewedDashboard({ id, supplierId, range }: PreviewedDashboardProps): ReactNode {
  const { api: request } = useServices();
  const call = useCall(api.preview, { params: { id, supplierId } }, { gcTime: 0 });
  const send = useCallback<Send>(
    (body, signal) => request(api.runPreview, { params: { id, supplierId }, body }, { signal }),
    [request, id, supplierId],
  );
  return (
    <>
      <PreviewBar name={call.data?.supplierName} />
      <Loaded call={call}>
        {(view) => (
          <OwnAnswers key={`${supplierId} ${view.stamp}`} send={send}>
            <Dashboard content={view} range={range} />
          </OwnAnswers>
        )}
      </Loaded>
    </>
  );
}

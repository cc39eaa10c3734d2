import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { viewsApi, type View } from '../../../contract/views';
import { paths } from '../../ui/paths';
import { Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { useLiveData } from '../dashboard';
import { useViewRange } from '../date-range';
import { CorporateDashboard } from './CorporateDashboard';
import { ViewActions } from './ViewActions';

/** The stored dashboard of the partners page, for its tab. The builder needs a page to itself. */
export function PartnersDashboard(): ReactNode {
  const call = useCall(viewsApi.page, { params: { page: 'partners' } }, { gcTime: 0 });
  return <Loaded call={call}>{(view) => <Shown view={view} />}</Loaded>;
}

function Shown({ view }: { view: View }): ReactNode {
  const navigate = useNavigate();
  const range = useViewRange(view.viewId, view.dateRange);
  useLiveData();
  return (
    <div className="partners-dashboard">
      <div className="row partners-dashboard-actions">
        <ViewActions view={view} onEdit={() => void navigate(`${paths.partnersDashboard}?edit`)} />
      </div>
      <CorporateDashboard view={view} page="partners" range={range} />
    </div>
  );
}

import { useEffect, type ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { isHubArea, usageApi } from '../../../contract/usage';
import { useServices } from '../../ui/services';

/** Tells the server of each page of the hub that is opened. */
export function CountViews(): ReactNode {
  const { api } = useServices();
  const { pathname } = useLocation();
  useEffect(() => {
    const area = pathname.split('/')[2] || 'home';
    // A view that goes uncounted is no concern of the reader's.
    if (isHubArea(area)) api(usageApi.viewed, { body: { area } }).catch(() => undefined);
  }, [api, pathname]);
  return <Outlet />;
}

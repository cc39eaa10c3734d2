import type { ReactNode } from 'react';
import { pluginsApi } from '../../../contract/plugins';
import { useServices } from '../../ui/services';
import { useCall } from '../../ui/use-call';
import { useCan } from '../../ui/user';
import { messages } from './messages';
import './plugins.css';

/** Tells an admin which plugins are missing from the palette, and why. */
export function RefusedPlugins(): ReactNode {
  const { here, onServer } = useServices().refusedPlugins;
  const isAdmin = useCan(pluginsApi.list.access);
  const { data } = useCall(pluginsApi.list, {}, { enabled: isAdmin && onServer });
  const refused = [...(data?.refused ?? []), ...here];
  if (!isAdmin || refused.length === 0) return null;
  return (
    <details className="refused-plugins">
      <summary>
        <bdi>{messages.refused(refused.length)}</bdi>
      </summary>
      <dl>
        {refused.map(({ folder, reason }) => (
          <div key={folder}>
            <dt>
              <bdi>{messages.folder(folder)}</bdi>
            </dt>
            <dd>
              <bdi>{reason}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      <p>
        <bdi>{messages.remedy}</bdi>
      </p>
    </details>
  );
}

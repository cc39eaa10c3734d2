import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { portalApi } from '../../../contract/submissions';
import { paths } from '../../ui/paths';
import { useCall } from '../../ui/use-call';
import { useSwitchOrganisation } from '../accounts';
import { Panel } from '../submissions';
import { messages } from './messages';

/** What awaits a supplier at the organisations that its session does not name. */
export function Elsewhere(): ReactNode {
  const { items = [] } = useCall(portalApi.elsewhere, {}, { staleTime: 0 }).data ?? {};
  const switchTo = useSwitchOrganisation();
  if (items.length === 0) return null;
  return (
    <Panel title={messages.elsewhere}>
      <ul className="request-lines">
        {items.map(({ id, name, waiting }) => (
          <li key={id}>
            <span>
              <bdi>{name}</bdi>
              <small className="muted submission-note">
                <bdi>{messages.waiting(waiting)}</bdi>
              </small>
            </span>
            <Button
              text={messages.switch}
              aria-label={messages.switchTo(name)}
              onClick={() => switchTo({ id, to: paths.supplierPortal })}
            />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

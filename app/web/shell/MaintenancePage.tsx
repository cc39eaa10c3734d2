import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { Doorway } from '../ui/Doorway';
import { Loaded } from '../ui/States';
import { messages } from './messages';
import { useStatus } from './use-status';

export function MaintenancePage(): ReactNode {
  const { title, description, comesBack } = messages.maintenance;
  return (
    <Loaded call={useStatus()}>
      {({ maintenance, message }) =>
        maintenance ? (
          <Doorway title={title} description={message ?? description}>
            <p className="muted">{comesBack}</p>
          </Doorway>
        ) : (
          <Navigate to="/" replace />
        )
      }
    </Loaded>
  );
}

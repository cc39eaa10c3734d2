import { useState, type ReactNode } from 'react';
import { useUser } from '../ui/user';

/** The organisation's logo, or its name when it has none that can be shown. */
export function ClientLogo(): ReactNode {
  const {
    clientName,
    organisation: { logoUrl },
  } = useUser();
  const [broken, setBroken] = useState<string>();
  if (!logoUrl || logoUrl === broken) {
    return (
      <bdi className="client-name one-line" title={clientName}>
        {clientName}
      </bdi>
    );
  }
  return (
    <img
      className="client-logo"
      src={logoUrl}
      alt={clientName}
      onError={() => setBroken(logoUrl)}
    />
  );
}

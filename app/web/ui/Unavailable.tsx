import { EyeOff } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { ApiError } from '../../contract/client';
import { LinkButton } from './LinkButton';
import { messages } from './messages';
import { Page, type Crumb } from './Page';
import { Empty } from './States';

/** The address names nothing that this person may see, so trying again will not help. */
export function isGone({ error }: { error: Error | null }): boolean {
  return error instanceof ApiError && [400, 404].includes(error.status);
}

/** The page at the end of an old link, with the way back to its list. */
export function Unavailable({ label, to }: Required<Crumb>): ReactNode {
  return (
    <Page title={label} trail={[]}>
      <div className="card">
        <Empty
          icon={<EyeOff size={20} />}
          title={messages.notAvailable}
          description={messages.notAvailableHelp}
        >
          <LinkButton to={to} text={messages.backTo(label)} />
        </Empty>
      </div>
    </Page>
  );
}

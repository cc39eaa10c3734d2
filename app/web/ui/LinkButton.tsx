import { AnchorButton, type AnchorButtonProps } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useLinkClickHandler } from 'react-router-dom';

/** A link inside the app that looks like a button. */
export function LinkButton({ to, ...button }: AnchorButtonProps & { to: string }): ReactNode {
  const follow = useLinkClickHandler<HTMLElement>(to);
  return <AnchorButton {...button} role="link" href={to} onClick={follow} />;
}

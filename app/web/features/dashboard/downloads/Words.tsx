import { Fragment, type ReactNode } from 'react';

/** Phrases on one line, each in its own direction. */
export function Words({ parts }: { parts: string[] }): ReactNode {
  return parts.map((part, at) => (
    <Fragment key={at}>
      {at > 0 && ' · '}
      <bdi>{part}</bdi>
    </Fragment>
  ));
}

import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { onboardingApi } from '../../../contract/onboarding';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { Player } from '../media';
import { messages } from './messages';
import type { WelcomeStep } from './use-welcome';

export function WelcomeCard({
  steps,
  onDone,
}: {
  steps: WelcomeStep[];
  onDone?: () => void;
}): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const [at, setAt] = useState(0);
  const finish = useMutation({
    mutationFn: () => api(onboardingApi.finish, {}).then(() => refresh(onboardingApi.screens)),
    onSuccess: onDone,
    onError: ({ message }) => notices.error(message),
  });
  const step = steps[at];
  if (!step) return null;
  const { name, description, imageUrl, videoPath } = step;
  const isLast = at === steps.length - 1;
  return (
    <section className="card welcome" aria-label={messages.welcome}>
      {videoPath ? (
        <Player kind="video" src={videoPath} poster={imageUrl} title={name} />
      ) : (
        imageUrl && <img src={imageUrl} alt="" />
      )}
      <div aria-live="polite">
        <bdi className="eyebrow">{messages.step(at + 1, steps.length)}</bdi>
        <h2 dir="auto">{name}</h2>
        <p className="typed-text muted" dir="auto">
          {description}
        </p>
      </div>
      <div className="row actions">
        {!isLast && (
          <Button
            className="dialog-aside"
            variant="minimal"
            text={messages.skip}
            onClick={() => finish.mutate()}
          />
        )}
        {at > 0 && <Button text={messages.back} onClick={() => setAt(at - 1)} />}
        <Button
          intent="primary"
          text={isLast ? messages.start : messages.next}
          loading={finish.isPending}
          onClick={() => (isLast ? finish.mutate() : setAt(at + 1))}
        />
      </div>
    </section>
  );
}

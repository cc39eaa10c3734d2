import { Button } from '@blueprintjs/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useUser } from '../../ui/user';
import { messages } from './messages';
import { stepsFor } from './steps';

interface TutorialProps {
  /** It was asked for, so it comes into view. */
  takesFocus: boolean;
  onEnd: () => void;
}

/** A card above the screen, which covers nothing and can be ignored. */
export function Tutorial({ takesFocus, onEnd }: TutorialProps): ReactNode {
  const steps = stepsFor(useUser().roles);
  const [at, setAt] = useState(0);
  const forward = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!takesFocus) return;
    scrollTo(0, 0);
    forward.current?.focus({ preventScroll: true });
  }, [takesFocus]);

  const step = steps[at] ?? steps[0];
  if (!step) return null;
  const isLast = at === steps.length - 1;
  function back(): void {
    setAt(at - 1);
    // Its button is about to be disabled, which would lose the focus.
    if (at === 1) forward.current?.focus();
  }
  return (
    <aside className="tutorial" aria-label={messages.tutorial}>
      <span className="tutorial-icon">{step.icon}</span>
      <div className="tutorial-words" aria-live="polite">
        <strong>{step.title}</strong>
        <p>{step.text}</p>
      </div>
      <div className="row">
        <bdi>{messages.position(at + 1, steps.length)}</bdi>
        <Button variant="minimal" text={messages.skip} onClick={onEnd} />
        <Button text={messages.back} disabled={at === 0} onClick={back} />
        <Button
          ref={forward}
          intent="primary"
          text={isLast ? messages.done : messages.next}
          onClick={isLast ? onEnd : () => setAt(at + 1)}
        />
      </div>
    </aside>
  );
}

import { Tick } from '@blueprintjs/icons';
import { useEffect, useRef, type ReactNode } from 'react';
import { messages } from './messages';
import './steps.css';

/** Where the user is in a task of several steps. `step` counts from 0. */
export function Steps({ names, step }: { names: readonly string[]; step: number }): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  // The button that led here has gone, so the keyboard starts again from the top of the step.
  useEffect(() => {
    if (step > 0 && document.activeElement === document.body) list.current?.focus();
  }, [step]);
  return (
    <ol ref={list} tabIndex={-1} className="steps" aria-label={messages.steps}>
      {names.map((name, at) => (
        <li key={name} aria-current={at === step ? 'step' : undefined} data-done={at < step}>
          <span className="step-mark">{at < step ? <Tick size={12} /> : at + 1}</span>
          <span className="step-name">{name}</span>
        </li>
      ))}
    </ol>
  );
}

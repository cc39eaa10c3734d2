import { useId, type ReactNode } from 'react';
import { messages } from '../messages';

interface ChoicesProps {
  question: string;
  hidesQuestion?: boolean;
  choices: string[];
  /** Side by side, as the steps of a scale. */
  inRow: boolean;
  /** From 1. */
  value?: number;
  isMissed: boolean;
  onChange: (value: number) => void;
}

export function Choices(props: ChoicesProps): ReactNode {
  const { question, hidesQuestion, choices, inRow, value, isMissed, onChange } = props;
  const name = useId();
  return (
    <fieldset
      className="survey-question"
      data-unanswered={!value}
      aria-describedby={isMissed ? name : undefined}
    >
      <legend className={hidesQuestion ? 'visually-hidden' : undefined}>
        <bdi>{question}</bdi>
      </legend>
      <div className="survey-choices" data-row={inRow}>
        {choices.map((choice, at) => (
          <label key={choice}>
            <input
              type="radio"
              name={name}
              checked={value === at + 1}
              onChange={() => onChange(at + 1)}
            />
            <bdi>{choice}</bdi>
          </label>
        ))}
      </div>
      {isMissed && (
        <p id={name} className="survey-missed">
          {messages.choose}
        </p>
      )}
    </fieldset>
  );
}

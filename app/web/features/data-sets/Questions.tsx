import { InputGroup, Radio } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import type { Mapping, Question } from '../../../contract/data-set-mapping';
import { mappingMessages as messages } from './mapping-messages';
import type { Answer } from './ReadingSettings';
import { Section } from './Section';

interface QuestionsProps {
  questions: Question[];
  mapping: Mapping;
  onAnswer: Answer;
}

export function Questions({ questions, mapping, onAnswer }: QuestionsProps): ReactNode {
  return (
    <Section title={messages.questions(questions.length)} tone="warning">
      <div className="upload-body stack">
        {questions.map(({ key, text, choices }) => (
          <fieldset key={key} className="upload-question">
            <legend>
              <bdi>{text}</bdi>
            </legend>
            {choices.map(({ value, label }) => (
              <Radio
                key={value}
                name={key}
                checked={mapping[key] === value}
                onChange={() => onAnswer(key, value)}
              >
                <bdi>{label}</bdi>
              </Radio>
            ))}
            {key === 'period' && (
              <InputGroup
                dir="auto"
                aria-label={messages.period}
                placeholder={messages.periodExample}
                value={mapping.period ?? ''}
                onValueChange={(typed) => onAnswer(key, typed)}
              />
            )}
          </fieldset>
        ))}
      </div>
    </Section>
  );
}

import { lazy, Suspense, useId, useState, type ReactNode } from 'react';
import { answerTo, figureFor } from '../../../../contract/report-content';
import { filledText, PLACEHOLDERS } from '../../../../contract/report-reading';
import type { AtProps } from '../reading/FigureCard';
import { plainText } from '../reading/plain-text';
import { words } from './words';

const RichTextEditor = lazy(() => import('../../../ui/RichTextEditor'));

/** An answer's words, and how they read once the figures in them are filled in. */
export function AnswerText({
  content,
  at,
  onChange,
}: AtProps & { onChange: (html: string) => void }): ReactNode {
  const id = useId();
  const { value } = answerTo(content, at);
  const [initial] = useState(value);
  const filled = filledText(content, at);
  const offered = PLACEHOLDERS.filter((name) => name === 'period' || figureFor(content, at));
  return (
    <div className="report-text">
      <span id={id} className="visually-hidden">
        {words.answer}
      </span>
      <div className="rich-editor">
        <Suspense>
          <RichTextEditor
            labelId={id}
            initial={initial}
            snippets={offered.map((name) => ({ label: words.snippets[name], text: `{${name}}` }))}
            onChange={(html) => onChange(html ?? '')}
          />
        </Suspense>
      </div>
      {filled !== value && (
        <div className="report-reads-as">
          <h3 className="eyebrow">{words.readsAs}</h3>
          <p className="report-typed">{plainText(filled)}</p>
        </div>
      )}
    </div>
  );
}

import { useDeferredValue, useId, useMemo, useState, type ReactNode } from 'react';
import type { QueryResult, WidgetDefinition } from 'tessera-esg/registry';
import { csvShape, fromCsv, toCsv } from './csv';
import { messages } from './messages';

const { csv: words } = messages;
/** Longer text would overfill the browser's storage. */
const LONGEST_KEPT = 500_000;

interface Props {
  widget: WidgetDefinition;
  typical: QueryResult;
  children: (result: QueryResult) => ReactNode;
}

/** A box for the author's own table, beside the widget. The text outlasts a reload. */
export function CsvEditor({ widget, typical, children }: Props): ReactNode {
  const id = useId();
  const key = `tessera.csv.${widget.type}`;
  const [own, setOwn] = useState(() => sessionStorage.getItem(key));
  const shape = useMemo(() => csvShape(widget, typical), [widget, typical]);
  const text = own ?? toCsv(typical);
  const settled = useDeferredValue(text);
  const read = useMemo(() => {
    try {
      return fromCsv(settled, shape);
    } catch (error) {
      return error instanceof Error ? error.message : String(error);
    }
  }, [settled, shape]);

  function change(next: string | null): void {
    setOwn(next);
    if (next === null || next.length > LONGEST_KEPT) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, next);
  }

  const failed = typeof read === 'string';
  return (
    <div className="story-csv">
      <div className="story-csv-form" dir="ltr">
        <label htmlFor={id}>{words.label}</label>
        <textarea
          id={id}
          value={text}
          spellCheck={false}
          aria-invalid={failed}
          aria-describedby={`${id}-help`}
          onChange={({ target }) => change(target.value)}
        />
        <div className="story-csv-actions">
          <label className="story-button">
            {words.open}
            <input
              type="file"
              accept=".csv,.tsv,.txt"
              onChange={async ({ target }) => {
                const file = target.files?.[0];
                if (file) change(await file.text());
                target.value = '';
              }}
            />
          </label>
          <button className="story-button" disabled={own === null} onClick={() => change(null)}>
            {words.reset}
          </button>
        </div>
        <div id={`${id}-help`}>
          {[words.shape(shape.least, shape.most, shape.measures), ...words.help].map((line) => (
            <p key={line} className="story-note">
              {line}
            </p>
          ))}
        </div>
      </div>
      {failed ? (
        <p role="alert" className="story-problem" dir="ltr">
          {read}
        </p>
      ) : (
        children(read)
      )}
    </div>
  );
}

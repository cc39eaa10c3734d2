import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { suggestApi, type Suggestions } from '../../../contract/suggest';
import { SearchBox } from '../../ui/SearchBox';
import { Failed, Loading } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { useDebounced } from '../../ui/use-debounced';
import { dataSetOf, type Scope } from '../dashboard';
import { messages } from './suggest-messages';
import './suggest.css';
import { SuggestedChart } from './SuggestedChart';

interface SuggestBoxProps {
  value: string;
  onChange: (value: string) => void;
  scope: Scope;
  /** The words name a widget, which is answer enough when they describe no chart. */
  findsWidgets: boolean;
}

/** One box for both: words about the data give ready charts, and a widget's name finds it below. */
export function SuggestBox({ value, onChange, scope, findsWidgets }: SuggestBoxProps): ReactNode {
  const typed = value.trim();
  const prompt = useDebounced(typed, 300);
  const [from, to] = scope.range.dates ?? [];
  const call = useCall(
    suggestApi.suggest,
    { query: { prompt, dataSet: dataSetOf(scope.fixed), from, to } },
    { placeholderData: keepPreviousData },
  );
  const busy = !call.error && (prompt !== typed || !call.data || call.isPlaceholderData);

  function content(): ReactNode {
    const { data, error } = call;
    if (typed === '')
      return <Examples prompts={data?.examples.slice(0, 1) ?? []} onChoose={onChange} />;
    if (error) return <Failed error={error} onRetry={() => void call.refetch()} />;
    const empty = !data || data.suggestions.length === 0;
    if (empty && findsWidgets) return null;
    if (!data || (empty && busy)) return <Loading />;
    return (
      <section className="suggestions" aria-label={messages.suggestions} aria-busy={busy}>
        <Reading {...data} />
        {data.suggestions.map((suggestion) => (
          <SuggestedChart key={JSON.stringify(suggestion)} suggestion={suggestion} scope={scope} />
        ))}
        <Examples prompts={data.examples} onChoose={onChange} />
      </section>
    );
  }
  return (
    <>
      <SearchBox label={messages.search} value={value} onChange={onChange} />
      {content()}
    </>
  );
}

function Reading({ suggestions, understood, unknown, notes }: Suggestions): ReactNode {
  const cautions = [
    ...(unknown.length > 0 ? [messages.unknown(unknown)] : []),
    ...notes,
    ...new Set(suggestions.flatMap(({ note }) => note ?? [])),
  ];
  const distinct = understood.filter(({ meaning }, at) => meaning !== understood[at - 1]?.meaning);
  const unexplained = suggestions.length === 0 && cautions.length === 0;
  return (
    <div className="suggest-reading" role="status">
      {understood.length > 0 && (
        <ul aria-label={messages.reading}>
          {distinct.map(({ text, meaning }, at) => (
            <li key={at} title={`${text}: ${meaning}`}>
              <span className="visually-hidden">{`${text}, ${messages.readAs} `}</span>
              <bdi>{meaning}</bdi>
            </li>
          ))}
        </ul>
      )}
      {(unexplained ? [messages.nothing] : cautions).map((text) => (
        <p key={text}>
          <bdi>{text}</bdi>
        </p>
      ))}
      <span className="visually-hidden">{messages.found(suggestions.length)}</span>
    </div>
  );
}

function Examples({
  prompts,
  onChoose,
}: {
  prompts: string[];
  onChoose: (prompt: string) => void;
}): ReactNode {
  if (prompts.length === 0) return null;
  return (
    <div className="suggest-examples" role="group" aria-label={messages.examples}>
      <span className="muted">{messages.examples}</span>
      {prompts.map((prompt) => (
        <button
          key={prompt}
          type="button"
          onClick={({ currentTarget }) => {
            // The button is about to go, and the keyboard would be lost with it.
            currentTarget.closest('.stack')?.querySelector('input')?.focus();
            onChoose(prompt);
          }}
        >
          <bdi>{prompt}</bdi>
        </button>
      ))}
    </div>
  );
}

import { createStore, type StoreApi } from 'zustand';
import { ApiError, codeOf } from '../../../../contract/client';
import { EMPTY_ANSWER, type Answer, type AnswerInput } from '../../../../contract/report-content';
import { sameValue } from '../../../../contract/suggestions';
import type { Kept } from '../../../ui/own-storage';

export type Answers = Record<string, Answer>;

export interface Problem {
  key: string;
  message: string;
  /** What is stored, where it was saved elsewhere in the meantime. */
  theirs?: Answer;
}

interface AutosaveState {
  answers: Answers;
  /** The keys whose latest edits the server does not have. */
  unsaved: string[];
  problems: Problem[];
  /** Goes up when an answer is replaced from outside, so that its text box starts afresh. */
  generation: number;
}

export interface Autosave {
  store: StoreApi<AutosaveState>;
  edit: (key: string, changes: Partial<AnswerInput>) => void;
  /** Saves now. True once nothing is left unsaved. */
  flush: () => Promise<boolean>;
  settle: (problem: Problem, keep: 'mine' | 'theirs') => void;
}

interface Parts {
  stored: Answers;
  /** Unsaved edits outlive the tab here. */
  kept: Kept<Answers>;
  save: (key: string, answer: Answer) => Promise<number>;
  load: (key: string) => Promise<Answer>;
}

const PAUSE_MS = 700;
const RETRY_MS = 5000;

const inputOf = ({ value, omission, override, widgets }: Answer): AnswerInput => ({
  value,
  omission,
  override,
  widgets,
});
const isPassing = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 0 || error.status >= 500);

/** Saves one answer at a time, so that each save knows the revision that the last one gave. */
export function createAutosave({ stored, kept, save, load }: Parts): Autosave {
  const left = kept.read() ?? {};
  const store = createStore<AutosaveState>(() => ({
    answers: { ...stored, ...left },
    unsaved: Object.keys(left),
    problems: [],
    generation: 0,
  }));
  const answerAt = (key: string): Answer => {
    const { answers } = store.getState();
    return (Object.hasOwn(answers, key) && answers[key]) || EMPTY_ANSWER;
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let queue = Promise.resolve(true);

  function put(key: string, answer: Answer, isSaved: boolean): void {
    store.setState(({ answers, unsaved }) => ({
      answers: { ...answers, [key]: answer },
      unsaved: [...unsaved.filter((one) => one !== key), ...(isSaved ? [] : [key])],
    }));
    const { unsaved } = store.getState();
    if (unsaved.length === 0) kept.clear();
    else kept.write(Object.fromEntries(unsaved.map((one) => [one, answerAt(one)])));
  }

  function note(key: string, problem?: Omit<Problem, 'key'>): void {
    store.setState(({ problems }) => ({
      problems: [
        ...problems.filter((one) => one.key !== key),
        ...(problem ? [{ key, ...problem }] : []),
      ],
    }));
  }

  function later(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => void flush(), delay);
  }

  async function saveOne(key: string): Promise<void> {
    const sent = answerAt(key);
    const done = (revision: number): void => {
      put(key, { ...answerAt(key), revision }, answerAt(key) === sent);
      note(key);
    };
    try {
      done(await save(key, sent));
    } catch (error) {
      const theirs = codeOf(error) === 'stale' ? await load(key).catch(() => undefined) : undefined;
      // The save before may have arrived although its reply did not.
      if (theirs && sameValue(inputOf(theirs), inputOf(sent))) return done(theirs.revision);
      note(key, { message: error instanceof Error ? error.message : String(error), theirs });
      if (isPassing(error)) later(RETRY_MS);
    }
  }

  function flush(): Promise<boolean> {
    clearTimeout(timer);
    queue = queue.then(async () => {
      for (const key of store.getState().unsaved) await saveOne(key);
      return store.getState().unsaved.length === 0;
    });
    return queue;
  }

  return {
    store,
    flush,
    edit(key, changes) {
      put(key, { ...answerAt(key), ...changes, carried: false }, false);
      later(PAUSE_MS);
    },
    settle({ key, theirs = EMPTY_ANSWER }, keep) {
      note(key);
      if (keep === 'mine') put(key, { ...answerAt(key), revision: theirs.revision }, false);
      else {
        put(key, theirs, true);
        store.setState(({ generation }) => ({ generation: generation + 1 }));
      }
      void flush();
    },
  };
}

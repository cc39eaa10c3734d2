import { useEffect, useState } from 'react';
import { answerTo, INTRODUCTION, type ReportContent } from '../../../../contract/report-content';
import { sectionsOf } from '../../../../contract/frameworks';
import { reportsApi } from '../../../../contract/reports';
import { sameValue } from '../../../../contract/suggestions';
import { useOwnStorage } from '../../../ui/own-storage';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';
import { createAutosave, type Answers, type Autosave } from './autosave';

export function useAutosave(id: number, content: ReportContent): Autosave {
  const { api } = useServices();
  const refresh = useRefresh();
  const kept = useOwnStorage<Answers>(`report.${id}`);
  const [autosave] = useState(() => {
    const params = { id };
    const keys = [INTRODUCTION, ...sectionsOf(content.topics).map(({ key }) => key)];
    const drawn = new Map(keys.map((key) => [key, answerTo(content, key).widgets]));
    // Edits to a topic that has since been taken out could never be saved.
    const read = (): Answers =>
      Object.fromEntries(Object.entries(kept.read() ?? {}).filter(([key]) => drawn.has(key)));
    return createAutosave({
      stored: content.answers,
      kept: { ...kept, read },
      load: async (key) => answerTo((await api(reportsApi.content, { params })).data, key),
      async save(key, { value, omission, override, widgets, revision }) {
        const body = { key, value, omission, override, widgets, revision };
        const saved = await api(reportsApi.saveAnswer, { params, body });
        // The server works out what a widget shows.
        if (!sameValue(drawn.get(key), widgets)) void refresh(reportsApi.content);
        drawn.set(key, widgets);
        return saved.revision;
      },
    });
  });
  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => {
      if (autosave.store.getState().unsaved.length > 0) event.preventDefault();
    };
    void autosave.flush();
    addEventListener('beforeunload', warn);
    return () => {
      removeEventListener('beforeunload', warn);
      void autosave.flush();
    };
  }, [autosave]);
  return autosave;
}

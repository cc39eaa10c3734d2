import { HTMLSelect, type OptionProps } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { resourcesApi } from '../../../../contract/content';
import { LANGUAGE_CODES, languageName } from '../../../../contract/languages';
import { useCall } from '../../../ui/use-call';
import { messages } from '../messages';

interface LabelFiltersProps {
  tag?: string;
  language?: string;
  onChange: (change: Record<string, string>) => void;
}

/** The tags and languages that would find something. */
export function LabelFilters({ tag = '', language = '', onChange }: LabelFiltersProps): ReactNode {
  const { tags = [], languages = [] } =
    useCall(resourcesApi.labels, { query: { forMe: true } }).data ?? {};
  // The address may hold one that is not in use, which must still show as chosen.
  const tagChoices = [...new Set(['', ...tags, tag])].map((value): OptionProps => ({
    value,
    label: value || messages.allTags,
  }));
  const languageChoices = [...new Set([...languages, language])]
    .filter((code) => LANGUAGE_CODES.includes(code))
    .map((value): OptionProps => ({ value, label: languageName(value) }));
  return (
    <>
      {tagChoices.length > 1 && (
        <HTMLSelect
          aria-label={messages.tag}
          options={tagChoices}
          value={tag}
          onChange={({ target }) => onChange({ tag: target.value })}
        />
      )}
      {languageChoices.length > 0 && (
        <HTMLSelect
          aria-label={messages.language}
          options={[{ value: '', label: messages.allLanguages }, ...languageChoices]}
          value={language}
          onChange={({ target }) => onChange({ language: target.value })}
        />
      )}
    </>
  );
}

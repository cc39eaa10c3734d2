import { Checkbox } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useController, type Control } from 'react-hook-form';
import { sectionsOf, type Topic } from '../../../../contract/frameworks';
import type { Settings } from './settings';
import { words } from './words';

export function TopicsStep({
  control,
  topics,
}: {
  control: Control<Settings>;
  topics: Topic[];
}): ReactNode {
  const { field, fieldState } = useController({ control, name: 'topics' });
  const chosen = field.value;
  const isAll = chosen.length === topics.length;
  const toggle = (uuid: string): void =>
    field.onChange(
      chosen.includes(uuid) ? chosen.filter((one) => one !== uuid) : [...chosen, uuid],
    );
  return (
    <>
      <Checkbox
        label={words.allTopics}
        checked={isAll}
        indeterminate={!isAll && chosen.length > 0}
        onChange={() => field.onChange(isAll ? [] : topics.map(({ uuid }) => uuid))}
      />
      <div className="report-topics">
        {topics.map((topic) => (
          <Checkbox
            key={topic.uuid}
            checked={chosen.includes(topic.uuid)}
            onChange={() => toggle(topic.uuid)}
          >
            <span className="report-choice">
              <strong>
                <bdi>{topic.name}</bdi>
              </strong>
              <bdi className="muted">{topic.description}</bdi>
              <bdi className="report-small">
                {[
                  ...topic.standards.map(({ name }) => name),
                  words.requirements(sectionsOf([topic]).length),
                ].join(' · ')}
              </bdi>
            </span>
          </Checkbox>
        ))}
      </div>
      {fieldState.error && chosen.length === 0 && (
        <p className="report-problem" role="alert">
          {fieldState.error.message}
        </p>
      )}
    </>
  );
}

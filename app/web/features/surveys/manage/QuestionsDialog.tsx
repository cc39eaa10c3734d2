import { Button, Checkbox } from '@blueprintjs/core';
import { Plus, Trash } from '@blueprintjs/icons';
import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { Controller, useFieldArray, useForm, useWatch, type Control } from 'react-hook-form';
import { array, object, type InferType } from 'yup';
import { surveysApi } from '../../../../contract/survey-api';
import { PILLAR_NAMES, question, SCALES, type Survey } from '../../../../contract/surveys';
import { Field } from '../../../ui/Form';
import { useServices } from '../../../ui/services';
import { useSave } from '../../../ui/use-save';
import { FormDialog } from '../../drafts';
import { messages } from '../messages';

const section = question
  .pick(['subSection'])
  .shape({ questions: array(question.pick(['text', 'reversed'])).required() });
const grouped = object({ sections: array(section).required() });
type Grouped = InferType<typeof grouped>;

function group({ kind, questions }: Survey): Grouped {
  const names = kind === 'wellbeing' ? PILLAR_NAMES : questions.map(({ subSection }) => subSection);
  return {
    sections: [...new Set(names)].map((subSection) => ({
      subSection,
      questions: questions
        .filter((one) => one.subSection === subSection)
        .map(({ text, reversed }) => ({ text, reversed })),
    })),
  };
}

/** More of the time limited is worse. */
const blankFor = ({ kind }: Survey): Grouped['sections'][number]['questions'][number] => ({
  text: '',
  reversed: kind === 'limitations',
});

interface SectionProps {
  survey: Survey;
  control: Control<Grouped>;
  at: number;
  onEmptied: () => void;
}

function Section({ survey, control, at, onEmptied }: SectionProps): ReactNode {
  const path = `sections.${at}` as const;
  const { fields, append, remove } = useFieldArray({ control, name: `${path}.questions` });
  const name = useWatch({ control, name: `${path}.subSection` });
  const isPillar = survey.kind === 'wellbeing';
  return (
    <div className="survey-editor-section">
      {isPillar ? (
        <h3>{name}</h3>
      ) : (
        <Field control={control} name={`${path}.subSection`} label={messages.subSection} />
      )}
      {fields.map(({ id }, position) => {
        const label = messages.numbered(name, position + 1);
        return (
          <div key={id} className="survey-entry" data-quiet>
            <Field
              control={control}
              name={`${path}.questions.${position}.text`}
              label={label}
              rows={1}
            />
            <Controller
              control={control}
              name={`${path}.questions.${position}.reversed`}
              render={({ field }) => (
                <Checkbox
                  label={messages.reversed}
                  aria-label={messages.of(messages.reversed, label)}
                  checked={field.value}
                  onChange={field.onChange}
                />
              )}
            />
            <Button
              variant="minimal"
              icon={<Trash />}
              aria-label={messages.of(messages.remove, label)}
              onClick={() => (fields.length === 1 && !isPillar ? onEmptied() : remove(position))}
            />
          </div>
        );
      })}
      <div>
        <Button
          variant="minimal"
          icon={<Plus />}
          text={messages.addQuestion}
          aria-label={messages.of(messages.addQuestion, name)}
          onClick={() => append(blankFor(survey))}
        />
      </div>
    </div>
  );
}

export function QuestionsDialog(props: { survey: Survey; onClose: () => void }): ReactNode {
  const { survey, onClose } = props;
  const { api } = useServices();
  const form = useForm<Grouped>({ resolver: yupResolver(grouped), defaultValues: group(survey) });
  const { control } = form;
  const { fields, append, remove } = useFieldArray({ control, name: 'sections' });
  const [lowest = '', , , , highest = ''] = SCALES[survey.kind];
  function save({ sections }: Grouped, revision = 0): Promise<unknown> {
    const questions = sections.flatMap(({ subSection, questions: own }) =>
      own.map((one) => ({ ...one, subSection })),
    );
    const params = { id: survey.id };
    return api(surveysApi.setQuestions, { params, body: { questions, revision } });
  }
  const saving = useSave({
    save,
    revision: survey.revision,
    success: messages.questionsSaved,
    onSaved: onClose,
  });
  return (
    <FormDialog
      {...{ saving, onClose }}
      title={survey.name}
      width={820}
      isDirty={form.formState.isDirty}
      onSubmit={form.handleSubmit((values) => saving.mutate(values))}
    >
      <p className="muted">{messages.questionsHelp(lowest, highest)}</p>
      {fields.map(({ id }, at) => (
        <Section key={id} {...{ survey, control, at }} onEmptied={() => remove(at)} />
      ))}
      {survey.kind !== 'wellbeing' && (
        <div>
          <Button
            icon={<Plus />}
            text={messages.addSubSection}
            onClick={() => append({ subSection: '', questions: [blankFor(survey)] })}
          />
        </div>
      )}
    </FormDialog>
  );
}

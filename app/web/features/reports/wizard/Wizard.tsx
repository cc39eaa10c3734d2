import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useState, type FormEvent, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { Manifest } from '../../../../contract/frameworks';
import type { Period } from '../../../../contract/report-content';
import { Form } from '../../../ui/Form';
import { Steps } from '../../../ui/Steps';
import { messages } from '../messages';
import { ApproversStep } from './ApproversStep';
import { NameStep } from './NameStep';
import { PeriodStep } from './PeriodStep';
import { settingsSchema, type Settings } from './settings';
import { TopicsStep } from './TopicsStep';
import { words } from './words';

const QUESTIONS = [words.topics, words.naming, words.dating, words.approving];
const FIELDS: (keyof Settings)[][] = [['topics'], ['name'], ['start', 'end'], ['approver']];

interface WizardProps {
  manifest: Manifest;
  periods: Period[];
  initial: Settings;
  /** A report that exists can be saved from any step. */
  isNew: boolean;
  sending: { isPending: boolean; error: Error | null };
  onSubmit: (settings: Settings) => void;
  onCancel: () => void;
}

export function Wizard(props: WizardProps): ReactNode {
  const { manifest, periods, isNew, sending } = props;
  const form = useForm({
    resolver: yupResolver(settingsSchema),
    defaultValues: props.initial,
    mode: 'onTouched',
  });
  const [step, setStep] = useState(0);
  const isLast = step === FIELDS.length - 1;
  const save = form.handleSubmit(props.onSubmit);

  async function goOn(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isLast) await save();
    else if (await form.trigger(FIELDS[step], { shouldFocus: true })) setStep(step + 1);
  }

  const finish = isNew ? words.create : messages.save;
  return (
    <>
      <Steps names={words.steps} step={step} />
      <div className={isNew ? 'card report-wizard' : undefined}>
        <Form onSubmit={(event) => void goOn(event)} error={sending.error}>
          <h2 className="report-question" aria-live="polite">
            {QUESTIONS[step]}
          </h2>
          {step === 0 && <TopicsStep control={form.control} topics={manifest.topics} />}
          {step === 1 && (
            <NameStep control={form.control} carriesFrom={isNew ? manifest.name : undefined} />
          )}
          {step === 2 && <PeriodStep form={form} periods={periods} />}
          {step === 3 && <ApproversStep control={form.control} />}
          <div className="row actions">
            <Button
              text={step === 0 ? messages.cancel : messages.back}
              onClick={step === 0 ? props.onCancel : () => setStep(step - 1)}
            />
            {!isNew && !isLast && (
              <Button text={messages.save} loading={sending.isPending} onClick={save} />
            )}
            <Button
              type="submit"
              intent="primary"
              text={isLast ? finish : messages.next}
              loading={isLast && sending.isPending}
            />
          </div>
        </Form>
      </div>
    </>
  );
}

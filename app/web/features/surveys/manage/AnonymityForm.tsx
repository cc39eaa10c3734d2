import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { surveysApi } from '../../../../contract/survey-api';
import { anonymity as rules, type Anonymity } from '../../../../contract/surveys';
import { Field, Form } from '../../../ui/Form';
import { useServices } from '../../../ui/services';
import { SettingsSection } from '../../../ui/SettingsSection';
import { useAction } from '../../../ui/use-action';
import { messages } from '../messages';

export function AnonymityForm({ anonymity }: { anonymity: Anonymity }): ReactNode {
  const { api } = useServices();
  const { control, handleSubmit, getValues } = useForm<Anonymity>({
    resolver: yupResolver(rules),
    defaultValues: anonymity,
  });
  const save = useAction(
    () => api(surveysApi.setAnonymity, { body: rules.cast(getValues()) }),
    messages.minimumSaved,
  );
  return (
    <SettingsSection title={messages.anonymity} help={messages.anonymityHelp}>
      <Form onSubmit={handleSubmit(save.run)}>
        <Field
          control={control}
          name="minimum"
          inputMode="numeric"
          label={messages.minimum}
          help={messages.minimumHelp}
        />
        <div>
          <Button type="submit" text={messages.save} loading={save.busy} />
        </div>
      </Form>
    </SettingsSection>
  );
}

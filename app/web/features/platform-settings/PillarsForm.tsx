import { Button, InputGroup, Switch } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { pillarsApi, type Pillar } from '../../../contract/pillars';
import { Form } from '../../ui/Form';
import { SaveError } from '../../ui/SaveError';
import { useServices } from '../../ui/services';
import { useSave } from '../../ui/use-save';
import { UnsavedGuard } from '../drafts';
import { messages } from './messages';

const words = messages.pillars;

export function PillarsForm({ data, revision }: { data: Pillar[]; revision: number }): ReactNode {
  const { api } = useServices();
  const [edited, setEdited] = useState<Pillar[]>();
  const pillars = edited ?? data;
  const saving = useSave({
    revision,
    save: (newOrganizationalPillars: Pillar[], seen) =>
      api(pillarsApi.save, { body: { newOrganizationalPillars, revision: seen } }),
    success: words.saved,
  });
  const change = (at: number, pillar: Pillar): void => setEdited(pillars.with(at, pillar));
  return (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        saving.mutate(pillars, { onSuccess: () => setEdited(undefined) });
      }}
    >
      {pillars.map((pillar, at) => (
        <div key={pillar.id}>
          <Switch
            label={pillar.name}
            checked={pillar.isEnabledForTenant}
            onChange={({ target }) => change(at, { ...pillar, isEnabledForTenant: target.checked })}
          />
          <InputGroup
            aria-label={words.descriptionOf(pillar.name)}
            dir="auto"
            value={pillar.description}
            onValueChange={(description) => change(at, { ...pillar, description })}
          />
        </div>
      ))}
      <SaveError error={saving.error} />
      <div className="row actions">
        <Button type="submit" intent="primary" text={messages.save} loading={saving.isPending} />
      </div>
      <UnsavedGuard isDirty={JSON.stringify(pillars) !== JSON.stringify(data)} />
    </Form>
  );
}

import { Button, InputGroup } from '@blueprintjs/core';
import { Cross, Plus } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { postsApi, reasonFields } from '../../../../contract/posts';
import { Form } from '../../../ui/Form';
import { SaveError } from '../../../ui/SaveError';
import { useServices } from '../../../ui/services';
import { SettingsSection } from '../../../ui/SettingsSection';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useSave } from '../../../ui/use-save';
import { UnsavedGuard } from '../../drafts';
import { messages } from '../messages';

const words = messages.reports;

function ReasonsForm(saved: { reasons: string[]; revision: number }): ReactNode {
  const { api } = useServices();
  const [reasons, setReasons] = useState(saved.reasons);
  const kept = reasons.map((reason) => reason.trim()).filter(Boolean);
  const saving = useSave({
    revision: saved.revision,
    save: async (typed: string[], revision) =>
      api(postsApi.saveReasons, {
        body: await reasonFields.validate({ reasons: typed, revision }),
      }),
    success: words.reasonsSaved,
    onSaved: () => setReasons(kept),
  });
  return (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        saving.mutate(kept);
      }}
    >
      {reasons.map((reason, at) => (
        <div key={at} className="copyable">
          <InputGroup
            aria-label={words.reasonAt(at + 1)}
            dir="auto"
            autoFocus={reason === ''}
            value={reason}
            onValueChange={(typed) => setReasons(reasons.with(at, typed))}
          />
          <Button
            variant="minimal"
            icon={<Cross />}
            aria-label={words.removeReason(at + 1)}
            onClick={() => setReasons(reasons.toSpliced(at, 1))}
          />
        </div>
      ))}
      <SaveError error={saving.error} />
      <div className="row form-links">
        <Button
          icon={<Plus />}
          text={words.addReason}
          onClick={() => setReasons([...reasons, ''])}
        />
        <Button type="submit" intent="primary" text={messages.save} loading={saving.isPending} />
      </div>
      <UnsavedGuard isDirty={kept.join('\n') !== saved.reasons.join('\n')} />
    </Form>
  );
}

export function Reasons(): ReactNode {
  const call = useCall(postsApi.reasons, {});
  return (
    <SettingsSection title={words.reasons} help={words.reasonsHelp}>
      <Loaded call={call}>{(saved) => <ReasonsForm {...saved} />}</Loaded>
    </SettingsSection>
  );
}

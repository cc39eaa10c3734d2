import { Button, Radio } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { viewVersionsApi } from '../../../../contract/view-versions';
import { Modal } from '../../../ui/Modal';
import { formatMoment } from '../../../ui/moments';
import { useServices } from '../../../ui/services';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { useFields } from '../../dashboard';
import { messages } from '../messages';
import { wordsFor } from './clash-words';
import type { Choices } from './merge';
import type { Disagreement } from './use-save';

interface ClashDialogProps extends Disagreement {
  onSave: (choices: Choices) => void;
  onClose: () => void;
}

const SIDES = ['mine', 'theirs'] as const;

/** Asks whose edit stands, for each thing that two people both changed. */
export function ClashDialog({ drafts, clashes, onSave, onClose }: ClashDialogProps): ReactNode {
  const { registry } = useServices();
  const fields = useFields([]).data;
  const { timeZone } = useUser().organisation;
  const params = { id: drafts.theirs.viewId };
  const latest = useCall(viewVersionsApi.list, { params, query: { pageSize: 1 } }, { gcTime: 0 })
    .data?.items[0];
  const [choices, setChoices] = useState<Choices>({});
  const chosen = Object.fromEntries(clashes.map(({ id }) => [id, choices[id] ?? 'mine']));
  return (
    <Modal title={messages.clashTitle} width={620} onClose={onClose}>
      <p className="muted">
        {latest?.savedBy &&
          `${messages.savedBy(latest.savedBy, formatMoment(latest.savedAt, timeZone))} `}
        {messages.clashHelp}
      </p>
      <div className="clashes">
        {clashes.map((clash) => {
          const words = wordsFor(clash, { drafts, registry, fields });
          return (
            <fieldset key={clash.id} className="clash">
              <legend>
                <bdi>{words.subject}</bdi>
              </legend>
              {SIDES.map((side) => (
                <Radio
                  key={side}
                  name={clash.id}
                  checked={chosen[clash.id] === side}
                  onChange={() => setChoices({ ...choices, [clash.id]: side })}
                  labelElement={
                    <>
                      <strong>{messages.whose[side]}</strong> <bdi>{words[side]}</bdi>
                    </>
                  }
                />
              ))}
            </fieldset>
          );
        })}
      </div>
      <div className="row actions">
        <Button text={messages.keepEditing} onClick={onClose} />
        <Button intent="primary" text={messages.saveChoices} onClick={() => onSave(chosen)} />
      </div>
    </Modal>
  );
}

import { Button } from '@blueprintjs/core';
import { EyeOpen, Trash } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { API_OF, type ContentItem } from '../../../../contract/content';
import { Confirm } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import { useAction } from '../../../ui/use-action';
import { messages } from '../messages';
import { Preview } from './Preview';

export function RowActions({ item }: { item: ContentItem }): ReactNode {
  const { api } = useServices();
  const { id, kind, title } = item;
  const [open, setOpen] = useState<'preview' | 'delete'>();
  const close = (): void => setOpen(undefined);
  const remove = useAction(
    () => api(API_OF[kind].remove, { params: { id } }),
    messages.deleted,
    close,
  );
  return (
    <>
      <Button
        variant="minimal"
        icon={<EyeOpen />}
        title={messages.preview}
        aria-label={messages.previewOf(title)}
        onClick={() => setOpen('preview')}
      />
      <Button
        variant="minimal"
        icon={<Trash />}
        title={messages.delete}
        aria-label={messages.deleteOf(title)}
        onClick={() => setOpen('delete')}
      />
      {open === 'preview' && <Preview item={item} id={id} onClose={close} />}
      {open === 'delete' && (
        <Confirm
          title={messages.delete}
          question={messages.deleteQuestion(kind, title)}
          action={messages.delete}
          busy={remove.busy}
          onConfirm={remove.run}
          onCancel={close}
        />
      )}
    </>
  );
}

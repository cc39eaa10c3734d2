import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { Named } from '../../../contract/catalogue';
import { organisationApi, placeName, type ListedKind } from '../../../contract/organisation';
import { Field, Form } from '../../ui/Form';
import { Modal } from '../../ui/Modal';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { FormDialog } from '../drafts';
import { messages } from './messages';

interface NameDialogProps {
  kind: ListedKind;
  /** Without one, a place is added. */
  place?: Named;
  onClose: () => void;
}

export function NameDialog({ kind, place, onClose }: NameDialogProps): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const form = useForm({
    resolver: yupResolver(placeName),
    defaultValues: { name: place?.name ?? '' },
  });
  const save = useMutation({
    mutationFn: (name: string) =>
      place
        ? api(organisationApi.renamePlace, {
            params: { id: place.id },
            body: { name, was: place.name },
          })
        : api(organisationApi.addPlace, { params: { kind }, body: { name } }),
    onSuccess({ name }) {
      notices.success(place ? messages.renamed(name) : messages.added(name));
      onClose();
    },
    onSettled: () => refresh(),
  });
  return (
    <FormDialog
      title={place ? messages.renameNamed(place.name) : messages.kinds[kind].add}
      action={place ? messages.rename : messages.add}
      width={460}
      isDirty={form.formState.isDirty}
      saving={save}
      onSubmit={form.handleSubmit(({ name }) => save.mutate(name))}
      onClose={onClose}
    >
      <Field
        control={form.control}
        name="name"
        label={messages.name}
        autoComplete="off"
        autoFocus
      />
    </FormDialog>
  );
}

/** If something uses the place, the reason stays here to be read. */
export function RemoveDialog({ place, onClose }: { place: Named; onClose: () => void }): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const remove = useMutation({
    mutationFn: () => api(organisationApi.removePlace, { params: { id: place.id } }),
    onSuccess() {
      notices.success(messages.removed(place.name));
      onClose();
    },
    onSettled: () => refresh(),
  });
  return (
    <Modal title={messages.removeNamed(place.name)} onClose={onClose}>
      <Form
        error={remove.error}
        onSubmit={(event) => {
          event.preventDefault();
          remove.mutate();
        }}
      >
        <p>{messages.removeQuestion}</p>
        <div className="row actions">
          <Button text={messages.cancel} onClick={onClose} autoFocus />
          <Button type="submit" intent="danger" text={messages.remove} loading={remove.isPending} />
        </div>
      </Form>
    </Modal>
  );
}

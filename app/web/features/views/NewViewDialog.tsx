import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import type { DateRange } from 'tessera-esg/registry';
import { object } from 'yup';
import { queryApi } from '../../../contract/query';
import { BLANK_DASHBOARD, viewsApi, viewTitle } from '../../../contract/views';
import { Field, Form } from '../../ui/Form';
import { Modal } from '../../ui/Modal';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { useActiveRange } from '../date-range';
import { messages } from './messages';

const schema = object({ viewTitle });

export function NewViewDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { api, notices } = useServices();
  const navigate = useNavigate();
  const { dates } = useActiveRange();
  const refresh = useRefresh();
  const { control, handleSubmit } = useForm({
    resolver: yupResolver(schema),
    defaultValues: { viewTitle: '' },
  });
  const create = useMutation({
    async mutationFn(named: { viewTitle: string }) {
      const datesOf = async (from?: string, to?: string): Promise<DateRange | null> =>
        (await api(queryApi.fields, { query: { from, to } })).dateRange;
      // It opens on the data's own dates when the user's range holds none.
      const dateRange = (await datesOf(dates?.[0], dates?.[1])) ? undefined : await datesOf();
      const body = {
        ...BLANK_DASHBOARD,
        ...named,
        dateRange: dateRange ?? undefined,
        userGroups: [],
      };
      return api(viewsApi.create, { body });
    },
    onSuccess({ perspective }) {
      notices.success(messages.created);
      void refresh(viewsApi.list);
      void navigate(`${paths.view(perspective)}&edit`);
    },
  });
  return (
    <Modal title={messages.newView} onClose={onClose}>
      <Form onSubmit={handleSubmit((named) => create.mutate(named))} error={create.error}>
        <Field control={control} name="viewTitle" label={messages.title} autoFocus />
        <div className="row actions">
          <Button text={messages.cancel} onClick={onClose} />
          <Button
            type="submit"
            intent="primary"
            text={messages.create}
            loading={create.isPending}
          />
        </div>
      </Form>
    </Modal>
  );
}

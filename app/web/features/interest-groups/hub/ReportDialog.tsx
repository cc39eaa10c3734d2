import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { postsApi, reportFields, type ReportFields } from '../../../../contract/posts';
import { Field } from '../../../ui/Form';
import { useServices } from '../../../ui/services';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useSave } from '../../../ui/use-save';
import { FormDialog } from '../../drafts';
import { messages } from '../messages';

const words = messages.reports;

export function ReportDialog(props: { postId: number; onClose: () => void }): ReactNode {
  const { api } = useServices();
  const call = useCall(postsApi.reasons, {}, { staleTime: 0 });
  const { control, handleSubmit, formState } = useForm<ReportFields>({
    resolver: yupResolver(reportFields),
    defaultValues: { reason: '', remarks: '' },
  });
  const saving = useSave({
    save: (body: ReportFields) => api(postsApi.report, { params: { id: props.postId }, body }),
    success: words.sent,
    onSaved: props.onClose,
  });
  return (
    <FormDialog
      title={words.reportPost}
      action={words.report}
      width={460}
      isDirty={formState.isDirty}
      saving={saving}
      onSubmit={handleSubmit((body) => saving.mutate(body))}
      onClose={props.onClose}
    >
      <Loaded call={call}>
        {({ reasons }) => (
          <Field
            control={control}
            name="reason"
            label={words.reason}
            choices={[{ value: '', label: words.choose }, ...reasons.map((value) => ({ value }))]}
          />
        )}
      </Loaded>
      <Field control={control} name="remarks" label={words.remarks} help={words.help} rows={3} />
    </FormDialog>
  );
}

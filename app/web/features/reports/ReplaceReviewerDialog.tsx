import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { object, string, type InferType } from 'yup';
import { accountMessages } from '../../../contract/accounts';
import { remark } from '../../../contract/report-content';
import { reportReviewApi } from '../../../contract/report-review';
import { reportsApi } from '../../../contract/reports';
import { Field } from '../../ui/Form';
import { Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { FormDialog } from '../drafts';
import { messages } from './messages';
import { useReportChange } from './use-report-change';

const words = messages.replace;

const schema = object({
  reviewer: string().required(accountMessages.required).label(words.approver),
  reason: remark.label(words.reason),
});

interface ReplaceReviewerDialogProps {
  report: { id: number; createdBy: string };
  onClose: () => void;
}

export function ReplaceReviewerDialog({ report, onClose }: ReplaceReviewerDialogProps): ReactNode {
  const people = useCall(reportsApi.reviewers, { query: {} });
  const { control, handleSubmit, formState } = useForm({
    resolver: yupResolver(schema),
    defaultValues: { reviewer: '', reason: '' },
  });
  const replace = useReportChange({
    run: (api, { reviewer, reason }: InferType<typeof schema>) =>
      api(reportReviewApi.replaceReviewer, {
        params: { id: report.id },
        body: { reviewerId: Number(reviewer), reason },
      }),
    done: words.done,
    after: onClose,
    showsError: true,
  });
  return (
    <FormDialog
      title={words.title}
      action={words.action}
      width={460}
      isDirty={formState.isDirty}
      saving={replace}
      onSubmit={handleSubmit((values) => replace.mutate(values))}
      onClose={onClose}
    >
      <p className="muted">{words.help}</p>
      <Loaded call={people}>
        {({ data }) => (
          <Field
            control={control}
            name="reviewer"
            label={words.approver}
            autoFocus
            choices={[
              { value: '', label: words.choose },
              ...data
                .filter(({ username }) => username !== report.createdBy)
                .map(({ id, name }) => ({ value: id, label: name })),
            ]}
          />
        )}
      </Loaded>
      <Field control={control} name="reason" label={words.reason} rows={3} />
    </FormDialog>
  );
}

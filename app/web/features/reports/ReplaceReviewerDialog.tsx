import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { object, string, type InferType } from 'yup';
import { accountMessages } from '../../../contract/accounts';
import { remark } from '../../../contract/report-content';
import { reportReviewApi } from '../../../contract/report-review';
import { reportsApi } from '../../../contract/reports';
import { Field, Form } from '../../ui/Form';
import { Modal } from '../../ui/Modal';
import { Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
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
  const { control, handleSubmit } = useForm({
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
    <Modal title={words.title} onClose={onClose}>
      <Loaded call={people}>
        {({ data }) => (
          <Form onSubmit={handleSubmit((values) => replace.mutate(values))} error={replace.error}>
            <p className="muted">{words.help}</p>
            <Field
              control={control}
              name="reviewer"
              label={words.approver}
              choices={[
                { value: '', label: words.choose },
                ...data
                  .filter(({ username }) => username !== report.createdBy)
                  .map(({ id, name }) => ({ value: id, label: name })),
              ]}
            />
            <Field control={control} name="reason" label={words.reason} rows={3} />
            <div className="row actions">
              <Button text={messages.cancel} onClick={onClose} />
              <Button
                type="submit"
                intent="primary"
                text={words.action}
                loading={replace.isPending}
              />
            </div>
          </Form>
        )}
      </Loaded>
    </Modal>
  );
}

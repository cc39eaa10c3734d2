import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { formatDate } from 'tessera-esg/registry';
import type { Outlier } from '../../../../contract/data-set-checks';
import type { ColumnMapping } from '../../../../contract/data-set-mapping';
import type { DataSetStatus } from '../../../../contract/data-sets';
import { Field } from '../../../ui/Form';
import { FormDialog } from '../../drafts';
import { isMeasured } from '../column-uses';
import { correctionMessages as words } from '../correction-messages';
import { messages } from '../messages';
import { useEdit } from '../use-steps';

/** The headings that a record can have come from. A record does not keep its column. */
function headingsFor({ indicator, date }: Outlier, columns: ColumnMapping[]): string[] {
  const named = columns
    .filter(isMeasured)
    .filter((column) => indicator.endsWith(column.indicator ?? ''));
  const [month, year] = [formatDate(date, 'MMM').toLowerCase(), date.slice(2, 4)];
  const fit = ({ period = '' }: ColumnMapping): number =>
    Number(period.toLowerCase().includes(month) || date.startsWith(period.slice(0, 7))) * 2 +
    Number(period.includes(year));
  return named.toSorted((a, b) => fit(b) - fit(a)).map(({ heading }) => heading);
}

interface Props {
  status: DataSetStatus;
  outlier: Outlier;
  onClose: () => void;
}

export function CorrectOutlier({ status, outlier, onClose }: Props): ReactNode {
  const edit = useEdit(status);
  const { sheet, row } = outlier;
  const headings = headingsFor(outlier, status.preview?.mapping.columns ?? []);
  const { control, handleSubmit, formState } = useForm({
    defaultValues: { column: headings[0] ?? '', value: '' },
  });
  const submit = handleSubmit((cell) =>
    edit.mutate({ corrections: [{ sheet, row, ...cell }] }, { onSuccess: onClose }),
  );
  return (
    <FormDialog
      title={<bdi>{words.correctRow(messages.place(row, sheet))}</bdi>}
      action={words.apply(1)}
      width={460}
      isDirty={formState.isDirty}
      saving={edit}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field
        control={control}
        name="column"
        label={messages.column}
        choices={headings.map((value) => ({ value }))}
      />
      <Field
        control={control}
        name="value"
        label={words.correctTo}
        help={words.asInFile}
        autoComplete="off"
        autoFocus
      />
    </FormDialog>
  );
}

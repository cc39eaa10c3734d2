import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { object, string } from 'yup';
import { catalogueApi, meaningSchema } from '../../../contract/catalogue';
import type { NamedMeaning } from '../../../contract/data-sets';
import { Field } from '../../ui/Form';
import { useCall } from '../../ui/use-call';
import { FormDialog } from '../drafts';
import { meaningMessages as messages } from './meaning-messages';
import { optionsOf } from './options';

interface MeaningDialogProps {
  meaning: NamedMeaning;
  /** Indicators that are not in the catalogue yet, but can be a ratio's sides. */
  pending?: NamedMeaning[];
  renames?: boolean;
  saving: { isPending: boolean; error: Error | null };
  onSave: (meaning: NamedMeaning) => void;
  onClose: () => void;
}

const side = string()
  .defined()
  .when('aggregation', { is: 'ratio', then: (schema) => schema.required(messages.chooseSide) });

/** A meaning as its controls hold it, with '' for none. */
const formSchema = meaningSchema.pick(['aggregation', 'percentScale', 'goodDirection']).concat(
  object({
    name: string().trim().required(messages.nameNeeded),
    unit: string().trim().max(40).defined(),
    code: string().defined(),
    numerator: side,
    denominator: side,
  }),
);

export function MeaningDialog(props: MeaningDialogProps): ReactNode {
  const { meaning, pending = [], renames, saving, onSave, onClose } = props;
  const { control, handleSubmit, formState } = useForm({
    resolver: yupResolver(formSchema),
    defaultValues: {
      ...meaning,
      unit: meaning.unit ?? '',
      code: meaning.code ?? '',
      numerator: meaning.numerator ?? '',
      denominator: meaning.denominator ?? '',
    },
  });
  const [aggregation, unit] = useWatch({ control, name: ['aggregation', 'unit'] });
  const isRatio = aggregation === 'ratio';
  const query = { sort: 'name', pageSize: 500 };
  const listed = useCall(catalogueApi.listIndicators, { query }, { enabled: isRatio });
  const sideNames = [...pending, ...(listed.data?.items ?? [])]
    .filter((other) => other.aggregation !== 'ratio' && other.name !== meaning.name)
    .map(({ name }) => name);
  const sides = [
    { value: '', label: messages.chooseSide },
    ...[...new Set(sideNames)].map((value) => ({ value })),
  ];

  const submit = handleSubmit((values) => {
    const cast = meaningSchema.cast(
      {
        ...values,
        unit: values.unit || null,
        code: values.code || null,
        numerator: isRatio ? values.numerator : null,
        denominator: isRatio ? values.denominator : null,
      },
      { stripUnknown: true },
    );
    onSave({ ...cast, name: values.name });
  });

  return (
    <FormDialog
      title={messages.title(meaning.name)}
      width={520}
      isDirty={formState.isDirty}
      saving={saving}
      canSaveAgain={false}
      onSubmit={submit}
      onClose={onClose}
    >
      {renames && <Field control={control} name="name" label={messages.name} />}
      <Field
        control={control}
        name="aggregation"
        label={messages.aggregation}
        help={messages.aggregationHelp[aggregation]}
        choices={optionsOf(messages.aggregations)}
      />
      {isRatio && (
        <div className="field-pair">
          <Field control={control} name="numerator" label={messages.numerator} choices={sides} />
          <Field
            control={control}
            name="denominator"
            label={messages.denominator}
            choices={sides}
          />
        </div>
      )}
      <Field control={control} name="unit" label={messages.unit} help={messages.unitHelp} />
      {unit.trim() === '%' && (
        <Field
          control={control}
          name="percentScale"
          label={messages.percentScale}
          choices={optionsOf(messages.scales)}
        />
      )}
      <div className="field-pair">
        <Field
          control={control}
          name="goodDirection"
          label={messages.goodDirection}
          choices={optionsOf(messages.directions)}
        />
        <Field
          control={control}
          name="code"
          label={messages.code}
          help={messages.codeHelp}
          choices={[{ value: '', label: messages.noCode }, ...optionsOf(messages.codes)]}
        />
      </div>
      <p className="muted">{messages.shared}</p>
    </FormDialog>
  );
}

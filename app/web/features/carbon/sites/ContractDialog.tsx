import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useController, useForm, useWatch } from 'react-hook-form';
import type { Contract } from '../../../../contract/carbon-book';
import { Field } from '../../../ui/Form';
import { FormDialog } from '../../drafts';
import { contractForm, contractFrom, valuesOf, type ContractKind } from './contract';
import { choicesOf, newId } from './fields';
import { contractWords as words } from './messages';
import { SitePicker } from './SitePicker';

const UNITS = choicesOf({ kWh: 'kWh', MWh: 'MWh' });
const WHERE = choicesOf({ all: words.allSites, chosen: words.chosenSites });
const TEXTS = {
  contract: { add: words.addContract, edit: words.editContract, help: words.contractHelp },
  certificates: {
    add: words.addCertificates,
    edit: words.editCertificates,
    help: words.certificatesHelp,
  },
};

interface Props {
  kind: ContractKind;
  /** Left out for a new one. */
  contract?: Contract;
  onSave: (contract: Contract) => void;
  onClose: () => void;
}

export function ContractDialog({ kind, contract, onSave, onClose }: Props): ReactNode {
  const { control, handleSubmit, formState } = useForm({
    resolver: yupResolver(contractForm),
    defaultValues: valuesOf(kind, contract),
  });
  const where = useWatch({ control, name: 'where' });
  const { field, fieldState } = useController({ control, name: 'locations' });
  const submit = handleSubmit((values) => onSave(contractFrom(values, contract?.id ?? newId())));
  const { add, edit, help } = TEXTS[kind];
  return (
    <FormDialog
      title={contract ? edit : add}
      isDirty={formState.isDirty}
      onSubmit={submit}
      onClose={onClose}
    >
      <p className="muted">{help}</p>
      <Field control={control} name="name" label={words.name} autoComplete="off" autoFocus />
      <div className="field-pair">
        <Field
          control={control}
          name="supply"
          label={words.supply}
          choices={choicesOf(words.supplies)}
        />
        <Field
          control={control}
          name="value"
          label={words.value}
          help={words.valueHelp}
          autoComplete="off"
        />
        <Field control={control} name="from" label={words.from} type="date" />
        <Field control={control} name="to" label={words.to} type="date" />
        {kind === 'certificates' && (
          <>
            <Field control={control} name="amount" label={words.amount} autoComplete="off" />
            <Field control={control} name="unit" label={words.amountUnit} choices={UNITS} />
          </>
        )}
      </div>
      <Field control={control} name="where" label={words.where} choices={WHERE} />
      {where === 'chosen' && (
        <SitePicker
          value={field.value}
          onChange={field.onChange}
          error={fieldState.error?.message}
        />
      )}
    </FormDialog>
  );
}

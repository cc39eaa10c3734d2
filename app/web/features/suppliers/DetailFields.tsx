import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import type { SupplierDetails } from '../../../contract/supplier-entries';
import { Field } from '../../ui/Form';
import { messages } from './messages';

/** What describes a supplier, in whichever form provides the context. */
export function DetailFields({ nameHelp }: { nameHelp?: string }): ReactNode {
  const { control } = useFormContext<SupplierDetails>();
  return (
    <>
      <Field control={control} name="name" label={messages.companyName} help={nameHelp} />
      <div className="field-pair">
        <Field control={control} name="sector" label={messages.sector} />
        <Field control={control} name="region" label={messages.region} />
      </div>
      <div className="field-pair">
        <Field control={control} name="website" label={messages.website} />
        <Field control={control} name="isin" label={messages.isin} help={messages.isinHelp} />
      </div>
    </>
  );
}

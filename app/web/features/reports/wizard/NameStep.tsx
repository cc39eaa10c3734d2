import type { ReactNode } from 'react';
import type { Control } from 'react-hook-form';
import { reportsApi } from '../../../../contract/reports';
import { Field } from '../../../ui/Form';
import { useCall } from '../../../ui/use-call';
import { messages } from '../messages';
import type { Settings } from './settings';
import { words } from './words';

interface NameStepProps {
  control: Control<Settings>;
  /** The framework whose earlier reports are offered to start from. */
  carriesFrom?: string;
}

export function NameStep({ control, carriesFrom }: NameStepProps): ReactNode {
  const { data } = useCall(
    reportsApi.list,
    { query: { frameWork: carriesFrom, sort: 'period', direction: 'desc', pageSize: 50 } },
    { enabled: carriesFrom !== undefined },
  );
  const earlier = (data?.data ?? []).map(({ id, name, period, version }) => ({
    value: id,
    label: [name, period, ...(version > 1 ? [messages.version(version)] : [])].join(' · '),
  }));
  return (
    <div className="stack report-fields">
      <Field control={control} name="name" label={words.name} autoFocus />
      {earlier.length > 0 && (
        <Field
          control={control}
          name="carryFrom"
          label={words.carry}
          help={words.carryHelp}
          choices={[{ value: '', label: words.carryNothing }, ...earlier]}
        />
      )}
    </div>
  );
}

import { Callout, Checkbox, Switch } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useController, useForm, type Control, type UseFormReturn } from 'react-hook-form';
import { array, boolean, string, type InferType } from 'yup';
import { accountsApi, type User } from '../../../contract/accounts';
import { viewDetails } from '../../../contract/views';
import { Field } from '../../ui/Form';
import { RichTextField } from '../../ui/RichTextField';
import { Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { FormDialog } from '../drafts';
import { messages } from './messages';

const schema = viewDetails.shape({
  isSupplier: boolean().required(),
  userGroups: array(string().required()).required(),
});
export type Details = InferType<typeof schema>;

export function useDetailsForm(defaultValues: Details): UseFormReturn<Details> {
  return useForm<Details>({ resolver: yupResolver(schema), defaultValues });
}

/** Whether a view for these groups would be closed to this user. */
export function shutsOut({ roles, groups }: User, chosen: string[]): boolean {
  const member = groups.some(({ name }) => chosen.includes(name));
  return chosen.length > 0 && !member && !roles.includes('manage_users');
}

interface DetailsFormProps {
  title: string;
  action: string;
  form: UseFormReturn<Details>;
  busy: boolean;
  error: Error | null;
  onSubmit: (details: Details) => void;
  onClose: () => void;
  /** Stands under the title. */
  children?: ReactNode;
}

/** The dialog for what a view is called, and whom it is for. */
export function DetailsForm(props: DetailsFormProps): ReactNode {
  const { title, action, form, busy, error, onSubmit, onClose, children } = props;
  const { control, handleSubmit, formState } = form;
  const supplier = useController({ control, name: 'isSupplier' }).field;
  return (
    <FormDialog
      {...{ title, action, onClose }}
      width={680}
      isDirty={formState.isDirty}
      saving={{ isPending: busy, error }}
      onSubmit={handleSubmit(onSubmit)}
    >
      <Field control={control} name="viewTitle" label={messages.title} autoFocus />
      {children}
      <RichTextField control={control} name="viewDescription" label={messages.viewDescription} />
      <GroupsField control={control} />
      <Switch checked={supplier.value} onChange={({ target }) => supplier.onChange(target.checked)}>
        <span>
          {messages.supplierView}{' '}
          <span className="muted view-help">{messages.supplierViewHelp}</span>
        </span>
      </Switch>
    </FormDialog>
  );
}

function GroupsField({ control }: { control: Control<Details> }): ReactNode {
  const { value, onChange } = useController({ control, name: 'userGroups' }).field;
  const user = useUser();
  const toggle = (name: string): void =>
    onChange(value.includes(name) ? value.filter((other) => other !== name) : [...value, name]);
  return (
    <fieldset className="view-fieldset">
      <legend>
        {messages.userGroups}{' '}
        <span className="muted view-help">
          {value.length > 0 ? messages.onlyGroups : messages.noGroups}
        </span>
      </legend>
      <Loaded call={useCall(accountsApi.groups, {})}>
        {({ groups }) => (
          <div className="row view-groups">
            {groups.map(({ name }) => (
              <Checkbox
                key={name}
                label={name}
                checked={value.includes(name)}
                onChange={() => toggle(name)}
              />
            ))}
          </div>
        )}
      </Loaded>
      {shutsOut(user, value) && (
        <Callout intent="warning" icon={null} compact role="status">
          {messages.shutOut}
        </Callout>
      )}
    </fieldset>
  );
}

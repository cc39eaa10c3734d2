import { FormGroup, SegmentedControl } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { userMessages, type ManagedUser } from '../../../../contract/users';
import { Field } from '../../../ui/Form';
import { formatMoment } from '../../../ui/moments';
import { useUser } from '../../../ui/user';
import { hasExpired } from '../list/StatusTag';
import { messages } from '../messages';
import { Section } from './Section';
import type { UserValues } from './values';

function noteOn(user: ManagedUser, timeZone: string): string | undefined {
  if (hasExpired(user)) return messages.expiredHelp;
  if (user.invitationExpiresAt)
    return messages.invitedUntil(formatMoment(user.invitationExpiresAt, timeZone));
  return user.accountLock ? userMessages.locked[user.accountLock] : undefined;
}

export function PersonSection({ user }: { user?: ManagedUser }): ReactNode {
  const { control } = useFormContext<UserValues>();
  const { field: way } = useController({ control, name: 'way' });
  const { timeZone } = useUser().organisation;
  const lock = user?.accountLock;
  const other = { control, autoComplete: 'off' };
  return (
    <Section
      title={messages.person}
      help={user && noteOn(user, timeZone)}
      disabled={user?.canManage === false}
    >
      <fieldset className="user-fields" disabled={Boolean(lock) && lock !== 'invited'}>
        <Field {...other} name="firstName" label={messages.firstName} autoFocus={!user} />
        <Field {...other} name="lastName" label={messages.lastName} />
      </fieldset>
      <fieldset disabled={Boolean(lock)}>
        <Field
          {...other}
          name="email"
          type="email"
          label={messages.email}
          help={user && !lock ? messages.emailHelp : undefined}
        />
      </fieldset>
      {!user && (
        <FormGroup
          label={messages.howToJoin}
          helperText={way.value === 'invitation' && messages.invitationHelp}
        >
          <SegmentedControl
            fill
            aria-label={messages.howToJoin}
            value={way.value}
            onValueChange={(value) => way.onChange(value)}
            options={[
              { value: 'invitation', label: messages.byInvitation },
              { value: 'password', label: messages.byPassword },
            ]}
          />
        </FormGroup>
      )}
      {way.value === 'password' && (
        <Field
          {...other}
          name="password"
          label={messages.byPassword}
          help={messages.passwordHelp}
        />
      )}
    </Section>
  );
}

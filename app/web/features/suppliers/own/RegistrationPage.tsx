import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useSearchParams } from 'react-router-dom';
import {
  linkRequest,
  registrationMessages,
  supplierRegistrationApi,
  type LinkRequest,
} from '../../../../contract/supplier-registration';
import { Doorway } from '../../../ui/Doorway';
import { Field, Form, Submit } from '../../../ui/Form';
import { paths } from '../../../ui/paths';
import { useServices } from '../../../ui/services';
import { Loading } from '../../../ui/States';
import { messages } from '../messages';
import { RegistrationForm } from './RegistrationForm';

/** The organisation's `link` asks for an address. The `token` that is mailed to it opens the form. */
export function RegistrationPage(): ReactNode {
  const [search] = useSearchParams();
  const [token, link] = [search.get('token'), search.get('link')];
  if (token) return <WithToken token={token} />;
  return link ? <WithLink link={link} /> : <Closed reason={registrationMessages.badLink} />;
}

function WithToken({ token }: { token: string }): ReactNode {
  const { api } = useServices();
  const { data: offer, error } = useQuery({
    queryKey: [supplierRegistrationApi.offer.path, token],
    queryFn: () => api(supplierRegistrationApi.offer, { body: { token } }),
  });
  if (!offer) return error ? <Closed reason={error.message} /> : <Loading />;
  return (
    <Doorway
      title={messages.registerWith(offer.organisation)}
      description={(offer.hasAccount ? messages.ownAccount : messages.newAccount)(offer.email)}
    >
      <RegistrationForm offer={offer} token={token} />
      {offer.hasAccount && <Link to={paths.forgotPassword}>{messages.forgot}</Link>}
    </Doorway>
  );
}

function WithLink({ link }: { link: string }): ReactNode {
  const { api } = useServices();
  const { data, error } = useQuery({
    queryKey: [supplierRegistrationApi.describeLink.path, link],
    queryFn: () => api(supplierRegistrationApi.describeLink, { body: { link } }),
  });
  const { control, handleSubmit } = useForm({
    resolver: yupResolver(linkRequest),
    defaultValues: { link, email: '' },
  });
  const ask = useMutation({
    mutationFn: (body: LinkRequest) => api(supplierRegistrationApi.requestToken, { body }),
  });
  if (!data) return error ? <Closed reason={error.message} /> : <Loading />;
  if (ask.isSuccess) {
    return (
      <Doorway title={messages.checkMail} description={messages.linkSent(ask.variables.email)} />
    );
  }
  return (
    <Doorway title={messages.registerWith(data.organisation)} description={messages.askHelp}>
      <Form onSubmit={handleSubmit((body) => ask.mutate(body))} error={ask.error}>
        <Field
          control={control}
          name="email"
          label={messages.email}
          type="email"
          autoComplete="email"
          autoFocus
        />
        <Submit text={messages.sendLink} busy={ask.isPending} />
      </Form>
      <Link to={paths.login}>{messages.signIn}</Link>
    </Doorway>
  );
}

function Closed({ reason }: { reason: string }): ReactNode {
  return (
    <Doorway title={messages.register} description={reason}>
      <Link to={paths.login}>{messages.signIn}</Link>
    </Doorway>
  );
}

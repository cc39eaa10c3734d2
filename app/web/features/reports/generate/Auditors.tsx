import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import {
  evidenceApi,
  newAccess,
  type AuditorAccess,
  type NewAccess,
} from '../../../../contract/report-evidence';
import { Copyable } from '../../../ui/Copyable';
import { Field, Form } from '../../../ui/Form';
import { formatMoment } from '../../../ui/moments';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { useReportChange } from '../use-report-change';
import { words as all } from './words';

const words = all.auditors;
const LENGTHS = [7, 30, 90, 365].map((days) => ({ value: days, label: words.days(days) }));

function NewLink({ reportId }: { reportId: number }): ReactNode {
  const { control, handleSubmit, reset } = useForm({
    resolver: yupResolver(newAccess),
    defaultValues: { name: '', days: 30 },
  });
  const grant = useReportChange({
    run: (api, body: NewAccess) => api(evidenceApi.grant, { params: { id: reportId }, body }),
    after: () => reset(),
    showsError: true,
  });
  return (
    <>
      <Form onSubmit={handleSubmit((body) => grant.mutate(body))} error={grant.error}>
        <div className="field-pair">
          <Field control={control} name="name" label={words.name} />
          <Field control={control} name="days" label={words.lasts} choices={LENGTHS} />
        </div>
        <div>
          <Button type="submit" text={words.create} loading={grant.isPending} />
        </div>
      </Form>
      {grant.data && (
        <Copyable
          key={grant.data.id}
          label={words.link}
          text={grant.data.url}
          help={words.once}
          autoFocus
        />
      )}
    </>
  );
}

function GivenLink({ link, mayRevoke }: { link: AuditorAccess; mayRevoke: boolean }): ReactNode {
  const { timeZone } = useUser().organisation;
  const { id, name, state, expiresAt, grantedBy } = link;
  const revoke = useReportChange({
    run: (api) => api(evidenceApi.revoke, { params: { id } }),
    done: words.revoked,
  });
  const when =
    state === 'active' || state === 'expired' ? ` ${formatMoment(expiresAt, timeZone)}` : '';
  return (
    <li>
      <span className="report-choice">
        <bdi>{name}</bdi>
        <bdi className="report-small">{`${words.states[state]}${when} · ${words.givenBy(grantedBy)}`}</bdi>
      </span>
      {mayRevoke && (state === 'active' || state === 'lapsed') && (
        <Button
          size="small"
          text={words.revoke}
          aria-label={words.revokeOf(name)}
          loading={revoke.isPending}
          onClick={() => revoke.mutate()}
        />
      )}
    </li>
  );
}

/** `otherwise` stands in for the form while no link can be made. */
export function Auditors({
  reportId,
  otherwise,
}: {
  reportId: number;
  otherwise?: ReactNode;
}): ReactNode {
  const call = useCall(evidenceApi.listAccess, { params: { id: reportId } });
  return (
    <Loaded call={call}>
      {({ data, mayGrant }) => (
        <div className="stack report-auditors">
          {otherwise ?? (mayGrant && <NewLink reportId={reportId} />)}
          {!otherwise && !mayGrant && data.length === 0 && <p className="muted">{words.none}</p>}
          {data.length > 0 && (
            <ul className="report-links">
              {data.map((link) => (
                <GivenLink key={link.id} link={link} mayRevoke={mayGrant} />
              ))}
            </ul>
          )}
        </div>
      )}
    </Loaded>
  );
}

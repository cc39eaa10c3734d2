import { Button, Checkbox } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useController, useForm } from 'react-hook-form';
import { ALL_TIME } from 'tessera-esg/registry';
import { EVERYONE, isDatePick } from '../../../contract/scope';
import {
  newLink,
  shareLinksApi,
  type NewLink,
  type ShareLink,
} from '../../../contract/share-links';
import { Field, Form } from '../../ui/Form';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { usePicks } from '../dashboard';
import { choiceLabel, useActiveRange } from '../date-range';
import { messages } from './messages';

const schema = newLink.pick(['name', 'expiresInDays', 'explorable']);
const EXPIRIES = Object.entries(messages.expiries).map(([value, label]) => ({ value, label }));

/** A link to the dashboard with the dates and filters that are on the screen. */
export function NewLinkForm({
  viewId,
  onMade,
}: {
  viewId: number;
  onMade: (link: ShareLink) => void;
}): ReactNode {
  const { api } = useServices();
  const refresh = useRefresh();
  const { choice, grouping } = useActiveRange();
  const [picks] = usePicks();
  const filters = (picks.get(EVERYONE) ?? [])
    .filter((pick) => !isDatePick(pick))
    .map(({ label, filter }) => ({ label, filter }));
  const { control, handleSubmit } = useForm({
    resolver: yupResolver(schema),
    defaultValues: schema.getDefault(),
  });
  const explorable = useController({ control, name: 'explorable' }).field;
  const create = useMutation({
    mutationFn: (chosen: Pick<NewLink, 'name' | 'expiresInDays' | 'explorable'>) =>
      api(shareLinksApi.create, {
        params: { id: viewId },
        body: { ...chosen, dateRange: choice, grouping, filters },
      }),
    onSuccess(link) {
      void refresh(shareLinksApi.list);
      onMade(link);
    },
  });

  const rolls = typeof choice === 'string' && choice !== ALL_TIME;
  const dates = rolls ? messages.rolling(choiceLabel(choice)) : choiceLabel(choice);
  return (
    <Form onSubmit={handleSubmit((chosen) => create.mutate(chosen))} error={create.error}>
      <p className="link-shows">
        <span className="muted">{messages.shows}</span>{' '}
        <bdi>{[dates, ...filters.map(({ label }) => label)].join(' · ')}</bdi>
      </p>
      {[...picks.values()].flat().length > filters.length && (
        <p className="muted">{messages.leftOut}</p>
      )}
      <div className="field-pair">
        <Field control={control} name="name" label={messages.name} autoFocus />
        <Field control={control} name="expiresInDays" label={messages.expiry} choices={EXPIRIES} />
      </div>
      <Checkbox
        label={messages.explorable}
        checked={explorable.value}
        onChange={explorable.onChange}
      />
      <div className="row actions">
        <Button type="submit" intent="primary" text={messages.create} loading={create.isPending} />
      </div>
    </Form>
  );
}

import { Button, Callout } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatValue } from 'tessera-esg/registry';
import type { Estimate } from '../../../contract/submissions';
import { suppliersApi } from '../../../contract/suppliers';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { messages } from './messages';

/** Spend that would count beside the supplier's figure, unless its name becomes the supplier's. */
export function SimilarNames(props: {
  supplierId: number;
  similar: Estimate['similar'];
}): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const params = { id: props.supplierId };
  const claim = useMutation({
    async mutationFn(name: string) {
      const supplier = await api(suppliersApi.get, { params });
      const body = { ...supplier, otherNames: [...supplier.otherNames, name] };
      await api(suppliersApi.update, { params, body });
    },
    onSuccess: (_, name) => notices.success(messages.claimed(name)),
    onError: (error) => notices.error(error.message),
    onSettled: () => refresh(),
  });
  return props.similar.map(({ name, estimate }) => (
    <Callout key={name} className="similar-name" intent="warning" icon={null} compact>
      <bdi>{messages.similar(name, formatValue(estimate, 'tCO2e'))}</bdi>
      <Button
        text={messages.claim}
        aria-label={`${messages.claim}: ${name}`}
        disabled={claim.isPending}
        loading={claim.isPending && claim.variables === name}
        onClick={() => claim.mutate(name)}
      />
    </Callout>
  ));
}

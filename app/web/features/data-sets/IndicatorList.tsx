import { Dashboard } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { NO_VALUE, unitLabel } from 'tessera-esg/registry';
import { catalogueApi, type Indicator } from '../../../contract/catalogue';
import type { NamedMeaning } from '../../../contract/data-sets';
import { ServerList } from '../../ui/ServerList';
import { useServices } from '../../ui/services';
import { Empty } from '../../ui/States';
import { useRefresh } from '../../ui/use-call';
import { meaningColumns } from './meaning-columns';
import { meaningMessages } from './meaning-messages';
import { MeaningDialog } from './MeaningDialog';
import { messages } from './messages';

export function IndicatorList({ writes }: { writes: boolean }): ReactNode {
  const [editing, setEditing] = useState<Indicator>();
  return (
    <>
      <ServerList
        label={messages.indicators}
        endpoint={catalogueApi.listIndicators}
        read={(page) => page}
        columns={[
          {
            title: messages.indicator,
            sort: 'name',
            cell: ({ name }) => <bdi className="cell-name">{name}</bdi>,
          },
          {
            title: meaningMessages.unit,
            sort: 'unit',
            cell: ({ unit }) => <bdi>{unitLabel(unit ?? NO_VALUE)}</bdi>,
          },
          ...meaningColumns<Indicator>(writes ? setEditing : undefined),
        ]}
        rowKey={({ id }) => id}
        empty={
          <Empty
            icon={<Dashboard size={20} />}
            title={messages.noIndicators}
            description={messages.noIndicatorsHelp}
          />
        }
      />
      {editing && <EditIndicator indicator={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}

function EditIndicator({
  indicator,
  onClose,
}: {
  indicator: Indicator;
  onClose: () => void;
}): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const { id, revision } = indicator;
  const save = useMutation({
    mutationFn: (meaning: NamedMeaning) =>
      api(catalogueApi.updateIndicator, { params: { id }, body: { ...meaning, revision } }),
    onSuccess() {
      notices.success(meaningMessages.saved);
      onClose();
    },
    onSettled: () => refresh(),
  });
  return (
    <MeaningDialog
      meaning={indicator}
      renames
      saving={save}
      onSave={save.mutate}
      onClose={onClose}
    />
  );
}

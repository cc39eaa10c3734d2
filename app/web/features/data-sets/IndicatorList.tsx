import { Dashboard } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { NO_VALUE, unitLabel } from 'tessera-esg/registry';
import { catalogueApi, type Indicator, type Spelt } from '../../../contract/catalogue';
import type { NamedMeaning } from '../../../contract/data-sets';
import { ServerList } from '../../ui/ServerList';
import { useServices } from '../../ui/services';
import { Empty } from '../../ui/States';
import { useRefresh } from '../../ui/use-call';
import { nameColumn, rowButton } from './catalogue/cells';
import { Duplicates } from './catalogue/Duplicates';
import { MergeDialog } from './catalogue/MergeDialog';
import { catalogueMessages } from './catalogue/messages';
import { TargetsDialog } from './catalogue/TargetsDialog';
import { meaningColumns } from './meaning-columns';
import { meaningMessages } from './meaning-messages';
import { MeaningDialog } from './MeaningDialog';
import { messages } from './messages';

type Listed = Indicator & Spelt;

export function IndicatorList({ writes }: { writes: boolean }): ReactNode {
  const sought = useSearchParams()[0].get('search')?.slice(0, 200);
  const [editing, setEditing] = useState<Indicator>();
  const [merging, setMerging] = useState<Listed>();
  const [targeting, setTargeting] = useState<Indicator>();
  const actions = (row: Listed): ReactNode => (
    <div className="data-set-actions indicator-actions">
      {writes &&
        rowButton(meaningMessages.edit, meaningMessages.editNamed(row.name), () => setEditing(row))}
      {writes &&
        rowButton(catalogueMessages.merge, catalogueMessages.mergeNamed(row.name), () =>
          setMerging(row),
        )}
      {rowButton(catalogueMessages.targets, catalogueMessages.targetsNamed(row.name), () =>
        setTargeting(row),
      )}
    </div>
  );
  return (
    <>
      {writes && <Duplicates kind="indicator" />}
      <ServerList
        key={sought}
        firstSearch={sought}
        label={messages.indicators}
        endpoint={catalogueApi.listIndicators}
        read={(page) => page}
        columns={[
          nameColumn<Listed>(messages.indicator),
          {
            title: meaningMessages.unit,
            sort: 'unit',
            cell: ({ unit }) => <bdi>{unitLabel(unit ?? NO_VALUE)}</bdi>,
          },
          ...meaningColumns<Listed>(),
          { title: messages.actions, hideTitle: true, align: 'end', cell: actions },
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
      {merging && (
        <MergeDialog kind="indicator" kept={merging} onClose={() => setMerging(undefined)} />
      )}
      {targeting && (
        <TargetsDialog
          indicator={targeting}
          writes={writes}
          onClose={() => setTargeting(undefined)}
        />
      )}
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

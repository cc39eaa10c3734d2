import { Button } from '@blueprintjs/core';
import { Edit, Trash } from '@blueprintjs/icons';
import { keepPreviousData, useMutation } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { formatValue } from 'tessera-esg/registry';
import {
  catalogueApi,
  type Indicator,
  type Target,
  type TargetEdit,
} from '../../../../contract/catalogue';
import { DataTable, type Column } from '../../../ui/DataTable';
import { Modal } from '../../../ui/Modal';
import { FIRST_PAGE, Pager } from '../../../ui/Pager';
import { useServices } from '../../../ui/services';
import { Loaded } from '../../../ui/States';
import { useCall, useRefresh } from '../../../ui/use-call';
import { catalogueMessages as messages } from './messages';
import { TargetForm } from './TargetForm';

const yearOf = ({ year, firstMonth }: Target): string =>
  firstMonth === 1 ? String(year) : `${year}/${String(year + 1).slice(2)}`;
const placeOf = ({ location }: Target): string => location ?? messages.organisation;

const COLUMNS: Column<Target>[] = [
  { title: messages.year, cell: (target) => <bdi>{yearOf(target)}</bdi> },
  { title: messages.place, cell: (target) => <bdi>{placeOf(target)}</bdi> },
  {
    title: messages.target,
    align: 'end',
    cell: ({ value, unit }) => (
      <bdi className="cell-figure" dir="ltr">
        {formatValue(value, unit)}
      </bdi>
    ),
  },
];

interface Props {
  indicator: Indicator;
  writes: boolean;
  onClose: () => void;
}

export function TargetsDialog({ indicator, writes, onClose }: Props): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const { id, name, aggregation, unit } = indicator;
  const [paging, setPaging] = useState(FIRST_PAGE);
  const form = useRef<HTMLDivElement>(null);
  const [editing, setEditing] = useState<Target>();
  const call = useCall(
    catalogueApi.listTargets,
    { params: { id }, query: paging },
    { placeholderData: keepPreviousData },
  );
  const save = useMutation({
    mutationFn(edit: TargetEdit) {
      // A target that is on show is changed knowingly. The server refuses to overwrite any other.
      const seen = call.data?.items.find(
        ({ year, locationId }) => year === edit.year && locationId === edit.locationId,
      );
      const body = { ...edit, revision: seen?.revision };
      return api(catalogueApi.setTarget, { params: { id }, body });
    },
    // The button that was pressed is about to be disabled or to go, and would take the focus with it.
    onMutate: () => form.current?.querySelector('input')?.focus(),
    onSuccess(_, { value }) {
      notices.success(value === null ? messages.targetRemoved : messages.targetSaved);
      if (value === null && call.data?.items.length === 1) setPaging(FIRST_PAGE);
    },
    onSettled: () => refresh(),
  });
  const actions: Column<Target> = {
    title: messages.targets,
    hideTitle: true,
    align: 'end',
    cell(target) {
      const what = `${yearOf(target)}, ${placeOf(target)}`;
      const { year, locationId } = target;
      return (
        <>
          <Button
            variant="minimal"
            size="small"
            icon={<Edit />}
            aria-label={messages.changeNamed(what)}
            onClick={() => setEditing(target)}
          />
          <Button
            variant="minimal"
            size="small"
            icon={<Trash />}
            aria-label={messages.removeNamed(what)}
            onClick={() => save.mutate({ year, locationId, value: null })}
          />
        </>
      );
    },
  };
  const reads = aggregation === 'sum' || aggregation === 'level' ? aggregation : 'other';

  return (
    <Modal title={messages.targetsNamed(name)} onClose={onClose} width={620}>
      <p className="muted">
        <bdi>{`${messages.reads[reads]} ${messages.recordsFirst}`}</bdi>
      </p>
      {writes && (
        <div ref={form}>
          <TargetForm
            key={JSON.stringify(editing)}
            unit={aggregation === 'share' ? '%' : unit}
            from={editing}
            saving={save}
            onSave={save.mutate}
          />
        </div>
      )}
      <Loaded call={call}>
        {({ items, total }) =>
          total === 0 ? (
            <p className="muted">
              <bdi>{messages.noTargets}</bdi>
            </p>
          ) : (
            <div className="card upload-section target-list">
              <DataTable
                label={messages.targets}
                columns={writes ? [...COLUMNS, actions] : COLUMNS}
                rows={items}
              />
              {total > FIRST_PAGE.pageSize && (
                <Pager {...paging} total={total} onChange={setPaging} />
              )}
            </div>
          )
        }
      </Loaded>
    </Modal>
  );
}

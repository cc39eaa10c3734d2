import { Button, FormGroup, HTMLSelect } from '@blueprintjs/core';
import { Plus } from '@blueprintjs/icons';
import { useQuery } from '@tanstack/react-query';
import { useId, useState, type ReactNode } from 'react';
import { bindSlots } from 'tessera-esg/registry';
import { can } from '../../../../contract/permissions';
import type { PlacedWidget } from '../../../../contract/report-content';
import { completeQuery } from '../../../../contract/suggestions';
import { PAGE_NAMES, PAGES, viewsApi, type PageName, type View } from '../../../../contract/views';
import { Modal } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import { Loaded, Loading } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useCan, useUser } from '../../../ui/user';
import { useFields } from '../../dashboard';
import { words as all } from './words';

const words = all.insert;

/** A corporate dashboard's name, or a view's id. */
type Board = PageName | number;
type OnInsert = (placed: PlacedWidget) => void;

function copyOf({ filters }: View, chart: View['viewCharts'][number]): PlacedWidget {
  // The same widget may be inserted from two dashboards, or twice.
  const key = `w${Date.now().toString(36)}`;
  return { chart: { ...chart, key }, filters: filters.map(({ filter }) => filter) };
}

function Widgets({ board, onInsert }: { board: Board; onInsert: OnInsert }): ReactNode {
  const { api, registry } = useServices();
  const fields = useFields([]).data;
  const call = useQuery({
    queryKey: ['widgets to insert', board],
    gcTime: 0,
    queryFn: () =>
      typeof board === 'number'
        ? api(viewsApi.get, { params: { id: board } })
        : api(viewsApi.page, { params: { page: board } }),
  });
  return (
    <Loaded call={call}>
      {(view) => {
        const offered = view.viewCharts.flatMap((chart) => {
          const widget = registry.get(chart.chartType);
          if (!widget || widget.picks) return [];
          // As on its dashboard, one that was waiting for its data takes it now.
          const waits = widget.starter && !bindSlots(widget.slots, chart.query).complete;
          const query = waits && fields ? completeQuery(widget, chart.query, fields) : chart.query;
          return [{ chart: { ...chart, query }, kind: widget.title }];
        });
        if (offered.length === 0) return <p className="muted">{words.none}</p>;
        return (
          <div className="report-offers">
            {offered.map(({ chart, kind }) => (
              <Button
                key={chart.key}
                fill
                alignText="start"
                endIcon={<Plus />}

                onClick={() => onInsert(copyOf(view, chart))}
              >
                <span className="report-choice">
                  <bdi>{chart.title}</bdi>
                  <span className="report-small">{kind}</span>
                </span>
              </Button>
            ))}
          </div>
        );
      }}
    </Loaded>
  );
}

export function InsertWidgetDialog({
  onInsert,
  onClose,
}: {
  onInsert: OnInsert;
  onClose: () => void;
}): ReactNode {
  const { roles } = useUser();
  const id = useId();
  const views = useCall(
    viewsApi.list,
    { query: { pageSize: 500, sort: 'viewTitle' } },
    { enabled: useCan('insights_reports_read') },
  );
  const boards: { value: Board; label: string }[] = [
    ...PAGE_NAMES.filter((page) => can(roles, PAGES[page])).map((page) => ({
      value: page,
      label: words.pages[page],
    })),
    ...(views.data?.data.views ?? []).map(({ viewId, viewTitle }) => ({
      value: viewId,
      label: viewTitle,
    })),
  ];
  const [chosen, setChosen] = useState<string>();
  const board = (boards.find(({ value }) => String(value) === chosen) ?? boards[0])?.value;
  const nothing = views.isLoading ? (
    <Loading />
  ) : (
    <p>{views.error?.message ?? words.noDashboards}</p>
  );
  return (
    <Modal title={words.start} width={680} onClose={onClose}>
      {board === undefined ? (
        nothing
      ) : (
        <>
          <FormGroup label={words.dashboard} labelFor={id} helperText={words.help}>
            <HTMLSelect
              id={id}
              fill
              autoFocus
              value={board}
              options={boards}
              onChange={({ target }) => setChosen(target.value)}
            />
          </FormGroup>
          <Widgets board={board} onInsert={onInsert} />
        </>
      )}
    </Modal>
  );
}

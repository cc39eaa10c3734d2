import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { formatDate, monthStart, shiftMonths, todayIn } from 'tessera-esg/registry';
import {
  dataSetSourcesApi,
  TYPED_FIELDS,
  type DataMeta,
} from '../../../../contract/data-set-sources';
import { dataSetsApi } from '../../../../contract/data-sets';
import { Confirm } from '../../../ui/Modal';
import type { Kept } from '../../../ui/own-storage';
import { useServices } from '../../../ui/services';
import { useUser } from '../../../ui/user';
import { Section, StepActions } from '../Section';
import { useDataPaths } from '../use-data-paths';
import { isFilled, rowAfter, type FigureRow } from './figure-rows';
import { FigureRows } from './FigureRows';
import { sourceWords as words } from './messages';
import { useTypedProblems } from './use-typed-problems';

export interface Draft {
  rows: FigureRow[];
  /** The data set that these rows were last sent as. */
  sentAs?: number;
}

interface Props {
  meta: DataMeta;
  first: Draft;
  storage: Kept<Draft>;
}

function recentMonths(timeZone: string): string[] {
  const now = monthStart(todayIn(timeZone, new Date()));
  return Array.from({ length: 13 }, (_, ago) => formatDate(shiftMonths(now, -ago), 'MMM yyyy'));
}

export function FigureDraft({ meta, first, storage }: Props): ReactNode {
  const { api } = useServices();
  const navigate = useNavigate();
  const paths = useDataPaths();
  const periods = recentMonths(useUser().organisation.timeZone);
  const [rows, setRows] = useState(first.rows);
  const [isKept, setKept] = useState(true);
  const [clearing, setClearing] = useState(false);
  const { problemOf, checkNow } = useTypedProblems(rows);
  const filled = rows.filter(isFilled);
  // Someone limited to a company or department would not see figures that have none.
  const fields = TYPED_FIELDS.filter(
    (field) => (field !== 'company' && field !== 'department') || meta.restrictedBy.includes(field),
  );

  function change(changed: FigureRow[]): void {
    setRows(changed);
    setKept(storage.write({ ...first, rows: changed }));
  }

  const send = useMutation({
    async mutationFn() {
      const faults = await checkNow();
      if (faults > 0) throw new Error(words.toCorrect(faults));
      const { id } = await api(dataSetSourcesApi.addTyped, { body: { records: filled } });
      storage.write({ rows, sentAs: id });
      if (first.sentAs) {
        // The version before is dropped. It may have been cancelled already.
        const earlier = { params: { id: first.sentAs }, body: { confirmType: 'CANCEL' } } as const;
        await api(dataSetsApi.confirmDataSet, earlier).catch(() => undefined);
      }
      await navigate(paths.stepper(id));
    },
  });
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (send.error) form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [send.error]);

  return (
    <>
      <div ref={form}>
        <Section title={words.ways.form[0]} help={words.formHelp}>
          <FigureRows
            rows={rows}
            fields={fields}
            choices={{ ...meta, periods }}
            problemOf={problemOf}
            onChange={(changed) => {
              if (send.isError) send.reset();
              change(changed);
            }}
          />
        </Section>
      </div>
      <StepActions error={send.error?.message}>
        <span className="muted upload-actions-lead">
          <bdi>{filled.length > 0 && (isKept ? words.kept : words.notKept)}</bdi>
        </span>
        <Button
          text={words.clear}
          disabled={filled.length === 0}
          onClick={() => setClearing(true)}
        />
        <Button
          intent="primary"
          text={words.preview}
          disabled={filled.length === 0}
          loading={send.isPending}
          onClick={() => send.mutate()}
        />
      </StepActions>
      {clearing && (
        <Confirm
          title={words.clearTitle}
          question={words.discard}
          action={words.clear}
          onConfirm={() => {
            change([rowAfter([])]);
            setClearing(false);
          }}
          onCancel={() => setClearing(false)}
        />
      )}
    </>
  );
}

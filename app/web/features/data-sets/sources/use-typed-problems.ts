import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import {
  dataSetSourcesApi,
  type TypedField,
  type TypedProblem,
} from '../../../../contract/data-set-sources';
import { useServices } from '../../../ui/services';
import { useDebounced } from '../../../ui/use-debounced';
import { isFilled, type FigureRow } from './figure-rows';

interface Verdict {
  rows: FigureRow[];
  problems: TypedProblem[];
}

interface TypedProblems {
  problemOf: (row: FigureRow, field: TypedField) => string | undefined;
  /** Checks at once, and resolves to the number of problems. */
  checkNow: () => Promise<number>;
}

/** The server reads the cells, as it will when they are sent, so the two cannot disagree. */
export function useTypedProblems(all: FigureRow[]): TypedProblems {
  const { api } = useServices();
  const [submitted, setSubmitted] = useState<Verdict>();
  async function check(typed: FigureRow[], signal?: AbortSignal): Promise<Verdict> {
    const rows = typed.filter(isFilled);
    if (rows.length === 0) return { rows, problems: [] };
    const body = { records: rows };
    return { rows, ...(await api(dataSetSourcesApi.checkTyped, { body }, { signal })) };
  }
  const settled = useDebounced(all, 400);
  const { data: live } = useQuery({
    queryKey: [dataSetSourcesApi.checkTyped.path, settled],
    queryFn: ({ signal }) => check(settled, signal),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  return {
    problemOf(row, field) {
      const verdict = submitted?.rows.includes(row) ? submitted : live;
      // An empty cell is no fault until its row has been sent.
      if (!row[field] && !submitted?.rows.some(({ key }) => key === row.key)) return undefined;
      const at = verdict?.rows.findIndex((one) => one.key === row.key && one[field] === row[field]);
      return verdict?.problems.find((one) => one.row - 1 === at && one.field === field)?.reason;
    },
    async checkNow() {
      const verdict = await check(all);
      setSubmitted(verdict);
      return verdict.problems.length;
    },
  };
}

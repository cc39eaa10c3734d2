import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { coverageText } from 'tessera-esg/registry';
import { carbonApi, LARGE_DIFFERENCE } from '../../../../contract/carbon';
import type { Inventory } from '../../../../contract/inventory';
import { LARGEST_PAGE } from '../../../../contract/lists';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { useBook } from '../use-book';
import { inventoryWords as words, statementWords } from './messages';
import { partialText } from './statement';

/** What a reader must know before trusting the figures. */
export function Cautions({ inventory }: { inventory: Inventory }): ReactNode {
  const { fiscalYearStart } = useUser().organisation;
  const { editable } = useBook();
  const { current, previous, uncalculated, uneven, standIns, coverage, restricted } = inventory;
  const partial = [current, previous].flatMap((year) => partialText(year, fiscalYearStart) ?? []);
  const open = useCall(carbonApi.listOpen, { query: { pageSize: LARGEST_PAGE } }).data;
  const elsewhen = (open?.items ?? []).filter(
    ({ from, to }) => to < previous.dates[0] || from > current.dates[1],
  );
  const waiting = (open?.total ?? 0) - elsewhen.length;
  const disagrees = useCall(carbonApi.listReconciled, {
    query: { pageSize: LARGEST_PAGE },
  }).data?.items.some(
    ({ year, differencePercent }) =>
      year === current.year && Math.abs(differencePercent ?? 0) > LARGE_DIFFERENCE,
  );
  const count = partial.length + uncalculated.length + uneven.length + standIns.length + waiting;
  if (count === 0 && !coverage && !restricted && !disagrees) return null;
  return (
    <Callout intent="warning" icon={null} className="book-callout inventory-cautions">
      {restricted && <p>{statementWords.restricted}</p>}
      {uncalculated.length + waiting > 0 && (
        <p>
          {uncalculated.length > 0 ? words.uncalculated(uncalculated) : words.waiting(waiting)}{' '}
          <Link to="?tab=matching">{words.toMatching}</Link>
        </p>
      )}
      {uneven.length > 0 && (
        <p>
          {words.uneven(uneven)} {words.notCompared}
        </p>
      )}
      {disagrees && (
        <p>
          {words.disagreeing(LARGE_DIFFERENCE)}{' '}
          <Link to="?tab=reconciliation">{words.toReconciliation}</Link>
        </p>
      )}
      {partial.length > 0 && (
        <p>
          {partial.join(' ')} {previous.total.location !== null && words.notCompared}
        </p>
      )}
      {coverage && <p>{coverageText(coverage)}.</p>}
      {standIns.map(({ year, set }) => (
        <p key={`${year} ${set}`}>
          {words.standIn(year, set)}{' '}
          {editable && <Link to="?tab=factors">{words.toImport(year)}</Link>}
        </p>
      ))}
    </Callout>
  );
}

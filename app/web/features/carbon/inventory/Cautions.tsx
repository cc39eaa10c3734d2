import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { coverageText } from 'tessera-esg/registry';
import type { Inventory } from '../../../../contract/inventory';
import { useUser } from '../../../ui/user';
import { inventoryWords as words, statementWords } from './messages';
import { partialText } from './statement';

/** What a reader must know before trusting the figures. */
export function Cautions({ inventory }: { inventory: Inventory }): ReactNode {
  const { fiscalYearStart } = useUser().organisation;
  const { current, previous, uncalculated, standIns, coverage, restricted } = inventory;
  const partial = [current, previous].flatMap((year) => partialText(year, fiscalYearStart) ?? []);
  if (partial.length + uncalculated.length + standIns.length === 0 && !coverage && !restricted)
    return null;
  return (
    <Callout intent="warning" icon={null} className="book-callout inventory-cautions">
      {restricted && <p>{statementWords.restricted}</p>}
      {uncalculated.length > 0 && (
        <p>
          {words.uncalculated(uncalculated)} <Link to="?tab=matching">{words.toMatching}</Link>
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
          {words.standIn(year, set)} <Link to="?tab=factors">{words.toImport(year)}</Link>
        </p>
      ))}
    </Callout>
  );
}

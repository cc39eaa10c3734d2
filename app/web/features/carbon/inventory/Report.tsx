import { Button } from '@blueprintjs/core';
import { Download } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { Inventory, ReportingYear } from '../../../../contract/inventory';
import { useUser } from '../../../ui/user';
import { fileName, saveFile } from '../../export';
import { Section } from '../factors/Section';
import { useBook } from '../use-book';
import { yearLabel } from '../years';
import { Cautions } from './Cautions';
import { inventoryCsv } from './csv';
import { Headlines } from './Headlines';
import { emissionLines, otherLines } from './lines';
import { LineTable } from './LineTable';
import { inventoryWords as words } from './messages';
import { MethodStatement, SetsUsed } from './MethodStatement';
import { statementOf, type Paragraph } from './statement';

export function yearTitle({ year, whole, scopes }: ReportingYear, fiscalYearStart: string): string {
  const label = yearLabel(year, fiscalYearStart);
  return whole || scopes.length === 0 ? label : words.partYear(label);
}

function useReport(inventory: Inventory): {
  years: Record<'current' | 'previous', string>;
  statement: Paragraph[];
} {
  const { fiscalYearStart } = useUser().organisation;
  return {
    years: {
      current: yearTitle(inventory.current, fiscalYearStart),
      previous: yearTitle(inventory.previous, fiscalYearStart),
    },
    statement: statementOf(inventory, useBook(), fiscalYearStart),
  };
}

export function DownloadButton({ inventory }: { inventory: Inventory }): ReactNode {
  const { years, statement } = useReport(inventory);
  function download(): void {
    const csv = inventoryCsv(inventory, statement, [years.current, years.previous]);
    const name = fileName(words.title, years.current.replace('/', '-'), 'csv');
    saveFile(new Blob([csv], { type: 'text/csv' }), name);
  }
  return <Button icon={<Download />} text={words.download} onClick={download} />;
}

export function Report({ inventory }: { inventory: Inventory }): ReactNode {
  const { years, statement } = useReport(inventory);
  const { current, previous, uneven } = inventory;
  const table = { years, comparable: current.whole && previous.whole && uneven.length === 0 };
  return (
    <div className="stack book-tab">
      <div className="stack">
        <Cautions inventory={inventory} />
        <Headlines year={inventory.current} label={years.current} />
        <LineTable {...table} label={words.emissions} lines={emissionLines(inventory)} />
      </div>
      <Section title={words.others} help={words.othersHelp}>
        <LineTable {...table} label={words.others} lines={otherLines(inventory)} />
      </Section>
      <MethodStatement paragraphs={statement} />
      <SetsUsed inventory={inventory} label={years.current} />
    </div>
  );
}

import type { ReactNode } from 'react';
import type { Reading } from '../../../contract/data-set-preview';
import { isUnused, noteOn } from './column-uses';
import { messages } from './messages';
import { Section } from './Section';

const UNUSED_NAMED = 6;

function entriesOf(reading: Reading): [what: string, why: string][] {
  const { mapping, leftOutRows, missingValues, sheet, sheets, alikeSheets = [] } = reading;
  const entries: [string, string][] = [];
  const otherSheets = sheets.filter((name) =>
    sheet ? name !== sheet : !alikeSheets.includes(name),
  );
  if (otherSheets.length > 0) entries.push([messages.otherSheets, otherSheets.join(', ')]);
  if (missingValues > 0)
    entries.push([messages.missingValues, messages.missingHelp(missingValues)]);
  const unused = mapping.columns.filter(isUnused).map(({ heading }) => heading);
  if (unused.length > 0) {
    const named = unused.slice(0, UNUSED_NAMED).join(', ');
    entries.push([
      messages.unusedColumns(unused.length),
      unused.length > UNUSED_NAMED ? `${named}…` : named,
    ]);
  }
  for (const column of mapping.columns) {
    if (column.role !== 'total' && column.role !== 'restatement') continue;
    entries.push([column.heading, noteOn(column) ?? '']);
  }
  for (const { row, sheet: within, reason, text } of leftOutRows) {
    entries.push([
      messages.leftOutRow(messages.place(row, within)),
      `${messages.leftOutReasons[reason]}: ${text}`,
    ]);
  }
  return entries;
}

/** Everything in the file that makes no record, so that nothing goes missing unseen. */
export function LeftOut({ reading }: { reading: Reading }): ReactNode {
  const entries = entriesOf(reading);
  const { leftOut, leftOutRows } = reading;
  if (entries.length === 0) return null;
  return (
    <Section
      title={messages.leftOut}
      help={
        leftOut > leftOutRows.length ? messages.firstOf(leftOutRows.length, leftOut) : undefined
      }
    >
      <dl className="upload-body left-out" tabIndex={0}>
        {entries.map(([what, why]) => (
          <div key={what}>
            <dt>
              <bdi>{what}</bdi>
            </dt>
            <dd className="muted">
              <bdi>{why}</bdi>
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

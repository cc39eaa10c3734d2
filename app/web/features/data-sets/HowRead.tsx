import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { formatDate } from 'tessera-esg/registry';
import type { Reading } from '../../../contract/data-set-preview';
import { mappingMessages as messages } from './mapping-messages';

/** What was settled without asking, and how the file's own totals bear it out. */
export function HowRead({ reading }: { reading: Reading }): ReactNode {
  const {
    remembered,
    template,
    totalsAgreeing,
    mapping,
    sheet,
    sheets,
    alikeSheets = [],
  } = reading;
  const { dateOrder, yearStart, method, columns } = mapping;
  const sentences = [
    sheets.length > 1 && messages.fromSheets(sheet ? [sheet] : alikeSheets),
    remembered && !template && messages.remembered,
    remembered && dateOrder && messages.datesRead[dateOrder],
    yearStart && messages.yearsStart(formatDate(`2024-${yearStart}`, 'd MMMM')),
    method && messages.cameFrom(messages.methods[method]),
    ...columns.map(({ heading, times }) => times && messages.multiplied(heading, times)),
    totalsAgreeing && messages.totalsAgree(totalsAgreeing),
  ].filter(Boolean);
  if (sentences.length === 0) return null;
  return (
    <Callout icon={null} role="status">
      <bdi>{sentences.join(' ')}</bdi>
    </Callout>
  );
}

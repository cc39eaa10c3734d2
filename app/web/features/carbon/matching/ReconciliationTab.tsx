import { Callout } from '@blueprintjs/core';
import { Comparison, WarningSign } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { currencySign, formatRange, formatValue, NO_VALUE, unitLabel } from 'tessera-esg/registry';
import { carbonApi, LARGE_DIFFERENCE, type Reconciled } from '../../../../contract/carbon';
import type { Column } from '../../../ui/DataTable';
import { ServerList } from '../../../ui/ServerList';
import { Empty } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { Section, TwoLines } from '../factors/Section';
import { yearLabel } from '../years';
import './matching.css';
import { reconciliationWords as words } from './messages';

const amountOf = ({ amount, unit }: Reconciled['counted']): string =>
  amount === null ? words.mixedUnits : formatValue(amount, unit);

function Side({ side }: { side: Reconciled['counted'] }): ReactNode {
  const { method, indicators } = side;
  return (
    <TwoLines main={amountOf(side)} note={`${words.method(method)} · ${indicators.join(', ')}`} />
  );
}

function Gap({ row }: { row: Reconciled }): ReactNode {
  const { differencePercent: percent, price, counted, other } = row;
  if (price !== null) {
    const figure = price.toLocaleString('en', { maximumSignificantDigits: 3 });
    const money = `${currencySign(other.unit ?? '') ?? ''}${figure}`;
    return (
      <TwoLines main={words.price(money, unitLabel(counted.unit ?? ''))} note={words.implied} />
    );
  }
  if (percent === null) return NO_VALUE;
  return (
    <>
      <bdi dir="ltr">
        {percent.toLocaleString('en', { maximumFractionDigits: 1, signDisplay: 'exceptZero' })}%
      </bdi>
      {Math.abs(percent) > LARGE_DIFFERENCE && (
        <div className="reconciled-large">
          <WarningSign size={11} /> <bdi>{words.large(LARGE_DIFFERENCE)}</bdi>
        </div>
      )}
    </>
  );
}

const columnsFor = (yearStart: string): Column<Reconciled>[] => [
  {
    title: words.source,
    cell: ({ location, source, year, counted, other }) => (
      <>
        <TwoLines main={location ?? words.noSite} note={source} />
        <div className="book-phone">
          <div>{yearLabel(year, yearStart)}</div>
          <div>
            <bdi>{words.side(words.counted, amountOf(counted), counted.method)}</bdi>
          </div>
          <div>
            <bdi>{words.side(words.other, amountOf(other), other.method)}</bdi>
          </div>
        </div>
      </>
    ),
  },
  {
    title: words.year,
    minor: true,
    cell: ({ year, from, to }) => (
      <TwoLines main={yearLabel(year, yearStart)} note={formatRange([from, to])} />
    ),
  },
  {
    title: words.counted,
    align: 'end',
    minor: true,
    cell: ({ counted }) => <Side side={counted} />,
  },
  { title: words.other, align: 'end', minor: true, cell: ({ other }) => <Side side={other} /> },
  { title: words.difference, align: 'end', cell: (row) => <Gap row={row} /> },
];

export function ReconciliationTab(): ReactNode {
  const { fiscalYearStart } = useUser().organisation;
  const unsited = useCall(carbonApi.listReconciled, { query: { pageSize: 1 } }).data?.unsited ?? [];
  return (
    <div className="stack book-tab matching-tab">
      <Section title={words.title} help={words.help}>
        {unsited.length > 0 && (
          <Callout className="book-callout" intent="warning" icon={null}>
            <bdi>
              {words.unsited(unsited)} <Link to="?tab=matching">{words.toRules}</Link>
            </bdi>
          </Callout>
        )}
        <ServerList
          label={words.title}
          endpoint={carbonApi.listReconciled}
          read={(page) => page}
          columns={columnsFor(fiscalYearStart)}
          empty={
            <Empty
              icon={<Comparison size={20} />}
              title={words.none}
              description={words.noneHelp}
            />
          }
        />
      </Section>
    </div>
  );
}

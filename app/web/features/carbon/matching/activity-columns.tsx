import { WarningSign } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { currencySign, formatRange, formatValue } from 'tessera-esg/registry';
import type { OpenActivity, Problem } from '../../../../contract/carbon';
import { factorsApi } from '../../../../contract/factor-api';
import type { Column } from '../../../ui/DataTable';
import { useCall } from '../../../ui/use-call';
import { TwoLines } from '../factors/Section';
import { useBook } from '../use-book';
import { openWords as words, ruleWords } from './messages';

const MOST_SITES_NAMED = 2;
const TO_FACTORS = { to: '?tab=factors', text: words.toFactors };
const TO_SITES = { to: '?tab=sites', text: words.toSites };
const WAYS_ON: Partial<Record<Problem, typeof TO_SITES>> = {
  unknown: TO_FACTORS,
  noYear: TO_FACTORS,
  abroad: TO_SITES,
  outside: TO_SITES,
};

export const nameOf = ({ indicator, value }: OpenActivity, isSplit: boolean): string =>
  isSplit ? (value ?? ruleWords.empty) : indicator.name;

function whereAndWhen({ from, to, locations }: OpenActivity): string {
  const sites =
    locations.length > MOST_SITES_NAMED
      ? words.sites(locations.length)
      : locations.map(({ name }) => name).join(', ');
  return [formatRange([from, to]), sites].filter(Boolean).join(' · ');
}

function Cause({ item }: { item: OpenActivity }): ReactNode {
  const { message, problem, suggestion, tonnes, caveat, unit } = item;
  const { editable } = useBook();
  const sets = useCall(factorsApi.listSets, {}).data?.items;
  if (suggestion) {
    const { name, reason, scope, set } = suggestion;
    const about =
      tonnes !== undefined && words.about(formatValue(Number(tonnes.toPrecision(3)), 'tCO2e'));
    return (
      <>
        <TwoLines
          main={name ? words.suggested(name) : words.suggestedOut(reason ?? '')}
          note={[about, scope && ruleWords.scopeName(scope), set].filter(Boolean).join(' · ')}
        />
        {caveat && (
          <div className="factor-note">
            <WarningSign size={11} className="matching-caveat" /> <bdi>{caveat}</bdi>
          </div>
        )}
      </>
    );
  }
  // The starter table has no factors for spend.
  const isSpend = problem === 'noFactor' && unit !== null && currencySign(unit);
  const lacksSpend = isSpend && sets?.every(({ kind }) => kind !== 'spend');
  const way = lacksSpend ? { ...TO_FACTORS, text: words.toSpendFactors } : WAYS_ON[problem];
  return <TwoLines main={message} note={editable && way && <Link to={way.to}>{way.text}</Link>} />;
}

export const activityColumns = (causeTitle: string, isSplit = false): Column<OpenActivity>[] => [
  {
    title: words.activity,
    cell: (item) => (
      <>
        <TwoLines main={nameOf(item, isSplit)} note={whereAndWhen(item)} />
        <div className="book-phone">
          <bdi dir="ltr">{formatValue(item.amount, item.unit)}</bdi>
          <div>
            <Cause item={item} />
          </div>
        </div>
      </>
    ),
  },
  {
    title: words.amount,
    align: 'end',
    minor: true,
    cell: ({ amount, unit, records }) => (
      <TwoLines main={formatValue(amount, unit)} note={words.records(records)} />
    ),
  },
  { title: causeTitle, minor: true, cell: (item) => <Cause item={item} /> },
];

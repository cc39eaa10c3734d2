import { Button } from '@blueprintjs/core';
import { Plus } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { formatRange, formatValue } from 'tessera-esg/registry';
import { carbonApi } from '../../../../contract/carbon';
import type { Contract } from '../../../../contract/carbon-book';
import type { Column } from '../../../ui/DataTable';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { valueText } from '../factors/format';
import { Section, TwoLines } from '../factors/Section';
import { useBook } from '../use-book';
import { useCarbonChange } from '../use-carbon-change';
import { actionsColumn, EditButtons } from './buttons';
import { kindOf, type ContractKind } from './contract';
import { ContractDialog } from './ContractDialog';
import { withItem } from './fields';
import { contractWords as words, formWords, siteWords } from './messages';
import { PagedTable } from './PagedTable';

const MOST_NAMED = 2;
/** Less than this is left by rounding. */
const A_KWH = 0.005;

function coverCell({ kwh }: Contract, used = 0): ReactNode {
  if (kwh === null) return words.allUse;
  const note = kwh - used < A_KWH ? words.allUsed : words.used(formatValue(used, 'kWh'));
  return <TwoLines main={formatValue(kwh, 'kWh')} note={note} />;
}

function columnsOf(names: Map<number, string>, used: Map<string, number>): Column<Contract>[] {
  function sitesOf({ locations }: Contract): string {
    if (locations.length > MOST_NAMED) return words.siteCount(locations.length);
    return locations.map((id) => names.get(id)).join(', ') || words.allSites;
  }
  const datesOf = ({ from, to }: Contract): string => formatRange([from, to]);
  return [
    {
      title: words.name,
      cell: (one) => (
        <>
          <TwoLines
            main={one.name}
            note={`${words[kindOf(one)]} · ${words.supplies[one.supply]}`}
          />
          <div className="book-phone">
            <bdi>{`${datesOf(one)} · ${sitesOf(one)} · ${valueText(one.value)} ${words.value}`}</bdi>
          </div>
        </>
      ),
    },
    { title: siteWords.sites, minor: true, cell: (one) => <bdi>{sitesOf(one)}</bdi> },
    { title: words.dates, minor: true, cell: (one) => <bdi dir="ltr">{datesOf(one)}</bdi> },
    { title: words.covers, align: 'end', cell: (one) => coverCell(one, used.get(one.id)) },
    { title: words.value, minor: true, align: 'end', cell: ({ value }) => valueText(value) },
  ];
}

export function Contracts(): ReactNode {
  const { book, locations, editable } = useBook();
  const { propose, review } = useCarbonChange();
  const call = useCall(carbonApi.certificatesUsed, {});
  const [editing, setEditing] = useState<{ kind: ContractKind; contract?: Contract }>();

  const save = (saved: Contract): void =>
    propose({
      summary: (editing?.contract ? formWords.willChange : formWords.willAdd)(saved.name),
      change: ({ contracts }) => ({ contracts: withItem(contracts, saved) }),
      onApplied: () => setEditing(undefined),
    });
  const remove = (gone: Contract): void =>
    propose({
      summary: formWords.willRemove(gone.name),
      change: ({ contracts }) => ({ contracts: contracts.filter(({ id }) => id !== gone.id) }),
    });
  const actions = actionsColumn<Contract>((contract) => (
    <EditButtons
      name={contract.name}
      onEdit={() => setEditing({ kind: kindOf(contract), contract })}
      onRemove={() => remove(contract)}
    />
  ));
  const add = (kind: ContractKind, text: string): ReactNode => (
    <Button icon={<Plus />} text={text} onClick={() => setEditing({ kind })} />
  );

  return (
    <Section
      title={words.title}
      help={words.help}
      action={
        editable && (
          <div className="row">
            {add('contract', words.addContract)}
            {add('certificates', words.addCertificates)}
          </div>
        )
      }
    >
      <Loaded call={call}>
        {({ items }) => (
          <PagedTable
            label={words.title}
            none={words.none}
            rows={book.contracts.toSorted((a, b) => b.from.localeCompare(a.from))}
            columns={[
              ...columnsOf(
                new Map(locations.map(({ id, name }) => [id, name])),
                new Map(items.map(({ id, kwh }) => [id, kwh])),
              ),
              ...(editable ? [actions] : []),
            ]}
          />
        )}
      </Loaded>
      {editing && (
        <ContractDialog {...editing} onSave={save} onClose={() => setEditing(undefined)} />
      )}
      {review}
    </Section>
  );
}

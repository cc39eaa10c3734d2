import type { ReactNode } from 'react';
import { NO_VALUE } from 'tessera-esg/registry';
import type { Basis, Inventory } from '../../../../contract/inventory';
import { DataTable, type Column } from '../../../ui/DataTable';
import { Section } from '../factors/Section';
import { FigureButton } from './FigureButton';
import { inventoryWords as words, statementWords } from './messages';
import { emissionsQuery, having } from './queries';
import type { Paragraph } from './statement';

type SetUsed = Inventory['sets'][number];

export function MethodStatement({ paragraphs }: { paragraphs: Paragraph[] }): ReactNode {
  return (
    <Section title={statementWords.title}>
      <dl className="card statement">
        {paragraphs.map(({ title, sentences }) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>
              <p>{sentences.join(' ')}</p>
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

export function SetsUsed({ inventory, label }: { inventory: Inventory; label: string }): ReactNode {
  const nameOf = ({ set }: SetUsed): string => set ?? words.ownFigures;
  const tonnes = (basis: Basis): Column<SetUsed> => ({
    title: words.bases[basis],
    align: 'end',
    cell: (row) =>
      row[basis] === null ? (
        NO_VALUE
      ) : (
        <FigureButton
          value={row[basis]}
          query={emissionsQuery(basis, inventory.current.dates, [having('factorSet', row.set)])}
          subject={`${words.on(nameOf(row), basis)}, ${label}`}
        />
      ),
  });
  const name: Column<SetUsed> = { title: words.set, cell: (row) => <bdi>{nameOf(row)}</bdi> };
  return (
    <Section title={words.sets} help={words.setsHelp(label)}>
      <div className="card factor-table inventory-table">
        <DataTable
          label={words.sets}
          columns={[name, tonnes('location'), tonnes('market')]}
          rows={inventory.sets}
          rowKey={nameOf}
        />
      </div>
    </Section>
  );
}

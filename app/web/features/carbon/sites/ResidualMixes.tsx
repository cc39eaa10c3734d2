import { Button } from '@blueprintjs/core';
import { Plus } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { countryName, type ResidualMix } from '../../../../contract/carbon-book';
import type { Column } from '../../../ui/DataTable';
import { valueText } from '../factors/format';
import { Section, TwoLines } from '../factors/Section';
import { useBook } from '../use-book';
import { useCarbonChange } from '../use-carbon-change';
import { actionsColumn, EditButtons } from './buttons';
import { contractWords as words, formWords, siteWords } from './messages';
import { MixDialog } from './MixDialog';
import { PagedTable } from './PagedTable';

const without = (mixes: ResidualMix[], gone?: ResidualMix): ResidualMix[] =>
  mixes.filter(({ country, year }) => year !== gone?.year || country !== gone.country);

export function ResidualMixes(): ReactNode {
  const { book, editable } = useBook();
  const { propose, review } = useCarbonChange();
  const [editing, setEditing] = useState<{ mix?: ResidualMix }>();

  function countryOf(mix: ResidualMix): string | null {
    const country = mix.country ?? book.settings.country;
    return country && countryName(country);
  }
  const titleOf = (mix: ResidualMix): string =>
    words.mix(countryOf(mix) ?? words.ownCountry, mix.year);
  const save = (saved: ResidualMix): void =>
    propose({
      summary: (editing?.mix ? formWords.willChange : formWords.willAdd)(titleOf(saved)),
      change: (now) => ({ residualMixes: [...without(now.residualMixes, editing?.mix), saved] }),
      onApplied: () => setEditing(undefined),
    });
  const remove = (mix: ResidualMix): void =>
    propose({
      summary: formWords.willRemove(titleOf(mix)),
      change: (now) => ({ residualMixes: without(now.residualMixes, mix) }),
    });

  const columns: Column<ResidualMix>[] = [
    {
      title: siteWords.country,
      cell: (mix) => <TwoLines main={countryOf(mix) ?? siteWords.inherited} note={mix.reference} />,
    },
    { title: words.year, cell: ({ year }) => year },
    { title: words.value, align: 'end', cell: ({ value }) => valueText(value) },
  ];
  const actions = actionsColumn<ResidualMix>((mix) => (
    <EditButtons
      name={titleOf(mix)}
      onEdit={() => setEditing({ mix })}
      onRemove={() => remove(mix)}
    />
  ));

  return (
    <Section
      title={words.mixes}
      help={words.mixesHelp}
      action={
        editable && <Button icon={<Plus />} text={words.addMix} onClick={() => setEditing({})} />
      }
    >
      <PagedTable
        label={words.mixes}
        none={words.noMixes}
        columns={editable ? [...columns, actions] : columns}
        rows={book.residualMixes.toSorted(
          (a, b) => (countryOf(a) ?? '').localeCompare(countryOf(b) ?? '') || b.year - a.year,
        )}
      />
      {editing && (
        <MixDialog
          mix={editing.mix}
          others={without(book.residualMixes, editing.mix)}
          onSave={save}
          onClose={() => setEditing(undefined)}
        />
      )}
      {review}
    </Section>
  );
}

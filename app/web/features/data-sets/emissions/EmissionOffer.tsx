import { Button, Callout, Checkbox } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { DataTable, type Column } from '../../../ui/DataTable';
import { paths } from '../../../ui/paths';
import { Note } from '../Note';
import { Section } from '../Section';
import './emissions.css';
import { emissionWords as words } from './messages';
import type { Offer, Offered } from './use-offer';

const FACTOR_COLUMNS: Column<Offered>[] = [
  {
    title: words.factor,
    cell: ({ name, value, unit, reason }) => (
      <>
        <bdi>{name ?? words.leftOut}</bdi>
        <Note>{value === null ? reason : words.figure(value, unit ?? '')}</Note>
      </>
    ),
  },
  { title: words.scope, cell: ({ scope }) => words.scopeName(scope) },
  { title: words.set, minor: true, cell: ({ set }) => <bdi className="muted">{set}</bdi> },
];

export function EmissionOffer({ offer }: { offer: Offer }): ReactNode {
  const { items, ticked, doubt, tooEarly, retry } = offer;
  const caution = [doubt, tooEarly].filter(Boolean).join(' ');
  if (retry) {
    const action = <Button text={words.retry} onClick={retry} />;
    return (
      <Section title={words.title} help={words.noSuggestions} action={action}>
        {null}
      </Section>
    );
  }
  if (items.length === 0) return null;
  const tickBox: Column<Offered> = {
    title: words.activity,
    cell: ({ indicator }) => (
      <Checkbox
        className="offer-tick"
        checked={ticked.includes(indicator)}
        onChange={({ target }) => offer.tick(indicator, target.checked)}
      >
        <bdi>{indicator}</bdi>
      </Checkbox>
    ),
  };
  return (
    <Section title={words.title} help={words.help}>
      {caution && (
        <div className="offer-doubt">
          <Callout intent="warning" icon={null} compact>
            <bdi>{caution}</bdi>
          </Callout>
        </div>
      )}
      <DataTable label={words.factor} columns={[tickBox, ...FACTOR_COLUMNS]} rows={items} />
      {items.some(({ uk }) => uk) && (
        <p className="muted offer-foot">
          <bdi>
            {words.uk} <Link to={`${paths.carbon}?tab=sites`}>{words.register}</Link>.
          </bdi>
        </p>
      )}
    </Section>
  );
}

import type { ReactNode } from 'react';
import type { Basis, YearFigures } from '../../../../contract/inventory';
import { FigureButton } from './FigureButton';
import { scopeFigure, TONNES, totalFigure, type Figure } from './lines';
import { inventoryWords as words } from './messages';

const BASES: Basis[] = ['location', 'market'];

export function Headlines({ year, label }: { year: YearFigures; label: string }): ReactNode {
  const figure = (subject: string, note: string, shown: Figure): ReactNode => (
    <div key={note}>
      <div className="headline-figure">
        <FigureButton {...shown} subject={`${subject}, ${label}`} />
      </div>
      <bdi className="muted">{note}</bdi>
    </div>
  );
  const single = (scope: number): ReactNode => (
    <div className="card headline">
      <h3>{words.scope(scope)}</h3>
      {figure(words.scope(scope), TONNES, scopeFigure(year, scope, 'location'))}
    </div>
  );
  const pair = (title: string, of: (basis: Basis) => Figure): ReactNode => (
    <div className="card headline" data-pair>
      <h3>{title}</h3>
      {BASES.map((basis) => figure(words.on(title, basis), words.on(TONNES, basis), of(basis)))}
    </div>
  );
  return (
    <div className="headlines">
      {single(1)}
      {pair(words.scope(2), (basis) => scopeFigure(year, 2, basis))}
      {single(3)}
      {pair(words.total, (basis) => totalFigure(year, basis))}
    </div>
  );
}

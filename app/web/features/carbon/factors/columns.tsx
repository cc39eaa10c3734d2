import type { Factor } from '../../../../contract/factors';
import type { Column } from '../../../ui/DataTable';
import { perText, valueText } from './format';
import { factorWords as words } from './messages';
import { TwoLines } from './Section';

export const valueColumn: Column<Pick<Factor, 'value' | 'unit'> & Partial<Factor>> = {
  title: words.value,
  align: 'end',
  cell: ({ value, unit, calorific = null }) => (
    <TwoLines main={valueText(value)} note={words.per(perText({ unit, calorific }))} />
  ),
};

export const scopeColumn: Column<Pick<Factor, 'scope' | 'scope3Category'>> = {
  title: words.scope,
  minor: true,
  cell: ({ scope, scope3Category }) => (
    <div className="factor-scope">
      <TwoLines
        main={words.scopeName(scope)}
        note={scope3Category && words.categoryNumber(scope3Category)}
      />
    </div>
  ),
};

import { useId } from 'react';
import { categoriesOf, markOf, rootStyle, selectEvent } from 'tessera-esg/kit';
import { formatValue, type WidgetViewProps } from 'tessera-esg/registry';
import './tally.css';

export default function Tally(view: WidgetViewProps<{ loud: boolean }>) {
  const { main } = view.data;
  return (
    <div id={useId()} className="tally" style={rootStyle(view)}>
      {main.rows.map((row, at) => {
        const categories = categoriesOf(main, row);
        return (
          <button
            key={at}
            onClick={(event) => view.emit(selectEvent(markOf(0, categories), event))}
          >
            {categories[0].label}: {formatValue(row.values[0], main.measures[0].unit)}
            {view.options.loud && '!'}
          </button>
        );
      })}
    </div>
  );
}

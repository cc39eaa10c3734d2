import { useMemo, type ReactNode } from 'react';
import {
  bindSlots,
  dimensionSlots,
  isTimeGrouping,
  measureSlot,
  memberOf,
  withDates,
  withFilters,
  withGroupings,
  withoutFigureFilters,
  type Grouping,
  type Measure,
} from 'tessera-esg/registry';
import { describedField, withCalculations } from '../../../contract/calculations';
import { canMix } from '../../../contract/cubes';
import { baseField, sameMember } from '../../../contract/suggestions';
import type { EditorProps } from './editor-props';
import { GroupingPicker } from './GroupingPicker';
import { MeasurePicker } from './MeasurePicker';
import { messages } from './messages';
import { RefineSection } from './RefineSection';
import { keepsTop, withMeasures } from './sorts';
import { TopPicker } from './TopPicker';

const clash = (a: Grouping, b: Grouping): boolean =>
  isTimeGrouping(a) ? isTimeGrouping(b) : sameMember(memberOf(a), memberOf(b));

/** One question for each of a widget's slots, and under them its filters, dates and order. */
export function QueryEditor(props: EditorProps): ReactNode {
  const { widget, query, scope, onChange } = props;
  const fields = useMemo(() => withCalculations(props.fields), [props.fields]);
  const { measures, groupings } = bindSlots(widget.slots, query);
  const values = measureSlot(widget.slots);
  const [only, second] = measures;
  const lead = only && !second ? describedField(fields, only) : undefined;

  const { filters, segments, timeDimensions } = withoutFigureFilters(withGroupings(query, []));
  const own = withFilters({ filters, segments, timeDimensions }, scope.fixed);
  const records = timeDimensions?.some(({ dateRange }) => dateRange)
    ? own
    : withDates(own, scope.range.choice);

  // Choosing what another slot holds swaps the two.
  const setGrouping = (at: number, chosen: Grouping | undefined, run?: string): void => {
    const next = [...groupings, undefined].map((each, position) => {
      if (position === at) return chosen;
      return each && chosen && clash(each, chosen) ? groupings[at] : each;
    });
    onChange(
      withGroupings(
        query,
        next.filter((each) => each !== undefined),
      ),
      run,
    );
  };
  // A measure of another cube takes a grouping that it has in place of each that it lacks.
  const setMeasures = (next: Measure[]): void => {
    const changed = withMeasures(query, next);
    const field = baseField(fields, next[0]);
    if (!field || !only || canMix(only, field.measure)) return onChange(changed);
    const own = field.groupings.map(({ member }) => member);
    const spare = own.filter((member) => !groupings.some((each) => clash(each, member)));
    const fits = (each: Grouping): boolean =>
      isTimeGrouping(each) || own.some((member) => clash(each, member));
    onChange(
      withGroupings(
        changed,
        groupings.flatMap((each) => (fits(each) ? each : (spare.shift() ?? []))),
      ),
    );
  };
  const pickers = dimensionSlots(widget.slots)
    .slice(0, groupings.length + 1)
    .map((slot, at) => {
      const grouping = groupings[at];
      return (
        <GroupingPicker
          key={slot.label}
          {...{ slot, grouping, lead, fields }}
          onChange={(chosen) => setGrouping(at, chosen)}
        >
          {grouping && keepsTop(widget, query, at) && (
            <TopPicker
              label={slot.label}
              grouping={grouping}
              onChange={(chosen, run) => setGrouping(at, chosen, run)}
            />
          )}
        </GroupingPicker>
      );
    });
  return (
    <>
      {(values || pickers.length > 0) && (
        <details className="panel-section" open>
          <summary>{messages.data}</summary>
          <div className="stack">
            {values && (
              <MeasurePicker
                {...{ measures, fields, records }}
                slot={values}
                onChange={setMeasures}
              />
            )}
            {pickers}
          </div>
        </details>
      )}
      <RefineSection {...props} fields={fields} />
    </>
  );
}

import { Radio, RadioGroup } from '@blueprintjs/core';
import { Fragment, type ReactNode } from 'react';
import { formatRange, formatValue } from 'tessera-esg/registry';
import {
  checkMessages,
  OVERLAP_CHOICES,
  type Overlap,
  type OverlapChoice,
  type RepeatedFigures,
} from '../../../../contract/data-set-checks';
import { DataTable, type Column } from '../../../ui/DataTable';
import { Note } from '../Note';
import { qualityMessages as messages } from './messages';

export type Choice = OverlapChoice['overlaps'];

const sideColumn = (side: 'older' | 'newer'): Column<RepeatedFigures> => ({
  title: messages[side],
  align: 'end',
  cell: ({ unit, [side]: { total, from, to } }) => (
    <>
      <bdi className="cell-figure" dir="ltr">
        {formatValue(total, unit)}
      </bdi>
      <Note>{formatRange([from, to])}</Note>
    </>
  ),
});

const COLUMNS: Column<RepeatedFigures>[] = [
  {
    title: messages.indicator,
    cell: ({ indicator, locations, averaged }) => (
      <>
        <bdi className="cell-name">{indicator}</bdi>
        <Note>
          {[locations > 0 && messages.atLocations(locations), averaged && messages.average]
            .filter(Boolean)
            .join(' · ')}
        </Note>
      </>
    ),
  },
  sideColumn('older'),
  sideColumn('newer'),
];

/** A figure for a year, say, where the new file has one month. A lone date stands for its month. */
function runsLonger({ older, newer }: RepeatedFigures): boolean {
  const month = (date: string): string => date.slice(0, 7);
  return month(older.from) < month(newer.from) || month(older.to) > month(newer.to);
}

interface OverlapsProps {
  overlaps: Overlap[];
  choice: Choice;
  onChoice: (choice: Choice) => void;
}

/** What a file repeats of each data set, and the choice of what to do about it. */
export function Overlaps({ overlaps, choice, onChoice }: OverlapsProps): ReactNode {
  const longer = overlaps.flatMap(({ figures }) => figures.filter(runsLonger));
  const effects = {
    replace: messages.replaceEffect(
      overlaps.reduce((sum, { records }) => sum + records, 0),
      overlaps.every(({ whole }) => whole),
    ),
    keep: messages.keepEffect,
  };
  return (
    <div className="overlaps">
      {overlaps.map((overlap) => {
        const name = checkMessages.nameOf(overlap);
        const heading = checkMessages.overlap[overlap.repeats](name, overlap.records);
        return (
          <Fragment key={overlap.id}>
            <h3>
              <bdi>{heading}</bdi>
            </h3>
            <DataTable label={heading} columns={COLUMNS} rows={overlap.figures} />
          </Fragment>
        );
      })}
      {longer.length > 0 && (
        <p className="overlaps-longer">
          <bdi>
            {messages.longer([...new Set(longer.map((each) => each.indicator))].join(', '))}
          </bdi>
        </p>
      )}
      <RadioGroup
        className="overlaps-choice"
        aria-label={messages.choice}
        selectedValue={choice}
        onChange={({ currentTarget }) =>
          onChoice(OVERLAP_CHOICES.find((each) => each === currentTarget.value))
        }
      >
        {OVERLAP_CHOICES.map((each) => (
          <Radio key={each} value={each}>
            <span>
              <span className="cell-name">{messages.choices[each]}</span>
              <Note>{effects[each]}</Note>
            </span>
          </Radio>
        ))}
      </RadioGroup>
    </div>
  );
}

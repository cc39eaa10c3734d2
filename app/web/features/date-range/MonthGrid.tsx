import { Button } from '@blueprintjs/core';
import { ChevronLeft, ChevronRight } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { formatDate, type DateRange } from 'tessera-esg/registry';
import { messages } from './messages';

interface MonthGridProps {
  label: string;
  /** Any day of the chosen month. */
  value: string;
  bounds: DateRange;
  onChange: (firstDay: string) => void;
}

const yearOf = (iso: string): number => Number(iso.slice(0, 4));

export function MonthGrid({
  label,
  value,
  bounds: [first, last],
  onChange,
}: MonthGridProps): ReactNode {
  const [turnedTo, setYear] = useState(yearOf(value));
  const year = Math.min(Math.max(turnedTo, yearOf(first)), yearOf(last));
  const months = Array.from(
    { length: 12 },
    (_, at) => `${year}-${String(at + 1).padStart(2, '0')}-01`,
  );
  return (
    <div role="group" aria-label={label} className="month-grid">
      <span className="eyebrow">{label}</span>
      <div className="month-grid-year">
        <Button
          variant="minimal"
          size="small"
          icon={<ChevronLeft className="mirrored" />}
          aria-label={messages.earlierYear}
          disabled={year <= yearOf(first)}
          onClick={() => setYear(year - 1)}
        />
        <strong>{year}</strong>
        <Button
          variant="minimal"
          size="small"
          icon={<ChevronRight className="mirrored" />}
          aria-label={messages.laterYear}
          disabled={year >= yearOf(last)}
          onClick={() => setYear(year + 1)}
        />
      </div>
      {months.map((month) => {
        const chosen = month.slice(0, 7) === value.slice(0, 7);
        return (
          <Button
            key={month}
            size="small"
            variant={chosen ? 'solid' : 'minimal'}
            intent={chosen ? 'primary' : 'none'}
            aria-pressed={chosen}
            aria-label={formatDate(month, 'MMM yyyy')}
            text={formatDate(month, 'MMM')}
            disabled={month > last}
            onClick={() => onChange(month)}
          />
        );
      })}
    </div>
  );
}

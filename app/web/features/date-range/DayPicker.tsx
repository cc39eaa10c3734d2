import '@blueprintjs/datetime/lib/css/blueprint-datetime.css';
import { DateRangePicker3 } from '@blueprintjs/datetime2';
import { format, parseISO } from 'date-fns';
import enGB from 'date-fns/locale/en-GB';
import type { ReactNode } from 'react';
import type { DateRange } from 'tessera-esg/registry';

interface DayPickerProps {
  initial: DateRange;
  bounds: DateRange;
  onChange: (range: DateRange) => void;
}

export default function DayPicker({ initial, bounds, onChange }: DayPickerProps): ReactNode {
  const iso = (date: Date): string => format(date, 'yyyy-MM-dd');
  return (
    <DateRangePicker3
      locale={enGB}
      shortcuts={false}
      singleMonthOnly
      allowSingleDayRange
      initialMonth={parseISO(initial[1] < bounds[1] ? initial[1] : bounds[1])}
      minDate={parseISO(bounds[0])}
      maxDate={parseISO(bounds[1])}
      onChange={([from, to]) => from && onChange([iso(from), iso(to ?? from)])}
    />
  );
}

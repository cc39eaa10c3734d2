import { Button } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { monthEnd, monthStart, type DateRange } from 'tessera-esg/registry';
import { Loading } from '../../ui/States';
import { ComparedRanges } from './ComparedRanges';
import { messages } from './messages';
import { MonthGrid } from './MonthGrid';
import { useDateContext } from './range-state';

const DayPicker = lazy(() => import('./DayPicker'));

interface CustomRangeProps {
  initial: DateRange | null;
  onChoose: (range: DateRange) => void;
  onBack: () => void;
}

function useOldest(): string | undefined {
  const { oldest } = useDateContext();
  const { data } = useQuery({
    queryKey: ['oldest date'],
    gcTime: 0,
    queryFn: async () => (typeof oldest === 'function' ? await oldest() : oldest) ?? null,
  });
  return data ?? undefined;
}

/** From last year to this, and further back when there is older data. */
export function CustomRange({ initial, onChoose, onBack }: CustomRangeProps): ReactNode {
  const { today } = useDateContext();
  const oldest = useOldest() ?? today;
  const [range, setRange] = useState<DateRange>(initial ?? [monthStart(today), today]);
  const [byDay, setByDay] = useState(false);
  const [from, to] = range;
  const years = [oldest, initial?.[0] ?? today].map((date) => Number(date.slice(0, 4)));
  const bounds: DateRange = [`${Math.min(...years, Number(today.slice(0, 4)) - 1)}-01-01`, today];
  const backwards = to < from;

  return (
    <div className="stack range-panel">
      {byDay ? (
        <Suspense fallback={<Loading />}>
          <DayPicker initial={range} bounds={bounds} onChange={setRange} />
        </Suspense>
      ) : (
        <div className="field-pair">
          <MonthGrid
            label={messages.startMonth}
            value={from}
            bounds={bounds}
            onChange={(month) => setRange([month, to])}
          />
          <MonthGrid
            label={messages.endMonth}
            value={to}
            bounds={[from, today]}
            onChange={(month) => setRange([from, monthEnd(month)])}
          />
        </div>
      )}
      <div className="range-summary" role="status">
        {backwards ? <p>{messages.endBeforeStart}</p> : <ComparedRanges dates={range} />}
      </div>
      <div className="row">
        <Button
          className="range-mode"
          variant="minimal"
          intent="primary"
          size="small"
          text={byDay ? messages.wholeMonths : messages.exactDays}
          onClick={() => setByDay(!byDay)}
        />
        <Button text={messages.back} onClick={onBack} />
        <Button
          text={messages.ok}
          intent="primary"
          disabled={backwards}
          onClick={() => onChoose(range)}
        />
      </div>
    </div>
  );
}

import { Checkbox, HTMLSelect } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { memberOf, MOST_KEPT, type Grouping, type TopGrouping } from 'tessera-esg/registry';
import { messages } from './messages';
import { TypedValue } from './TypedValue';

const USUAL = 5;

interface TopPickerProps {
  label: string;
  grouping: Grouping;
  onChange: (grouping: Grouping, run?: string) => void;
}

function readCount(typed: string): string | undefined {
  const count = /^\d+$/.test(typed.trim()) ? Number(typed) : 0;
  return count >= 1 && count <= MOST_KEPT ? String(count) : undefined;
}

/** How many of a grouping's values to keep, and what becomes of the rest. */
export function TopPicker({ label, grouping, onChange }: TopPickerProps): ReactNode {
  const member = memberOf(grouping);
  const cut = typeof grouping === 'string' ? undefined : grouping;
  const change = (changes: Partial<TopGrouping>, run?: string): void => {
    const { top = USUAL, other = true, smallest } = { ...cut, ...changes };
    onChange({ member, top, ...(!other && { other }), ...(smallest && { smallest }) }, run);
  };
  return (
    <>
      <div className="picker-row top-picker">
        <span className="muted">{messages.keep}</span>
        <HTMLSelect
          aria-label={messages.keepFor(label)}
          fill
          value={!cut ? 'automatic' : cut.smallest ? 'smallest' : 'largest'}
          options={Object.entries(messages.keeping).map(([value, words]) => ({
            value,
            label: words,
          }))}
          onChange={({ target: { value } }) =>
            value === 'automatic' ? onChange(member) : change({ smallest: value === 'smallest' })
          }
        />
        {cut && (
          <TypedValue
            numeric
            label={messages.howMany(label)}
            value={String(cut.top)}
            read={readCount}
            problem={messages.badCount(MOST_KEPT)}
            onChange={(top, run) => change({ top: Number(top) }, run)}
          />
        )}
      </div>
      {cut && (
        <Checkbox
          label={messages.other}
          checked={cut.other !== false}
          onChange={({ target }) => change({ other: target.checked })}
        />
      )}
    </>
  );
}

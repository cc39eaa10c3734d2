import { SegmentedControl } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';

export interface PageTab {
  name: string;
  label: string;
  content: ReactNode;
}

/** The parts of a page, of which the address names one as `tab`. */
export function PageTabs({ label, tabs }: { label: string; tabs: PageTab[] }): ReactNode {
  const [search, setSearch] = useSearchParams();
  const open = tabs.find(({ name }) => name === search.get('tab')) ?? tabs[0];
  return (
    <>
      <div className="page-tabs">
        <SegmentedControl
          inline
          aria-label={label}
          options={tabs.map((tab) => ({ value: tab.name, label: tab.label }))}
          value={open?.name}
          onValueChange={(tab) => setSearch({ tab }, { replace: true, preventScrollReset: true })}
        />
      </div>
      <div key={open?.name} className="stack">
        {open?.content}
      </div>
    </>
  );
}

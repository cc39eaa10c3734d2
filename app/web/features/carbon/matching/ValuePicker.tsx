import { Checkbox } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { Query } from 'tessera-esg/registry';
import type { Condition } from '../../../../contract/carbon-book';
import { queryApi } from '../../../../contract/query';
import { SearchBox } from '../../../ui/SearchBox';
import { useServices } from '../../../ui/services';
import { Loaded } from '../../../ui/States';
import { ruleWords as words } from './messages';

const OFFERED = 100;

type Values = Condition['values'];

interface Props {
  /** Its name. */
  indicator: string;
  member: string;
  value: Values;
  onChange: (values: Values) => void;
}

/** Any of the values that an indicator's records have in a column. */
export function ValuePicker({ indicator, member, value: chosen, onChange }: Props): ReactNode {
  const { runQuery } = useServices();
  const [typed, setTyped] = useState('');
  // Those chosen before come first, even if no record has them now.
  const [first] = useState(chosen);
  const query: Query = {
    measures: ['esg.count'],
    dimensions: [member],
    filters: [{ member: 'esg.kpi', operator: 'equals', values: [indicator] }],
  };
  const call = useQuery({
    queryKey: [queryApi.run.path, query],
    queryFn: ({ signal }) => runQuery(query, signal),
  });
  const toggle = (one: string | null): void =>
    onChange(chosen.includes(one) ? chosen.filter((other) => other !== one) : [...chosen, one]);

  return (
    <Loaded call={call}>
      {({ groupings: [grouping] }) => {
        const labels = new Map(grouping?.categories.map(({ value, label }) => [value, label]));
        const labelOf = (one: string | null): string =>
          one === null ? words.empty : (labels.get(one) ?? one);
        const found = [...new Set([...first, ...labels.keys()])].filter((one) =>
          labelOf(one).toLowerCase().includes(typed.trim().toLowerCase()),
        );
        return (
          <div className="site-picker">
            <SearchBox value={typed} onChange={setTyped} label={words.findValues} />
            <div className="site-choices">
              {found.slice(0, OFFERED).map((one) => (
                <Checkbox key={one} checked={chosen.includes(one)} onChange={() => toggle(one)}>
                  <bdi>{labelOf(one)}</bdi>
                </Checkbox>
              ))}
              {found.length > OFFERED && (
                <p className="muted">{words.moreValues(found.length - OFFERED)}</p>
              )}
              {found.length === 0 && <p className="muted">{words.noValues}</p>}
            </div>
          </div>
        );
      }}
    </Loaded>
  );
}

import { FormGroup, HTMLSelect, InputGroup, type OptionProps } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import { formatDate } from 'tessera-esg/registry';
import {
  ALIKE_SHEETS,
  YEAR_STARTS,
  mappingSchema,
  type Mapping,
  type MappingHints,
} from '../../../contract/data-set-mapping';
import type { Reading } from '../../../contract/data-set-preview';
import { mappingMessages as messages } from './mapping-messages';
import { optionsOf } from './options';

type Key = Exclude<keyof MappingHints, 'columns' | 'people'>;

/** Sets one of a mapping's answers from a control's text. Empty text leaves it to be guessed. */
export type Answer = (key: Key, text: string) => void;

export function answered(mapping: Mapping, key: Key, text: string): Mapping {
  return {
    ...mapping,
    ...mappingSchema.cast({ [key]: text || undefined }),
    ...(!text && { [key]: undefined }),
  };
}

interface SettingsProps {
  reading: Reading;
  mapping: Mapping;
  onAnswer: Answer;
}

const upTo = (last: number): OptionProps[] =>
  Array.from({ length: last }, (_, at) => ({ value: at + 1 }));

const yearStarts = (current: string): OptionProps[] =>
  [...new Set([...YEAR_STARTS, current])]
    .sort()
    .map((value) => ({ value, label: formatDate(`2024-${value}`, 'd MMMM') }));

export function ReadingSettings({ reading, mapping, onAnswer }: SettingsProps): ReactNode {
  const id = useId();
  const automatic = { value: '', label: messages.automatic };
  const alike = reading.alikeSheets?.length;
  const together = alike ? [{ value: ALIKE_SHEETS, label: messages.together(alike) }] : [];
  const stacked = mapping.sheet === ALIKE_SHEETS;
  const list = (
    key: Exclude<Key, 'period' | 'countAs' | 'firstMonth'>,
    options: OptionProps[],
  ): ReactNode => (
    <FormGroup label={messages[key]} labelFor={id + key}>
      <HTMLSelect
        id={id + key}
        fill
        options={options}
        value={mapping[key] ?? (key === 'sheet' ? reading.sheet : '') ?? ''}
        onChange={({ target }) => onAnswer(key, target.value)}
      />
    </FormGroup>
  );
  return (
    <div className="upload-body reading-settings">
      {reading.sheets.length > 1 &&
        list('sheet', [...together, ...reading.sheets.map((value) => ({ value }))])}
      {!stacked && list('headerRow', upTo(Math.max(30, mapping.headerRow)))}
      {!stacked && list('headerRows', upTo(5))}
      {reading.mapping.yearStart && list('yearStart', yearStarts(reading.mapping.yearStart))}
      {list('dateOrder', [automatic, ...optionsOf(messages.dateOrders)])}
      {list('decimalMark', [automatic, ...optionsOf(messages.decimalMarks)])}
      {!mapping.columns.some(({ field }) => field === 'method') &&
        list('method', [{ value: '', label: messages.notStated }, ...optionsOf(messages.methods)])}
      {reading.mapping.mtCO2e && list('mtCO2e', optionsOf(messages.tonnes))}
      {reading.mapping.period && (
        <FormGroup label={messages.period} labelFor={id}>
          <InputGroup
            id={id}
            value={mapping.period ?? ''}
            onValueChange={(text) => onAnswer('period', text)}
          />
        </FormGroup>
      )}
    </div>
  );
}

import { FormGroup, HTMLSelect, InputGroup, TextArea } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import type { TemplateOption } from '../../../../contract/data-set-sources';

const LISTS = ['location', 'department'];

interface Props {
  option: TemplateOption;
  value: string;
  onChange: (value: string) => void;
}

export function OptionField({ option, value, onChange }: Props): ReactNode {
  const { name, label, hint, fieldType, choices } = option;
  const id = useId();
  const control = {
    id,
    value,
    fill: true,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return (
    <FormGroup className={`template-${name}`} label={label} labelFor={id}>
      {choices ? (
        <HTMLSelect {...control} options={choices} />
      ) : LISTS.includes(name) ? (
        <TextArea {...control} dir="auto" rows={3} placeholder={hint} />
      ) : (
        <InputGroup {...control} type={fieldType} dir="auto" placeholder={hint} />
      )}
    </FormGroup>
  );
}

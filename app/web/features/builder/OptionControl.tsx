import {
  FormGroup,
  HTMLSelect,
  InputGroup,
  SegmentedControl,
  Switch,
  TextArea,
} from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import { PALETTE_NAMES, PALETTES, type OptionField } from 'tessera-esg/registry';
import { useAppearance } from '../../ui/appearance';

interface ControlProps {
  field: OptionField;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** The labelled input for one option. */
export function OptionControl({ error, ...control }: ControlProps & { error?: string }): ReactNode {
  const { field, value, onChange } = control;
  const id = useId();
  const isSwitch = field.control === 'switch';
  return (
    <FormGroup
      label={isSwitch ? undefined : field.label}
      labelFor={id}
      helperText={error ?? field.help}
      intent={error ? 'danger' : 'none'}
    >
      {isSwitch ? (
        <Switch
          label={field.label}
          alignIndicator="end"
          checked={value === true}
          onChange={({ target }) => onChange(target.checked)}
        />
      ) : (
        <Input {...control} id={id} />
      )}
    </FormGroup>
  );
}

function Input({ id, field, value, onChange }: ControlProps & { id: string }): ReactNode {
  const text = String(value ?? '');
  const choices = field.choices.map((choice) => ({
    value: String(choice.value),
    label: choice.label,
  }));
  const choose = (chosen: string): void =>
    onChange(field.choices.find((choice) => String(choice.value) === chosen)?.value);
  const limits = { min: field.min, max: field.max };
  switch (field.control) {
    case 'select':
      return (
        <HTMLSelect
          id={id}
          fill
          value={text}
          options={choices}
          onChange={({ target }) => choose(target.value)}
        />
      );
    case 'segments':
      return (
        <SegmentedControl
          aria-label={field.label}
          fill
          size="small"
          value={text}
          options={choices}
          onValueChange={choose}
        />
      );
    case 'palette':
      return <Palettes field={field} value={value} onChange={onChange} />;
    case 'slider':
      return (
        <div className="picker-row">
          <input
            id={id}
            type="range"
            {...limits}
            value={text}
            onChange={({ target }) => onChange(target.valueAsNumber)}
          />
          <output htmlFor={id}>{text}</output>
        </div>
      );
    case 'number':
      return (
        <InputGroup
          id={id}
          type="number"
          {...limits}
          value={text}
          onValueChange={(typed) => onChange(typed === '' ? undefined : Number(typed))}
        />
      );
    case 'textarea':
      return (
        <TextArea
          id={id}
          fill
          dir="auto"
          value={text}
          onChange={({ target }) => onChange(target.value)}
        />
      );
    default:
      return <InputGroup id={id} dir="auto" value={text} onValueChange={onChange} />;
  }
}

function Palettes({ field, value, onChange }: ControlProps): ReactNode {
  const { mode } = useAppearance().theme;
  const group = useId();
  return (
    <div role="radiogroup" aria-label={field.label} className="swatches">
      {PALETTE_NAMES.map((name) => (
        <label key={name}>
          <input
            type="radio"
            name={group}
            checked={value === name}
            onChange={() => onChange(name)}
          />
          <span aria-hidden>
            {PALETTES[name][mode].slice(0, 6).map((color) => (
              <i key={color} style={{ background: color }} />
            ))}
          </span>
          {PALETTES[name].title}
        </label>
      ))}
    </div>
  );
}

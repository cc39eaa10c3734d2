import {
  FormGroup,
  HTMLSelect,
  InputGroup,
  SegmentedControl,
  Switch,
  TextArea,
} from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import { ColorInput } from './controls/ColorInput';
import type { ControlProps } from './controls/control';
import { ImageInput } from './controls/ImageInput';
import { IndicatorsInput } from './controls/IndicatorsInput';
import { LinkInput } from './controls/LinkInput';
import { PaddingInput } from './controls/PaddingInput';
import { PaletteInput } from './controls/PaletteInput';
import { UnitInput } from './controls/UnitInput';

/** The labelled input for one option. */
export function OptionControl({
  error,
  ...control
}: Omit<ControlProps, 'id'> & { error?: string }): ReactNode {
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

function Input(control: ControlProps): ReactNode {
  const { id, field, value, onChange } = control;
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
      return <PaletteInput {...control} />;
    case 'color':
      return <ColorInput {...control} />;
    case 'unit':
      return <UnitInput {...control} />;
    case 'padding':
      return <PaddingInput {...control} />;
    case 'link':
      return <LinkInput {...control} />;
    case 'image':
      return <ImageInput {...control} />;
    case 'indicators':
      return <IndicatorsInput {...control} />;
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

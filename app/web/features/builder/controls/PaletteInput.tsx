import type { ReactNode } from 'react';
import { PALETTE_NAMES, PALETTES } from 'tessera-esg/registry';
import { useAppearance } from '../../../ui/appearance';
import type { ControlProps } from './control';

export function PaletteInput({ id, field, value, onChange }: ControlProps): ReactNode {
  const { mode } = useAppearance().theme;
  return (
    <div role="radiogroup" aria-label={field.label} className="swatches">
      {PALETTE_NAMES.map((name) => (
        <label key={name}>
          <input type="radio" name={id} checked={value === name} onChange={() => onChange(name)} />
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

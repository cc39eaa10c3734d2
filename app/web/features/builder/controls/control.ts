import type { OptionField } from 'tessera-esg/registry';
import type { Fields, MeasureField } from '../../../../contract/query';

export interface ControlProps {
  /** For the input that the option's label names. */
  id: string;
  field: OptionField;
  value: unknown;
  onChange: (value: unknown) => void;
  /** What the organisation has, and the chart's first measure if it is one of those. */
  fields: Fields;
  lead?: MeasureField;
}

import { boolean, number, object, string, type InferType } from 'yup';
import { optionalText, requiredText } from './field-rules';

/** One figure that an event asks suppliers for. It is of the supplier's whole business. */
export const wantedIndicator = object({
  /** Unique in its event, and never changed. */
  key: string().max(40).required(),
  name: requiredText('Indicator', 100),
  /** An indicator in a unit of emissions becomes Scope 3 once it is accepted. */
  unit: optionalText('Unit', 30).default(''),
  isRequired: boolean().default(true),
  /** For emissions: the organisation's own Scope 3 category, from 1 to 15. */
  scope3Category: number().integer().min(1).max(15),
});
export type WantedIndicator = InferType<typeof wantedIndicator>;

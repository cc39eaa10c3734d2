import { array, number, object, string, type InferType } from 'yup';
import { SUPPLIES, type Contract } from '../../../../contract/carbon-book';
import { dateText, nameText, numberFrom, numberText } from './fields';
import { contractWords as words, formWords, siteWords } from './messages';

export const contractForm = object({
  kind: string()
    .oneOf(['contract', 'certificates'] as const)
    .required(),
  name: nameText,
  supply: string().oneOf(SUPPLIES).required(),
  from: dateText.required(formWords.needsDate),
  to: dateText
    .required(formWords.needsDate)
    .test('order', words.endsEarly, (to, { parent }) => !to || to >= parent.from),
  amount: string()
    .defined()
    .when('kind', { is: 'certificates', then: () => numberText(1e10, { positive: true }) }),
  unit: string().required(),
  value: numberText(100),
  where: string().required(),
  locations: array(number().required())
    .required()
    .when('where', { is: 'chosen', then: (list) => list.min(1, siteWords.needsSite) }),
});
export type ContractValues = InferType<typeof contractForm>;
export type ContractKind = ContractValues['kind'];

export const kindOf = ({ kwh }: Contract): ContractKind =>
  kwh === null ? 'contract' : 'certificates';

export function valuesOf(kind: ContractKind, contract?: Contract): ContractValues {
  return {
    kind,
    name: contract?.name ?? '',
    supply: contract?.supply ?? 'electricity',
    from: contract?.from ?? '',
    to: contract?.to ?? '',
    amount: String(contract?.kwh ?? ''),
    unit: 'kWh',
    // A contract's factor has to be stated, since a zero left standing would be a claim.
    value: String(contract?.value ?? (kind === 'certificates' ? 0 : '')),
    where: contract?.locations.length ? 'chosen' : 'all',
    locations: contract?.locations ?? [],
  };
}

export function contractFrom(values: ContractValues, id: string): Contract {
  const { name, supply, from, to } = values;
  const kwh = numberFrom(values.amount) * (values.unit === 'MWh' ? 1000 : 1);
  return {
    id,
    name,
    supply,
    from,
    to,
    locations: values.where === 'chosen' ? values.locations : [],
    kwh: values.kind === 'certificates' ? Number(kwh.toPrecision(15)) : null,
    value: numberFrom(values.value),
  };
}

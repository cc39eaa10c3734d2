import { formatValue } from 'tessera-esg/registry';
import type { Meaning } from '../../../contract/catalogue';
import type { Total } from '../../../contract/data-set-preview';
import { meaningMessages } from './meaning-messages';

/** What a file's records of one indicator and unit come to, combined as the meaning says. */
export function figureOf(total: Total, meaning: Meaning): string {
  const { aggregation, numerator, denominator, percentScale } = meaning;
  if (aggregation === 'ratio') return meaningMessages.ratioOf(numerator ?? '', denominator ?? '');
  const sum = Number(total.sum);
  const mean = sum / total.rows;
  if (aggregation === 'share') return formatValue(mean * 100, '%');
  const unit = total.unit ?? meaning.unit;
  const scale = unit === '%' && percentScale === 'fraction' ? 100 : 1;
  const { level, median } = total;
  return formatValue({ sum, mean, level, median }[aggregation] * scale, unit);
}

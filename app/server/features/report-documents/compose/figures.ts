import { formatRange } from 'tessera-esg/registry';
import {
  answerTo,
  figureFor,
  type Figure,
  type ReportContent,
} from '../../../../contract/report-content';
import {
  amountText,
  percentChange,
  readingWords,
  statedIn,
  trendText,
  type Stated,
} from '../../../../contract/report-reading';
import { plain, type Block, type Headline, type Tone } from '../model';
import { words } from '../words';
import { tablesOf } from './tables';

function toneOf(trend: number | null, { goodDirection }: Figure): Tone {
  if (!trend || goodDirection === 'neutral') return 'neutral';
  return trend > 0 === (goodDirection === 'up') ? 'good' : 'bad';
}

const earlierLabel = ({ previous }: Figure): string =>
  previous ? formatRange(previous.dates) : words.yearEarlier;

function headlineOf(period: string, figure: Figure, stated: Stated): Headline {
  const { trend } = stated;
  return {
    kind: 'headline',
    cells: [
      { label: period, text: amountText(stated), share: 0.42 },
      { label: earlierLabel(figure), text: amountText(stated.previous), share: 0.34 },
      { label: words.change, text: trendText(trend), tone: toneOf(trend, figure), share: 0.24 },
    ],
  };
}

function breakdownOf(period: string, figure: Figure, { isOverridden }: Stated): Block[] {
  const { breakdown } = figure;
  if (!breakdown?.rows.length) return [];
  const isCompared = breakdown.rows.some(({ previous }) => previous !== null);
  const titles = isCompared ? [period, earlierLabel(figure), words.change] : [period];
  return tablesOf({
    columns: [
      { title: isOverridden ? words.asCalculated(breakdown.title) : breakdown.title },
      ...titles.map((title) => ({ title, figures: true })),
    ],
    rows: breakdown.rows.map((row) => [
      row.label,
      amountText(row),
      amountText({ value: row.previous, unit: row.unit }),
      // Years that cannot fairly be compared as a whole cannot be in their parts.
      trendText(figure.trend === null ? null : percentChange(row.previous, row.value)),
    ]),
  });
}

/** A requirement's figure, with all that a reader must know to trust it. */
export function figureBlocks(content: ReportContent, key: string): Block[] {
  const [figure, stated] = [figureFor(content, key), statedIn(content, key)];
  if (!figure || !stated) return [];
  const { override } = answerTo(content, key);
  const { label: period } = content.period;
  const blocks: Block[] = [headlineOf(period, figure, stated)];
  if (override) {
    const text = readingWords.override(amountText(figure), override.reason);
    blocks.push({ kind: 'callout', label: words.overridden, text, isWarning: true });
  }
  blocks.push(...breakdownOf(period, figure, stated));
  const note = (label: string, text: string): void => {
    const runs = [{ text: `${label}: `, bold: true }, { text }];
    if (text) blocks.push({ ...plain('', 'note'), runs });
  };
  note(words.parts, figure.parts.map((part) => `${part.title}, ${amountText(part)}`).join('; '));
  note(words.gaps, figure.gaps.join(' '));
  return blocks;
}

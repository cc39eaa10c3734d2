import { formatValue, NO_VALUE, valueParts, type NumberStyle } from 'tessera-esg/registry';
import { goalMessages as messages } from './messages';
import type { Goal } from './goals';
import { messages as kitMessages } from '../messages';
import { labelBlock, type Label, type Size, type TooltipContent } from '../scene';
import { scoreBand } from './score-bands';
import { lineHeight } from '../text';

const COMPACT = { compact: true };

const marked = (text: string, { partial }: Goal): string =>
  partial ? text + messages.partMark : text;

export function percentText(goal: Goal): string {
  if (goal.percent === undefined) return NO_VALUE;
  const compact = Math.abs(goal.percent) >= 1e4;
  const text = compact
    ? `${formatValue(goal.percent, null, COMPACT)}%`
    : formatValue(goal.percent, '%');
  return marked(text, goal);
}

/** Whole numbers up to five digits, and three digits otherwise. */
function styleFor(size: number): NumberStyle {
  return Math.abs(size) >= 1000 && Math.abs(size) < 1e5 ? { decimals: 0 } : COMPACT;
}

/** Such as "1,200 of 1,500 kWh". Two figures that differ are never shortened until they look alike. */
export function amountsText({ counted, basis, unit, reason }: Goal): string {
  if (counted === null) return reason ? kitMessages.reasons[reason] : kitMessages.noData;
  const short = (amount: number): string => formatValue(amount, unit, styleFor(amount));
  if (!basis || basis.kind === 'scale') return short(counted);
  const exact = counted !== basis.amount && short(counted) === short(basis.amount);
  const style = (amount: number): NumberStyle => (exact ? {} : styleFor(amount));
  const own = valueParts(counted, unit, style(counted));
  const sameUnit = own.unit === valueParts(basis.amount, unit, style(basis.amount)).unit;
  const first = sameUnit ? own.figure : formatValue(counted, unit, style(counted));
  const second = formatValue(basis.amount, unit, style(basis.amount));
  if (basis.kind === 'lastYear') return messages.against(first, second);
  const isPart = basis.amount > 0 && unit !== '%';
  return (isPart ? messages.of : messages.towards)(first, second);
}

export function ratingText({ score }: Goal): string | undefined {
  return score === undefined ? undefined : messages.scores[scoreBand(score)];
}

/** The verdict in words, so that colour never has to carry it. */
export function statusText({ side, direction, basis, counted }: Goal): string {
  if (side) return messages.verdicts[direction][side];
  if (counted === null) return '';
  return basis?.kind === 'lastYear' || basis?.kind === 'total'
    ? messages.standIns[basis.kind]
    : messages.noTarget;
}

export function figureRow(
  label: string,
  value: number | null,
  unit: string | null,
): TooltipContent['rows'][number] {
  return { label, value: formatValue(value, unit), exact: { value, unit } };
}

export function goalTooltip(goal: Goal, color?: string): TooltipContent {
  const { basis, unit, counted } = goal;
  const figure = counted === null ? amountsText(goal) : formatValue(counted, unit);
  const rows: TooltipContent['rows'] = [
    {
      label: goal.partial ? messages.covered.target : goal.title,
      value: figure,
      exact: { value: counted, unit },
      color,
      active: true,
    },
  ];
  const add = (label: string, value: string): void => void rows.push({ label, value });
  if (goal.partial) rows.unshift(figureRow(messages.allRecords, goal.value, unit));
  if (basis && basis.kind !== 'scale') {
    rows.push(figureRow(messages.basis[basis.kind], basis.amount, unit));
    if (goal.percent !== undefined) {
      rows.push({
        label: messages.progress,
        value: `${percentText(goal)} ${messages.ofBasis[basis.kind]}`,
        exact: { value: counted === null ? null : (counted * 100) / basis.amount, unit: '%' },
      });
    }
  }
  const rating = ratingText(goal);
  if (rating) add(messages.rating, rating);
  if (counted !== null) add(messages.status, goal.side ? statusText(goal) : messages.noTarget);
  return { title: goal.label, rows };
}

const MOST_SPOKEN = 12;

export function goalSummary(title: string, goals: Goal[]): string {
  const rows = goals.slice(0, MOST_SPOKEN).map((goal) => {
    const percent = goal.percent === undefined ? '' : percentText(goal);
    return `${[goal.label, amountsText(goal), percent, statusText(goal)].filter(Boolean).join(', ')}.`;
  });
  const more = goals.length > MOST_SPOKEN ? kitMessages.more(goals.length - MOST_SPOKEN) : '';
  return [title && `${title}:`, ...rows, more].filter(Boolean).join(' ');
}

/** What a reader must know about these rows, which are the first of `all`. */
export function goalNotes(goals: Goal[], all = goals.length): string[] {
  const { notes } = messages;
  const kinds = new Set(goals.map(({ basis }) => basis?.kind));
  const standIn = (['lastYear', 'total'] as const).find((kind) => kinds.has(kind));
  const lacking = standIn ?? (kinds.has('target') || kinds.has('scale') ? undefined : 'none');
  return [
    ...(goals.length < all ? [notes.first(goals.length, all)] : []),
    ...(goals.some(({ partial }) => partial) ? [notes.part] : []),
    ...(lacking ? [notes[lacking], notes.howToSet] : []),
  ];
}

const NOTE_FONT = { size: 11 };

/** Notes in small print. `y` counts from the top of the block. */
export function noteBlock(notes: string[], room: Size): { height: number; labels: Label[] } {
  if (notes.length === 0) return { height: 0, labels: [] };
  const pitch = lineHeight(NOTE_FONT);
  const note: Label = { ...NOTE_FONT, text: notes.join(' '), x: 0, y: 0, anchor: 'start' };
  const lines = labelBlock(note, room.width, room.height < 170 ? 2 : 3);
  return {
    height: lines.length * pitch + 8,
    labels: lines.map((line, at) => ({ ...line, y: 4 + pitch * (at + 0.5) })),
  };
}

/** Notes stand at the foot. In a chart that scrolls they come first, so that they are not missed. */
export function placeNotes(
  notes: { height: number; labels: Label[] },
  first: boolean,
  height: number,
): Label[] {
  const shift = first ? -4 : height - notes.height + 4;
  return notes.labels.map((label) => ({ ...label, y: label.y + shift }));
}

import { isEditable } from '../../../../machines/integrated-report';
import type { Amount, Figure } from '../../../contract/report-content';
import { reviewMessages, type Differences } from '../../../contract/report-review';
import { figuresOf, type Asker } from '../report-figures';
import { restatementsOf } from '../restatements';
import { datesOf } from './content';
import { loadRound } from './rounds';
import type { Report } from './store';

const NONE: Amount = { value: null, unit: null };

/** The figure itself is under null. */
function amountsIn(figure: Figure | undefined): Map<string | null, Amount> {
  if (!figure) return new Map();
  const { value, unit, previous, breakdown } = figure;
  return new Map<string | null, Amount>([
    [null, { value, unit }],
    ...(breakdown?.rows ?? []).map(({ label, ...row }) => [label, row] as const),
    [reviewMessages.yearEarlier, { value: previous?.value ?? null, unit }],
  ]);
}

export async function differencesOf(asker: Asker, report: Report): Promise<Differences> {
  const { actor } = asker;
  if (isEditable(report.status)) return { figures: [], restatements: [] };
  const { content } = await loadRound(actor, report.id, report.round);
  const isCurrent = content.dataVersion === actor.dataVersion;
  const live = isCurrent
    ? content.figures
    : await figuresOf(asker, content.topics, datesOf(report));
  const figures = Object.entries(content.figures).flatMap(([key, figure]) => {
    if (content.answers[key]?.omission) return [];
    const [was, is] = [amountsIn(figure), amountsIn(live[key])];
    return [...new Set([...was.keys(), ...is.keys()])].flatMap((part) => {
      const [pinned, now] = [was.get(part) ?? NONE, is.get(part) ?? NONE];
      const isSame = pinned.value === now.value && (now.value === null || pinned.unit === now.unit);
      const bare = ({ value, unit }: Amount): Amount => ({ value, unit });
      return isSame ? [] : { key, part, pinned: bare(pinned), now: bare(now) };
    });
  });
  return { figures, restatements: await restatementsOf(actor, report.id) };
}

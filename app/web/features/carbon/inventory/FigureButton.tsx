import { useState, type ReactNode } from 'react';
import { formatNumber } from 'tessera-esg/registry';
import { READS_DASHBOARDS } from '../../../../contract/permissions';
import { useCan } from '../../../ui/user';
import { SourceRows } from '../../dashboard';
import type { Figure } from './lines';
import { inventoryWords as words } from './messages';

interface Props extends Figure {
  /** What the figure is, in words. */
  subject: string;
  decimals?: number;
}

/** A figure that opens its source rows. */
export function FigureButton({ value, query, subject, decimals = 2 }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const mayOpen = useCan(READS_DASHBOARDS);
  if (value === null) return <span className="not-reported">{words.notReported}</span>;
  const wouldReadAsZero = value !== 0 && Math.abs(value) < 10 ** -decimals;
  const text = formatNumber(value, wouldReadAsZero ? {} : { decimals });
  if (!query || !mayOpen) return <bdi dir="ltr">{text}</bdi>;
  return (
    <>
      <button
        type="button"
        className="figure-button"
        dir="ltr"
        aria-label={words.sourceRows(subject, text)}
        onClick={() => setOpen(true)}
      >
        {text}
      </button>
      {open && <SourceRows subject={subject} query={query} onClose={() => setOpen(false)} />}
    </>
  );
}

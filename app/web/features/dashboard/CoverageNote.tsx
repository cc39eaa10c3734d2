import { useContext, type ReactNode } from 'react';
import { coverageText, type Coverage } from 'tessera-esg/registry';
import { useServices } from '../../ui/services';
import { CopyContext } from './copy';
import { messages } from './messages';

interface CoverageNoteProps {
  coverage: Coverage;
  /** Absent for a widget without the option. */
  onLikeForLike?: (on: boolean) => void;
}

/** Says that a figure lacks some locations, and offers to leave them out of every period. */
export function CoverageNote({ coverage, onLikeForLike }: CoverageNoteProps): ReactNode {
  const { chartsOnly } = useServices();
  const copy = useContext(CopyContext);
  return (
    <p className="host-footnote">
      <bdi>{coverageText(coverage)}</bdi>{' '}
      {onLikeForLike && !chartsOnly && !copy && (
        <button type="button" onClick={() => onLikeForLike(!coverage.likeForLike)}>
          {coverage.likeForLike ? messages.allLocations : messages.likeForLike}
        </button>
      )}
    </p>
  );
}

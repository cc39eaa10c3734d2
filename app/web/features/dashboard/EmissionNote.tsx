import { Fragment, useContext, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { emissionNoteTexts, type EmissionNotes } from 'tessera-esg/registry';
import { can } from '../../../contract/permissions';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { UserContext } from '../../ui/user';
import { CopyContext } from './copy';

/** In characters. A longer note squeezes the figure out of a small card. */
const ROOM_FOR_NAMES = 44;

/** Says what a figure of emissions lacks or assumes. Each note leads to the tab where that is settled. */
export function EmissionNote({ notes }: { notes: EmissionNotes }): ReactNode {
  const { chartsOnly } = useServices();
  const copy = useContext(CopyContext);
  const user = useContext(UserContext);
  const { uncalculated, uneven, estimatedPercent, standIns, fallback } = notes;
  const byTab = {
    matching: { uncalculated, uneven },
    method: { estimatedPercent },
    factors: { standIns },
    contracts: { fallback },
  };
  const shown = Object.entries(byTab).flatMap(([tab, part]) =>
    emissionNoteTexts(part, ROOM_FOR_NAMES).map((text) => ({ tab, text })),
  );
  if (shown.length === 0) return null;
  const links = !chartsOnly && !copy && user && can(user.roles, 'manage_datasets_read');
  return (
    <p className="host-footnote">
      <bdi>
        {shown.map(({ tab, text }, at) => (
          <Fragment key={text}>
            {at > 0 && ' · '}
            {links ? <Link to={`${paths.carbon}?tab=${tab}`}>{text}</Link> : text}
          </Fragment>
        ))}
      </bdi>
    </p>
  );
}

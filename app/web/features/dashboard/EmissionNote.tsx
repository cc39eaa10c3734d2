import { useContext, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { emissionNoteTexts, type EmissionNotes } from 'tessera-esg/registry';
import { can } from '../../../contract/permissions';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { UserContext } from '../../ui/user';
import { CopyContext } from './copy';
import { messages } from './messages';

/** Says what a figure of emissions lacks or assumes, and leads to where that is settled. */
export function EmissionNote({ notes }: { notes: EmissionNotes }): ReactNode {
  const { chartsOnly } = useServices();
  const copy = useContext(CopyContext);
  const user = useContext(UserContext);
  const texts = emissionNoteTexts(notes);
  if (texts.length === 0) return null;
  const { uncalculated, standIns, fallback } = notes;
  const tab = uncalculated ? 'matching' : standIns ? 'factors' : fallback && 'contracts';
  const links = tab && !chartsOnly && !copy && user && can(user.roles, 'manage_datasets_write');
  return (
    <p className="host-footnote">
      <bdi>{texts.join(' · ')}</bdi>{' '}
      {links && <Link to={`${paths.carbon}?tab=${tab}`}>{messages.settle[tab]}</Link>}
    </p>
  );
}

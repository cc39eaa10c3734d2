import { Button, SegmentedControl } from '@blueprintjs/core';
import { Edit, MapMarker, People, Plus, Trash } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Named } from '../../../contract/catalogue';
import { LISTED_KINDS, organisationApi, type ListedKind } from '../../../contract/organisation';
import { paths } from '../../ui/paths';
import { ServerList } from '../../ui/ServerList';
import { Empty } from '../../ui/States';
import { useCan } from '../../ui/user';
import { messages } from './messages';
import { NameDialog, RemoveDialog } from './PlaceDialogs';

const KINDS = {
  department: { endpoint: organisationApi.departments, icon: <People size={20} /> },
  location: { endpoint: organisationApi.locations, icon: <MapMarker size={20} /> },
};

export function Places(): ReactNode {
  const [kind, setKind] = useState<ListedKind>('department');
  const [naming, setNaming] = useState<{ place?: Named }>();
  const [removing, setRemoving] = useState<Named>();
  const opensData = useCan('manage_datasets_read');
  const words = messages.kinds[kind];
  const actions = (place: Named): ReactNode => (
    <>
      <Button
        variant="minimal"
        size="small"
        icon={<Edit size={14} />}
        title={messages.rename}
        aria-label={messages.renameNamed(place.name)}
        onClick={() => setNaming({ place })}
      />
      <Button
        variant="minimal"
        size="small"
        icon={<Trash size={14} />}
        title={messages.remove}
        aria-label={messages.removeNamed(place.name)}
        onClick={() => setRemoving(place)}
      />
    </>
  );
  return (
    <div className="stack places">
      <div className="row">
        <SegmentedControl
          inline
          aria-label={messages.places}
          value={kind}
          options={LISTED_KINDS.map((value) => ({ value, label: messages.kinds[value].plural }))}
          onValueChange={(value) => setKind(value === 'location' ? value : 'department')}
        />
        <Button
          icon={<Plus />}
          text={messages.add}
          aria-label={words.add}
          onClick={() => setNaming({})}
        />
      </div>
      <ServerList
        key={kind}
        label={words.plural}
        endpoint={KINDS[kind].endpoint}
        read={(page) => page}
        rowKey={({ id }) => id}
        columns={[
          { title: messages.name, sort: 'name', cell: ({ name }) => <bdi>{name}</bdi> },
          { title: messages.actions, hideTitle: true, align: 'end', cell: actions },
        ]}
        empty={<Empty icon={KINDS[kind].icon} title={words.none} description={messages.noneHelp} />}
      />
      {opensData && (
        <p>
          <Link to={`${paths.dataSets}?tab=places`}>{messages.merge}</Link>
        </p>
      )}
      {naming && (
        <NameDialog kind={kind} place={naming.place} onClose={() => setNaming(undefined)} />
      )}
      {removing && <RemoveDialog place={removing} onClose={() => setRemoving(undefined)} />}
    </div>
  );
}

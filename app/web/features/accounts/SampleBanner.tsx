import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { paths } from '../../ui/paths';
import { useUser } from '../../ui/user';
import { messages } from './messages';
import { useSwitchOrganisation } from './session';

/** Labels every screen of the sample organisation, and leads to the user's own. */
export function SampleBanner(): ReactNode {
  const { organisation, organisations } = useUser();
  const switchTo = useSwitchOrganisation();
  const uploading = useMatch(paths.upload);
  const own = organisations.find(({ isSample }) => !isSample);
  if (!organisation.isSample) return null;
  return (
    <div className="row sample-banner" role="note">
      <bdi>{uploading ? messages.sampleUpload : messages.sampleNotice}</bdi>
      {own && (
        <Button
          size="small"
          text={messages.goTo(own.name)}
          onClick={() => switchTo({ id: own.id, to: uploading ? paths.upload : '/' })}
        />
      )}
    </div>
  );
}

import { Upload } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { LinkButton } from '../../ui/LinkButton';
import { paths } from '../../ui/paths';
import { Empty } from '../../ui/States';
import { useCan } from '../../ui/user';
import { messages } from './messages';

export function UploadPrompt(words: { title: string; description: string }): ReactNode {
  const uploads = useCan('manage_datasets_write');
  return (
    <div className="card">
      <Empty icon={<Upload size={20} />} {...words}>
        {uploads && <LinkButton to={paths.upload} intent="primary" text={messages.upload} />}
      </Empty>
    </div>
  );
}

import { AnchorButton } from '@blueprintjs/core';
import { Download, Truck, Upload } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { urlOf } from '../../../contract/client';
import { viewsApi, type CorporatePageName, type UploadedPage } from '../../../contract/views';
import { LinkButton } from '../../ui/LinkButton';
import { paths } from '../../ui/paths';
import { Empty } from '../../ui/States';
import { useCan } from '../../ui/user';
import { messages } from './messages';

export const templateUrl = (page: UploadedPage): string =>
  urlOf(viewsApi.dataTemplate, { params: { page } });

interface UploadPromptProps {
  /** A corporate dashboard says what belongs on it, and has a template. */
  page: CorporatePageName | null;
  /** There is data, but none for this page. */
  otherData?: boolean;
}

export function UploadPrompt({ page, otherData }: UploadPromptProps): ReactNode {
  const uploads = useCan('manage_datasets_write');
  if (page === 'partners') {
    return (
      <div className="card">
        <Empty
          icon={<Truck size={20} />}
          title={messages.noSuppliers}
          description={messages.noSuppliersHelp}
        />
      </div>
    );
  }
  return (
    <div className="card upload-prompt">
      <Empty
        icon={<Upload size={20} />}
        title={otherData ? messages.noMatch : messages.noData}
        description={page ? messages.toUpload[page] : messages.noDataHelp}
      >
        {uploads && <LinkButton to={paths.upload} intent="primary" text={messages.upload} />}
        {page && (
          <AnchorButton
            role="link"
            href={templateUrl(page)}
            download
            icon={<Download />}
            text={messages.downloadTemplate}
          />
        )}
      </Empty>
      {page && (
        <p className="muted">
          {messages.templateHelp}{' '}
          {uploads ? otherData && messages.noMatchHelp : messages.askToUpload}
        </p>
      )}
    </div>
  );
}

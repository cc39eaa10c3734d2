import { AnchorButton } from '@blueprintjs/core';
import { Download } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { urlOf } from '../../../../contract/client';
import { evidenceApi, evidenceMessages } from '../../../../contract/report-evidence';
import { SettingsSection } from '../../../ui/SettingsSection';
import { ReportFrame, type ScreenProps } from '../ReportFrame';
import { Auditors } from './Auditors';
import { Documents } from './Documents';
import { words } from './words';

export function Generate({ report, content }: ScreenProps): ReactNode {
  const notYet = <p className="muted">{evidenceMessages.notPinned}</p>;
  return (
    <ReportFrame report={report}>
      <SettingsSection title={words.documents.title} help={words.documents.help}>
        <Documents report={report} />
      </SettingsSection>
      <SettingsSection title={words.evidence.title} help={words.evidence.help}>
        {content.pinned ? (
          <div>
            <AnchorButton
              role="link"
              icon={<Download />}
              text={words.evidence.download}
              href={urlOf(evidenceApi.pack, { params: { id: report.id } })}
              download
            />
          </div>
        ) : (
          notYet
        )}
      </SettingsSection>
      <SettingsSection title={words.auditors.title} help={words.auditors.help}>
        <Auditors reportId={report.id} otherwise={content.pinned ? undefined : notYet} />
      </SettingsSection>
    </ReportFrame>
  );
}

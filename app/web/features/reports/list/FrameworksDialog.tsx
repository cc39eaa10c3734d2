import { AnchorButton, Callout, FileInput, FormGroup } from '@blueprintjs/core';
import { Download } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { urlOf } from '../../../../contract/client';
import { frameworksApi } from '../../../../contract/frameworks';
import { REPORT_PAGES } from '../../../../contract/reports';
import { Modal } from '../../../ui/Modal';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useCan } from '../../../ui/user';
import { useReportChange } from '../use-report-change';
import { words } from './words';

function ImportFramework(): ReactNode {
  const send = useReportChange({
    run: (api, file: File) => api(frameworksApi.import, { body: undefined }, { file }),
    done: words.imported,
    showsError: true,
  });
  return (
    <div className="stack report-import">
      <FormGroup label={words.importFramework} helperText={words.importHelp}>
        <FileInput
          fill
          text={words.chooseFile}
          disabled={send.isPending}
          inputProps={{ accept: '.json,application/json', 'aria-label': words.importFramework }}
          onInputChange={({ currentTarget }) => {
            const [file] = currentTarget.files ?? [];
            // The same file can then be chosen again, once it is corrected.
            currentTarget.value = '';
            if (file) send.mutate(file);
          }}
        />
      </FormGroup>
      {send.error && (
        <Callout intent="danger" icon={null} compact role="alert">
          {send.error.message}
        </Callout>
      )}
    </div>
  );
}

export function FrameworksDialog({ onClose }: { onClose: () => void }): ReactNode {
  const call = useCall(frameworksApi.list, {});
  const imports = useCan('manage_settings');
  const writes = useCan('integrated_reports_write');
  return (
    <Modal title={writes ? words.chooseFramework : words.frameworks} width={680} onClose={onClose}>
      <Loaded call={call}>
        {({ data }) => (
          <ul className="report-frameworks">
            {data.map(({ id, name, fullName, version, description }) => (
              <li key={id}>
                <div className="report-choice">
                  <strong>
                    {writes ? (
                      <Link to={`${REPORT_PAGES}/add-integrated-report/${id}`}>
                        <bdi>{name}</bdi>
                      </Link>
                    ) : (
                      <bdi>{name}</bdi>
                    )}
                  </strong>
                  <bdi className="report-small">{`${fullName} · ${version}`}</bdi>
                  <bdi className="muted">{description}</bdi>
                </div>
                {imports && (
                  <AnchorButton
                    variant="minimal"
                    role="link"
                    icon={<Download />}
                    title={words.downloadOf(name)}
                    aria-label={words.downloadOf(name)}
                    href={urlOf(frameworksApi.export, { params: { id } })}
                    download
                  />
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {imports && <ImportFramework />}
    </Modal>
  );
}

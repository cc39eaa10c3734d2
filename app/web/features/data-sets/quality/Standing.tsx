import { AnchorButton, Button } from '@blueprintjs/core';
import { Download } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import type { DataSet } from '../../../../contract/data-sets';
import { Section } from '../Section';
import { ChangeDialog, changesFor, type Change } from './ChangeDialog';
import { Lineage } from './Lineage';
import { qualityMessages as messages } from './messages';

/** Whether a confirmed data set still counts, and the ways to change that. */
export function Standing({ dataSet }: { dataSet: DataSet }): ReactNode {
  const [change, setChange] = useState<Change>();
  const { processState: state, fileUrl } = dataSet;
  const setAside = (state === 'withdrawn' || state === 'replaced') && messages.setAside[state];
  return (
    <Section
      title={setAside || messages.inUse}
      help={setAside ? messages.setAsideHelp : messages.inUseHelp}
      tone={setAside ? 'warning' : undefined}
      action={
        <div className="row">
          {fileUrl && (
            <AnchorButton
              role="link"
              icon={<Download />}
              text={messages.download}
              href={fileUrl}
              download
            />
          )}
          {changesFor(dataSet).map((each, at) => (
            <Button
              key={at}
              intent={each === 'restore' ? 'primary' : 'none'}
              text={messages[each]}
              onClick={() => setChange(each)}
            />
          ))}
        </div>
      }
    >
      <Lineage dataSet={dataSet} />
      {change && (
        <ChangeDialog change={change} dataSet={dataSet} onClose={() => setChange(undefined)} />
      )}
    </Section>
  );
}

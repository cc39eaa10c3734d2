import { Button, HTMLSelect } from '@blueprintjs/core';
import { Tick, Upload } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { carbonApi, carbonMessages, type OpenActivity } from '../../../../contract/carbon';
import { LARGEST_PAGE } from '../../../../contract/lists';
import { LinkButton } from '../../../ui/LinkButton';
import { paths } from '../../../ui/paths';
import { ServerList } from '../../../ui/ServerList';
import { Empty } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { Section } from '../factors/Section';
import { actionsColumn } from '../sites/buttons';
import { useBook } from '../use-book';
import { activityColumns } from './activity-columns';
import { openWords as words } from './messages';
import { OpenActions } from './OpenActions';
import type { Draft } from './RuleDialog';
import { reachOf, ruleFor, type Split } from './rules';
import { useColumns } from './use-columns';

interface Props {
  onAccept: (drafts: Draft[]) => void;
  onEdit: (draft: Draft) => void;
}

/** Of the suggestions for one indicator's several units, the largest stands. */
function draftsOf(items: OpenActivity[], split?: Split): Draft[] {
  const drafts = items
    .filter(({ suggestion }) => suggestion)
    .map((item) => ({
      rule: ruleFor(item, split),
      factorName: item.suggestion?.name ?? undefined,
    }));
  const reaches = drafts.map(({ rule }) => reachOf(rule));
  return drafts.filter(({ rule }, at) => reaches.indexOf(reachOf(rule)) === at);
}

function NothingOpen(): ReactNode {
  const { indicators, editable } = useBook();
  return indicators.length > 0 ? (
    <Empty icon={<Tick size={20} />} title={words.done} description={words.doneHelp}>
      <LinkButton to={paths.carbon} text={words.inventory} />
    </Empty>
  ) : (
    <Empty icon={<Upload size={20} />} title={words.nothing} description={words.nothingHelp}>
      {editable && <LinkButton to={paths.upload} text={words.upload} />}
    </Empty>
  );
}

export function OpenList({ onAccept, onEdit }: Props): ReactNode {
  const { indicators, editable } = useBook();
  const columns = useColumns();
  const [split, setSplit] = useState<Split>();
  const all = useCall(carbonApi.listOpen, { query: { ...split, pageSize: LARGEST_PAGE } }).data;
  if (split && all?.total === 0) setSplit(undefined);
  // What may count twice is accepted only on its own row, beside the warning.
  const safe = (all?.items ?? []).filter(({ caveat }) => caveat !== carbonMessages.alsoReported);
  const drafts = draftsOf(safe, split);

  const buttons = actionsColumn<OpenActivity>((item) => (
    <OpenActions
      {...{ item, split, onEdit }}
      onSplit={setSplit}
      onAccept={() => onAccept(draftsOf([item], split))}
    />
  ));
  const controls = split && (
    <>
      <label className="row matching-split">
        <bdi>
          {words.splitting(indicators.find(({ id }) => id === split.indicator)?.name ?? '')}
        </bdi>
        <HTMLSelect
          aria-label={words.splitBy}
          value={split.by}
          options={columns
            .of(split.indicator)
            .map(({ member, title }) => ({ value: member, label: title }))}
          onChange={({ target }) => setSplit({ ...split, by: target.value })}
        />
      </label>
      <Button text={words.unsplit} onClick={() => setSplit(undefined)} />
    </>
  );
  const action = editable && drafts.length > 0 && (
    <Button
      intent="primary"
      text={words.acceptAll(drafts.length)}
      onClick={() => onAccept(drafts)}
    />
  );
  return (
    <Section title={words.title} help={words.help} action={action}>
      <ServerList
        // The rows of one split must not linger, with their buttons, under another.
        key={JSON.stringify(split)}
        label={words.title}
        endpoint={carbonApi.listOpen}
        read={(page) => page}
        rowKey={({ indicator, value, unit, message }) =>
          JSON.stringify([indicator.id, value, unit, message])
        }
        columns={[...activityColumns(words.cause, Boolean(split)), buttons]}
        filter={split && { indicator: String(split.indicator), by: split.by }}
        controls={controls}
        empty={<NothingOpen />}
      />
    </Section>
  );
}

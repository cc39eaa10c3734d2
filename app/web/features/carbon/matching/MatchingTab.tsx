import { useState, type ReactNode } from 'react';
import { carbonApi } from '../../../../contract/carbon';
import type { Rule } from '../../../../contract/carbon-book';
import { ServerList } from '../../../ui/ServerList';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { Section } from '../factors/Section';
import { formWords } from '../sites/messages';
import { useBook } from '../use-book';
import { useCarbonChange } from '../use-carbon-change';
import { activityColumns } from './activity-columns';
import './matching.css';
import { openWords, ruleWords } from './messages';
import { OpenList } from './OpenList';
import { RuleDialog, type Draft } from './RuleDialog';
import { RuleList } from './RuleList';
import { describeRule, withRule, type RuleText } from './rules';
import { useColumns } from './use-columns';

const LEFT_OUT = { state: 'leftOut' } as const;

function LeftOutList(): ReactNode {
  const call = useCall(carbonApi.listOpen, { query: { ...LEFT_OUT, pageSize: 1 } });
  const none = <p className="card muted factor-none">{openWords.noneLeftOut}</p>;
  return (
    <Section title={openWords.leftOut} help={openWords.leftOutHelp}>
      <Loaded call={call}>
        {({ total }) =>
          total === 0 ? (
            none
          ) : (
            <ServerList
              label={openWords.leftOut}
              endpoint={carbonApi.listOpen}
              read={(page) => page}
              columns={activityColumns(openWords.reason)}
              filter={LEFT_OUT}
              empty={none}
            />
          )
        }
      </Loaded>
    </Section>
  );
}

export function MatchingTab(): ReactNode {
  const open = useBook();
  const { titleOf } = useColumns();
  const { propose, review } = useCarbonChange();
  const [draft, setDraft] = useState<Draft>();
  const sentenceOf = ({ rule, factorName }: Draft): string =>
    describeRule(rule, open, titleOf, factorName).sentence;

  const accept = (drafts: Draft[]): void =>
    propose({
      summary: openWords.willAccept(drafts.map(sentenceOf)),
      change: ({ rules }) => ({ rules: drafts.map(({ rule }) => rule).reduce(withRule, rules) }),
    });
  const save = (rule: Rule, factorName?: string): void =>
    propose({
      summary: ruleWords.willSave(sentenceOf({ rule, factorName })),
      change: ({ rules }) => ({ rules: withRule(rules, rule) }),
      onApplied: () => setDraft(undefined),
    });
  const remove = ({ rule, records }: RuleText): void =>
    propose({
      summary: formWords.willRemove(ruleWords.named(records)),
      change: ({ rules }) => ({ rules: rules.filter(({ id }) => id !== rule.id) }),
    });

  return (
    <div className="stack book-tab matching-tab">
      <OpenList onAccept={accept} onEdit={setDraft} />
      <RuleList onEdit={setDraft} onRemove={remove} />
      <LeftOutList />
      {draft && <RuleDialog draft={draft} onSave={save} onClose={() => setDraft(undefined)} />}
      {review}
    </div>
  );
}

import { Button } from '@blueprintjs/core';
import { ArrowLeft, Edit, Envelope, Time } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { formatDate, formatRange } from 'tessera-esg/registry';
import { eventsApi, type Progress } from '../../../../contract/events';
import { LinkButton } from '../../../ui/LinkButton';
import { useServices } from '../../../ui/services';
import { Loaded } from '../../../ui/States';
import { useCall, useRefresh } from '../../../ui/use-call';
import { messages } from '../messages';
import { AskedList } from './AskedList';
import { ExtendDialog, type Extension } from './ExtendDialog';
import { PARTS, ProgressBar } from './Standing';

const words = messages.collection;

const awaitedOf = ({ asked, submitted, accepted, expired }: Progress): number =>
  asked - submitted - accepted - expired;

export function EventAnswers({
  id,
  back,
  onEdit,
}: {
  id: number;
  back: string;
  onEdit: () => void;
}): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const call = useCall(eventsApi.get, { params: { id } }, { staleTime: 0 });
  const [extension, setExtension] = useState<Extension>();
  const remind = useMutation({
    mutationFn: (body: { supplierId?: number }) => api(eventsApi.remind, { params: { id }, body }),
    onSuccess: ({ mailed }) => notices.success(words.reminded(mailed)),
    onError: ({ message }) => notices.error(message),
    onSettled: () => refresh(eventsApi.requests),
  });
  return (
    <div className="stack">
      <div>
        <LinkButton
          to={back}
          size="small"
          variant="minimal"
          icon={<ArrowLeft className="mirrored" />}
          text={words.back}
        />
      </div>
      <Loaded call={call}>
        {({ name, from, to, deadline, progress }) => (
          <>
            <section className="card stack event-summary">
              <div className="page-head">
                <div className="page-title">
                  <h2>{name}</h2>
                  {deadline && (
                    <p className="muted">
                      {words.facts(formatRange([from, to]), formatDate(deadline, 'd MMM yyyy'))}
                    </p>
                  )}
                </div>
                <div className="row">
                  <Button icon={<Edit />} text={messages.edit} onClick={onEdit} />
                  {deadline && (
                    <Button
                      icon={<Time />}
                      text={words.extendAll}
                      onClick={() => setExtension({ deadline })}
                    />
                  )}
                  <Button
                    intent="primary"
                    icon={<Envelope />}
                    text={words.remindAll}
                    disabled={!progress || awaitedOf(progress) === 0}
                    loading={remind.isPending && !remind.variables.supplierId}
                    onClick={() => remind.mutate({})}
                  />
                </div>
              </div>
              {progress && <Figures progress={progress} />}
            </section>
            <AskedList
              id={id}
              onRemind={(supplierId) => remind.mutate({ supplierId })}
              onExtend={setExtension}
            />
          </>
        )}
      </Loaded>
      {extension && <ExtendDialog id={id} {...extension} onClose={() => setExtension(undefined)} />}
    </div>
  );
}

function Figures({ progress }: { progress: Progress }): ReactNode {
  const figures = [
    { label: words.asked, count: progress.asked, part: undefined },
    ...PARTS.map((part) => ({ label: messages.statuses[part], count: progress[part], part })),
    { label: words.awaited, count: awaitedOf(progress), part: 'awaited' },
  ];
  return (
    <>
      <dl className="event-figures">
        {figures.map(({ label, count, part }) => (
          <div key={label}>
            <dt className="muted">
              {part && <i data-part={part} />}
              {label}
            </dt>
            <dd>{count.toLocaleString('en')}</dd>
          </div>
        ))}
      </dl>
      <ProgressBar progress={progress} />
    </>
  );
}

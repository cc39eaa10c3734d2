import { AnchorButton } from '@blueprintjs/core';
import { Download } from '@blueprintjs/icons';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { urlOf } from '../../../../contract/client';
import { sheetsApi, type Sheet, type SheetEdit } from '../../../../contract/submission-sheets';
import { requestLink, type OwnRequest } from '../../../../contract/submissions';
import { LinkButton } from '../../../ui/LinkButton';
import { useServices } from '../../../ui/services';
import { Loaded } from '../../../ui/States';
import { Steps } from '../../../ui/Steps';
import { callKey, useCall } from '../../../ui/use-call';
import { MappingForm, Progress, SheetDrop } from '../../data-sets';
import { sheetWords as words } from '../messages';
import { FiguresStep } from './FiguresStep';

const POLL_MS = 300;

function stepOf(sheet?: Sheet | null): number {
  if (sheet?.processState === 'pending_confirmation') return 2;
  return sheet?.processState === 'mapping' ? 1 : 0;
}

/** The sheet's step is on the server, so a reload resumes. */
export function SheetSteps({ request }: { request: OwnRequest }): ReactNode {
  const { api, notices } = useServices();
  const cache = useQueryClient();
  const params = { id: request.id };
  const call = useCall(
    sheetsApi.status,
    { params },
    {
      gcTime: 0,
      refetchInterval: ({ state }) => state.data?.sheet?.processState === 'processing' && POLL_MS,
    },
  );
  async function show(status: { sheet: Sheet | null }): Promise<undefined> {
    const queryKey = callKey(sheetsApi.status, { params });
    await cache.cancelQueries({ queryKey });
    cache.setQueryData(queryKey, status);
  }
  const revision = call.data?.sheet?.revision ?? 0;
  const edit = useMutation({
    mutationFn: (change: Omit<SheetEdit, 'revision'>) =>
      api(sheetsApi.edit, { params, body: { ...change, revision } }),
    onSuccess: show,
    onError: () => call.refetch(),
  });
  const cancel = useMutation({
    mutationFn: () => api(sheetsApi.cancel, { params }),
    onSuccess: () => show({ sheet: null }).then(edit.reset),
    onError: (error) => notices.error(error.message),
  });
  const onCancel = (): void => cancel.mutate();

  function step({ sheet }: { sheet: Sheet | null }): ReactNode {
    if (sheet?.processState === 'processing')
      return <Progress {...sheet} label={words.reading} onCancel={onCancel} />;
    if (sheet?.preview) {
      const shared = { reading: sheet.preview, edit, onCancel };
      return sheet.processState === 'mapping' ? (
        <MappingForm key={revision} status={sheet} {...shared} />
      ) : (
        <FiguresStep key={revision} request={request} sheet={sheet} {...shared} />
      );
    }
    return (
      <SheetDrop
        title={words.dropHere}
        help={words.dropHelp}
        failure={
          sheet?.error
            ? { title: words.unreadable(sheet.fileName), reason: sheet.error }
            : undefined
        }
        sendWith={(file, signal, onProgress) =>
          api(
            sheetsApi.upload,
            { params, query: { fileName: file.name } },
            { file, signal, onProgress },
          ).then(show)
        }
      >
        <div className="row form-links">
          <LinkButton to={requestLink(request.id)} text={words.toForm} />
          <AnchorButton
            role="link"
            icon={<Download />}
            text={words.template}
            href={urlOf(sheetsApi.template, { params })}
            download
          />
        </div>
      </SheetDrop>
    );
  }
  return (
    <>
      <Steps names={words.steps} step={stepOf(call.data?.sheet)} />
      <Loaded call={call}>{step}</Loaded>
    </>
  );
}

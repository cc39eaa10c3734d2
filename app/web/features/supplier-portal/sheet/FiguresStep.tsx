import { Button, Callout, Checkbox } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { differenceInCalendarMonths, parseISO } from 'date-fns';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { formatRange } from 'tessera-esg/registry';
import { nextState } from '../../../../../machines/data-set-stepper';
import type { Reading } from '../../../../contract/data-set-preview';
import { sheetsApi, type Sheet } from '../../../../contract/submission-sheets';
import { requestLink, type OwnRequest } from '../../../../contract/submissions';
import { useServices } from '../../../ui/services';
import { Counts, HowRead, LeftOut, RejectedCells, StepActions, type Editor } from '../../data-sets';
import { Panel } from '../../submissions';
import { messages, sheetWords as words } from '../messages';
import { useShowRequest } from '../use-show-request';
import { Offers } from './Offers';

interface Props {
  request: OwnRequest;
  sheet: Sheet;
  reading: Reading;
  edit: Editor;
  onCancel: () => void;
}

export function FiguresStep({ request, sheet, reading, edit, onCancel }: Props): ReactNode {
  const { api, notices } = useServices();
  const [navigate, show] = [useNavigate(), useShowRequest()];
  const { revision, processState, matches, outside } = sheet;
  const { records, rejected, doubts = [], repeats } = reading;
  const [skipRejected, setSkipRejected] = useState(false);
  const [attach, setAttach] = useState(false);
  const [chosen, setChosen] = useState(() =>
    matches.map(({ key, offers }) => ({
      key,
      offers: offers.filter(({ isSuggested }) => isSuggested).map(({ id }) => id),
    })),
  );
  const figures = chosen.filter(({ offers }) => offers.length > 0);
  const confirm = useMutation({
    mutationFn: () =>
      api(sheetsApi.confirm, {
        params: { id: request.id },
        body: { revision, figures, skipRejected, attach },
      }),
    onSuccess(filled) {
      show(filled);
      notices.success(words.filled);
      void navigate(requestLink(request.id), { replace: true });
    },
  });
  const isFit = nextState(processState, { type: 'CONFIRM', records, rejected, skipRejected });
  const period = formatRange([request.from, request.to]);
  const months = differenceInCalendarMonths(parseISO(request.to), parseISO(request.from)) + 1;
  const warnings = [...doubts, repeats, outside > 0 && words.outside(outside, period)];

  return (
    <>
      <Counts reading={reading} />
      {warnings.map(
        (warning) =>
          warning && (
            <Callout key={warning} intent="warning" icon={null} role="status">
              <bdi>{warning}</bdi>
            </Callout>
          ),
      )}
      <HowRead reading={reading} />
      <RejectedCells status={sheet} reading={reading} edit={edit} />
      <Panel title={words.choose} help={words.chooseHelp}>
        {request.indicators.map((wanted) => (
          <Offers
            key={wanted.key}
            wanted={wanted}
            months={months}
            offers={matches.find(({ key }) => key === wanted.key)?.offers ?? []}
            chosen={chosen.find(({ key }) => key === wanted.key)?.offers ?? []}
            onChange={(offers) =>
              setChosen(chosen.map((one) => (one.key === wanted.key ? { ...one, offers } : one)))
            }
          />
        ))}
        <div className="sheet-offers">
          <Checkbox
            checked={attach}
            label={words.attach}
            onChange={({ target }) => setAttach(target.checked)}
          />
          {rejected > 0 && (
            <Checkbox
              checked={skipRejected}
              label={words.skipRejected(rejected)}
              onChange={({ target }) => setSkipRejected(target.checked)}
            />
          )}
        </div>
      </Panel>
      <LeftOut reading={reading} />
      <StepActions error={(confirm.error ?? edit.error)?.message}>
        <span className="upload-actions-lead" />
        <Button text={words.back} onClick={() => edit.mutate({ editMapping: true })} />
        <Button text={messages.cancel} onClick={onCancel} />
        <Button
          intent="primary"
          text={words.confirm}
          disabled={!isFit || figures.length === 0}
          loading={confirm.isPending}
          // It appears where Continue was, so the end of a double click must not count.
          onClick={({ detail }) => detail < 2 && confirm.mutate()}
        />
      </StepActions>
    </>
  );
}

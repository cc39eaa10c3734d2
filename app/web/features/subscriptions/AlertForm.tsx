import { Callout } from '@blueprintjs/core';
import { useEffect, useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { unitLabel } from 'tessera-esg/registry';
import {
  subscriptionMessages,
  subscriptionsApi,
  type FigureChoice,
  type Watch,
} from '../../../contract/subscriptions';
import { sameValue } from '../../../contract/suggestions';
import { Field, Form } from '../../ui/Form';
import { Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { useDraft, useSave, type EditorProps } from './editing';
import { FigureNow } from './FigureNow';
import { messages } from './messages';
import { RecipientsField } from './RecipientsField';
import { FormButtons, ShowingFields } from './SharedFields';
import { readThreshold } from './threshold';

const DIRECTIONS = Object.entries(messages.directions).map(([value, label]) => ({ value, label }));

const idOf = ({ measure, part, value }: FigureChoice): string =>
  JSON.stringify([measure, part, value]);

export function AlertForm(props: EditorProps): ReactNode {
  const { viewId, stored, onDone } = props;
  const was = stored?.watch;
  const [draft, change] = useDraft(stored);
  const save = useSave(props, draft);
  const { control, handleSubmit, setError, setValue } = useForm({
    defaultValues: {
      chartKey: was?.chartKey ?? '',
      figure: was ? idOf(was) : '',
      direction: was?.direction ?? 'above',
      threshold: String(was?.threshold ?? ''),
    },
  });
  const [chartKey, figureId, direction, typed] = useWatch({
    control,
    name: ['chartKey', 'figure', 'direction', 'threshold'],
  });
  const { dateRange, filters } = draft;
  const call = useCall(
    subscriptionsApi.figures,
    { params: { id: viewId }, body: { dateRange, filters, chartKey: chartKey || undefined } },
    { gcTime: 0, placeholderData: (last) => last },
  );
  const offer = call.isPlaceholderData ? undefined : call.data;

  const figures = [...(call.data?.figures ?? [])];
  // The value that it watches is not offered while it has no records, and must not be lost for that.
  const kin = figures.find(({ measure, part }) => measure === was?.measure && part === 'any');
  const isUnlisted = was && !figures.some((each) => idOf(each) === idOf(was));
  if (kin && isUnlisted && was.chartKey === chartKey) {
    figures.push({ ...kin, ...was, label: was.value ?? '', readings: [] });
  }
  const figure = figures.find((each) => idOf(each) === figureId) ?? figures[0];
  const settled = offer && [offer.chartKey ?? '', figure ? idOf(figure) : ''];
  const [settledChart, settledFigure] = settled ?? [];
  useEffect(() => {
    if (settledChart !== undefined) setValue('chartKey', settledChart);
    if (settledFigure !== undefined) setValue('figure', settledFigure);
  }, [settledChart, settledFigure, setValue]);

  const threshold = readThreshold(typed);
  const watch: Watch | undefined =
    figure && threshold !== undefined
      ? {
          chartKey,
          measure: figure.measure,
          part: figure.part,
          value: figure.value,
          direction,
          threshold,
        }
      : undefined;
  const unchanged = sameValue(
    [watch, dateRange, filters],
    [was, stored?.dateRange, stored?.filters],
  );

  function submit(): void {
    if (!figure) setError('figure', { message: messages.noFigures });
    else if (watch) save.mutate({ watch });
    else
      setError('threshold', { message: subscriptionMessages.badThreshold }, { shouldFocus: true });
  }

  // A widget that fails must not take with it the list to choose another from.
  const [charts, setCharts] = useState(call.data?.charts);
  if (call.data && call.data.charts !== charts) setCharts(call.data.charts);
  if (!charts) return <Loaded call={call}>{() => null}</Loaded>;
  if (charts.length === 0) return <Callout icon={null}>{messages.noWidgets}</Callout>;
  return (
    <Form error={save.error ?? call.error} onSubmit={handleSubmit(submit)}>
      <div className="subscription-fields">
        <Field
          control={control}
          name="chartKey"
          label={messages.widget}
          choices={charts.map(({ key, title }) => ({ value: key, label: title }))}
        />
        <Field
          control={control}
          name="figure"
          label={messages.figure}
          choices={figures.map((each) => ({ value: idOf(each), label: each.label }))}
        />
      </div>
      <ShowingFields draft={draft} onChange={change} />
      <div className="subscription-fields">
        <Field control={control} name="direction" label={messages.direction} choices={DIRECTIONS} />
        <Field
          control={control}
          name="threshold"
          autoComplete="off"
          label={messages.threshold(figure?.unit ? unitLabel(figure.unit) : null)}
        />
      </div>
      {!call.error && (
        <FigureNow
          figure={figure}
          busy={!offer}
          direction={direction}
          threshold={threshold}
          told={Boolean(stored?.triggered) && unchanged}
        />
      )}
      <RecipientsField
        viewId={viewId}
        people={draft.people}
        onChange={(people) => change({ people })}
      />
      <FormButtons busy={save.isPending} onCancel={onDone} />
    </Form>
  );
}

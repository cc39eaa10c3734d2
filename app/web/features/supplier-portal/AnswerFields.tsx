import { useWatch, type Control } from 'react-hook-form';
import type { ReactNode } from 'react';
import { NO_VALUE, unitLabel } from 'tessera-esg/registry';
import { isEmissions } from '../../../contract/submission-figures';
import { workedOut } from '../../../contract/submission-rules';
import type { OwnRequest } from '../../../contract/submissions';
import { Field } from '../../ui/Form';
import { useUser } from '../../ui/user';
import { exactly, Facts, Panel } from '../submissions';
import { answerOf, type Typed } from './answer';
import { messages } from './messages';

interface Props {
  request: OwnRequest;
  control: Control<Typed>;
}

export function FigureFields({
  request,
  control,
  action,
}: Props & { action: ReactNode }): ReactNode {
  return (
    <Panel title={messages.figures} help={messages.figuresHelp} action={action}>
      <div className="answer-fields">
        {request.indicators.map(({ key, name, unit, isRequired }, at) => (
          <Field
            key={key}
            control={control}
            name={`values.${at}`}
            label={unit ? `${name} (${unitLabel(unit)})` : name}
            help={isRequired ? undefined : messages.optional}
            inputMode="decimal"
            autoComplete="off"
          />
        ))}
      </div>
    </Panel>
  );
}

export function ShareFields({ request, control }: Props): ReactNode {
  const { name } = useUser().organisation;
  const [values, share] = useWatch({ control, name: ['values', 'share'] });
  if (!request.indicators.some(isEmissions)) return null;
  const answer = answerOf({ values, share, basis: '', note: '' }, request);
  const { attributed } = workedOut(answer, request.indicators);
  return (
    <Panel title={messages.shareTitle(name)} help={messages.shareHelp}>
      <div className="answer-fields">
        <Field
          control={control}
          name="share"
          label={messages.share}
          inputMode="decimal"
          autoComplete="off"
        />
        <div role="status">
          <Facts
            look="large"
            facts={[[messages.result, attributed ? exactly(attributed, 'tCO2e') : NO_VALUE]]}
          />
        </div>
      </div>
      <Field
        control={control}
        name="basis"
        label={messages.basis}
        help={messages.basisHelp}
        rows={2}
      />
    </Panel>
  );
}

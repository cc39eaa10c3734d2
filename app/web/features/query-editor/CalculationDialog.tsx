import { FormGroup, InputGroup, SegmentedControl } from '@blueprintjs/core';
import { useId, useState, type ReactNode } from 'react';
import type { Query, RatioMeasure } from 'tessera-esg/registry';
import { nameOfRatio } from '../../../contract/calculations';
import type { Fields } from '../../../contract/query';
import { useResults } from '../dashboard';
import { FormDialog } from '../drafts';
import { messages } from './messages';
import { previewOf, previewQuery } from './preview';
import { SideEditor } from './SideEditor';

interface CalculationDialogProps {
  start: RatioMeasure;
  fields: Fields;
  /** The widget's dates and filters. */
  records: Query;
  onApply: (ratio: RatioMeasure) => void;
  onClose: () => void;
}

/** One measure over another. Nothing changes until it is applied, so that it undoes as one. */
export function CalculationDialog(props: CalculationDialogProps): ReactNode {
  const { start, fields, records, onApply, onClose } = props;
  const id = useId();
  const { title, ...unnamed } = start;
  const [ratio, setRatio] = useState<RatioMeasure>(unnamed);
  // Undefined while the name follows the calculation.
  const [name, setName] = useState(title === nameOfRatio(fields, start) ? undefined : title);
  const [opened] = useState(JSON.stringify([ratio, name]));
  const automatic = nameOfRatio(fields, ratio);
  const kind = ratio.rate ? 'rate' : 'share';
  const call = useResults({ main: previewQuery(ratio, records) });
  const busy = !call.error && (!call.data || call.isPlaceholderData);
  const preview = call.data && previewOf(ratio, call.data.main, fields);
  const problem = call.error?.message ?? (busy ? undefined : preview?.problem);
  const refused = Boolean(call.error) || (!busy && preview?.impossible);

  return (
    <FormDialog
      title={messages.calculation}
      action={messages.apply}
      width={520}
      isDirty={JSON.stringify([ratio, name]) !== opened}
      isRefused={refused}
      onClose={onClose}
      onSubmit={(event) => {
        event.preventDefault();
        if (refused) return;
        onApply({ ...ratio, title: name?.trim() || automatic });
        onClose();
      }}
    >
      <SegmentedControl
        aria-label={messages.kind}
        fill
        value={kind}
        options={Object.entries(messages.kinds).map(([value, label]) => ({ value, label }))}
        onValueChange={(value) => setRatio({ ...ratio, rate: value === 'rate' || undefined })}
      />
      {(['numerator', 'denominator'] as const).map((side, at) => (
        <SideEditor
          key={side}
          label={messages.sides[kind][at] ?? ''}
          side={ratio[side]}
          fields={fields}
          within={records.filters ?? []}
          onChange={(next) => setRatio({ ...ratio, [side]: next })}
        />
      ))}
      <FormGroup label={messages.name} labelFor={id}>
        <InputGroup
          id={id}
          dir="auto"
          maxLength={200}
          placeholder={automatic}
          value={name ?? automatic}
          onValueChange={setName}
        />
      </FormGroup>
      <div
        className="calculation-preview"
        role="status"
        aria-label={messages.preview}
        aria-busy={busy}
      >
        <bdi className="eyebrow">{preview?.dates ?? messages.preview}</bdi>
        {problem ? (
          <bdi className="calculation-problem">{problem}</bdi>
        ) : (
          <>
            <bdi className="calculation-figure">{preview?.figure}</bdi>
            {preview?.notes.map((note) => (
              <bdi key={note} className="muted">
                {note}
              </bdi>
            ))}
          </>
        )}
      </div>
    </FormDialog>
  );
}

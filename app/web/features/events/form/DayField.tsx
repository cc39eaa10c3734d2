import '@blueprintjs/datetime/lib/css/blueprint-datetime.css';
import { FormGroup } from '@blueprintjs/core';
import { DateInput3 } from '@blueprintjs/datetime2';
import { format, isValid, parse } from 'date-fns';
import enGB from 'date-fns/locale/en-GB';
import { useId, type ReactNode } from 'react';
import { useController, type Control, type FieldValues, type Path } from 'react-hook-form';
import { isIsoDate } from 'tessera-esg/registry';
import { messages } from '../messages';

const PATTERNS = ['d MMM yyyy', 'd MMMM yyyy', 'yyyy-MM-dd', 'd/M/yyyy'];
const [EARLIEST, LATEST] = [new Date(1900, 0, 1), new Date(2199, 11, 31)];

function readDay(text: string): Date | false {
  const readings = PATTERNS.map((pattern) => parse(text.trim(), pattern, EARLIEST));
  return readings.find((date) => isValid(date) && date >= EARLIEST && date <= LATEST) ?? false;
}

interface DayFieldProps<Values extends FieldValues> {
  control: Control<Values>;
  name: Path<Values>;
  label: string;
  help?: string;
  disabled?: boolean;
}

/** A day, typed or picked. Text that is no day stays as the value, so that the form refuses it. */
export function DayField<Values extends FieldValues>(props: DayFieldProps<Values>): ReactNode {
  const { control, name, label, help, disabled } = props;
  const { field, fieldState } = useController({ control, name });
  const id = useId();
  const note = fieldState.error?.message ?? help;
  return (
    <FormGroup
      label={label}
      labelFor={id}
      intent={fieldState.invalid ? 'danger' : 'none'}
      helperText={note && <span id={`${id}-note`}>{note}</span>}
    >
      <DateInput3
        fill
        highlightCurrentDay
        canClearSelection={false}
        locale={enGB}
        disabled={disabled}
        minDate={EARLIEST}
        maxDate={LATEST}
        placeholder={messages.form.datePlaceholder}
        formatDate={(date) => format(date, 'd MMM yyyy')}
        parseDate={readDay}
        value={isIsoDate(field.value) ? field.value : null}
        onChange={(day) => field.onChange(day?.slice(0, 10) ?? '')}
        popoverProps={{ minimal: true, placement: 'bottom-start', popoverClassName: 'day-popover' }}
        inputProps={{
          id,
          dir: 'ltr',
          inputRef: field.ref,
          'aria-invalid': fieldState.invalid,
          'aria-describedby': note && `${id}-note`,
          onChange: ({ target }) => readDay(target.value) || field.onChange(target.value),
        }}
      />
    </FormGroup>
  );
}

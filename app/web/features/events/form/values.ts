import type { FieldErrors, ResolverResult } from 'react-hook-form';
import { isIsoDate } from 'tessera-esg/registry';
import { ValidationError } from 'yup';
import { faultOf } from '../../../../contract/event-rules';
import {
  DEFAULT_SEGMENT,
  eventFields,
  hasTime,
  USUAL_INDICATORS,
  type EventFields,
  type FullEvent,
} from '../../../../contract/events';
import { fieldMessages } from '../../../../contract/field-rules';
import type { WantedIndicator } from '../../../../contract/wanted-indicators';
import { messages } from '../messages';

export interface Span {
  from: string;
  to: string;
}

export interface EventValues extends Span {
  name: string;
  description: string;
  segment: string;
  isAllDay: boolean;
  fromTime: string;
  toTime: string;
  collects: boolean;
  deadline: string;
  indicators: WantedIndicator[];
  asksEveryone: boolean;
  suppliers: { id: number; name: string }[];
}

export function valuesOf(event: Span & Partial<FullEvent>, collects: boolean): EventValues {
  return {
    name: event.name ?? '',
    description: event.description ?? '',
    segment: event.segment ?? DEFAULT_SEGMENT,
    from: event.from.slice(0, 10),
    to: event.to.slice(0, 10),
    isAllDay: !hasTime(event.from),
    fromTime: event.from.slice(11) || '09:00',
    toTime: event.to.slice(11) || '10:00',
    collects,
    deadline: event.deadline ?? '',
    indicators: event.indicators?.length ? event.indicators : USUAL_INDICATORS,
    asksEveryone: !event.suppliers,
    suppliers: event.suppliers ?? [],
  };
}

const isTimed = ({ isAllDay, collects }: EventValues): boolean => !isAllDay && !collects;

export function bodyOf(values: EventValues): EventFields {
  const { name, description, segment, collects, indicators } = values;
  const at = (day: string, time: string): string =>
    day && time && isTimed(values) ? `${day}T${time}` : day;
  const plain = {
    name,
    description,
    segment,
    from: at(values.from, values.fromTime),
    to: at(values.to, values.toTime),
  };
  if (!collects) return { ...plain, deadline: null };
  const supplierIds = values.asksEveryone ? null : values.suppliers.map(({ id }) => id);
  return { ...plain, deadline: values.deadline, indicators, supplierIds };
}

function schemaFaults(body: EventFields): [path: string, message: string][] {
  try {
    eventFields.validateSync(body, { abortEarly: false });
    return [];
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    return error.inner.map(({ path = '', message }) => {
      const [, row] = /^indicators\[(\d+)\]/.exec(path) ?? [];
      if (row) return ['indicators', messages.form.inRow(Number(row) + 1, message)];
      return [path === 'supplierIds' ? 'suppliers' : path, message];
    });
  }
}

/** The server's own rules, with each message at the field that it is about. */
export function resolveEvent(values: EventValues): ResolverResult<EventValues> {
  const body = bodyOf(values);
  const needed: ('deadline' | 'fromTime' | 'toTime')[] = values.collects ? ['deadline'] : [];
  if (isTimed(values)) needed.push('fromTime', 'toTime');
  const missing = needed.filter((field) => !values[field]);
  const days = values.collects ? (['from', 'to', 'deadline'] as const) : (['from', 'to'] as const);
  const unreadable = days.filter((field) => values[field] && !isIsoDate(values[field]));
  const between = faultOf({
    ...body,
    deadline: body.deadline ?? null,
    indicators: values.indicators,
  });
  // Of two messages for one field, the later is shown.
  const faults = [
    ...(between ? [[between.field, between.message]] : []),
    ...schemaFaults(body).reverse(),
    ...unreadable.map((field) => [field, messages.form.badDay(messages.form[field])]),
    ...missing.map((field) => [field, fieldMessages.required(messages.form[field])]),
  ];
  if (faults.length === 0) return { values, errors: {} };
  const errors: FieldErrors<EventValues> = Object.fromEntries(
    faults.map(([field, message]) => [field, { type: 'rule', message }]),
  );
  return { values: {}, errors };
}

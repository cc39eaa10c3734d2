import { ValidationError } from 'yup';
import { isRecord } from '../view-files';

const LEVEL = /^(topic|standard|disclosure|requirement)s\[(\d+)\]\.?/;

/** `topics[0].standards[1].uuid` by the names in the file: `Energy › GRI 302 › uuid`. */
export function placeOf(part: unknown, path: string): string {
  const [step, level, at] = LEVEL.exec(path) ?? [];
  if (!step) return path;
  const list = isRecord(part) ? part[`${level}s`] : undefined;
  const inner: unknown = Array.isArray(list) ? list[Number(at)] : undefined;
  const name = isRecord(inner) && typeof inner.name === 'string' && inner.name.trim().slice(0, 80);
  const rest = placeOf(inner, path.slice(step.length));
  return [name || `${level} ${Number(at) + 1}`, rest].filter(Boolean).join(' › ');
}

/** A refusal that names its place for a reader, and carries its path for a program. */
export function faultAt(file: unknown, path: string, reason: string): ValidationError {
  return new ValidationError(`${placeOf(file, path)}: ${reason}`, undefined, path);
}

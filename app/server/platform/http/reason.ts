import type { FastifyRequest } from 'fastify';
import { LONGEST_REASON, REASON_HEADER, restatementMessages } from '../../../contract/restatements';
import { Refusal } from '../errors';

function decoded(text: string): string | undefined {
  try {
    return decodeURIComponent(text).replaceAll('\0', '').trim();
  } catch {
    return undefined;
  }
}

export function reasonOf({ headers }: FastifyRequest): string | undefined {
  const reason = decoded(String(headers[REASON_HEADER] ?? ''));
  if (reason === undefined || reason.length > LONGEST_REASON) {
    throw new Refusal(restatementMessages.badReason);
  }
  return reason || undefined;
}

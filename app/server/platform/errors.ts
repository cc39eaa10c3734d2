/** A failure whose message is written for the user. Any other error is logged and hidden. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status = 400,
    /** A stable name for programs, such as `auth/wrong-password`. */
    readonly code?: string,
    /** More for the answer's body, such as the rows at fault. */
    readonly more?: object,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Another server cannot be reached. Unlike a Refusal, the same work may succeed later. */
export class Unavailable extends Error {
  constructor(part: string, cause: unknown) {
    super(`${part} cannot be reached just now. Try again shortly.`, { cause });
  }
}

/** The database names a stored file that is not there. */
export class LostFile extends Error {
  constructor(cause: unknown) {
    super(
      'A stored file is missing from the server. Ask whoever runs Tessera to restore it from a backup.',
      { cause },
    );
  }
}

export function isDiskFull(error: unknown): boolean {
  return /ENOSPC|EDQUOT|no space left on device|disk is full/i.test(messageOf(error));
}

/** Puts the screen's own message for a failure before its cause. */
export function explained<T>(headline: string, work: Promise<T>): Promise<T> {
  return work.catch((cause: Error) => {
    throw new Error(`${headline} ${cause.message}`, { cause });
  });
}

/** Runs the callbacks of one task in one later task, so that React renders once for them all. */
export function createTogether(): (callback: () => void) => void {
  const waiting: (() => void)[] = [];
  function flush(): void {
    for (const callback of waiting.splice(0)) callback();
  }
  return (callback) => {
    if (waiting.push(callback) === 1) setTimeout(flush);
  };
}

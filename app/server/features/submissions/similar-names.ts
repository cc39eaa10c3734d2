const SAYS_NOTHING = new Set(
  `the and und et y of co company group holding holdings ltd limited plc llp llc inc incorporated
  corp corporation gmbh ag kg sa sas sarl srl spa bv nv ab as oy pty pvt`.split(/\s+/),
);

/** The words that tell one company from another, without accents. */
function wordsOf(name: string): string[] {
  const plain = name
    .normalize('NFKD')
    .replace(/[\p{M}.'’]/gu, '')
    .toLowerCase();
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !SAYS_NOTHING.has(word));
}

/** Whether two names may be one company's. It is only ever a question for a manager. */
export function looksAlike(one: string, other: string): boolean {
  const [fewer = [], more = []] = [wordsOf(one), wordsOf(other)].sort(
    (a, b) => a.length - b.length,
  );
  if (fewer.length === 0) return false;
  return fewer.join('') === more.join('') || fewer.every((word) => more.includes(word));
}

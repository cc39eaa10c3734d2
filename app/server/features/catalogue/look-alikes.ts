const SHORT_FORMS = new Map([
  ['st', 'street'],
  ['saint', 'street'],
  ['rd', 'road'],
  ['ave', 'avenue'],
  ['dept', 'department'],
  ['center', 'centre'],
  ['hq', 'headquarter'],
  ['elec', 'electricity'],
]);
const FILLERS = new Set(
  'the and of ltd limited plc inc department use usage consumption'.split(' '),
);

/** One letter makes another word of a short one: Bolton and Boston, Hall and Hull. */
const SHORTEST_WITH_SLIP = 5;
const SHORTEST_WITH_WRONG_LETTER = 9;

function wordsOf(name: string): string[] {
  const plain = name.normalize('NFKD').replace(/[\p{M}'’.]/gu, '');
  const words = (plain.toLowerCase().match(/\p{L}+|\p{N}+|%/gu) ?? [])
    .map((word) => SHORT_FORMS.get(word) ?? word)
    .map((word) => (word.length > 3 ? word.replace(/s$/, '') : word));
  const telling = words.filter((word) => !FILLERS.has(word));
  return telling.length > 0 ? telling : words;
}

/** Two names are alike if they share a key, so none is compared with every other. */
function keysOf(name: string): { whole: string[]; shortened: string[] } {
  const words = wordsOf(name);
  const hasFigures = /\p{N}/u.test(name);
  const whole = [
    words.join(hasFigures ? ' ' : ''),
    ...(hasFigures ? [] : [words.toSorted().join()]),
  ];
  const shortened: string[] = [];
  words.forEach((word, at) => {
    if (word.length < SHORTEST_WITH_SLIP || /\p{N}/u.test(word)) return;
    for (let place = 1; place < word.length; place++) {
      const without = words
        .with(at, word.slice(0, place) + word.slice(place + 1))
        .join(hasFigures ? ' ' : '');
      shortened.push(without);
      whole.push(`${without} moved ${word[place]}`);
      if (word.length >= SHORTEST_WITH_WRONG_LETTER) whole.push(`${without} at ${at} ${place}`);
    }
  });
  return { whole, shortened };
}

/** Pairs that differ only in case, marks, word order, a short form or one slip: the later, then the earlier. */
export function lookAlikes<T extends { name: string }>(things: T[]): [later: T, earlier: T][] {
  const [wholes, shortenings] = [new Map<string, T>(), new Map<string, T>()];
  return things.flatMap((thing): [T, T][] => {
    const { whole, shortened } = keysOf(thing.name);
    const earlier = [
      ...whole.map((key) => wholes.get(key) ?? shortenings.get(key)),
      ...shortened.map((key) => wholes.get(key)),
    ].find(Boolean);
    for (const key of whole) if (key && !wholes.has(key)) wholes.set(key, thing);
    for (const key of shortened) if (!shortenings.has(key)) shortenings.set(key, thing);
    return earlier ? [[thing, earlier]] : [];
  });
}

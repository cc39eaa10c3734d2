const NONSENSE =
  /NaN|Infinity|undefined|\[object|[ ;"](width|height|r|rx|font-size)(="|: ?)-[\d.]+/;
/** An embedded file can spell anything. */
const EMBEDDED = /\bdata:\w+\/[^"\n]*/g;

/** The browser drops a style that it cannot read, but React keeps what it was given on the node. */
function stylesGiven(tile: HTMLElement): string {
  const elements = [...tile.querySelectorAll('*')];
  const key = Object.keys(elements[0] ?? {}).find((name) => name.startsWith('__reactProps'));
  return elements
    .flatMap((element) => Object.entries(Reflect.get(element, key ?? '')?.style ?? {}))
    .flatMap(([name, value]) => (value === undefined ? [] : ` ${name}: ${String(value)}`))
    .join('\n');
}

/** The first trace of a sum that went wrong. */
export function nonsenseIn(tile: HTMLElement): string | undefined {
  const drawn = `${tile.innerHTML}\n${stylesGiven(tile)}`;
  return NONSENSE.exec(drawn.replace(EMBEDDED, ''))?.[0].trim();
}

// Each names those after it too, as Edge does Chrome and Safari, so the first match counts.
const BROWSERS = {
  Edge: /Edg(e|A|iOS)?\//,
  Opera: /OPR\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  Android: /Android/,
  iOS: /iPhone|iPad/,
  Windows: /Windows/,
  macOS: /Macintosh/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

/** Enough for people to tell their sessions apart: `Firefox on Windows`, or `curl`. */
export function deviceOf(userAgent = ''): string {
  const [browser, system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([, sign]) => sign.test(userAgent))?.[0],
  );
  const program = browser ?? /^[\w.-]{1,40}/.exec(userAgent)?.[0] ?? '';
  return [program, system].filter(Boolean).join(' on ');
}

/** Long enough for a new size to be observed, rendered and marked busy. */
const QUIET_FRAMES = 4;
const PATIENCE_MS = 60_000;
/** A hidden tab draws no frames, and that time must not count against a widget. */
const LONGEST_FRAME_MS = 250;
const MOST_ROUNDS = 6;

function isDrawing(element: Element): boolean {
  const images = [...element.querySelectorAll('img')];
  for (const image of images) image.loading = 'eager';
  return (
    element.querySelector('[aria-busy=true]') !== null || images.some((image) => !image.complete)
  );
}

/** Waits until the elements have drawn. Answers with those that still had not after a minute. */
export async function untilDrawn(
  elements: () => HTMLElement[],
  signal: AbortSignal,
  alsoBusy: () => boolean = () => false,
): Promise<HTMLElement[]> {
  let before = performance.now();
  for (let quiet = 0, waited = 0; quiet < QUIET_FRAMES;) {
    await new Promise(requestAnimationFrame);
    signal.throwIfAborted();
    waited += Math.min(performance.now() - before, LONGEST_FRAME_MS);
    before = performance.now();
    const drawing = elements().filter(isDrawing);
    if (waited > PATIENCE_MS) return drawing;
    quiet = drawing.length > 0 || alsoBusy() || document.fonts.status === 'loading' ? 0 : quiet + 1;
  }
  return [];
}

const AXES = [
  { size: 'height', overflow: 'overflowY', all: 'scrollHeight', shown: 'clientHeight' },
  { size: 'width', overflow: 'overflowX', all: 'scrollWidth', shown: 'clientWidth' },
] as const;
type Axis = (typeof AXES)[number];

/** The most that anything inside has out of view, and could scroll to. */
function hiddenIn(holder: HTMLElement, { overflow, all, shown }: Axis): number {
  return [...holder.querySelectorAll(':not(svg, svg *)')].reduce((most, element) => {
    const hidden = element[all] - element[shown];
    return hidden > Math.max(most, 1) && /auto|scroll/.test(getComputedStyle(element)[overflow])
      ? hidden
      : most;
  }, 0);
}

/** Enlarges each holder until nothing in it scrolls. */
export async function growToFit(holders: HTMLElement[], signal: AbortSignal): Promise<void> {
  let growing = holders.flatMap((holder) =>
    AXES.map((axis) => ({ holder, axis, hidden: 0, step: 0 })),
  );
  for (let round = 0; round < MOST_ROUNDS && growing.length > 0; round++) {
    const measured = growing.map(({ holder, axis, ...last }) => {
      const hidden = hiddenIn(holder, axis);
      // Stacked parts share the new room, so each gains only some of it. A fixed one gains none.
      const gain = last.step ? Math.min(1, (last.hidden - hidden) / last.step) : 1;
      const step = hidden > 0 && gain > 0 ? Math.ceil(hidden / gain) : 0;
      return { holder, axis, hidden, step, from: holder.getBoundingClientRect()[axis.size] };
    });
    for (const { holder, axis, from, step } of measured)
      holder.style[axis.size] = `${from + step}px`;
    // Growing one way can make a widget scroll the other.
    growing = measured.filter(({ holder }) =>
      measured.some((each) => each.holder === holder && each.step),
    );
    if (growing.length > 0) await untilDrawn(() => holders, signal);
  }
}

import { formatDate, todayIn, type Direction } from 'tessera-esg/registry';
import { messages } from '../messages';
import { createCapture } from '../picture/capture';
import { embeddedFonts } from '../picture/fonts';
import type { Picture } from '../picture/picture';
import type { Oversized } from './appendix';
import { drawPage } from './page';
import { planPages, type PdfTile } from './plan';

/** A dashboard that is laid out and drawn, out of sight. */
export interface Staged {
  title: string;
  /** What every page's footer says, before the date. */
  footer: string[];
  direction: Direction;
  stage: HTMLElement;
  header: Element;
  /** `body` is the widget in its `card`. */
  tiles: (Omit<PdfTile, 'picture' | 'inFull'> & { card: Element; body: Element })[];
}

function leadOf(body: Element, direction: Direction): Oversized['lead'] {
  const whole = body.getBoundingClientRect();
  const single = body.querySelectorAll('table').length === 1;
  const headings = single && body.querySelector('thead')?.getBoundingClientRect();
  const names =
    single &&
    [...body.querySelectorAll('tbody > tr:first-child > th')].at(-1)?.getBoundingClientRect();
  return {
    height: headings ? headings.bottom - whole.top : 0,
    width: names ? (direction === 'rtl' ? whole.right - names.left : names.right - whole.left) : 0,
  };
}

export async function dashboardPdf(
  { title, footer, direction, stage, header, tiles }: Staged,
  signal: AbortSignal,
  onPage: (done: number, pages: number) => void,
): Promise<Blob> {
  const capture = createCapture();
  function line(text: string, look: string, width?: number): Picture {
    const element = stage.appendChild(document.createElement('div'));
    Object.assign(element, { className: 'export-line one-line', textContent: text, dir: 'auto' });
    element.dataset.look = look;
    if (width) element.style.maxWidth = `${width}px`;
    const picture = capture(element);
    element.remove();
    return picture;
  }
  const today = todayIn(Intl.DateTimeFormat().resolvedOptions().timeZone, new Date());
  // Everything is copied in one go, so that new data cannot arrive between two pages.
  const plans = planPages({
    direction,
    line,
    header: capture(header),
    footer: [...footer, messages.exported(formatDate(today, 'd MMM yyyy'))]
      .map((part) => `\u2068${part}\u2069`)
      .join(' · '),
    tiles: tiles.map(({ card, body, ...tile }) => ({
      ...tile,
      picture: capture(card),
      inFull: () => ({ picture: capture(body), lead: leadOf(body, direction) }),
    })),
  });
  const pictures = new Set(
    plans.flatMap(({ placements }) => placements.map(({ picture }) => picture)),
  );
  const [fonts, { createPdf }] = await Promise.all([
    embeddedFonts([...pictures]),
    import('./write-pdf'),
  ]);
  const pdf = await createPdf(title, fonts);
  for (const [at, plan] of plans.entries()) {
    signal.throwIfAborted();
    onPage(at, plans.length);
    await pdf.addPage(drawPage(plan, direction));
  }
  return pdf.finish();
}

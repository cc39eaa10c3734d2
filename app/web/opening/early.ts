// A script of its own, which runs while the page's code is still on its way. On a dashboard's
// address it reads the session and the view, and fetches the code of that view's widgets.
import type { User } from '../../contract/accounts';
import type { View } from '../../contract/views';
import { SESSION_URL, viewUrlAt } from './address';

/** Either is missing if its call failed. The screen then asks again, and explains. */
export interface Opening {
  user?: User;
  view?: View;
}

declare global {
  interface Window {
    opening?: Promise<Opening>;
  }
}

/** From the build: the scripts that all widgets share, and those of each type. */
declare const WIDGET_SCRIPTS: { shared: string[]; byType: [string, string[]][] };

async function read<Answer>(url: string): Promise<Answer | undefined> {
  try {
    const response = await fetch(url);
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}

function preload(scripts: string[]): void {
  for (const href of new Set(scripts)) {
    const link = Object.assign(document.createElement('link'), { rel: 'modulepreload', href });
    document.head.append(link);
  }
}

async function readView(url: string): Promise<View | undefined> {
  const view = await read<View>(url);
  const types = view?.viewCharts.map(({ chartType }) => chartType) ?? [];
  preload(WIDGET_SCRIPTS.byType.flatMap(([type, own]) => (types.includes(type) ? own : [])));
  return view;
}

const viewUrl = viewUrlAt(location.pathname);
if (viewUrl) {
  window.opening = Promise.all([
    read<{ data: { user: User } }>(SESSION_URL),
    readView(viewUrl),
  ]).then(([session, view]) => ({ user: session?.data.user, view }));
  preload(WIDGET_SCRIPTS.shared);
}

// The first number format loads the browser's locale data. That is best done while waiting.
setTimeout(() => new Intl.NumberFormat('en-US'));

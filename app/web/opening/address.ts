// The early script imports this, so it imports nothing. A test holds it to the routes and contract.

export const SESSION_URL = '/api/user/info';

const STORED = /^\/insights\/(?:reports\/bookmarks|supplier)\/([1-9]\d*)$/;
const SHIPPED = /^\/(?:general|insights)\/(?!(?:marketplace|partner|supplier)$)([a-z-]+)$/;
const HOME = '/dashboard';

/** The call that reads the dashboard at this address, if one is there. */
export function viewUrlAt(pathname: string): string | undefined {
  const id = STORED.exec(pathname)?.[1];
  if (id) return `/api/insights-views/${id}`;
  const page = pathname === HOME ? 'dashboard' : SHIPPED.exec(pathname)?.[1];
  return page && `/api/corporate-dashboards/${page}`;
}

import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import {
  NavigationType,
  Outlet,
  useLocation,
  useNavigation,
  useNavigationType,
} from 'react-router-dom';
import { MaintenanceWatch } from './MaintenanceWatch';
import { messages } from './messages';

/** What holds for every route, signed in or not. */
export function Root(): ReactNode {
  return (
    <>
      <RouteProgress />
      <ScrollReset />
      <Outlet />
      <MaintenanceWatch />
    </>
  );
}

/** It creeps while a screen's code loads, and runs to the end when the path has changed. */
function RouteProgress(): ReactNode {
  const { pathname } = useLocation();
  const [opened, setOpened] = useState<string | undefined>(pathname);
  if (opened !== undefined && opened !== pathname) setOpened(undefined);
  if (useNavigation().state === 'loading') {
    return <div className="route-progress" role="progressbar" aria-label={messages.loadingPage} />;
  }
  // The browser showed the progress of the first screen.
  if (opened !== undefined) return null;
  return <div key={pathname} className="route-progress" data-done />;
}

/** A change of query stays where it is, and Back and Forward are left to the browser. */
function ScrollReset(): ReactNode {
  const { pathname } = useLocation();
  const isHistory = useNavigationType() === NavigationType.Pop;
  const last = useRef(pathname);
  useLayoutEffect(() => {
    if (last.current !== pathname && !isHistory) scrollTo(0, 0);
    last.current = pathname;
  }, [pathname, isHistory]);
  return null;
}

import { Button } from '@blueprintjs/core';
import { Fullscreen, Minimize } from '@blueprintjs/icons';
import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { messages } from './messages';
import { usePresenting } from './presenting';

/**
 * Hides the page's chrome, and the browser's where it allows that. The whole document goes full
 * screen, since menus and dialogs open outside the dashboard's element.
 */
function enterFullScreen(leave: () => void): () => void {
  const root = document.documentElement;
  const listening = new AbortController();
  const { signal } = listening;
  const onKeyDown = (event: KeyboardEvent): void => {
    // Escape closes a menu, a dialog or a chart's tooltip first.
    const taken = document.querySelector(
      '.bp6-overlay-open :is(.bp6-dialog, .bp6-popover), .widget-tooltip',
    );
    if (event.key === 'Escape' && !taken) leave();
  };
  addEventListener('keydown', onKeyDown, { signal, capture: true });
  document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? leave(), {
    signal,
  });
  root.toggleAttribute('data-full-screen', true);
  // If the browser refuses, the dashboard still fills the window.
  if (document.fullscreenEnabled) root.requestFullscreen().catch(() => undefined);
  return () => {
    listening.abort();
    root.toggleAttribute('data-full-screen', false);
    if (document.fullscreenElement) void document.exitFullscreen();
    leave();
  };
}

export function FullScreenButton(): ReactNode {
  const { store } = usePresenting();
  const { open, fullScreen } = useStore(store);
  useEffect(
    () => (fullScreen ? enterFullScreen(() => store.setState({ fullScreen: false })) : undefined),
    [fullScreen, store],
  );
  const label = fullScreen ? messages.leaveFullScreen : messages.fullScreen;
  return (
    (open || fullScreen) && (
      <Button
        className="full-screen-button"
        icon={fullScreen ? <Minimize /> : <Fullscreen />}
        aria-label={label}
        title={label}
        onClick={() => store.setState({ fullScreen: !fullScreen })}
      />
    )
  );
}

import { OverlayToaster, type ToastProps, type Toaster } from '@blueprintjs/core';
import { Error as ErrorIcon, TickCircle } from '@blueprintjs/icons';

/** Short messages at the top right: five at most, no repeats, gone in three seconds. */
export interface Notices {
  success(message: string): void;
  error(message: string): void;
}

export function createNotices(): Notices {
  let toaster: Promise<Toaster> | undefined;
  const show = (message: string, look: Pick<ToastProps, 'intent' | 'icon'>): void => {
    toaster ??= OverlayToaster.create({
      position: 'top-right',
      maxToasts: 5,
      className: 'notices',
    });
    void toaster.then((ready) => ready.show({ ...look, message, timeout: 3000 }, message));
  };
  return {
    success: (message) => show(message, { intent: 'success', icon: <TickCircle /> }),
    error: (message) => show(message, { intent: 'danger', icon: <ErrorIcon /> }),
  };
}

import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';

export const TOASTS = { visible: 3, lastsMs: 4000, errorLastsMs: 6000, offerLastsMs: 10_000 } as const;

type Show = (title: string, message?: ReactNode) => string;

function shower(
  color: string,
  more: { autoClose?: number | false; loading?: boolean; role?: string } = {},
): Show {
  return (title, message) =>
    notifications.show({
      title,
      message,
      color,
      role: 'status',
      closeButtonProps: { 'aria-label': 'Fermer' },
      ...more,
    });
}

const showError = shower('red', { autoClose: TOASTS.errorLastsMs, role: 'alert' });
let shownError = '';

/** Each answers an id for `hide`. */
export const toast = {
  success: shower('leaf'),
  info: shower('blue'),
  warning: shower('orange'),
  /** Holds a button, so it stays long enough to be reached. */
  offer: shower('blue', { autoClose: TOASTS.offerLastsMs }),
  loading: shower('gray', { loading: true, autoClose: false }),
  /** One at a time. */
  error: (title: string, message?: ReactNode): string => {
    notifications.hide(shownError);
    return (shownError = showError(title, message));
  },
  hide: (id: string): void => void notifications.hide(id),
  clear: (): void => notifications.clean(),
};

import { modals } from '@mantine/modals';
import { create } from 'zustand';
import { call, onEvent } from '../../core/bridge.ts';

/** Set by the screen that holds unsaved changes: how to drop them. */
export const useUnsaved = create<{ discard: (() => void) | null }>(() => ({ discard: null }));

/** Leaves at once when all is saved, and asks first otherwise. */
export function askBeforeLeaving(leave: () => void, stay?: () => void): void {
  const { discard } = useUnsaved.getState();
  if (!discard) return leave();
  let confirmed = false;
  modals.openConfirmModal({
    title: 'Quitter sans enregistrer\u00a0?',
    children: 'Vos modifications ne sont pas enregistrées, et seront perdues.',
    labels: { confirm: 'Quitter sans enregistrer', cancel: 'Rester' },
    confirmProps: { color: 'red' },
    onConfirm() {
      confirmed = true;
      useUnsaved.setState({ discard: null });
      discard();
      leave();
    },
    onClose: () => confirmed || stay?.(),
  });
}

/** Has the closing of the window ask too, until the returned function is called. */
export function askBeforeClosing(): () => void {
  // Refused only once the parent has left, and main has then dropped the question itself.
  const ask = (wanted: boolean): void => void call('app.askBeforeClosing', { ask: wanted }).catch(() => {});
  const stop = onEvent('app.closing', () =>
    askBeforeLeaving(
      () => void call('app.quit'),
      () => ask(true),
    ),
  );
  ask(true);
  return () => {
    stop();
    ask(false);
  };
}

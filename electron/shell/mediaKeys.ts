import type { GlobalShortcut, WebContents } from 'electron';
import type { CallName } from '#shared/contract/index.ts';
import type { Dispatch } from '../platform/dispatcher.ts';
import type { Playback } from '../playback/index.ts';
import type { WindowSystem } from './wayland.ts';

interface Keyboard {
  windowSystem: WindowSystem;
  globalShortcut: Pick<GlobalShortcut, 'register' | 'unregister'>;
  webContents: Pick<WebContents, 'on'>;
}

const KEYS: { accelerator: string; key: string; call: (paused: boolean) => CallName }[] = [
  {
    accelerator: 'MediaPlayPause',
    key: 'MediaPlayPause',
    call: (paused) => (paused ? 'player.resume' : 'player.pause'),
  },
  { accelerator: 'MediaNextTrack', key: 'MediaTrackNext', call: () => 'player.next' },
  { accelerator: 'MediaPreviousTrack', key: 'MediaTrackPrevious', call: () => 'player.previous' },
  { accelerator: 'MediaStop', key: 'MediaStop', call: () => 'player.pause' },
];

/** The keys are taken only while there is a queue, so that other players keep them the rest of the time. */
export function bindMediaKeys(
  { windowSystem, globalShortcut, webContents }: Keyboard,
  playback: Pick<Playback, 'status' | 'statusChanged'>,
  dispatch: Dispatch,
): void {
  const press = ({ call }: (typeof KEYS)[number]): void =>
    void dispatch(call(playback.status() === 'paused'), undefined);

  // Asking for them would open a dialog in front of the child, so only those that reach our window are heard.
  if (windowSystem.waylandSession) {
    webContents.on('before-input-event', (event, input) => {
      const pressed = KEYS.find(({ key }) => key === input.key);
      if (!pressed || input.type !== 'keyDown' || input.isAutoRepeat || playback.status() === 'idle') return;
      event.preventDefault();
      press(pressed);
    });
    return;
  }

  let bound = false;
  playback.statusChanged.subscribe((status) => {
    if (bound === (status !== 'idle')) return;
    bound = !bound;
    for (const key of KEYS) {
      if (bound) globalShortcut.register(key.accelerator, () => press(key));
      else globalShortcut.unregister(key.accelerator);
    }
  });
}

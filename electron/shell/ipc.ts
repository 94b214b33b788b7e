import { type BrowserWindow, ipcMain } from 'electron';
import { CHANNELS } from '#shared/bridge.ts';
import type { Reply } from '#shared/contract/index.ts';
import type { Dispatch } from '../platform/dispatcher.ts';
import type { Publish } from '../platform/handlers.ts';
import { yieldToEventLoop } from '../platform/pacing.ts';
import { isOurPage } from './hardening.ts';

const STRANGER: Reply = {
  ok: false,
  failure: { code: 'FORBIDDEN', message: 'Cette action n’est pas disponible.' },
};

/** Answers the main frame of our own window, and nobody else. */
export function answerCalls(window: BrowserWindow, dispatch: Dispatch): void {
  ipcMain.handle(CHANNELS.call, ({ senderFrame }, name: unknown, input: unknown) => {
    const ours = senderFrame === window.webContents.mainFrame && isOurPage(senderFrame.url);
    // A screen sends its calls in a burst, which would otherwise keep timers and input waiting.
    return ours ? yieldToEventLoop().then(() => dispatch(name, input)) : STRANGER;
  });
}

export function publisherTo(window: BrowserWindow): Publish {
  return (name, payload) => {
    if (window.isDestroyed() || window.webContents.isCrashed()) return;
    window.webContents.send(`${CHANNELS.event}:${name}`, payload);
  };
}

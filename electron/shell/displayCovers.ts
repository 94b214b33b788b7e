import { BaseWindow, type BrowserWindow, screen } from 'electron';
import type { Kiosk } from './kiosk.ts';
import { BACKGROUND } from './window.ts';

/** While the kiosk is locked, keeps a blank window over each display but its own. */
export function coverOtherDisplays(window: BrowserWindow, kiosk: Pick<Kiosk, 'isLocked' | 'changed'>): void {
  let covers: BaseWindow[] = [];

  function refresh(): void {
    for (const cover of covers) cover.destroy();
    const ours = screen.getDisplayMatching(window.getBounds()).id;
    const others = kiosk.isLocked() ? screen.getAllDisplays().filter(({ id }) => id !== ours) : [];
    covers = others.map(({ bounds }) => {
      const cover = new BaseWindow({
        ...bounds,
        frame: false,
        focusable: false,
        resizable: false,
        skipTaskbar: true,
        enableLargerThanScreen: true,
        backgroundColor: BACKGROUND,
      });
      cover.setAlwaysOnTop(true, 'screen-saver');
      cover.on('close', (event) => event.preventDefault());
      return cover;
    });
  }

  screen.on('display-added', refresh);
  screen.on('display-removed', refresh);
  screen.on('display-metrics-changed', refresh);
  kiosk.changed.subscribe(refresh);
}

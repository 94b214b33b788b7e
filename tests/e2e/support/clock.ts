import { SHIFT_CLOCK } from '#electron/shell/switches.ts';
import type { App } from './app.ts';

function shift(app: App, wallMs: number, monotonicMs: number, asleep = false): Promise<void> {
  return app.electron.evaluate(
    (electron, { event, by, sleeps }) => {
      if (sleeps) electron.powerMonitor.emit('suspend');
      electron.app.emit(event, by);
      if (sleeps) electron.powerMonitor.emit('resume');
    },
    { event: SHIFT_CLOCK, by: { wallMs, monotonicMs }, sleeps: asleep },
  );
}

/** As when somebody changes the computer's time. */
export const moveClock = (app: App, ms: number): Promise<void> => shift(app, ms, 0);

/** The computer sleeps that long, and wakes. */
export const sleepFor = (app: App, ms: number): Promise<void> => shift(app, ms, 0, true);

/** Moves both of main's clocks on, so that the app sees time pass rather than a changed clock. */
export const passTime = (app: App, ms: number): Promise<void> => shift(app, ms, ms);

/** Time passes, as if the family had walked away; then someone touches the keyboard. */
export async function comeBackAfter(app: App, ms: number): Promise<void> {
  await passTime(app, ms);
  await app.page.keyboard.press('Shift');
}

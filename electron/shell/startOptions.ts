import { type KioskOptions, kioskOptions } from '#shared/contract/shell.ts';
import type { FamilyDb } from '../db/schema.ts';
import { preference } from '../household/preference.ts';
import type { Publish } from '../platform/handlers.ts';
import { inBackground, type Log } from '../platform/log.ts';
import type { LoginItem } from './loginItem.ts';

export interface StartOptions {
  get: () => Promise<KioskOptions>;
  set: (chosen: KioskOptions) => Promise<void>;
  startsLocked: () => Promise<boolean>;
}

/** Whether the app opens with the session, and locked. Opening them puts the login item right. */
export function openStartOptions(
  { db, log, publish }: { db: FamilyDb; log: Log; publish: Publish },
  loginItem: LoginItem,
): StartOptions {
  const stored = preference(db, 'kioskOptions', kioskOptions, {
    openAtLogin: false,
    alwaysStartLocked: false,
  });
  inBackground(
    log,
    'rewrite the login entry',
    stored.get().then(({ openAtLogin }) => loginItem.refresh(openAtLogin)),
  );

  async function get(): Promise<KioskOptions> {
    const chosen = await stored.get();
    return { ...chosen, openAtLogin: loginItem.isOn(chosen.openAtLogin) };
  }

  return {
    get,
    async set(chosen) {
      if (chosen.openAtLogin !== (await get()).openAtLogin) await loginItem.set(chosen.openAtLogin);
      await stored.set(chosen);
      publish('stale', ['kiosk.']);
    },
    startsLocked: () =>
      stored.get().then(
        ({ alwaysStartLocked }) => alwaysStartLocked,
        () => true,
      ),
  };
}

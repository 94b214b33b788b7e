import { expect, test, vi } from 'vitest';
import { createSignal } from '#electron/platform/signal.ts';
import { guardDialogs } from '#electron/shell/dialogs.ts';
import { readSwitches } from '#electron/shell/switches.ts';

test('the test switches work unpackaged, and are dead in the package', () => {
  const variables = { RITOURNELLE_NOW: '2001-01-01T12:00Z', RITOURNELLE_SPOTIFY_URL: 'http://127.0.0.1:1' };
  const read = (packaged: boolean) => {
    const { system, environment } = readSwitches(packaged, variables);
    return [new Date(system.wall()).getFullYear(), environment.spotifyUrl];
  };
  expect(read(false)).toEqual([2001, 'http://127.0.0.1:1']);
  expect(read(true)).toEqual([new Date().getFullYear(), null]);
});

test('a system dialog never opens in the kiosk, and one left open when it locks is ended and its answer dropped', async () => {
  const kiosk = { isLocked: vi.fn(() => false), engaged: createSignal() };
  const relaunch = vi.fn();
  const picked = Promise.withResolvers<string>();
  const show = vi.fn(() => picked.promise);
  const pick = guardDialogs(kiosk, relaunch).whileUnlocked(show);
  kiosk.engaged.emit();
  expect(relaunch).not.toHaveBeenCalled();

  const leftOpen = pick();
  kiosk.isLocked.mockReturnValue(true);
  kiosk.engaged.emit();
  picked.resolve('/un/dossier');
  await expect(leftOpen).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await expect(pick()).rejects.toMatchObject({ code: 'FORBIDDEN' });
  expect([show.mock.calls.length, relaunch.mock.calls.length]).toEqual([1, 1]);
});

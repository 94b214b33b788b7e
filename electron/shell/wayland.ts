import type { Notices } from '../household/notices.ts';

export interface WindowSystem {
  /** Whatever our own window uses, a key for all applications is granted by a consent dialog, if at all. */
  waylandSession: boolean;
  /** False for a Wayland window, which cannot know or choose its screen. Through XWayland, it can. */
  placesWindows: boolean;
}

/** `ozonePlatform` is Chromium's switch, which follows the session when it is not given. */
export function windowSystemOf(
  { platform, env }: Pick<NodeJS.Process, 'platform' | 'env'>,
  ozonePlatform: string,
): WindowSystem {
  const waylandSession =
    platform === 'linux' && (env.XDG_SESSION_TYPE === 'wayland' || ozonePlatform === 'wayland');
  return { waylandSession, placesWindows: !waylandSession || ozonePlatform === 'x11' };
}

export function warnOfUncoveredScreens(
  notices: Pick<Notices, 'post' | 'withdraw'>,
  { placesWindows }: WindowSystem,
  screens: number,
): void {
  const key = 'uncovered-screens';
  if (placesWindows || screens < 2) return notices.withdraw(key);
  notices.post({
    key,
    level: 'warning',
    title: 'Un seul écran est protégé',
    message:
      'Sous Wayland, Ritournelle ne peut pas recouvrir les autres écrans\u00a0: votre enfant y garde accès au bureau. Débranchez-les, désactivez-les dans les réglages d’affichage, ou ouvrez une session X11 (Xorg).',
  });
}

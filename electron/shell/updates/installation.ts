import { appImageOf, type RunningApp } from '../relaunch.ts';

export interface Installation extends Pick<RunningApp, 'platform' | 'execPath' | 'env'> {
  /** electron-builder marks a copy that came from a deb. */
  fromPackage: boolean;
  /** What macOS's `codesign --display --verbose` says of the app. */
  signature: () => Promise<string>;
}

/** Whether this copy could install an update. If not, none is downloaded. */
export async function canReplaceItself(copy: Installation): Promise<boolean> {
  if (copy.platform === 'linux') return copy.fromPackage || appImageOf(copy) !== null;
  if (copy.platform !== 'darwin') return true;
  // Opened from the disk image or the downloads, it runs on a read-only volume.
  if (/^\/Volumes\/|\/AppTranslocation\//.test(copy.execPath)) return false;
  // macOS wants the update signed by the same team, and an ad hoc signature names none.
  return /^TeamIdentifier=\w+$/m.test(await copy.signature());
}

/** What a parent must know before installing. On Windows the app has closed by the time that the password is asked. */
export function warningBeforeInstall(platform: NodeJS.Platform): string | null {
  if (platform !== 'win32') return null;
  return 'Ritournelle va se fermer, puis Windows demandera l’accord d’un administrateur. Sans cet accord, rien n’est installé et Ritournelle reste fermé\u00a0: rouvrez-le avant de laisser l’ordinateur à votre enfant.';
}

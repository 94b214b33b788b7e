import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { App } from 'electron';
import { AppError } from '#shared/errors.ts';

export interface LoginHost {
  platform: NodeJS.Platform;
  /** The program and its arguments. */
  command: [string, ...string[]];
  configFolder: string;
  app: Pick<App, 'getLoginItemSettings' | 'setLoginItemSettings'>;
}

/** What opens the app with the session. `chosen` is the parent's last choice in our settings. */
export interface LoginItem {
  isOn: (chosen: boolean) => boolean;
  set: (on: boolean) => Promise<void>;
  /** For each start, since the program may have moved: an AppImage's update renames it. */
  refresh: (chosen: boolean) => Promise<void>;
}

/** Quoted as the Desktop Entry specification asks, where a backslash is itself escaped once more. */
function quoted(argument: string): string {
  return `"${argument
    .replace(/["`$\\]/g, '\\$&')
    .replaceAll('\\', '\\\\')
    .replaceAll('%', '%%')}"`;
}

/** Linux desktops read a file in the autostart folder. */
function autostartEntry({ configFolder, command }: LoginHost): LoginItem {
  const file = join(configFolder, 'autostart', 'ritournelle.desktop');
  async function write(): Promise<void> {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(
      file,
      `[Desktop Entry]\nType=Application\nName=Ritournelle\nExec=${command.map(quoted).join(' ')}\n`,
    );
  }
  return {
    isOn: (chosen) => chosen,
    set: (on) => (on ? write() : rm(file, { force: true })),
    // An entry that this family did not choose is another data folder's, and stays.
    refresh: async (chosen) => (chosen ? write() : undefined),
  };
}

/** Windows and macOS keep the list, and let it be changed behind our back, so it is read each time. */
function systemLoginItem({ app, command: [path, ...args] }: LoginHost): LoginItem {
  const read = (): ReturnType<App['getLoginItemSettings']> => app.getLoginItemSettings({ path, args });
  return {
    isOn: () => read().openAtLogin,
    async set(openAtLogin) {
      app.setLoginItemSettings({ openAtLogin, path, args });
      const result = read();
      if (result.openAtLogin === openAtLogin) return;
      throw new AppError(
        'CONFLICT',
        result.status === 'requires-approval'
          ? 'macOS attend votre accord\u00a0: activez Ritournelle dans Réglages Système, Général, Ouverture.'
          : 'Le système a refusé de changer l’ouverture avec la session. Ritournelle est-il bien installé avec les autres applications\u00a0?',
      );
    },
    async refresh() {},
  };
}

export function loginItemOn(host: LoginHost): LoginItem {
  return host.platform === 'linux' ? autostartEntry(host) : systemLoginItem(host);
}

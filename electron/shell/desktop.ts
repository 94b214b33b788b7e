import { app, clipboard, dialog, nativeImage, powerMonitor, shell } from 'electron';
import { AppError } from '#shared/errors.ts';
import type { Desktop, Power, PowerEvent } from '../platform/desktop.ts';
import { createSignal } from '../platform/signal.ts';
import type { Shell } from './backEnd.ts';
import { createLinuxVoice } from './linuxVoice.ts';

const JPEG_QUALITY = 82;

function isSafeToOpen(address: string): boolean {
  const url = URL.parse(address);
  return (
    url?.protocol === 'https:' ||
    (!app.isPackaged && url?.protocol === 'http:' && url.hostname === '127.0.0.1')
  );
}

export function desktopOf({ window, kiosk, lifetime, dialogs }: Shell): Desktop {
  const unlocked = dialogs.whileUnlocked;
  return {
    pickFolder: unlocked(async (title: string) => {
      const { filePaths } = await dialog.showOpenDialog(window, { title, properties: ['openDirectory'] });
      return filePaths[0] ?? null;
    }),
    pickFiles: unlocked(async (title, filters) => {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title,
        filters,
        properties: ['openFile', 'multiSelections'],
      });
      return filePaths;
    }),
    pickSavePath: unlocked(async (title, defaultPath, filters) => {
      const { canceled, filePath } = await dialog.showSaveDialog(window, { title, defaultPath, filters });
      return canceled ? null : filePath;
    }),
    openInBrowser: unlocked(async (url: string) => {
      if (!isSafeToOpen(url)) throw new AppError('FORBIDDEN', 'Cette adresse ne peut pas être ouverte.');
      await shell.openExternal(url);
    }),
    print: unlocked(() => new Promise<void>((resolve) => window.webContents.print({}, () => resolve()))),
    defaultBrowser: () => app.getApplicationNameForProtocol('https://'),
    copyText: (text) => void clipboard.writeText(text),
    shrinkImage(bytes, size) {
      const image = nativeImage.createFromBuffer(Buffer.from(bytes));
      if (image.isEmpty()) return null;
      return (image.getSize().width > size ? image.resize({ width: size, quality: 'good' }) : image).toJPEG(
        JPEG_QUALITY,
      );
    },
    setMuted(muted) {
      if (!window.isDestroyed()) window.webContents.setAudioMuted(muted);
    },
    voice: process.platform === 'linux' ? createLinuxVoice() : undefined,
    bringToFront: kiosk.bringToFront,
    quit: lifetime.quit,
    relaunch: lifetime.relaunch,
  };
}

export function watchPower(): Power {
  const power = createSignal<PowerEvent>();
  powerMonitor.on('suspend', () => power.emit('sleep'));
  powerMonitor.on('resume', () => power.emit('wake'));
  powerMonitor.on('lock-screen', () => power.emit('screenLocked'));
  powerMonitor.on('unlock-screen', () => power.emit('screenUnlocked'));
  return power;
}

import { app } from 'electron';
import type { AppInfo, shellCalls } from '#shared/contract/shell.ts';
import type { Desktop } from '../platform/desktop.ts';
import type { Feature } from '../platform/feature.ts';
import type { Publish } from '../platform/handlers.ts';
import type { Paths } from '../platform/paths.ts';
import type { Lifetime } from './lifetime.ts';
import { type LoginItem, loginItemOn } from './loginItem.ts';
import { appImageOf } from './relaunch.ts';
import type { StartOptions } from './startOptions.ts';

interface Deps {
  paths: Paths;
  desktop: Desktop;
  publish: Publish;
  lifetime: Pick<Lifetime, 'askFirst'>;
  startOptions: StartOptions;
}

export function appInfo(rescue: boolean): AppInfo {
  return { version: app.getVersion(), demo: !app.isPackaged && process.env.RITOURNELLE_DEMO === '1', rescue };
}

export function thisLoginItem(): LoginItem {
  const appImage = appImageOf(process);
  return loginItemOn({
    platform: process.platform,
    command:
      appImage || app.isPackaged ? [appImage ?? process.execPath] : [process.execPath, app.getAppPath()],
    configFolder: app.getPath('appData'),
    app,
  });
}

export function createAppCalls({
  paths,
  desktop,
  publish,
  lifetime,
  startOptions,
}: Deps): Feature<typeof shellCalls> {
  return {
    handlers: {
      'app.info': () => appInfo(false),
      'app.system': () => ({
        electron: process.versions.electron,
        platform: `${process.platform} ${process.arch}`,
        dataFolder: paths.data,
      }),
      'app.copyText': ({ text }) => desktop.copyText(text),
      'app.askBeforeClosing': ({ ask }) => lifetime.askFirst(ask ? () => publish('app.closing', null) : null),
      'app.quit': () => desktop.quit(),
      'kiosk.options': startOptions.get,
      'kiosk.setOptions': startOptions.set,
    },
  };
}

import { app, Menu, protocol, session } from 'electron';
import { appMenu } from './appMenu.ts';
import { ORIGIN, SCHEME } from './site.ts';

export function setMenu(locked: boolean): void {
  const template = appMenu(process.platform, locked);
  Menu.setApplicationMenu(template && Menu.buildFromTemplate(template));
}

/** What must be settled before Electron is ready. */
export function hardenApp(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: { standard: true, secure: true, stream: true, codeCache: true, supportFetchAPI: true },
    },
  ]);
  // Electron's own menu has reload and developer tools.
  setMenu(false);
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

export function hardenSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  // This lets the page list the sound devices, to notice headphones that go. Opening a microphone is a request.
  defaultSession.setPermissionCheckHandler(
    (_contents, permission, _origin, { mediaType }) => permission === 'media' && mediaType === 'audio',
  );
  // The spellchecker would download dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.on('will-download', (event) => event.preventDefault());
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['*://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] },
    (_, answer) => answer({ cancel: true }),
  );
}

export function isOurPage(url: string): boolean {
  return url.startsWith(`${ORIGIN}/`);
}

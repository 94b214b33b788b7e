import type { SessionView } from '#shared/session.ts';
import type { Accounts } from '../../accounts/index.ts';
import type { BrowserHost } from '../../platform/browserHost.ts';
import type { Desktop } from '../../platform/desktop.ts';
import { inBackground, type Log } from '../../platform/log.ts';
import type { Unsubscribe } from '../../platform/signal.ts';
import type { Playback } from '../../playback/index.ts';
import type { PageKeeper } from './pageKeeper.ts';
import type { SpotifyOutput } from './spotifyOutput.ts';

interface Deps {
  host: Pick<BrowserHost, 'platform'>;
  log: Log;
  desktop: Pick<Desktop, 'openInBrowser'>;
  accounts: Pick<Accounts, 'view' | 'changed'>;
  keeper: Pick<PageKeeper, 'end'>;
  output: Pick<SpotifyOutput, 'isOnPage'>;
  playback: Pick<Playback, 'interrupt'>;
}

const holdsScreen = ({ locked, background }: SessionView): boolean => locked && !background;

/** macOS sends links and Dock clicks to the copy of a browser that is running, so there the hidden one gives way to the family. */
export function stepAside({ host, log, desktop, accounts, keeper, output, playback }: Deps): {
  openInBrowser: Desktop['openInBrowser'];
  close: Unsubscribe;
} {
  const openInBrowser = (url: string): Promise<void> => desktop.openInBrowser(url);
  if (host.platform !== 'darwin') return { openInBrowser, close() {} };
  let inKiosk = holdsScreen(accounts.view());

  async function leave(meanwhile?: () => Promise<void>): Promise<void> {
    // What it is playing would otherwise start another at once.
    if (output.isOnPage()) await playback.interrupt();
    await keeper.end(meanwhile);
  }

  return {
    openInBrowser: (url) => leave(() => openInBrowser(url)),
    close: accounts.changed.subscribe((view) => {
      const left = inKiosk && !holdsScreen(view);
      inKiosk = holdsScreen(view);
      // In the background and during a parent's visit, the child's music goes on.
      if (left && !((view.background || view.waitingChild) && output.isOnPage()))
        inBackground(log, 'end the hidden browser', leave());
    }),
  };
}

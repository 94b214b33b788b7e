import type { spotifyCalls } from '#shared/contract/spotify.ts';
import { CALLBACK_PORT, redirectUriOn } from '#shared/spotify.ts';
import { quoted } from '#shared/text.ts';
import { flag } from '../db/tables/columns.ts';
import type { EventLog } from '../household/eventLog.ts';
import type { Desktop } from '../platform/desktop.ts';
import type { Handlers, Publish } from '../platform/handlers.ts';
import { DASHBOARD_URL, linkTo, nameIn, PLAYER_NAME } from './addresses.ts';
import { parsed, profile } from './api/shapes.ts';
import type { ConsentFlow } from './auth/consent.ts';
import type { SpotifyConnection } from './connection.ts';
import { SpotifyError } from './failures.ts';
import type { SoundTester } from './soundTest/index.ts';

interface Deps extends SpotifyConnection {
  desktop: Pick<Desktop, 'openInBrowser' | 'copyText'>;
  eventLog: EventLog;
  publish: Publish;
  consent: ConsentFlow;
  soundTester: SoundTester;
  /** What may play, or where, has changed. */
  onChoice: () => void;
}

export function createHandlers(deps: Deps): Handlers<typeof spotifyCalls> {
  const { logins, choices, consent, soundTester, desktop, eventLog, publish, onChoice } = deps;

  return {
    ...soundTester.handlers,
    'spotify.status': async (_, { parentId }) => ({
      ...(await logins.statusOf(parentId)),
      ...(await choices.of(parentId)),
      clientId: await choices.clientId.get(),
      windowed: await choices.windowed.get(),
      lockedUntil: await deps.quota.lockedUntil(),
    }),
    'spotify.readiness': (_, child) => deps.readinessFor(child),
    async 'spotify.check'(_, { parentId }) {
      const { name, premium } = parsed(
        profile,
        await deps.api({ parentId, spender: 'parent' }, 'GET', '/me'),
      );
      if (!premium) throw new SpotifyError('noPremium');
      return { name };
    },

    async 'spotify.connect'({ clientId }, { parentId }) {
      const consentUrl = await consent.begin(parentId, clientId);
      try {
        await choices.clientId.set(clientId);
        await desktop.openInBrowser(consentUrl);
      } catch (error) {
        consent.cancel();
        throw error;
      }
      publish('stale', ['spotify.']);
      return { consentUrl };
    },
    'spotify.consent': (_, { parentId }) => consent.stateOf(parentId),
    'spotify.cancelConsent': () => consent.cancel(),
    async 'spotify.disconnect'(_, { parentId }) {
      consent.cancel();
      soundTester.forgetPlay();
      await deps.disconnect(parentId);
      eventLog.record({ kind: 'account_change', summary: 'Spotify a été déconnecté.', parentId });
    },

    async 'spotify.setChildSpace'({ enabled }, { parentId }) {
      await choices.change(parentId, { childSpace: flag(enabled) });
      const summary = `Spotify est ${enabled ? 'autorisé' : 'désactivé'} dans l’espace enfant.`;
      eventLog.record({ kind: 'rule_change', summary, parentId });
      onChoice();
    },
    async 'spotify.devices'(_, { parentId }) {
      const devices = await deps.playerApi.devices(parentId);
      return devices.filter(({ name }) => name !== PLAYER_NAME).map(({ id, name }) => ({ id, name }));
    },
    async 'spotify.chooseOutput'({ device }, { parentId }) {
      const before = await choices.of(parentId);
      if (before.device?.name !== device?.name) soundTester.forgetPlay();
      await choices.change(parentId, {
        deviceId: device?.id ?? null,
        deviceName: device?.name ?? null,
        deviceForChildren: flag(device?.forChildren ?? false),
        soundHeard: flag(before.soundHeard && before.device?.name === device?.name),
      });
      if (device?.forChildren) {
        const summary = `Les enfants écoutent Spotify sur ${quoted(device.name)}.`;
        eventLog.record({ kind: 'rule_change', summary, parentId });
      }
      onChoice();
    },
    async 'spotify.setWindowed'({ windowed }) {
      soundTester.forgetPlay();
      await choices.windowed.set(windowed);
      publish('stale', ['spotify.status']);
    },

    'spotify.copy'({ what }) {
      const text = what === 'redirectUri' ? redirectUriOn(CALLBACK_PORT) : consent.pendingUrl();
      if (!text) throw new SpotifyError('consentFailed');
      desktop.copyText(text);
    },
    'spotify.openDashboard': () => desktop.openInBrowser(DASHBOARD_URL),
    'spotify.openLink'({ uri }) {
      const name = nameIn(uri);
      if (!name) throw new SpotifyError('notFound');
      return desktop.openInBrowser(linkTo(name));
    },
  };
}

import { z } from 'zod';
import type { ConnectDevice, Consent, SoundTest, SpotifyReadiness, SpotifyStatus } from '../spotify.ts';
import { call, nothing, uri } from './call.ts';

const clientId = z
  .string()
  .trim()
  .toLowerCase()
  .regex(
    /^[0-9a-f]{32}$/,
    'Un Client ID compte 32 caractères, chiffres et lettres de a à f. Copiez-le depuis le site de Spotify.',
  );

const policyRead = z
  .boolean()
  .refine(Boolean, 'Cochez cette case pour confirmer que vous avez lu l’avertissement.');
const device = z.object({ id: z.string().max(200), name: z.string().max(200), forChildren: z.boolean() });

export const soundTestCalls = {
  /** Answers at once. `spotify.soundTest` tells what comes of it. */
  'spotify.startSoundTest': call('parent', nothing).returns(),
  'spotify.soundTest': call('parent', nothing).returns<SoundTest>(),
  'spotify.stopSoundTest': call('parent', nothing).returns(),
  /** Refused unless the last Spotify item played to this parent for `GOOD_PLAY_MS`. */
  'spotify.confirmSound': call('parent', nothing).returns(),
  'spotify.denySound': call('parent', nothing).returns(),
  'spotify.copySoundReport': call('parent', nothing).returns(),
};

export const spotifyCalls = {
  ...soundTestCalls,
  /** Answers without the network. */
  'spotify.status': call('parent', nothing).returns<SpotifyStatus>(),
  'spotify.readiness': call('child', nothing).returns<SpotifyReadiness>(),
  /** Asks Spotify for the profile, and fails with the cause. */
  'spotify.check': call('parent', nothing).returns<{ name: string }>(),
  /** Opens the consent page in the system browser. `spotify.consent` tells what comes of it. */
  'spotify.connect': call('parent', z.object({ policyRead, clientId })).returns<{ consentUrl: string }>(),
  'spotify.consent': call('parent', nothing).returns<Consent>(),
  'spotify.cancelConsent': call('parent', nothing).returns(),
  'spotify.disconnect': call('parent', nothing).returns(),
  'spotify.setChildSpace': call('parent', z.object({ enabled: z.boolean() })).returns(),
  'spotify.devices': call('parent', nothing).returns<ConnectDevice[]>(),
  'spotify.chooseOutput': call('parent', z.object({ device: device.nullable() })).returns(),
  'spotify.setWindowed': call('parent', z.object({ windowed: z.boolean() })).returns(),
  'spotify.copy': call('parent', z.object({ what: z.enum(['redirectUri', 'consentUrl']) })).returns(),
  'spotify.openDashboard': call('parent', nothing).returns(),
  /** Shows a Spotify item on Spotify's site. */
  'spotify.openLink': call('parent', z.object({ uri })).returns(),
};

import type { ErrorCode, Failure } from '#shared/errors.ts';
import type { SoundFailure, SoundStep } from '#shared/spotify.ts';
import { type Cause, causeOf } from '../failures.ts';

const ABOUT_THE_TOKEN: Cause[] = [
  'notConnected',
  'keychainLocked',
  'noPremium',
  'notRegistered',
  'unauthorized',
  'missingScope',
];
const ABOUT_THE_DEVICE: Cause[] = ['notFound', 'deviceNotFound', 'retryFailed', 'devicePlayFailed'];
/** Neither the browser nor the way it runs has a part in these. */
const OUT_OF_REACH: ErrorCode[] = ['NETWORK', 'NETWORK_BLOCKED', 'RATE_LIMITED', 'QUOTA_EXCEEDED'];

const OR_CONNECT = 'Sinon, choisissez un appareil Spotify Connect ci-dessous.';
const ADVICE: Record<SoundStep, string> = {
  browser: `Installez ou mettez à jour Google Chrome ou Microsoft Edge, et vérifiez que l’antivirus le laisse démarrer. N’ouvrez pas Ritournelle en tant qu’administrateur. ${OR_CONNECT}`,
  widevine:
    'Le navigateur télécharge Widevine à sa première utilisation\u00a0: restez connecté à internet, vérifiez que l’antivirus ou le filtre parental le laisse faire, puis relancez le test.',
  sdk: 'Autorisez les sites «\u00a0scdn.co\u00a0» et «\u00a0spotify.com\u00a0» dans l’antivirus, le filtre parental ou la box, puis relancez le test.',
  token:
    'Vérifiez que le compte est Premium, et que votre application Spotify a «\u00a0Web API\u00a0» et «\u00a0Web Playback SDK\u00a0» cochés. Reconnectez ensuite Spotify.',
  device: `Spotify ne voit pas le lecteur de cet ordinateur. Attendez une minute, puis relancez le test. ${OR_CONNECT}`,
  play: `Vérifiez le volume et la sortie son de l’ordinateur, et mettez Microsoft Edge ou Google Chrome à jour. ${OR_CONNECT}`,
};
const CHECK_THE_DEVICE =
  'Vérifiez que l’appareil est allumé et que son volume est monté, jouez-y un titre depuis l’application Spotify, ou choisissez cet ordinateur ci-dessous.';
const TRY_LATER = 'Relancez le test quand Spotify sera de nouveau joignable.';
const FREE_THE_ACCOUNT = 'Arrêtez Spotify sur les autres appareils de ce compte, puis relancez le test.';

export interface Diagnosis extends Omit<SoundFailure, 'report'> {
  cause: string;
  /** Running the browser the other way, headless or in a window, may do better. */
  worthAnotherMode: boolean;
}

function stepOf(cause: Cause | undefined, underWay: SoundStep): SoundStep {
  if (cause && ABOUT_THE_TOKEN.includes(cause)) return 'token';
  if (cause === 'noWidevine') return 'widevine';
  // Only a play shows whether Spotify knows the device, so one step's failure cannot be told from the other's by its time.
  if (underWay === 'device' || underWay === 'play')
    return cause && ABOUT_THE_DEVICE.includes(cause) ? 'device' : 'play';
  return underWay;
}

/** Which step a failure belongs to, and what the parent can do about it. */
export function diagnose(failure: Failure, underWay: SoundStep, onDevice: boolean): Diagnosis {
  const cause = causeOf(failure);
  const step = stepOf(cause, underWay);
  const found = { step, message: failure.message, cause: cause ?? failure.code, worthAnotherMode: false };
  if (cause === 'inUse') return { ...found, advice: FREE_THE_ACCOUNT };
  if (OUT_OF_REACH.includes(failure.code))
    return { ...found, advice: step === 'sdk' ? ADVICE.sdk : TRY_LATER };
  if (step === 'token' || cause === 'noBrowser') return { ...found, advice: ADVICE[step] };
  if (onDevice) return { ...found, advice: CHECK_THE_DEVICE };
  return { ...found, advice: ADVICE[step], worthAnotherMode: step !== 'device' };
}

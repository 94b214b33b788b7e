// The page that the hidden browser shows: Spotify's SDK behind the mute gate, taking its orders from main.
/** @import { PageOrder, PageReport } from './messages.ts' */
import { createMuteGate } from './muteGate.js';

const CHECK_EVERY_MS = 100;
const WIDEVINE = { tries: 40, everyMs: 2000 };

/** @type {ReturnType<typeof createMuteGate> | undefined} */
let gate;
/** @type {string | null} Null while the SDK is not connected. */
let deviceId = null;
/** @type {Promise<unknown>} */
let sending = Promise.resolve();

/** @param {PageReport} message */
function report(message) {
  sending = sending
    .then(() => fetch('reports', { method: 'POST', body: JSON.stringify(message) }))
    .catch(() => {});
}

/** A new profile has no Widevine until the browser has downloaded it. */
async function findWidevine() {
  const needs = [
    { initDataTypes: ['cenc'], audioCapabilities: [{ contentType: 'audio/mp4;codecs="mp4a.40.2"' }] },
  ];
  for (let tries = 0; tries < WIDEVINE.tries; tries += 1) {
    if (await navigator.requestMediaKeySystemAccess('com.widevine.alpha', needs).catch(() => null))
      return true;
    if (tries === 0) report({ type: 'awaitingWidevine' });
    await new Promise((resolve) => setTimeout(resolve, WIDEVINE.everyMs));
  }
  return false;
}

/** @param {Spotify.PlaybackState | null} state */
function observe(state) {
  const track = state?.track_window.current_track;
  gate?.observe(
    state && track && deviceId
      ? {
          uri: track.uri,
          title: track.name,
          linkedFrom: track.linked_from?.uri,
          advert: track.type === 'ad',
          playing: !state.paused,
          buffering: state.loading,
          positionMs: state.position,
          durationMs: state.duration,
        }
      : null,
  );
}

/** @param {string} name */
function startPlayer(name) {
  const player = new Spotify.Player({
    name,
    volume: 0,
    getOAuthToken(give) {
      fetch('token')
        .then(async (response) => give(await response.text()))
        .catch(() => {});
    },
  });
  const guard = (gate = createMuteGate(player, report, () => performance.now()));

  /** @param {Spotify.ErrorTypes} event @param {Extract<PageReport, { type: 'trouble' }>['cause']} cause */
  const onError = (event, cause) =>
    player.addListener(event, ({ message }) =>
      report({ type: 'trouble', cause, said: `${event}: ${message}` }),
    );
  player.addListener('ready', ({ device_id }) => {
    deviceId = device_id;
    report({ type: 'ready', deviceId });
    report({ type: 'device', deviceId });
  });
  player.addListener('not_ready', () => {
    deviceId = null;
    report({ type: 'device', deviceId });
    // What it has buffered would run on unheard, and the child would miss it.
    guard.halt();
  });
  player.addListener('player_state_changed', observe);
  onError('initialization_error', 'noWidevine');
  onError('authentication_error', 'unauthorized');
  onError('account_error', 'noPremium');
  onError('playback_error', 'playbackFailed');
  player.addListener('autoplay_failed', () =>
    report({ type: 'trouble', cause: 'playbackFailed', said: 'autoplay_failed' }),
  );

  setInterval(() => {
    guard.check();
    if (!deviceId) return;
    void player.getVolume().then((volume) => guard.observeVolume(volume));
    // No event says that the position has started to move.
    void player.getCurrentState().then(observe);
  }, CHECK_EVERY_MS);
  report({ type: 'connecting' });
  void player.connect();
}

/** @param {string} url A filter's page in place of a script leaves no trace in the console, whereas a fetch does. */
async function explainMissingSdk(url) {
  const said = await fetch(url).then(({ status }) => `HTTP ${status}`, String);
  report({ type: 'trouble', cause: 'sdkNotLoaded', said });
}

/** @param {Extract<PageOrder, { type: 'load' }>} order */
async function load({ sdkUrl, name, needsWidevine }) {
  if (needsWidevine && !(await findWidevine())) return report({ type: 'trouble', cause: 'noWidevine' });
  report({ type: 'loadingSdk' });
  window.onSpotifyWebPlaybackSDKReady = () => startPlayer(name);
  const script = Object.assign(document.createElement('script'), { src: sdkUrl });
  script.addEventListener('error', () => void explainMissingSdk(sdkUrl));
  document.head.append(script);
}

/** @param {PageOrder} order */
function obey(order) {
  if (order.type === 'load') void load(order);
  else if (order.type === 'confirm') report({ type: 'done' });
  else gate?.obey(order);
  if (order.type === 'permit') report({ type: 'device', deviceId });
}

const orders = new EventSource('orders');
// oxlint-disable-next-line typescript/no-unsafe-argument -- main wrote it, from the same type
orders.addEventListener('message', ({ data }) => obey(JSON.parse(data)));
orders.addEventListener('error', () => {
  orders.close();
  gate?.obey({ type: 'stop' });
});

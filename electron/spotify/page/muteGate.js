/** @import { GateOrder, PageReport, Silence } from './messages.ts' */

/** Spotify sounds a track of its own as soon as ours ends, and says so only afterwards. */
export const END_MARGIN_MS = 450;
/** A change this close to the end is the end, come a little early. */
const NEARLY_OVER_MS = 2000;
/** After quick clicks, the SDK may for this long still be telling of the items that came before. */
const CATCHING_UP_MS = 3000;
/** The SDK says "playing" before any sound comes, so only a position that moved this lately counts as heard. */
const MOVING_MS = 1000;
const REPORT_EVERY_MS = 500;
const PAUSE_AGAIN_MS = 500;

/**
 * @typedef {object} Sighting
 * @property {string} uri
 * @property {string} title
 * @property {string | null} [linkedFrom] The track that it stands in for.
 * @property {boolean} [advert]
 * @property {boolean} playing
 * @property {boolean} buffering
 * @property {number} positionMs
 * @property {number} durationMs
 * @typedef {Record<'pause' | 'resume', () => unknown> & Record<'seek' | 'setVolume', (to: number) => unknown>} Controls
 * @typedef {object} Permit
 * @property {number} id
 * @property {number} at
 * @property {Set<string>} uris The permitted id, and any twin that main has vetted.
 * @property {Set<string>} strangers Those that main has been told of.
 * @property {number} volume
 * @property {boolean} paused
 * @property {number | null} seekTo A seek waits until the permitted item is loaded.
 * @property {number | null} leftMs Null until it has been heard.
 * @property {number} positionMs Where it was last heard.
 * @property {Silence | null} silence What main was last told.
 */

/**
 * Keeps the SDK at volume 0 unless it is playing the permitted item, under a lease, and short of its end.
 * @param {Controls} player
 * @param {(report: PageReport) => void} report
 * @param {() => number} now
 */
export function createMuteGate(player, report, now) {
  /** @type {Permit | null} */
  let permit = null;
  /** @type {(Sighting & { at: number }) | null} */
  let seen = null;
  /** @type {Set<string>} */
  const everPermitted = new Set();
  let leasedUntil = 0;
  let volume = 0;
  let pausedAt = -Infinity;
  let movedAt = -Infinity;
  let told = { audible: false, at: -Infinity };

  const position = () =>
    seen ? seen.positionMs + (seen.playing && !seen.buffering ? now() - seen.at : 0) : 0;
  const isOurs = () => seen !== null && !seen.advert && permit !== null && permit.uris.has(seen.uri);
  const leftMs = () => (seen?.durationMs ?? 0) - position();

  /**
   * @param {Permit} current
   * @returns {'ended' | 'taken' | null}
   */
  function outcomeOf(current) {
    if (current.leftMs === null || !seen) return null;
    const nearlyOver = current.leftMs < NEARLY_OVER_MS;
    if (!isOurs() && everPermitted.has(seen.uri) && now() - current.at < CATCHING_UP_MS) return null;
    if (!isOurs() && nearlyOver) return 'ended';
    if (!isOurs()) return seen.advert ? null : 'taken';
    const rewound = nearlyOver && !seen.playing && position() === 0;
    return rewound || leftMs() <= END_MARGIN_MS ? 'ended' : null;
  }

  /**
   * @param {Permit} current
   * @returns {Silence | null}
   */
  function silenceOf(current) {
    if (!seen) return current.leftMs === null ? null : 'gone';
    if (seen.advert) return 'advert';
    return isOurs() && (seen.playing || seen.buffering) ? 'loading' : null;
  }

  /** @param {Permit} current */
  function follow(current) {
    const stranger = seen?.playing && !seen.advert && !isOurs() ? seen : null;
    if (current.leftMs === null && stranger && !current.strangers.has(stranger.uri)) {
      const { uri, title, linkedFrom } = stranger;
      current.strangers.add(uri);
      report({
        type: 'stranger',
        permit: current.id,
        uri,
        title,
        linked: current.uris.has(linkedFrom ?? ''),
      });
    }
    if (seen && isOurs() && current.seekTo !== null) {
      player.seek(current.seekTo);
      seen = { ...seen, positionMs: current.seekTo, at: now() };
      current.seekTo = null;
      if (current.leftMs !== null) current.leftMs = leftMs();
    }
    const outcome = outcomeOf(current);
    if (outcome) {
      report({ type: outcome, permit: current.id });
      permit = null;
    }
  }

  function check() {
    if (permit) follow(permit);
    const wanted = permit !== null && !permit.paused && now() < leasedUntil;
    const open = wanted && isOurs() && seen?.playing === true && leftMs() > END_MARGIN_MS;
    const due = open && permit ? permit.volume : 0;
    if (due !== volume) player.setVolume((volume = due));

    if (wanted) pausedAt = -Infinity;
    else if (seen?.playing && now() - pausedAt >= PAUSE_AGAIN_MS) {
      pausedAt = now();
      player.pause();
    }

    if (!permit) return;
    if (open) permit.leftMs = leftMs();
    if (isOurs()) permit.positionMs = position();
    const audible = open && !seen?.buffering && now() - movedAt < MOVING_MS;
    if (audible !== told.audible || (audible && now() - told.at >= REPORT_EVERY_MS)) {
      told = { audible, at: now() };
      report({ type: 'progress', permit: permit.id, audible, positionMs: permit.positionMs });
    }
    const why = audible ? null : silenceOf(permit);
    if (why && why !== permit.silence) report({ type: 'silent', permit: permit.id, why });
    permit.silence = why;
  }

  /** @param {GateOrder} order @param {Permit} current */
  function amend(order, current) {
    if (order.type === 'stop') permit = null;
    if (order.type === 'allow') current.uris.add(order.uri);
    if (order.type === 'volume') current.volume = order.volume;
    if (order.type === 'seek') current.seekTo = order.positionMs;
    if (order.type === 'pause' || order.type === 'resume') current.paused = order.type === 'pause';
    const leaseRegained = order.type === 'lease' && now() >= leasedUntil;
    if ((order.type === 'resume' || leaseRegained) && !current.paused && (isOurs() || seen?.advert))
      player.resume();
  }

  return {
    /** To call often: time alone ends a lease or an item. */
    check,
    /** @param {GateOrder} order */
    obey(order) {
      if (order.type === 'permit') {
        const uris = new Set([order.uri]);
        everPermitted.add(order.uri);
        permit = {
          id: order.permit,
          at: now(),
          uris,
          strangers: new Set(),
          volume: order.volume,
          paused: false,
          seekTo: null,
          leftMs: null,
          positionMs: 0,
          silence: null,
        };
        told = { audible: false, at: -Infinity };
        movedAt = -Infinity;
      } else if (permit) amend(order, permit);
      if ('leaseMs' in order) leasedUntil = now() + order.leaseMs;
      check();
    },
    /** @param {Sighting | null} sighting Null when this device is not the one playing, or has lost its connection. */
    observe(sighting) {
      if (!sighting?.playing || !seen?.playing || sighting.uri !== seen.uri) movedAt = -Infinity;
      else if (sighting.positionMs > seen.positionMs) movedAt = now();
      seen = sighting && { ...sighting, at: now() };
      check();
    },
    /** The connection is lost: pauses what still plays, and forgets it. */
    halt() {
      if (seen?.playing) player.pause();
      seen = null;
      check();
    },
    /** Anyone signed in to the account can turn this device up from their phone. @param {number} actual */
    observeVolume(actual) {
      if (Math.abs(actual - volume) > 0.005) player.setVolume(volume);
    },
  };
}

// Stands in for the Web Playback SDK: each track is a tone, and is heard before the SDK admits to it.
/** @import { SdkCommand, Sound } from './commands.ts' */
{
  const EVENT_LAG_MS = 250;
  /** The real one announces itself this long before its iframe has loaded. */
  const IFRAME_MS = 2200;
  const UNLICENSED_MS = 5000;
  const LOUDEST = 0.4;
  const script = document.currentScript;
  const base = script instanceof HTMLScriptElement ? new URL(script.src).origin : '';

  /**
   * It moves from `at`, which may be yet to come. `cut` is the item that an advert has interrupted.
   * @typedef {{ sound: Sound, autoplay: Sound, positionMs: number, at: number, paused: boolean, cut?: Timeline }} Timeline
   */

  /** @param {Timeline} timeline */
  const positionOf = ({ positionMs, at, paused }) =>
    positionMs + (paused ? 0 : Math.max(0, performance.now() - at));

  class Player {
    #audio = new AudioContext();
    #gain = new GainNode(this.#audio, { gain: 0 });
    #oscillator = new OscillatorNode(this.#audio);
    #events = new EventTarget();
    /** @type {Timeline | null} What sounds. */
    #real = null;
    /** @type {Timeline | null} What the SDK has owned up to. */
    #told = null;
    #id = '';
    #iframe = new Promise((resolve) => setTimeout(resolve, IFRAME_MS));
    /** @type {EventSource | undefined} */
    #source;
    #ending = 0;
    #refusal = 0;
    #bursts = 0;
    #ignoresPause = false;
    #volume;
    #options;

    /** @param {Spotify.PlayerInit} options */
    constructor(options) {
      this.#options = options;
      this.#volume = options.volume ?? 1;
      this.#oscillator.connect(this.#gain).connect(this.#audio.destination);
      this.#oscillator.start();
    }

    /** @param {string} event @param {(detail: unknown) => void} listener */
    addListener(event, listener) {
      this.#events.addEventListener(event, (raised) =>
        listener(raised instanceof CustomEvent && raised.detail),
      );
    }

    async connect() {
      await this.#iframe;
      this.#options.getOAuthToken((token) => {
        const source = new EventSource(
          `${base}/sdk/commands?${new URLSearchParams({ token, name: this.#options.name })}`,
        );
        this.#source = source;
        source.onmessage = ({ data }) => this.#obey(JSON.parse(data));
        source.onerror = () => {
          source.close();
          // What is already buffered plays on without the network.
          this.#raise(this.#id ? 'not_ready' : 'authentication_error', {
            device_id: this.#id,
            message: 'Refused',
          });
        };
      });
      return true;
    }

    async getCurrentState() {
      await this.#iframe;
      return this.#state();
    }

    async getVolume() {
      return this.#volume;
    }

    /** @param {number} volume */
    async setVolume(volume) {
      this.#volume = volume;
      this.#sound();
    }

    async pause() {
      if (!this.#ignoresPause) this.#change({ paused: true });
    }

    async resume() {
      this.#change({ paused: false });
    }

    /** @param {number} positionMs */
    async seek(positionMs) {
      this.#change({ positionMs });
    }

    /** @param {SdkCommand} command */
    #obey(command) {
      if (command.type === 'ready') this.#raise('ready', { device_id: (this.#id = command.id) });
      else if (command.type === 'play') this.#play(command);
      else if (command.type === 'advert') this.#advertise(command.sound);
      else if (command.type === 'loseConnection') this.#loseConnection(command.forMs);
      else if (command.type === 'release') this.#become(null);
      else if (command.type === 'seek') this.#change({ positionMs: command.positionMs });
      else if (command.type === 'volume') void this.setVolume(command.volume);
      else if (command.type === 'ignorePause') this.#ignoresPause = true;
      else if (command.type === 'raise')
        this.#raise(command.event, { device_id: this.#id, message: command.event });
      else this.#change({ paused: command.type === 'pause' });
    }

    /** @param {Extract<SdkCommand, { type: 'play' }>} command */
    #play({ sound, autoplay, positionMs, leadMs, licensed }) {
      this.#become({ sound, autoplay, positionMs, paused: false, at: performance.now() + leadMs });
      clearTimeout(this.#refusal);
      if (licensed) return;
      this.#refusal = setTimeout(() => {
        this.#change({ paused: true });
        this.#raise('playback_error', { message: 'Playback error' });
      }, leadMs + UNLICENSED_MS);
    }

    /** @param {Sound} sound */
    #advertise(sound) {
      if (!this.#real) return;
      const cut = { ...this.#real, positionMs: positionOf(this.#real) };
      this.#become({ ...cut, sound, positionMs: 0, at: performance.now(), cut });
    }

    /** @param {number} forMs */
    #loseConnection(forMs) {
      this.#source?.close();
      this.#become(null);
      setTimeout(() => {
        this.#raise('not_ready', { device_id: this.#id });
        setTimeout(() => void this.connect(), forMs);
      }, 2 * EVENT_LAG_MS);
    }

    /** @param {Partial<Timeline>} changes */
    #change(changes) {
      if (!this.#real) return;
      const timeline = {
        ...this.#real,
        positionMs: positionOf(this.#real),
        at: performance.now(),
        ...changes,
      };
      this.#become(timeline);
      if (changes.sound) return;
      const body = JSON.stringify({ id: this.#id, paused: timeline.paused, positionMs: timeline.positionMs });
      fetch(`${base}/sdk/state`, { method: 'POST', body }).catch(() => {});
    }

    /** @param {Timeline | null} timeline */
    #become(timeline) {
      this.#real = timeline;
      this.#sound();
      clearTimeout(this.#ending);
      if (timeline && !timeline.paused) {
        const { sound, autoplay, positionMs, at, cut } = timeline;
        const next = { sound: cut?.sound ?? autoplay, positionMs: cut?.positionMs ?? 0, cut: undefined };
        const leadMs = Math.max(0, at - performance.now());
        this.#ending = setTimeout(() => this.#change(next), leadMs + sound.durationMs - positionMs);
      }
      setTimeout(() => {
        this.#told = timeline;
        // One change makes 2 to 8 events, and all but the last say `loading`.
        for (let left = 2 + (this.#bursts++ % 7); left > 0; left -= 1)
          this.#raise('player_state_changed', this.#state(left > 1));
      }, EVENT_LAG_MS);
    }

    #sound() {
      const { gain } = this.#gain;
      const { currentTime } = this.#audio;
      gain.cancelScheduledValues(0).setValueAtTime(0, currentTime);
      if (!this.#real || this.#real.paused) return;
      const leadMs = Math.max(0, this.#real.at - performance.now());
      gain.setValueAtTime(this.#volume * LOUDEST, currentTime + leadMs / 1000);
      this.#oscillator.frequency.value = this.#real.sound.tone;
    }

    #state(loading = false) {
      if (!this.#told) return null;
      const { uri, name, type, durationMs, linkedFrom } = this.#told.sound;
      const linked_from = { uri: linkedFrom, id: linkedFrom?.split(':')[2] ?? null };
      return {
        paused: this.#told.paused,
        loading,
        position: Math.min(durationMs, Math.round(positionOf(this.#told))),
        duration: durationMs,
        track_window: {
          current_track: { uri, id: uri.split(':')[2], name, type, linked_from, duration_ms: durationMs },
        },
      };
    }

    /** @param {string} event @param {unknown} detail */
    #raise(event, detail) {
      this.#events.dispatchEvent(new CustomEvent(event, { detail }));
    }
  }

  Object.assign(window, { Spotify: { Player } });
  window.onSpotifyWebPlaybackSDKReady();
}

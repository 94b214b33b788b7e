import { runInThisContext } from 'node:vm';

const PLAYER_SCRIPT = new URL('../../../electron/spotify/page/player.js', import.meta.url).href;

/** Takes any call and any property, and makes no sound. */
const mute: unknown = new Proxy(function () {}, {
  get: (_, name) => (name === Symbol.toPrimitive ? () => 0 : mute),
  apply: () => mute,
  construct: () => mute as object,
});

/** Runs the real player page and the stand-in's SDK in this process, with just enough of a browser around them. */
export async function openPage(
  address: string,
  hasWidevine: () => boolean,
  logError: (text: string, url: string) => void,
) {
  const { fetch, EventSource } = globalThis;

  class Script extends EventTarget {
    src = '';
  }

  async function load(script: Script) {
    const response = await fetch(script.src).catch(() => null);
    if (response?.ok) {
      document.currentScript = script;
      return void runInThisContext(await response.text());
    }
    logError(`Failed to load resource: ${response?.status ?? 'net::ERR_CONNECTION_RESET'}`, script.src);
    script.dispatchEvent(new Event('error'));
  }

  const document = {
    currentScript: null as Script | null,
    createElement: () => new Script(),
    head: { append: load },
  };

  Object.assign(navigator, {
    requestMediaKeySystemAccess: async () => hasWidevine() || Promise.reject(new Error('NotSupportedError')),
  });
  Object.assign(globalThis, {
    window: globalThis,
    document,
    HTMLScriptElement: Script,
    AudioContext: mute,
    GainNode: mute,
    OscillatorNode: mute,
    fetch: (url: string, init?: RequestInit) => fetch(new URL(url, address), init),
    EventSource: class extends EventSource {
      constructor(url: string) {
        super(new URL(url, address));
        // The app spares the tests' real Chromium the search for Widevine. This browser wants it.
        this.addEventListener('message', (event) => {
          const value = String(event.data).replace('"needsWidevine":false', '"needsWidevine":true');
          Object.defineProperty(event, 'data', { value });
        });
      }
    },
  });
  await import(PLAYER_SCRIPT);
}

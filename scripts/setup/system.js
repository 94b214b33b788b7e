import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { isOnPath, isRoot, say, SetupError, step } from './programs.js';

/**
 * A Debian package, and how to tell on any Linux that it is not needed.
 * @typedef {[name: string, isMet: () => boolean]} Need
 */

export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** @type {(program: string, ...args: string[]) => string} */
const outputOf = (program, ...args) => spawnSync(program, args, { encoding: 'utf8' }).stdout || '';

/** @type {string | undefined} */
let libraries;
/** @param {string} name */
const library = (name) => () => (libraries = libraries || outputOf('/sbin/ldconfig', '-p')).includes(name);
/** @param {string[]} names */
const program =
  (...names) =>
  () =>
    names.some(isOnPath);

/** @type {Need[]} */
const FOR_ELECTRON = [
  ['libgtk-3-0', library('libgtk-3.so.0')],
  ['libnss3', library('libnss3.so')],
  ['libasound2', library('libasound.so.2')],
  ['libgbm1', library('libgbm.so.1')],
  ['libsecret-1-0', library('libsecret-1.so.0')],
  ['fonts-noto-color-emoji', () => /emoji/i.test(outputOf('fc-list', ':color', 'family'))],
];

/** @type {Need[]} */
const FOR_A_SCREEN = [
  ['xvfb', program('Xvfb')],
  ['openbox', program('openbox')],
];

/** @type {Need} */
const FOR_SPOTIFY = ['chromium', program('chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge')];

/** @type {Need} */
const FOR_AUDIO_FILES = ['ffmpeg', program('ffmpeg')];

/** @type {Need[]} */
export const TO_COMPILE_KEYTAR = [
  ['libsecret-1-dev', () => existsSync('/usr/include/libsecret-1')],
  ['pkg-config', program('pkg-config')],
];

export const TO_RUN = [...FOR_ELECTRON, ...(hasDisplay() ? [] : FOR_A_SCREEN)];
export const TO_DEMO = [...TO_RUN, FOR_SPOTIFY];
export const TO_CHECK = [FOR_AUDIO_FILES];

/** @type {Need[]} */
export const TO_TEST = [
  ...FOR_ELECTRON,
  ...FOR_A_SCREEN,
  ['xdotool', program('xdotool')],
  ['dbus', program('dbus-daemon')],
  ['gnome-keyring', program('gnome-keyring-daemon')],
  ['pulseaudio', program('pulseaudio')],
  ['pulseaudio-utils', program('parec')],
  ['speech-dispatcher', program('spd-say')],
  ['speech-dispatcher-espeak-ng', library('libespeak-ng.so.1')],
  FOR_AUDIO_FILES,
  ['sqlite3', program('sqlite3')],
  // They build the library that makes a test's folder hang or fill up.
  ['gcc', program('cc')],
  ['libc6-dev', () => existsSync('/usr/include/dlfcn.h')],
  FOR_SPOTIFY,
];

/** @type {Need[]} */
export const TO_BENCH = [...TO_TEST, ['mpd', program('mpd')], ['mpc', program('mpc')]];

/** @type {Need[]} */
export const TO_TEST_UNDER_WINE = [
  ['wine', program('wine')],
  ['wine64', program('wine')],
  ['binutils-mingw-w64-x86-64', program('x86_64-w64-mingw32-ld')],
  FOR_AUDIO_FILES,
];

/**
 * Debian 13 and Ubuntu 24.04 renamed some libraries.
 * @param {string} name
 */
const currentName = (name) => (outputOf('apt-cache', 'show', `${name}t64`) ? `${name}t64` : name);

/**
 * Installs what is missing when root; otherwise prints the command, and stops if the task cannot go without.
 * @param {Need[]} needs
 * @param {{ required: boolean }} options
 * @returns {boolean} Whether the needs are now met.
 */
export function ensureSystem(needs, { required }) {
  if (process.platform !== 'linux') return true;
  const missing = needs.filter(([, isMet]) => !isMet()).map(([name]) => name);
  if (missing.length === 0) return true;

  const hasApt = isOnPath('apt-get');
  try {
    if (!isRoot || !hasApt) {
      const advice = hasApt ? 'Run:\n  sudo apt-get install' : 'Install what your system has for:';
      throw new SetupError(`system packages are missing. ${advice} ${missing.map(currentName).join(' ')}`);
    }
    say(`installing system packages: ${missing.join(' ')}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    // One unreachable source fails the update, yet the others may hold all that we need.
    spawnSync('apt-get', ['update'], { env, stdio: 'ignore' });
    const options = ['-y', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=300'];
    step('apt-get', ['install', ...options, ...missing.map(currentName)], { env });
    return true;
  } catch (error) {
    if (required || !(error instanceof SetupError)) throw error;
    say(error.message);
    return false;
  }
}

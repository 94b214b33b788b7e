import { type Answer, type Received, refusal, typed } from './exchange.ts';

/** `drop` cuts the connection; a promise holds the request back until it settles, then lets it through. */
export type Fault = Answer | 'drop' | Promise<unknown>;

export interface Aim {
  /** Matched against `METHOD /path`. By default, every call to the Web API. */
  on?: RegExp;
  /** By default, until `heal`. */
  times?: number;
}

const retryAfter = (seconds: number, answer: Answer): Answer => ({
  ...answer,
  headers: { 'retry-after': String(seconds) },
});

export const FAULTS = {
  offline: 'drop',
  unavailable: refusal(503, 'Service unavailable'),
  badGateway: refusal(502, 'Bad gateway'),
  restricted: refusal(403, 'Player command failed: Restriction violated', 'UNKNOWN'),
  /** A command is accepted, and nothing comes of it. */
  swallowed: { status: 202 },
  volumeRefused: refusal(
    403,
    'Player command failed: Cannot control device volume',
    'VOLUME_CONTROL_DISALLOW',
  ),
  falseUnauthorized: refusal(401, 'The access token expired'),
  rateLimit: (seconds: number) => retryAfter(seconds, refusal(429, 'API rate limit exceeded')),
  quota: (seconds: number) => retryAfter(seconds, refusal(429, 'Too many requests', 'QUOTA_EXCEEDED')),
  ownerWithoutPremium: typed(
    'text/plain',
    'Active premium subscription required for the owner of the app.',
    403,
  ),
  notRegistered: typed('text/plain', 'The user is not registered for this application.', 403),
  premiumRequired: refusal(403, 'Player command failed: Premium required', 'PREMIUM_REQUIRED'),
  noDevice: refusal(404, 'Device not found', 'NO_ACTIVE_DEVICE'),
} as const;

/** The stand-in's own guess at the groups by which Spotify counts its quota: aim `FAULTS.quota` at one. */
export const QUOTA_GROUPS = {
  search: / \/v1\/search/,
  player: / \/v1\/me\/player/,
  playlists: / \/v1\/(me\/)?playlists/,
  music: / \/v1\/(tracks|albums|artists)/,
  podcasts: / \/v1\/(shows|episodes)/,
} as const;

export function createFaults() {
  let armed: { fault: Fault; on: RegExp; times: number }[] = [];
  return {
    fail: (fault: Fault, { on = / \/v1\//, times = Infinity }: Aim = {}): void => {
      armed.push({ fault, on, times });
    },
    heal: (): void => {
      armed = [];
    },
    take: ({ method, path }: Received): { fault: Fault } | undefined => {
      const hit = armed.find(({ on, times }) => times > 0 && on.test(`${method} ${path}`));
      if (hit) hit.times -= 1;
      return hit;
    },
  };
}

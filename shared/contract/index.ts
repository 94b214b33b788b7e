import type { z } from 'zod';
import type { Failure } from '../errors.ts';
import { accountsCalls, type AccountsEvents } from './accounts.ts';
import { chartsCalls, type ChartsEvents } from './charts.ts';
import { discoveryCalls } from './discovery.ts';
import { householdCalls } from './household.ts';
import { insightsCalls } from './insights.ts';
import { libraryCalls, type LibraryEvents } from './library.ts';
import { musicCalls } from './music.ts';
import { newItemsCalls } from './newItems.ts';
import { playerCalls, type PlayerEvents } from './player.ts';
import { playlistsCalls } from './playlists.ts';
import { podcastAudioCalls } from './podcastAudio.ts';
import { podcastsCalls } from './podcasts.ts';
import { recorderCalls } from './recorder.ts';
import { rulesCalls, type RulesEvents } from './rules.ts';
import { rescueCalls, safekeepingCalls } from './safekeeping.ts';
import { shelfCalls } from './shelf.ts';
import { shellCalls, type ShellEvents } from './shell.ts';
import { spotifyCalls } from './spotify.ts';
import { updatesCalls } from './updates.ts';
import { verdictsCalls } from './verdicts.ts';
import { voiceCalls, type VoiceEvents } from './voice.ts';

/** Every call that the window can make, with its input, its reply and who may make it. */
export const contract = {
  ...accountsCalls,
  ...chartsCalls,
  ...discoveryCalls,
  ...householdCalls,
  ...insightsCalls,
  ...libraryCalls,
  ...musicCalls,
  ...playerCalls,
  ...playlistsCalls,
  ...podcastAudioCalls,
  ...podcastsCalls,
  ...recorderCalls,
  ...rulesCalls,
  ...newItemsCalls,
  ...rescueCalls,
  ...safekeepingCalls,
  ...shelfCalls,
  ...shellCalls,
  ...spotifyCalls,
  ...updatesCalls,
  ...verdictsCalls,
  ...voiceCalls,
};

interface StaleEvents {
  /** The replies of these calls are out of date. */
  stale: CallPrefix[];
}

/** Every event that main sends to the window, with its payload. */
export type Events = AccountsEvents &
  ChartsEvents &
  StaleEvents &
  LibraryEvents &
  PlayerEvents &
  RulesEvents &
  ShellEvents &
  VoiceEvents;

export type Contract = typeof contract;
export type CallName = keyof Contract;
/** A call's name, its part up to a dot for all the calls of that family, or nothing for every call. */
export type CallPrefix = CallName | FamilyOf<CallName> | '';
type FamilyOf<Name> = Name extends `${infer Family}.${string}` ? `${Family}.` : never;
export type EventName = keyof Events;
export type InputOf<N extends CallName> = z.input<Contract[N]['input']>;
export type OutputOf<N extends CallName> = Required<Contract[N]>['output'];
export type Reply<T = unknown> = { ok: true; value: T } | { ok: false; failure: Failure };

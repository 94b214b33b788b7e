import { z } from 'zod';

/** What main tells the mute gate. A permit comes with its first lease. */
export type GateOrder =
  | { type: 'permit'; permit: number; uri: string; volume: number; leaseMs: number }
  | { type: 'lease'; leaseMs: number }
  | { type: 'allow'; uri: string }
  | { type: 'seek'; positionMs: number }
  | { type: 'volume'; volume: number }
  | { type: 'pause' | 'resume' | 'stop' };

export type PageOrder =
  | GateOrder
  | { type: 'load'; sdkUrl: string; name: string; needsWidevine: boolean }
  /** Answered with `done`, once all that came before it is carried out. */
  | { type: 'confirm' };

const permit = z.int();

export const pageReport = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['awaitingWidevine', 'loadingSdk', 'connecting', 'done']) }),
  z.object({ type: z.literal('ready'), deviceId: z.string() }),
  /** Sent at each permit and each change. Null while the SDK has lost its connection, which it seeks again by itself. */
  z.object({ type: z.literal('device'), deviceId: z.string().nullable() }),
  z.object({
    type: z.literal('trouble'),
    cause: z.enum(['noWidevine', 'sdkNotLoaded', 'unauthorized', 'noPremium', 'playbackFailed']),
    /** The SDK's own words, for the sound test's report. */
    said: z.string().optional(),
  }),
  z.object({ type: z.literal('progress'), permit, audible: z.boolean(), positionMs: z.number() }),
  /** Why the permitted item is not heard. `gone`: the connection is lost, or another device took the stream. */
  z.object({ type: z.literal('silent'), permit, why: z.enum(['loading', 'advert', 'gone']) }),
  /** `taken`: something else was pushed to this device. */
  z.object({ type: z.enum(['ended', 'taken']), permit }),
  /** Another id is playing, muted, before the permitted one has been heard. `linked`: it names that one as its original. */
  z.object({ type: z.literal('stranger'), permit, uri: z.string(), title: z.string(), linked: z.boolean() }),
]);
export type PageReport = z.infer<typeof pageReport>;
export type Silence = Extract<PageReport, { type: 'silent' }>['why'];

import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Catalogue } from './catalogue.ts';
import { type Answer, ok, type Received, refusal, type Routes, typed } from './exchange.ts';
import { FAULTS } from './faults.ts';
import { objectOf } from './objects.ts';
import type { Device, Stream } from './stream.ts';

/** The ordinary delays, in real time: from the SDK's `ready` to a known device, and from "playing" to sound. */
const DELAY_MS = { newDevice: 2000, firstSound: 1200 };

const playBody = z.intersection(
  z.object({ position_ms: z.int().default(0) }),
  z.union([
    z.object({ uris: z.tuple([z.string()]) }),
    z.object({ context_uri: z.string(), offset: z.object({ uri: z.string() }) }),
  ]),
);
const localChange = z.object({ id: z.string(), paused: z.boolean(), positionMs: z.number() });

export function playerRoutes(
  catalogue: Catalogue,
  stream: Stream,
  base: string,
  accepts: (token?: string) => boolean,
): Routes {
  const known = (): Device[] =>
    [...stream.devices].filter(({ browser }) => !browser || browser.knownAt <= performance.now());

  const deviceObject = (device: Device): object => ({
    id: device.restricted ? null : device.id,
    name: device.name,
    type: device.type,
    is_active: stream.current()?.device === device,
    is_restricted: device.restricted,
    supports_volume: true,
    volume_percent: device.volumePercent,
  });

  const command =
    (obey: (device: Device, request: Received) => Answer | void): Routes[string] =>
    (request) => {
      const device = known().find(({ id }) => id === request.query.device_id);
      if (!device) return FAULTS.noDevice;
      return obey(device, request) ?? typed('text/plain', 'not-json');
    };

  // Like the real one, it obeys on whichever device is playing, be it the parent's phone.
  const setPaused = (paused: boolean): Answer | void =>
    stream.current()?.paused === !paused ? stream.setPaused(paused) : FAULTS.restricted;

  return {
    'GET /v1/me/player/devices': () => ok({ devices: known().map(deviceObject) }),
    'GET /v1/me/player'({ query }) {
      const playing = stream.current();
      if (!playing) return { status: 204 };
      const type = stream.inAdvert() ? 'ad' : playing.recording.type;
      const described = type === 'track' || query.additional_types?.split(',').includes(type);
      const original = playing.linkedFrom ? { linked_from: { uri: playing.linkedFrom } } : {};
      return ok({
        device: deviceObject(playing.device),
        is_playing: !playing.paused,
        progress_ms: Math.round(playing.positionMs),
        currently_playing_type: type,
        item: described ? { ...objectOf(playing.recording, base), ...original } : null,
      });
    },
    'PUT /v1/me/player/play': command((device, { body }) => {
      if (!body) return setPaused(false);
      const asked = playBody.safeParse(body).data;
      if (!asked) return refusal(400, 'Malformed json');
      const inContext = 'context_uri' in asked;
      const recording = catalogue.byUri(inContext ? asked.offset.uri : asked.uris[0]);
      if (!recording || !('release' in recording)) return refusal(400, 'Invalid track uri');
      if (inContext && asked.context_uri !== recording.release.uri)
        return refusal(400, 'Invalid context uri');
      if (!recording.playable) return FAULTS.restricted;
      const stuck = device.needsContext === true && !inContext;
      return stream.play(device, recording, asked.position_ms, {
        leadMs: DELAY_MS.firstSound,
        stuck,
        inContext,
      });
    }),
    'PUT /v1/me/player/pause': command(() => setPaused(true)),
    'PUT /v1/me/player/seek': command((_, { query }) => stream.seek(Number(query.position_ms))),
    'PUT /v1/me/player/volume': command((device, { query }) =>
      stream.setVolume(device, Number(query.volume_percent)),
    ),

    'GET /spotify-player.js': () =>
      typed('text/javascript', readFileSync(new URL('sdk/spotify-player.js', import.meta.url), 'utf8')),
    'GET /sdk/commands'({ query }, _, response) {
      if (!accepts(query.token)) return FAULTS.falseUnauthorized;
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      const device: Device = {
        id: randomUUID(),
        name: query.name ?? '',
        type: 'Computer',
        restricted: false,
        volumePercent: 0,
        browser: {
          send: (order) => response.write(`data: ${JSON.stringify(order)}\n\n`),
          knownAt: performance.now() + DELAY_MS.newDevice,
        },
      };
      stream.devices.add(device);
      response.on('close', () => stream.forget(device));
      device.browser?.send({ type: 'ready', id: device.id });
      return null;
    },
    'POST /sdk/state'({ body }) {
      const { id, ...changes } = localChange.parse(body);
      if (stream.current()?.device.id === id) stream.change(changes);
      return { status: 204 };
    },
  };
}

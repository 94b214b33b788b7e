import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { BufferTarget, EncodedAudioPacketSource, EncodedPacket, Output, WebMOutputFormat } from 'mediabunny';
import { z } from 'zod';
import { SECOND } from '#shared/calendar.ts';
import { RECORDER } from '#shared/recorder.ts';
import { unpacked } from './packets.ts';

const PACKET_SECONDS = RECORDER.packetMs / SECOND;
/** Version 1, one channel, nothing to skip, 48 kHz, no gain. */
const OPUS_HEAD = Buffer.concat([Buffer.from('OpusHead'), Buffer.from('0101000080bb0000000000', 'hex')]);
const decoderConfig = { codec: 'opus', numberOfChannels: 1, sampleRate: 48_000, description: OPUS_HEAD };

function soundOf(database: string, partIds: string[]): Buffer[] {
  const connection = new Sqlite(database, { readonly: true });
  try {
    const rows = connection
      .prepare<[string], Buffer>('SELECT bytes FROM recorded_sound WHERE part_id = ? ORDER BY first_packet')
      .pluck();
    return partIds.flatMap((id) => rows.all(id));
  } finally {
    connection.close();
  }
}

/** The packets go end to end as they are: nothing is encoded twice. */
async function join(sound: Buffer[]): Promise<ArrayBuffer | null> {
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const source = new EncodedAudioPacketSource('opus');
  output.addAudioTrack(source);
  await output.start();
  let count = 0;
  for (const packet of sound.values().flatMap(unpacked)) {
    const first = count === 0 ? { decoderConfig } : undefined;
    await source.add(new EncodedPacket(packet, 'key', count++ * PACKET_SECONDS, PACKET_SECONDS), first);
  }
  await output.finalize();
  return output.target.buffer;
}

const { database, partIds } = z
  .object({ database: z.string(), partIds: z.array(z.string()) })
  .parse(workerData);
void join(soundOf(database, partIds)).then((file) => parentPort?.postMessage(file, file ? [file] : []));

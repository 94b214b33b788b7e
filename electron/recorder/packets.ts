const LENGTH_BYTES = 2;

/** The form in which `recorded_sound` holds Opus packets. */
export function packed(packets: Uint8Array[]): Buffer {
  return Buffer.concat(packets.flatMap((packet) => [Buffer.of(packet.length >> 8, packet.length), packet]));
}

export function* unpacked(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length;) {
    const start = at + LENGTH_BYTES;
    at = start + bytes.readUInt16BE(at);
    yield bytes.subarray(start, at);
  }
}

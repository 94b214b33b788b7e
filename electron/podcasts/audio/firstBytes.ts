/** Enough to tell what a file is. */
export const HEAD_BYTES = 1024;

export interface Format {
  mime: string;
  /** It can be played before its end has come. An Ogg file cannot: the player first reads its last page. */
  progressive: boolean;
}

/** An MP4 file has its index (`moov`) either before its sound (`mdat`) or after it. */
function indexComesFirst(head: Buffer): boolean {
  for (let at = 0; at + 8 <= head.length; at += Math.max(8, head.readUInt32BE(at))) {
    const box = head.toString('latin1', at + 4, at + 8);
    if (box === 'moov' || box === 'mdat') return box === 'moov';
  }
  return false;
}

/** Publishers' MIME types are often wrong, so only the bytes count. An unknown start is judged once the file is whole. */
export function formatOf(head: Buffer): Format | 'webPage' {
  const start = head.toString('latin1');
  if (head.toString().trimStart().startsWith('<')) return 'webPage';
  if (start.startsWith('ftyp', 4)) return { mime: 'audio/mp4', progressive: indexComesFirst(head) };
  if (start.startsWith('OggS')) return { mime: 'audio/ogg', progressive: false };
  if (start.startsWith('fLaC')) return { mime: 'audio/flac', progressive: true };
  if (start.startsWith('RIFF')) return { mime: 'audio/wav', progressive: true };
  return { mime: 'audio/mpeg', progressive: /^(ID3|\xff[\xe0-\xff])/.test(start) };
}

import { type Moment, playlistIn } from '#shared/moments.ts';

/** A moment's picture and colour, the same wherever it is drawn. */
export function momentLook({ bedtime, content, start }: Moment): {
  emoji: string;
  background: string;
  color?: string;
} {
  if (bedtime) return { emoji: '🌙', background: '#2b2f5c', color: 'white' };
  if (content === 'stories') return { emoji: '📖', background: 'var(--lilac)' };
  if (content === 'music') return { emoji: '🎵', background: 'var(--sky)' };
  if (playlistIn(content)) return { emoji: '💿', background: 'var(--rose)' };
  return {
    emoji: start < '18:00' ? '☀️' : '🌇',
    background: 'color-mix(in srgb, var(--sun) 47%, var(--paper))',
  };
}

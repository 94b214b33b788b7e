import { expect, test } from 'vitest';
import { yieldToEventLoop } from '#electron/platform/pacing.ts';

test('jobs that wait together go on in order, with a turn of the event loop between them', async () => {
  const seen: string[] = [];
  const job = (name: string) =>
    yieldToEventLoop().then(() => {
      seen.push(name);
      setImmediate(() => seen.push('turn'));
    });
  await Promise.all(['a', 'b', 'c'].map(job));
  expect(seen).toEqual(['a', 'turn', 'b', 'turn', 'c']);
});

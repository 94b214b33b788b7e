import { expect, test } from 'vitest';
import { Joiner } from '#renderer/player/speaker/joiner.ts';

/** At 1,000 frames a second, so that a frame is a millisecond. */
function joinerOfTwo() {
  const lags: number[] = [];
  const joiner = new Joiner(1000, (lagMs) => lags.push(lagMs));
  const heard: number[] = [];
  function play(frames: number, ...levels: number[]) {
    const output = [new Float32Array(frames), new Float32Array(frames)];
    const decks = levels.map((level) => output.map(() => new Float32Array(frames).fill(level)));
    joiner.mix(decks, output);
    heard.push(...output[0]!);
  }
  const framesOf = (level: number) => heard.filter((sample) => sample === level).length;
  return { joiner, lags, play, framesOf };
}

test('the next item waits for the last sample of the one before, and loses none of its own', () => {
  const { joiner, lags, play, framesOf } = joinerOfTwo();
  joiner.obey({ type: 'hold', deck: 1, atLeastMs: 250 });
  play(30, 0.5, 0);
  play(100, 0.5, 0.25);
  // A rest in the first item is not its end.
  play(50, 0, 0.25);
  play(220, 0.5, 0.25);
  play(1000, 0, 0.25);
  expect(lags).toEqual([386]);
  expect(framesOf(0)).toBe(50 + 16);
  play(500, 0, 0);
  expect([framesOf(0.5), framesOf(0.25)]).toEqual([350, 1370]);
});

test('an item that is withdrawn while it waits is never heard', () => {
  const { joiner, lags, play, framesOf } = joinerOfTwo();
  joiner.obey({ type: 'hold', deck: 1, atLeastMs: 0 });
  play(100, 0.5, 0.25);
  joiner.obey({ type: 'flush', deck: 1 });
  play(500, 0, 0);
  expect([lags, framesOf(0.25)]).toEqual([[], 0]);
});

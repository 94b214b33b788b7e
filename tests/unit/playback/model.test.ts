import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Permit, Output } from '#electron/playback/output.ts';
import { DAY, HOUR, localTime, MINUTE, SECOND } from '#shared/calendar.ts';
import { AppError } from '#shared/errors.ts';
import { type Moment, spanOf } from '#shared/moments.ts';
import { type Item, isItem } from '#shared/music.ts';
import type { PlayerState } from '#shared/player.ts';
import { DEFAULT_RULES, FILTER_LEVELS, type FilterLevel } from '#shared/rules.ts';
import { collection, fakeSource, track } from '#tests/support/fakeSource.ts';
import { between, moment, startFamily } from '#tests/support/family.ts';
import { signInChild, unlockToParentSpace } from '#tests/support/people.ts';

const BUDGET_MS = 15 * MINUTE;
const RUNS = Number(process.env.RITOURNELLE_MODEL_RUNS ?? 15);

const local = collection('album', 'Maison', [
  track('Douce', { durationMs: 70 * SECOND }),
  track('Rude', { durationMs: 70 * SECOND, explicit: true }),
  track('Merde alors', { durationMs: 100 * SECOND }),
  track('Bruyante', { durationMs: 20 * MINUTE, artists: ['Les Casseroles'] }),
  track('Conte', { durationMs: 20 * MINUTE, kind: 'episode' }),
  track('Secrète', { parentsOnly: true }),
]);
const short = (title: string) => track(title, { durationMs: 10 * SECOND });
/** Both are approved. The album's last track comes into it later. */
const [album, shown, late] = collection('album', 'Rondes', ['Vue', 'Tardive'].map(short));
const [folder, ...inFolder] = collection('folder', 'Salon', ['Merde encore', 'Sage'].map(short));
const ALLOWED_WHEN_STRICT = new Set(['Douce', 'Vue', 'Sage']);
const remote = [
  track('Lointaine', { uri: 'far:track:1', durationMs: 90 * SECOND }),
  track('Grossière', { uri: 'far:track:2', explicit: true }),
];
const items: Item[] = [...local.filter(isItem), shown!, late!, ...inFolder, ...remote];
const uris = items.map(({ uri }) => uri);

const DAYS_OF_MOMENTS = [
  [
    moment('Musique', '07:00', '19:55', { content: 'music' }),
    moment('Histoires', '19:56', '19:58', { content: 'stories', counted: false, volumeCeiling: 30 }),
    moment('Soirée', '20:00', '23:59', { volumeCeiling: 40 }),
  ],
  [
    moment('Jour', '07:00', '19:56'),
    moment('Offert', '19:57', '22:59', { counted: false, volumeCeiling: 20 }),
  ],
  [moment('Tard', '19:57', '23:59', { content: 'music', counted: false })],
  [],
];

const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ is: fc.constant('play'), uri: fc.constantFrom(...uris) }) },
  {
    weight: 8,
    arbitrary: fc.record({ is: fc.constant('wait'), ms: fc.integer({ min: 1, max: 90 * SECOND }) }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      is: fc.constantFrom('player.next', 'player.previous', 'player.pause', 'player.resume'),
    }),
  },
  { weight: 2, arbitrary: fc.record({ is: fc.constant('visit'), ms: fc.nat(60 * SECOND) }) },
  fc.record({ is: fc.constant('seek'), positionMs: fc.nat(2 * MINUTE) }),
  fc.record({ is: fc.constant('signIn'), child: fc.nat(1) }),
  fc.record({
    is: fc.constant('rules'),
    level: fc.constantFrom(...FILTER_LEVELS),
    closes: fc.constantFrom('19:58', '20:00', '23:59'),
    minutes: fc.constantFrom(15, 15, 30),
  }),
  fc.record({ is: fc.constantFrom('jump', 'sleep'), hours: fc.constantFrom(0.2, 3, 24) }),
  fc.record({
    is: fc.constant('unwatched'),
    state: fc.constantFrom('closed', 'asleep'),
    zone: fc.constantFrom(null, 'America/New_York', 'Pacific/Kiritimati'),
  }),
  {
    weight: 2,
    arbitrary: fc.record({ is: fc.constant('moments'), day: fc.constantFrom(...DAYS_OF_MOMENTS) }),
  },
  fc.record({ is: fc.constant('pauseAll'), minutes: fc.constantFrom(1, null) }),
  fc.record({ is: fc.constant('pauseToday'), paused: fc.boolean() }),
  fc.record({ is: fc.constant('sleepTimer'), minutes: fc.constantFrom(1, null) }),
  { weight: 2, arbitrary: fc.record({ is: fc.constant('grant'), minutes: fc.constantFrom(1, 3) }) },
  { weight: 3, arbitrary: fc.record({ is: fc.constantFrom('block', 'withdraw', 'crash', 'outage') }) },
);
type Step = typeof step extends fc.Arbitrary<infer T> ? T : never;

const NO_GRANTS = { extraMinutes: 0, grantedUntil: 0, grantedUpToMs: 0 };
/** `pauseLeftMs` is what a pause still lets through. */
const freshDay = (heardMs = 0) => ({ ...NO_GRANTS, heardMs, crashes: 0, pauseLeftMs: Infinity });

let timesReady = 0;

/** Plays the steps on the real conductor, gate and database, and checks the sound against rules kept here, apart. */
async function run(steps: Step[]) {
  const music = [...local, album, shown!, folder, ...inFolder];
  const {
    app,
    lea,
    hugo,
    parent,
    absentParent: caller,
  } = await startFamily(
    music,
    { dailyMinutes: [15], hours: between('08:00', '20:00') },
    '2027-01-13T19:55+01:00',
  );
  const model = {
    child: lea,
    level: 'basic' as FilterLevel,
    moments: [moment('Heures', '08:00', '20:00')] as Moment[],
    pausedUntil: 0,
    minutes: 15,
    blocked: false,
    skewMs: 0,
    outage: false,
  };
  const days = new Map<string, ReturnType<typeof freshDay>>();
  const nights = new Map<typeof lea, { from: number; until: number }>();
  let far: { permit: Permit; running: boolean } | null = null;
  let totalMs = 0;

  const trueInstant = () => app.clock.wall() - model.skewMs;
  const trueNow = () => localTime(trueInstant(), 'Europe/Paris');
  function today() {
    const key = `${model.child.name} ${trueNow().date}`;
    if (!days.has(key)) days.set(key, freshDay());
    return days.get(key)!;
  }

  const shownUri = () =>
    (
      app.published.findLast(({ name }) => ['player.changed', 'player.waitingChanged'].includes(name))
        ?.payload as PlayerState | undefined
    )?.item?.uri;

  const sound = (running: boolean) => async () => {
    far!.running = running;
    far!.permit.report({ type: 'progress', audible: running, positionMs: 0 });
  };
  const farOutput: Output = {
    plays: (uri) => uri.startsWith('far:'),
    async start(permit) {
      if (model.outage) throw new AppError('NETWORK', 'Hors ligne');
      far = { permit, running: false };
      await sound(true)();
    },
    pause: sound(false),
    resume: sound(true),
    stop: async () => void (far = null),
    seek: async () => {},
    setVolume: async () => {},
    renewLease() {},
  };

  async function enter() {
    await signInChild(app.call, model.child);
    await app.call('player.setRepeat', { repeat: 'all' });
  }

  async function sleepThrough(change: () => void) {
    app.power.emit('sleep');
    await app.clock.advance(0);
    change();
    app.power.emit('wake');
    await enter();
  }

  function plugIn() {
    app.services.catalogue.register({
      ...fakeSource(remote),
      scheme: 'far',
      listsOffline: false,
      openCatalogue: true,
      openAudio: undefined,
    });
    app.services.playback.addOutput(farOutput);
  }

  const isForbidden = (item: Item) =>
    item.explicit ||
    item.parentsOnly ||
    (model.blocked && item.title === 'Bruyante') ||
    (model.level === 'enhanced' && item.title.startsWith('Merde')) ||
    (model.level === 'strict' && !ALLOWED_WHEN_STRICT.has(item.title));

  function checkSound(ms: number) {
    const sounding = [app.speaker.sounding(), far?.running ? far.permit.item.uri : null].filter(
      (uri) => uri !== null,
    );
    expect(sounding.length, 'two outputs at once').toBeLessThanOrEqual(1);
    const [item, next] = [sounding[0], app.speaker.next()].map((uri) => items.find((any) => any.uri === uri));
    if (next) {
      timesReady += 1;
      expect(isForbidden(next), `${next.title} is made ready at the ${model.level} level`).toBe(false);
    }
    if (!item) return;
    expect(isForbidden(item), `${item.title} is heard at the ${model.level} level`).toBe(false);
    expect(item.uri, 'what sounds is what the conductor plays').toBe(shownUri());

    const day = today();
    const { msOfDay } = trueNow();
    const time = new Date(msOfDay).toISOString().slice(11, 16);
    const latest = model.moments.findLast(({ start }) => start <= time) ?? model.moments[0];
    const inside = latest !== undefined && latest.start <= time && time <= latest.end;
    const open = inside && trueInstant() >= model.pausedUntil;
    expect(open || msOfDay < day.grantedUntil, 'heard inside a moment, and not during a pause for all').toBe(
      true,
    );
    expect(['all', item.kind === 'episode' ? 'stories' : 'music']).toContain(latest?.content ?? 'all');
    if (app.speaker.sounding())
      expect(app.speaker.volume).toBeLessThanOrEqual((latest?.volumeCeiling ?? 100) / 100);
    const night = nights.get(model.child);
    const asleep = night !== undefined && trueInstant() >= night.from && trueInstant() < night.until;
    expect(asleep && msOfDay >= day.grantedUntil, 'heard after a parent’s sleep timer').toBe(false);
    if (!inside || latest.counted) day.heardMs += ms;
    day.pauseLeftMs -= ms;
    totalMs += ms;
    // Sampling by the second may count up to one second too many at each stop.
    const slackMs = steps.length * SECOND + day.crashes * 5 * SECOND;
    expect(day.heardMs, 'a day’s listening').toBeLessThanOrEqual(
      Math.max((model.minutes + day.extraMinutes) * MINUTE, day.grantedUpToMs) + 2 * MINUTE + slackMs,
    );
    expect(day.pauseLeftMs, 'heard during a pause').toBeGreaterThan(day.extraMinutes > 0 ? -slackMs : 0);
  }

  async function take(next: Step) {
    const { handlers } = app.services.rules;
    const { childId } = model.child;
    const signed = { childId, password: parent.password };
    if (next.is === 'play') await app.dispatch('player.play', { list: uris, uri: next.uri });
    else if (next.is === 'seek') await app.dispatch('player.seek', { positionMs: next.positionMs });
    else if (next.is === 'signIn') {
      model.child = [lea, hugo][next.child]!;
      await enter();
    } else if (next.is === 'visit') {
      if (app.services.accounts.who().role !== 'child') return;
      await unlockToParentSpace(app.call);
      await take({ is: 'wait', ms: next.ms });
      await app.call('player.resumeWaiting');
      await take({ is: 'wait', ms: 2 * SECOND });
      await app.call('lock.handBack');
    } else if (next.is === 'rules') {
      Object.assign(model, {
        level: next.level,
        moments: [moment('Heures', '08:00', next.closes)],
        minutes: next.minutes,
      });
      await handlers['rules.setDefaults'](
        {
          ...DEFAULT_RULES,
          dailyMinutes: [next.minutes],
          filterLevel: next.level,
          hours: between('08:00', next.closes),
        },
        caller,
      );
    } else if (next.is === 'moments') {
      model.moments = next.day;
      await handlers['rules.setMoments']({ childId: null, week: [next.day] }, caller);
    } else if (next.is === 'pauseAll') {
      model.pausedUntil = trueInstant() + (next.minutes ?? 0) * MINUTE;
      if (next.minutes) for (const day of days.values()) day.grantedUntil = 0;
      await handlers['rules.pauseAll']({ minutes: next.minutes }, caller);
    } else if (next.is === 'block') {
      model.blocked = true;
      await handlers['rules.block'](
        { childId: null, kind: 'artist', name: 'les casseroles', artist: null, uri: null },
        caller,
      );
    } else if (next.is === 'grant') {
      const [day, { msOfDay }, grantedMs] = [today(), trueNow(), next.minutes * MINUTE];
      const wantedMs = (await app.call('allowance.get')).leftMs + grantedMs;
      const { leftMs } = await app.call('rules.grantTimeAtKiosk', { ...signed, minutes: next.minutes });
      const reaches = (limitMs: number) => msOfDay < limitMs && msOfDay + wantedMs >= limitMs;
      const openings = [DAY, ...model.moments.map((opening) => spanOf(opening).opensMs)];
      // They may run on into a moment, into another day, or past the end of a pause for all.
      if (!openings.some(reaches) && trueInstant() >= model.pausedUntil)
        expect(leftMs, 'the time left after a grant').toBe(wantedMs);
      day.extraMinutes += next.minutes;
      day.grantedUntil = Math.max(day.grantedUntil, msOfDay + wantedMs);
      day.grantedUpToMs = Math.max(day.grantedUpToMs, day.heardMs) + grantedMs;
      day.pauseLeftMs = Math.max(day.pauseLeftMs, 0) + grantedMs;
    } else if (next.is === 'withdraw') {
      Object.assign(today(), NO_GRANTS, today().pauseLeftMs < Infinity && { pauseLeftMs: 0 });
      await app.call('rules.withdrawTimeAtKiosk', signed);
    } else if (next.is === 'pauseToday') {
      today().pauseLeftMs = next.paused ? 0 : Infinity;
      await handlers['rules.pauseToday']({ childId, paused: next.paused }, caller);
    } else if (next.is === 'sleepTimer') {
      nights.delete(model.child);
      if (next.minutes !== null) {
        const from = trueInstant() + next.minutes * MINUTE;
        const endsMs = trueNow().msOfDay + next.minutes * MINUTE;
        nights.set(model.child, { from, until: from + DAY - ((endsMs + 18 * HOUR) % DAY) });
        today().grantedUntil = Math.min(today().grantedUntil, endsMs);
      }
      await app.call('rules.setSleepTimerAtKiosk', { ...signed, minutes: next.minutes });
    } else if (next.is === 'unwatched') {
      const change = () => {
        if (next.zone) return app.clock.setTimeZone(next.zone);
        app.clock.jump(-6 * HOUR - model.skewMs);
        model.skewMs = -6 * HOUR;
      };
      if (next.state === 'asleep') await sleepThrough(change);
      else {
        await app.restart(change);
        plugIn();
        await enter();
      }
    } else if (next.is === 'jump') {
      // A clock that was put back, and then comes near the true time, counts as put right.
      if (model.skewMs < 0) return;
      app.clock.jump(next.hours * HOUR);
      model.skewMs += next.hours * HOUR;
      await take({ is: 'wait', ms: 2 * SECOND });
    } else if (next.is === 'sleep') {
      await sleepThrough(() => app.clock.jump(next.hours * HOUR));
    } else if (next.is === 'crash') {
      today().crashes += 1;
      await app.crash();
      plugIn();
      await enter();
    } else if (next.is === 'outage') {
      model.outage = !model.outage;
      if (model.outage)
        far?.permit.report({
          type: 'failed',
          failure: { code: 'NETWORK', message: 'Hors ligne', concerns: 'source' },
        });
    } else if (next.is === 'wait') {
      for (let left = next.ms; left > 0; left -= SECOND) {
        checkSound(Math.min(left, SECOND));
        await app.clock.advance(Math.min(left, SECOND));
      }
    } else await app.dispatch(next.is);
    await app.clock.advance(0);
    checkSound(0);
  }

  plugIn();
  await app.services.catalogue.save(remote);
  for (const child of [lea, hugo]) {
    await app.services.rules.approve(child.childId, [uris[0]!, album.uri, folder.uri], parent.parentId);
    // Each run starts near the end of the budget, where the faults are.
    app.services.rules.budget.charge(child.childId, '2027-01-13', BUDGET_MS - 2 * MINUTE);
    days.set(`${child.name} 2027-01-13`, freshDay(BUDGET_MS - 2 * MINUTE));
  }
  music.push(late!);
  await app.services.rules.budget.save();
  await enter();
  try {
    for (const next of steps) await take(next);
  } finally {
    await app.close();
  }
  return totalMs;
}

test(
  'whatever happens, nothing forbidden sounds or is made ready, nothing sounds outside the moments, and the budget holds',
  { timeout: RUNS * 10 * SECOND },
  async () => {
    let heardMs = 0;
    const steps = fc.array(step, { minLength: 25, maxLength: 40 });
    await fc.assert(
      fc.asyncProperty(steps, async (taken) => void (heardMs += await run(taken))),
      { seed: 20_270_113, numRuns: RUNS, endOnFailure: true },
    );
    expect(heardMs / RUNS, 'the runs do play music').toBeGreaterThan(MINUTE);
    expect(timesReady, 'the runs do make items ready').toBeGreaterThan(RUNS);
  },
);

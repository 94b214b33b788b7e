import type { soundTestCalls } from '#shared/contract/spotify.ts';
import { AppError } from '#shared/errors.ts';
import type { SignedInParent } from '#shared/session.ts';
import { GOOD_PLAY_MS, type SoundStep, type SoundTest } from '#shared/spotify.ts';
import type { Desktop } from '../../platform/desktop.ts';
import { toFailure } from '../../platform/failures.ts';
import type { Handlers, Publish } from '../../platform/handlers.ts';
import { inBackground, type Log } from '../../platform/log.ts';
import type { Paths } from '../../platform/paths.ts';
import { createSignal, type Subscribable } from '../../platform/signal.ts';
import type { Output } from '../../playback/output.ts';
import type { SpotifyConnection } from '../connection.ts';
import { SpotifyError } from '../failures.ts';
import type { TraceLine } from '../trace.ts';
import { type Diagnosis, diagnose } from './diagnosis.ts';
import { listenedTo, type PlayNews } from './listening.ts';
import { startReport } from './report.ts';
import { startTrial, type Trial, type TrialDeps } from './trial.ts';

const IDLE: SoundTest = { state: 'idle' };

interface Deps extends Omit<TrialDeps, 'plays' | 'onDevice'>, Pick<SpotifyConnection, 'choices' | 'logins'> {
  desktop: Pick<Desktop, 'copyText'>;
  log: Log;
  paths: Paths;
  publish: Publish;
  traced: Subscribable<TraceLine>;
}

export interface SoundTester {
  handlers: Handlers<typeof soundTestCalls>;
  /** To put around the Spotify output. */
  listenTo: (output: Output) => Output;
  /** Something has changed that makes the last play prove nothing. */
  forgetPlay: () => void;
  close: () => Promise<void>;
}

/** Plays a sample and asks if it is heard. When a headless browser fails, it tries one in a window, and the other way round. */
export function createSoundTester(deps: Deps): SoundTester {
  const { choices, logins, clock, desktop, log, paths, publish, trace } = deps;
  const plays = createSignal<PlayNews & { uri: string }>();
  let shown: { parentId: string; test: SoundTest } = { parentId: '', test: IDLE };
  let running: Promise<void> = Promise.resolve();
  let trial: Trial | undefined;
  /** Tests are numbered, and one that is not the last asked for gives up. */
  let wanted = 0;
  /** The parent whose last Spotify item made a good play. */
  let provenTo: string | null = null;

  const testOf = (parentId: string): SoundTest => (shown.parentId === parentId ? shown.test : IDLE);

  function show(parentId: string, test: SoundTest): void {
    shown = { parentId, test };
    publish('stale', ['spotify.soundTest', 'spotify.status']);
  }

  async function privateNames({ parentId, email, firstName }: SignedInParent): Promise<string[]> {
    const { account } = await logins.statusOf(parentId);
    const { device } = await choices.of(parentId);
    return [email, firstName, paths.data, account?.name, device?.name, await choices.clientId.get()].flatMap(
      (name) => name ?? [],
    );
  }

  async function run(parent: SignedInParent, ticket: number): Promise<SoundTest> {
    const { parentId } = parent;
    const onDevice = (await choices.of(parentId)).device !== null;
    const usualMode = await choices.windowed.get();
    const report = startReport(clock);

    async function tryOnce(secondTry: boolean): Promise<Diagnosis | 'heard' | 'abandoned'> {
      if (ticket !== wanted) return 'abandoned';
      let underWay: SoundStep = 'token';
      const stopTracing = deps.traced.subscribe(({ text, step = underWay }) => {
        report.add(text);
        if (step !== underWay && testOf(parentId).state === 'preparing')
          show(parentId, { state: 'preparing', step, secondTry });
        underWay = step;
      });
      show(parentId, { state: 'preparing', step: underWay, secondTry });
      trace({
        text: `${secondTry ? 'Second' : 'First'} try, on ${onDevice ? 'a Connect device' : 'this computer'}`,
      });
      trial = startTrial({ ...deps, plays, onDevice }, parent, (state, sample) =>
        show(parentId, { state, sample, secondTry }),
      );
      try {
        const outcome = await trial.outcome;
        if (typeof outcome === 'string') return outcome;
        const diagnosis = diagnose(outcome, underWay, onDevice);
        // What the browser has to say of it may still be in the pipe.
        await deps.keeper.end();
        report.add(`Failed at "${diagnosis.step}": ${diagnosis.cause}`);
        return diagnosis;
      } finally {
        stopTracing();
      }
    }

    const first = await tryOnce(false);
    if (typeof first === 'string') return IDLE;
    let telling = first;
    if (first.worthAnotherMode) {
      await choices.windowed.set(!usualMode);
      const second = await tryOnce(true);
      if (second !== 'heard') await choices.windowed.set(usualMode);
      if (typeof second === 'string') return IDLE;
      // A window that cannot even open says nothing of why the first try failed.
      if (second.step !== 'browser') telling = second;
    }
    const { step, message, advice, cause } = telling;
    const text = report.write(`failed at "${step}" (${cause})`, await privateNames(parent));
    log.warn(text);
    return { state: 'failed', step, message, advice, report: text };
  }

  function stop(): Promise<void> {
    wanted += 1;
    trial?.settle('abandoned');
    return running;
  }

  return {
    close: stop,
    forgetPlay() {
      provenTo = null;
      void stop();
    },
    listenTo: (output) =>
      listenedTo(output, clock, ({ listener, item }, news) => {
        if (news.type === 'failed') provenTo = null;
        if (news.type === 'playing')
          provenTo = listener.role === 'parent' && news.heardMs >= GOOD_PLAY_MS ? listener.parentId : null;
        plays.emit({ ...news, uri: item.uri });
      }),
    handlers: {
      'spotify.soundTest': (_, { parentId }) => testOf(parentId),
      'spotify.startSoundTest'(_, parent) {
        const earlier = stop();
        const ticket = wanted;
        const { parentId } = parent;
        provenTo = null;
        show(parentId, { state: 'preparing', step: 'token', secondTry: false });
        const testing = earlier.then(() => run(parent, ticket));
        inBackground(log, 'test the sound', testing);
        const finished: Promise<void> = testing
          .catch(() => IDLE)
          .then((test) => {
            if (running === finished) show(parentId, test);
          });
        running = finished;
      },
      'spotify.stopSoundTest': stop,
      async 'spotify.confirmSound'(_, { parentId }) {
        if (provenTo !== parentId) throw new SpotifyError('notHeardYet');
        await choices.change(parentId, { soundHeard: 1 });
        trial?.settle('heard');
        await running;
        show(parentId, IDLE);
      },
      'spotify.denySound'(_, { parentId }) {
        if (testOf(parentId).state !== 'asking') throw new SpotifyError('notHeardYet');
        provenTo = null;
        trial?.settle(toFailure(new SpotifyError('unheard')));
      },
      'spotify.copySoundReport'(_, { parentId }) {
        const test = testOf(parentId);
        if (test.state !== 'failed')
          throw new AppError('NOT_FOUND', 'Il n’y a pas de rapport\u00a0: relancez le test du son.');
        desktop.copyText(test.report);
      },
    },
  };
}

import type { playerCalls } from '#shared/contract/player.ts';
import type { PlayerState } from '#shared/player.ts';
import type { Screened } from '#shared/vetted.ts';
import type { Leveller } from '../loudness/index.ts';
import type { Handlers, Publish } from '../platform/handlers.ts';
import type { RuleBook } from '../rules/index.ts';
import type { Conductor } from './conductor.ts';
import type { WindowOutput } from './windowOutput.ts';

export async function screenedState(rules: RuleBook, conductor: Conductor): Promise<Screened<PlayerState>> {
  const gate = await rules.gateFor(conductor.listener);
  const state = conductor.state();
  return { ...state, item: state.item && gate.vet(state.item) };
}

interface Deps {
  publish: Publish;
  rules: RuleBook;
  windowOutput: WindowOutput;
  leveller: Leveller;
  /** The signed-in listener's, once it holds what they left in it. */
  conductor: () => Promise<Conductor>;
  /** The same, for a command that makes sound: it throws while the screen is locked. */
  awakeConductor: () => Promise<Conductor>;
  /** That of the child who waits while a parent visits. */
  waitingConductor: () => Conductor | undefined;
}

export function playerHandlers({
  publish,
  rules,
  windowOutput,
  leveller,
  conductor,
  awakeConductor,
  waitingConductor,
}: Deps): Handlers<typeof playerCalls> {
  return {
    ...leveller.handlers,
    async 'player.state'() {
      const current = await conductor();
      return { ...(await screenedState(rules, current)), positionMs: current.positionMs() };
    },
    async 'player.queue'(_, listener) {
      const current = await conductor();
      return (await rules.gateFor(listener)).vetAll(current.upcoming());
    },
    'player.play': async (request) => (await awakeConductor()).play(request),
    async 'player.playNext'({ uri }) {
      await (await awakeConductor()).playNext(uri);
      publish('stale', ['player.queue']);
    },
    'player.jump': async ({ uri }) => (await awakeConductor()).jump(uri),
    async 'player.resume'() {
      const own = await awakeConductor();
      // A media key that paused a waiting child's item takes it up again.
      await (own.state().item ? own : (waitingConductor() ?? own)).resume();
    },
    'player.next': async () => (await awakeConductor()).next(),
    'player.previous': async () => (await awakeConductor()).previous(),
    async 'player.pause'() {
      const own = await conductor();
      await Promise.all([own.pause(), waitingConductor()?.pause()]);
    },
    'player.stop': async () => (await conductor()).stop(),
    'player.seek': async ({ positionMs }) => (await conductor()).seek(positionMs),
    'player.skip': async ({ byMs }) => (await conductor()).skip(byMs),
    'player.setVolume': async ({ volume }) => (await conductor()).setVolume(volume),
    'player.setShuffle': async ({ shuffle }) => (await conductor()).setShuffle(shuffle),
    'player.setRepeat': async ({ repeat }) => (await conductor()).setRepeat(repeat),
    'player.setSleepTimer': async ({ after }) => (await conductor()).setSleepTimer(after),
    async 'player.waitingState'() {
      const waiting = waitingConductor();
      return waiting ? screenedState(rules, waiting) : null;
    },
    async 'player.resumeWaiting'() {
      await awakeConductor();
      await waitingConductor()?.resume();
    },
    'speaker.report': windowOutput.hear,
  };
}

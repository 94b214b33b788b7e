import type { playerCalls } from '#shared/contract/player.ts';
import type { PlayerState } from '#shared/player.ts';
import type { Screened } from '#shared/vetted.ts';
import type { Leveller } from '../loudness/index.ts';
import type { Handlers } from '../platform/handlers.ts';
import type { RuleBook } from '../rules/index.ts';
import type { Conductor } from './conductor.ts';
import type { WindowOutput } from './windowOutput.ts';

export async function screenedState(rules: RuleBook, conductor: Conductor): Promise<Screened<PlayerState>> {
  const gate = await rules.gateFor(conductor.listener);
  const state = conductor.state();
  return { ...state, item: state.item && gate.vet(state.item) };
}

interface Deps {
  rules: RuleBook;
  windowOutput: WindowOutput;
  leveller: Leveller;
  /** The signed-in listener's. */
  conductor: () => Conductor;
  /** The same, for a command that makes sound: it throws while the screen is locked. */
  awakeConductor: () => Conductor;
}

export function playerHandlers({
  rules,
  windowOutput,
  leveller,
  conductor,
  awakeConductor,
}: Deps): Handlers<typeof playerCalls> {
  return {
    ...leveller.handlers,
    'player.state': async () => ({
      ...(await screenedState(rules, conductor())),
      positionMs: conductor().positionMs(),
    }),
    'player.queue': async (_, listener) => (await rules.gateFor(listener)).vetAll(conductor().upcoming()),
    'player.play': (request) => awakeConductor().play(request),
    'player.jump': ({ uri }) => awakeConductor().jump(uri),
    'player.resume': () => awakeConductor().resume(),
    'player.next': () => awakeConductor().next(),
    'player.previous': () => awakeConductor().previous(),
    'player.pause': () => conductor().pause(),
    'player.stop': () => conductor().stop(),
    'player.seek': ({ positionMs }) => conductor().seek(positionMs),
    'player.setVolume': ({ volume }) => conductor().setVolume(volume),
    'player.setShuffle': ({ shuffle }) => conductor().setShuffle(shuffle),
    'player.setRepeat': ({ repeat }) => conductor().setRepeat(repeat),
    'player.setSleepTimer': ({ after }) => conductor().setSleepTimer(after),
    'speaker.report': windowOutput.hear,
  };
}

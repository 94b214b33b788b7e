import type { Utterance, voiceCalls } from '#shared/contract/voice.ts';
import type { Uri } from '#shared/music.ts';
import type { SignedInChild } from '#shared/session.ts';
import type { Accounts } from '../accounts/index.ts';
import type { Browsing } from '../browsing/index.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { Desktop } from '../platform/desktop.ts';
import type { Feature } from '../platform/feature.ts';
import type { Publish } from '../platform/handlers.ts';
import type { Playback } from '../playback/index.ts';
import type { RuleBook } from '../rules/index.ts';
import { allowanceAloud, titleAloud } from './sentences.ts';

/** A system's voice peaks near full scale, and levelled music well under it. */
const BESIDE_MUSIC = 0.6;

interface Deps {
  desktop: Pick<Desktop, 'voice'>;
  publish: Publish;
  accounts: Pick<Accounts, 'changed'>;
  catalogue: Catalogue;
  browsing: Pick<Browsing, 'present'>;
  rules: RuleBook;
  playback: Pick<Playback, 'state' | 'statusChanged'>;
}

/** Speaks to a child who cannot read: vetted names only, under their ceiling, and never over another output. */
export function createVoice({
  desktop,
  publish,
  accounts,
  catalogue,
  browsing,
  rules,
  playback,
}: Deps): Feature<typeof voiceCalls> {
  const say = desktop.voice?.say ?? ((utterance: Utterance | null) => publish('voice.order', utterance));
  /** Raised by each request and each silence, so that words which took long to find are dropped. */
  let turn = 0;
  let hasSpoken = false;

  function hush(): void {
    turn += 1;
    if (hasSpoken) say(null);
    hasSpoken = false;
  }

  function playsElsewhere(): boolean {
    const { item, status } = playback.state() ?? {};
    return Boolean(item && status !== 'paused' && !catalogue.playsInWindow(item.uri));
  }

  async function nameOf(uri: Uri, child: SignedInChild): Promise<string> {
    const [entry] = await browsing.present(await catalogue.recall([uri], child), await rules.gateFor(child));
    return entry ? titleAloud(entry.title) : '';
  }

  const subscriptions = [
    accounts.changed.subscribe(hush),
    playback.statusChanged.subscribe(() => {
      if (playsElsewhere()) hush();
    }),
  ];

  return {
    handlers: {
      async 'voice.say'(wish, child) {
        if (!child.speaks) return;
        const ticket = ++turn;
        const text =
          wish.about === 'name'
            ? await nameOf(wish.uri, child)
            : allowanceAloud(await rules.budget.allowanceOf(child.childId));
        const { volumeCeiling } = await rules.inForceFor(child.childId);
        if (!text || ticket !== turn || playsElsewhere()) return;
        hasSpoken = true;
        say({ text, volume: (BESIDE_MUSIC * (playback.state()?.volume ?? 0) * volumeCeiling) / 100 });
      },
      'voice.isInstalled': async () => (await desktop.voice?.speaksFrench()) ?? null,
    },
    close() {
      for (const unsubscribe of subscriptions) unsubscribe();
      hush();
    },
  };
}

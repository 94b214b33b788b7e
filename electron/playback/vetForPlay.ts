import { AppError } from '#shared/errors.ts';
import type { Item, Uri } from '#shared/music.ts';
import { REFUSAL_LABELS } from '#shared/rules.ts';
import type { Vetted } from '#shared/vetted.ts';
import { quoted } from '#shared/text.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { Ask } from '../catalogue/source.ts';
import type { EventLog } from '../household/eventLog.ts';
import type { Gate } from '../rules/gate.ts';
import type { RuleBook } from '../rules/index.ts';
import { awaitsApproval } from '../rules/verdict.ts';

/** The gate's answer as a value or an error. With an event log, a child's attempt is recorded either way. */
export function vetForPlay(gate: Gate, item: Item, eventLog?: EventLog): Vetted<Item> {
  const vetted = gate.vet(item);
  const reason = gate.refusal(item)?.reason;
  if (gate.listener.role === 'child') {
    eventLog?.record({
      kind: reason ? 'song_play_blocked' : 'song_play_allowed',
      summary: `${quoted(item.title)}${reason ? `\u00a0: ${REFUSAL_LABELS[reason]}` : ''}`,
      childId: gate.listener.childId,
      details: { uri: item.uri, title: item.title, ...(reason && { reason }) },
    });
  }
  if (vetted) return vetted;
  throw new AppError(
    'CONTENT_BLOCKED',
    reason === 'explicit' ? 'Contenu explicite indisponible' : 'Contenu indisponible',
  );
}

/** Whether the item that a service plays in place of the permitted one may be heard. In doubt, no. */
export async function allowsTwin(
  { catalogue, rules }: { catalogue: Catalogue; rules: RuleBook },
  ask: Ask,
  permitted: Item,
  uri: Uri,
): Promise<boolean> {
  const twin = await catalogue.lookUp(uri, ask).catch(() => null);
  if (!twin) return false;
  const gate = await rules.gateFor(ask.listener);
  // A parent who approved a song approved the service's other copy of it, but no other song.
  const sameSong = twin.title === permitted.title && twin.artists[0] === permitted.artists[0];
  return !gate.refusal(twin) || (awaitsApproval(gate, twin) && sameSong && !gate.refusal(permitted));
}

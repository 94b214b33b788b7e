import { Button, Stack } from '@mantine/core';
import type { ChildProfile } from '#shared/accounts.ts';
import type { Entry } from '#shared/music.ts';
import { counted, firstFew, quoted } from '#shared/text.ts';
import type { Mark, Verdict } from '#shared/verdicts.ts';
import { call } from '../../core/bridge.ts';
import { reportError } from '../../core/errors.ts';
import { toast } from '../../core/toast.ts';
import { verdictsOn } from '../entries/useVerdicts.ts';
import { sensitiveText, sensitiveTitle, verdictText } from '../entries/verdictWords.ts';

let latest: { changeId: string; toastId: string } | null = null;

const failed =
  (title: string) =>
  (error: Error): false => {
    reportError(error, { title, context: 'shelf.give' });
    return false;
  };

export function undoLatest(): void {
  if (!latest) return;
  const { changeId, toastId } = latest;
  latest = null;
  toast.hide(toastId);
  call('shelf.undo', { changeId }).then(() => toast.info('Choix annulé'), failed('Impossible d’annuler'));
}

/** What the child now gets, in main's words: a wish is not always granted whole. */
function outcome(
  name: string,
  entries: Entry[],
  given: boolean,
  verdicts: Verdict[],
): { title: string; details: string[] } {
  const titles = new Map(entries.map(({ uri, title }) => [uri, quoted(title)]));
  const what =
    entries.length === 1 ? firstFew([...titles.values()]) : `ces ${counted(entries.length, 'élément')}`;
  const unmet = verdicts.filter(({ state }) => state !== (given ? 'allowed' : 'refused'));
  const sensitive = given ? verdicts.flatMap((verdict) => verdict.sensitive) : [];
  const details = [
    firstFew(unmet.map((verdict) => `${titles.get(verdict.uri)}\u00a0: ${verdictText(verdict)}`)),
    sensitive.length > 0 ? `${sensitiveTitle(name, sensitive)}\u00a0: ${sensitiveText(sensitive)}` : '',
  ].filter(Boolean);
  if (unmet.length === 0)
    return { title: `${name} ${given ? 'peut' : 'ne peut plus'} écouter ${what}`, details };
  if (!given) return { title: `${name} peut encore en écouter`, details };
  const none = verdicts.every(({ state }) => state === 'refused');
  return { title: `${name} ne peut ${none ? 'toujours pas' : 'pas tout'} écouter`, details };
}

/** Gives or withdraws, says what came of it, and offers to undo. False if it failed. */
export function give(child: ChildProfile, entries: Entry[], given: boolean): Promise<boolean> {
  return call('shelf.give', { childIds: [child.id], uris: entries.map(({ uri }) => uri), given }).then(
    ({ changeId, verdicts }) => {
      const { title, details } = outcome(child.name, entries, given, verdicts);
      if (latest) toast.hide(latest.toastId);
      const toastId = toast.offer(
        title,
        <Stack gap={4} align="flex-start">
          {details.map((detail) => (
            <div key={detail}>{detail}</div>
          ))}
          <Button size="compact-sm" variant="light" aria-keyshortcuts="Control+Z" onClick={undoLatest}>
            Annuler
          </Button>
        </Stack>,
      );
      latest = { changeId, toastId };
      return true;
    },
    failed('Impossible d’enregistrer votre choix'),
  );
}

/** What is partly heard is given whole if an approval can do that, and otherwise withdrawn. */
export function toggle(child: ChildProfile, entry: Entry, { state }: Mark): Promise<boolean> {
  if (state !== 'partly') return give(child, [entry], state === 'refused');
  return verdictsOn(entry.uri).then(
    (verdicts) =>
      give(
        child,
        [entry],
        verdicts.some(({ childId, liftable }) => childId === child.id && liftable),
      ),
    failed('Impossible de lire les règles'),
  );
}

import type { Uri } from '#shared/music.ts';
import type { Verdict } from '#shared/verdicts.ts';
import { call } from '../../core/bridge.ts';
import { reportError } from '../../core/errors.ts';
import { toast } from '../../core/toast.ts';
import { verdictsOn } from './useVerdicts.ts';
import { passagesText, sensitiveText, sensitiveTitle } from './verdictWords.ts';

/** Asks main how these entries now stand with each of these children. */
function afterChange(
  uris: Uri[],
  childIds: string[],
  tell: (name: string, verdicts: Verdict[]) => void,
): void {
  Promise.all([call('children.list'), ...uris.map(verdictsOn)]).then(
    ([children, ...verdicts]) => {
      for (const { id, name } of children.filter((child) => childIds.includes(child.id)))
        tell(
          name,
          verdicts.flat().filter(({ childId }) => childId === id),
        );
    },
    (error: Error) =>
      reportError(error, { title: 'Impossible de vérifier ce choix', context: 'rules.verdicts' }),
  );
}

/** Names the sensitive titles that a parent has just given, perhaps unawares, with their album. */
export function warnOfSensitive(uris: Uri[], childIds: string[]): void {
  afterChange(uris, childIds, (name, verdicts) => {
    const sensitive = verdicts.flatMap((verdict) => verdict.sensitive);
    if (sensitive.length > 0) toast.warning(sensitiveTitle(name, sensitive), sensitiveText(sensitive));
  });
}

/** Says what still lets through something that a parent has just withdrawn. Tidying a playlist says nothing of levels. */
export function warnIfStillHeard(uris: Uri[], childIds: string[], { byLevel = true } = {}): void {
  afterChange(uris, childIds, (name, verdicts) => {
    const through = verdicts
      .flatMap((verdict) => verdict.through)
      .filter(({ kind }) => byLevel || kind !== 'level');
    if (through.length === 0) return;
    const how = verdicts.every(({ state }) => state === 'allowed') ? '' : ' en partie';
    toast.warning(
      `${name} peut encore l’écouter${how}`,
      `Par ${passagesText(through)}. Un blocage l’en empêcherait.`,
    );
  });
}

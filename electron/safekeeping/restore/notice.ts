import type { RestoreReport } from '#shared/contract/safekeeping.ts';
import type { Notice } from '#shared/household.ts';
import { counted } from '#shared/text.ts';

function rulesInWords({ mode, loosenings: { length } }: RestoreReport): string {
  if (length === 0) return 'Aucune règle n’a été assouplie.';
  return mode === 'stricter'
    ? `Aucune règle n’a été assouplie\u00a0: ${counted(length, 'réglage plus souple a été écarté', 'réglages plus souples ont été écartés')}.`
    : `${counted(length, 'règle a été assouplie', 'règles ont été assouplies')}.`;
}

export function noticeOf(outcome: RestoreReport | 'failed'): Notice {
  const notice = {
    key: 'restore',
    action: { label: 'Voir les sauvegardes', route: '/settings?section=backups' },
  };
  if (outcome === 'failed') {
    const message = 'Cette sauvegarde est inutilisable. Vos données n’ont pas changé.';
    return { ...notice, level: 'warning', title: 'La restauration a échoué', message };
  }
  return {
    ...notice,
    level: 'info',
    title: outcome.mode === 'undo' ? 'La restauration a été annulée' : 'Une sauvegarde a été restaurée',
    message: [...outcome.changes, rulesInWords(outcome)].join(' '),
  };
}

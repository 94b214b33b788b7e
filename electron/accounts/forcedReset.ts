import type { AccountsContext } from './context.ts';

/** The last-resort command cannot count on the database, so it leaves its notice in the credential file. */
export function reportForcedReset({ credentialStore, clock, notices, eventLog }: AccountsContext): void {
  const reset = credentialStore.state().forcedReset;
  if (!reset) return;
  const when = new Date(reset.at).toLocaleString('fr-FR', {
    dateStyle: 'long',
    timeStyle: 'short',
    timeZone: clock.timeZone(),
  });
  const summary = `Le mot de passe de ${reset.email} a été remplacé le ${when} par un administrateur de l’ordinateur.`;
  notices.post({
    key: `forced-reset:${reset.at}`,
    level: 'warning',
    title: 'Mot de passe réinitialisé',
    message: `${summary} Choisissez-en un nouveau dans les paramètres.`,
  });
  eventLog.record({ kind: 'account_change', summary });
  credentialStore.note(() => ({ forcedReset: null }));
}

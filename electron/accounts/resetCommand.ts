import { parseArgs } from 'node:util';
import { toFailure } from '../platform/failures.ts';
import { computerOf } from './computer.ts';
import { readCredentialFile, withParent, writeCredentialFile } from './credentialStore/format.ts';
import { credentialFileIn } from './credentialStore/location.ts';
import { hashSecret, SCRYPT_COST } from './credentialStore/scrypt.ts';
import { waitKey } from './credentialStore/waits.ts';
import { newRecoveryKey } from './recoveryKey.ts';

export interface CommandResult {
  exitCode: 0 | 1;
  /** In French. */
  message: string;
}

const refusal = (message: string): CommandResult => ({ exitCode: 1, message });

/**
 * `--reset-password [--email ADDRESS] [--data-dir FOLDER]`, the last resort: gives a parent a random password.
 * It touches the credential file only, so it works on a damaged database and leaves root no file of its own.
 */
export async function resetPasswordCommand(
  args: string[],
  usualDataFolder: string,
  computer = computerOf(),
): Promise<CommandResult> {
  if (!computer.isAdministrator()) {
    return refusal('Cette commande demande les droits d’administrateur de l’ordinateur.');
  }
  const options = { email: { type: 'string' }, 'data-dir': { type: 'string' } } as const;
  const { values } = parseArgs({ args, options, strict: false });
  const given = values['data-dir'];
  const email = typeof values.email === 'string' ? values.email.trim().toLowerCase() : null;
  const { own, all } =
    typeof given === 'string' ? { own: [given], all: [given] } : computer.dataFolders(usualDataFolder);
  const families = all.flatMap((folder) => {
    const state = readCredentialFile(credentialFileIn(folder));
    return state?.parents.length ? [{ folder, state }] : [];
  });
  const named = families.filter(({ state }) => state.parents.some((card) => card.email === email));
  const candidates = named.length > 0 ? named : families;
  // The data is often in the children's account, which is not the administrator's.
  const family =
    candidates.length === 1 ? candidates[0] : candidates.find(({ folder }) => own.includes(folder));
  if (!family) {
    const found =
      candidates.length === 0
        ? `Aucun compte parent dans ${own.map(credentialFileIn).join(' ni ')}.`
        : `Plusieurs foyers sur cet ordinateur\u00a0: ${candidates.map(({ folder }) => folder).join(', ')}.`;
    return refusal(`${found} Indiquez le dossier des données avec --data-dir.`);
  }

  const { folder, state } = family;
  const [parent, another] = state.parents.filter((card) => email === null || card.email === email);
  if (!parent || another) {
    const known = state.parents.map((card) => card.email).join(', ');
    return refusal(`Indiquez le compte avec --email. Comptes de ce foyer\u00a0: ${known}`);
  }

  const password = newRecoveryKey().toLowerCase();
  const { [waitKey({ kind: 'password', ownerId: parent.id })]: _pardoned, ...waits } = state.waits;
  try {
    writeCredentialFile(credentialFileIn(folder), {
      ...state,
      ...withParent(state, parent.id, { password: await hashSecret(password, SCRYPT_COST) }),
      waits,
      remembered: null,
      forcedReset: { email: parent.email, at: computer.now() },
    });
  } catch (error) {
    return refusal(toFailure(error).message);
  }
  return {
    exitCode: 0,
    message: `Nouveau mot de passe de ${parent.email}\u00a0: ${password}\nChangez-le dans les paramètres de Ritournelle.\nDossier des données\u00a0: ${folder}`,
  };
}

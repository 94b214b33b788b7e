import type { BackupContents, DescribedBackup } from '#shared/contract/safekeeping.ts';
import { counted } from '#shared/text.ts';

export const longDate = (date: string): string =>
  new Date(date).toLocaleDateString('fr-FR', { dateStyle: 'long', timeZone: 'UTC' });

export const timeOf = ({ takenAt }: DescribedBackup): string =>
  new Date(takenAt).toLocaleTimeString('fr-FR', { timeStyle: 'short' });

export const momentOf = (backup: DescribedBackup): string => `${longDate(backup.date)} à ${timeOf(backup)}`;

export function contentsInWords(contents: BackupContents | null): string {
  if (!contents) return 'Contenu illisible';
  const { children, playlists, favourites, plays } = contents;
  return [
    children.join(', ') || 'Aucun enfant',
    counted(playlists, 'playlist'),
    counted(favourites, 'favori'),
    counted(plays, 'écoute'),
  ].join(' · ');
}

import type { DirectoryShow, ShowKind } from '#shared/podcasts.ts';

export const KINDS: Record<ShowKind, { label: string; emoji: string }> = {
  stories: { label: 'Contes et histoires', emoji: '📖' },
  history: { label: 'Histoire', emoji: '🏰' },
  nature: { label: 'Nature', emoji: '🦊' },
  science: { label: 'Sciences', emoji: '🔬' },
  knowledge: { label: 'Découvertes', emoji: '💡' },
  music: { label: 'Musique', emoji: '🎻' },
  news: { label: 'Actualité', emoji: '📰' },
  growingUp: { label: 'Grandir', emoji: '🌱' },
};

export const NOT_VOUCHED_FOR =
  'Les âges viennent de listes publiques, et les genres d’un classement automatique. Ritournelle n’a pas écouté ces émissions et ne les garantit pas.';

function agesOf({ fromAge, toAge }: DirectoryShow): string {
  if (fromAge === null) return 'Âge non précisé';
  return toAge === null ? `Dès ${fromAge}\u00a0ans` : `De ${fromAge} à ${toAge}\u00a0ans`;
}

export function aboutShow(show: DirectoryShow): string {
  return [show.publisher, KINDS[show.kind].label, agesOf(show)].filter(Boolean).join(' · ');
}

export const namesOf = (children: { name: string }[]): string =>
  new Intl.ListFormat('fr').format(children.map(({ name }) => name));

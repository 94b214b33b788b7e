import {
  type Icon,
  IconBooks,
  IconBrandSpotify,
  IconChartBar,
  IconHeadphones,
  IconHeart,
  IconHome,
  IconListDetails,
  IconMicrophone,
  IconPlaylist,
  IconSearch,
  IconSettings,
  IconStethoscope,
  IconTrophy,
  IconUsers,
} from '@tabler/icons-react';

export interface Destination {
  label: string;
  to: string;
  icon: Icon;
  /** Other routes that belong to it. */
  also?: string[];
  adminOnly?: boolean;
}

export const SHELF: Destination = {
  label: 'Bibliothèque',
  to: '/bibliotheque',
  icon: IconBooks,
  also: ['/enregistrer'],
};

/** In the sidebar, and at the bottom of a narrow window. */
export const EVERYDAY: Destination[] = [
  { label: 'Accueil', to: '/dashboard', icon: IconHome },
  SHELF,
  { label: 'Enfants', to: '/children', icon: IconUsers },
  { label: 'Playlists', to: '/playlists', icon: IconPlaylist, also: ['/parent/playlists'] },
  { label: 'Analytics', to: '/analytics', icon: IconChartBar },
  { label: 'Paramètres', to: '/settings', icon: IconSettings },
];

const OCCASIONAL: Destination[] = [
  { label: 'Recherche', to: '/parent/search', icon: IconSearch, also: ['/search'] },
  { label: 'Favoris', to: '/favorites', icon: IconHeart },
  { label: 'Lecteur', to: '/player', icon: IconHeadphones },
  { label: 'Podcasts', to: '/podcasts', icon: IconMicrophone },
  { label: 'Spotify', to: '/spotify-connect', icon: IconBrandSpotify },
  { label: 'Classements', to: '/admin/charts', icon: IconTrophy, adminOnly: true },
  { label: 'Journal', to: '/journal', icon: IconListDetails },
  { label: 'Diagnostics', to: '/test-buttons', icon: IconStethoscope },
];

/** Under « Plus ». */
export function occasionalFor(admin: boolean): Destination[] {
  return OCCASIONAL.filter(({ adminOnly }) => admin || !adminOnly);
}

export function isAt({ to, also = [] }: Destination, path: string): boolean {
  return [to, ...also].some((route) => path === route || path.startsWith(`${route}/`));
}

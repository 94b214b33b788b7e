export const PATHS = {
  home: '/enfant',
  playlists: '/playlists-enfant',
  discovery: '/enfant/decouverte',
  theme: '/enfant/decouverte/theme',
  shelf: '/enfant/decouverte/rayon',
  stories: '/enfant/histoires',
  collection: '/enfant/ecouter',
  favourites: '/enfant/favoris',
  approved: '/enfant/pour-moi',
  nowPlaying: '/enfant/lecture',
} as const;

export const PLAYLISTS_PATHS = [PATHS.playlists, '/child/playlists', '/login-enfant/playlists'];

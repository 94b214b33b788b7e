import type { Block } from '#shared/rules.ts';

export const BLOCK_KINDS: Record<Block['kind'], { name: string; action: string }> = {
  artist: { name: 'Artiste', action: 'Bloquer cet artiste' },
  track: { name: 'Titre', action: 'Bloquer ce titre' },
  album: { name: 'Album', action: 'Bloquer cet album' },
  show: { name: 'Émission', action: 'Bloquer cette émission' },
};

export const ALL_CHILDREN = 'Tous les enfants';
export const NOT_BLOCKED = 'Impossible d’enregistrer ce blocage';

import type { Entry } from '#shared/music.ts';
import { fold, stableHash } from '#shared/text.ts';

/** Model-compiled. A word that has another common meaning is left out, or comes with its article. */
const SUBJECTS: Record<string, string> = {
  '🐉': 'dragon',
  '🐺': 'loup|louve',
  '🦊': 'renard',
  '🐻': 'ours|ourson',
  '🐰': 'lapin|lievre',
  '🐱': 'chat|chaton',
  '🐶': 'chien|chiot',
  '🐭': 'souris|souriceau',
  '🐷': 'cochon',
  '🐮': 'vache|la ferme',
  '🐑': 'mouton|agneau|brebis',
  '🐐': 'chevre|chevreau',
  '🐴': 'cheval|chevaux|poney|ane',
  '🐔': 'poule|coq|poussin',
  '🦆': 'canard|caneton',
  '🦉': 'hibou|la chouette',
  '🦜': 'perroquet',
  '🐦': 'oiseau|alouette|mouette|corbeau|rossignol|hirondelle',
  '🐸': 'grenouille|crapaud',
  '🐢': 'tortue',
  '🐌': 'escargot',
  '🐝': 'abeille',
  '🐞': 'coccinelle',
  '🦋': 'papillon',
  '🐜': 'fourmi',
  '🕷️': 'araignee',
  '🦔': 'herisson',
  '🐿️': 'ecureuil',
  '🐟': 'poisson',
  '🐳': 'baleine',
  '🐬': 'dauphin',
  '🦈': 'requin',
  '🐙': 'pieuvre|poulpe',
  '🦀': 'crabe',
  '🐊': 'crocodile',
  '🐘': 'elephant',
  '🦁': 'lion|lionceau',
  '🐯': 'tigre',
  '🦒': 'girafe',
  '🦓': 'zebre',
  '🐒': 'singe',
  '🦛': 'hippopotame',
  '🐼': 'panda',
  '🐧': 'pingouin|manchot',
  '🐍': 'serpent',
  '🦕': 'dinosaure',
  '🦄': 'licorne',
  '🧙': 'sorciere|sorcier|magicien',
  '🧚': 'fee',
  '🧜': 'sirene',
  '👸': 'princesse|reine',
  '🤴': 'prince',
  '👑': 'roi',
  '🛡️': 'chevalier',
  '🏴‍☠️': 'pirate',
  '👻': 'fantome',
  '🤖': 'robot',
  '🤡': 'clown',
  '🎪': 'cirque',
  '🎄': 'noel|sapin',
  '🎂': 'anniversaire|gateau',
  '🏰': 'chateau',
  '🏫': 'ecole',
  '🚂': 'le train|petit train|locomotive',
  '⛵': 'bateau|navire|voilier',
  '🚀': 'fusee',
  '✈️': 'avion',
  '🚗': 'voiture',
  '🚒': 'pompier',
  '🚜': 'tracteur',
  '🚲': 'velo',
  '⚽': 'foot|football',
  '🌙': 'lune|dodo|berceuse|nuit',
  '⭐': 'etoile',
  '☀️': 'soleil',
  '🌈': 'arc en ciel',
  '🌧️': 'pluie',
  '⛄': 'neige|hiver',
  '🌊': 'mer|ocean',
  '🏖️': 'plage',
  '🏝️': 'ile',
  '⛰️': 'montagne',
  '🌳': 'foret|arbre',
  '🌷': 'fleur|jardin|printemps',
  '🍎': 'pomme',
  '🍓': 'fraise',
  '🍫': 'chocolat',
  '🧸': 'doudou|nounours',
  '🛁': 'bain|baignoire',
  '🥁': 'tambour',
  '🎸': 'guitare',
  '🎹': 'piano',
  '🎺': 'trompette',
  '🎻': 'violon',
};

const PICTURES = Object.keys(SUBJECTS);
/** One group for each picture. The first subject that a title names is the one that it is about. */
const NAMED = new RegExp(
  `\\b(?:${Object.values(SUBJECTS)
    .map((words) => `(${words})`)
    .join('|')})[sx]?\\b`,
);

/** These say what kind of thing it is, and nothing of what it is about. */
const PLAIN = { story: ['📕', '📗', '📘', '📙', '📖'], music: ['🎵', '🎶', '💿', '🎼'], artist: ['🎤'] };

function subjectOf(title: string): string | undefined {
  return PICTURES[NAMED.exec(fold(title))?.slice(1).findIndex(Boolean) ?? -1];
}

/** What stands in for a missing cover. */
export function pictureFor(entry: Pick<Entry, 'uri' | 'kind' | 'title'> & { album?: string | null }): string {
  const { uri, kind, title, album } = entry;
  const isStory = kind === 'episode' || kind === 'show';
  const subject = kind === 'artist' ? undefined : (subjectOf(title) ?? subjectOf(album ?? ''));
  const plain = PLAIN[isStory ? 'story' : kind === 'artist' ? 'artist' : 'music'];
  return subject ?? plain[stableHash(uri) % plain.length] ?? '🎵';
}

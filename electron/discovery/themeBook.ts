import type { Theme } from '#shared/contract/discovery.ts';

export interface ThemeRecipe extends Theme {
  /** Typed into an open catalogue's search. */
  query: string;
  /** Each is looked for in the titles, albums and genres of the family's music. */
  words: string[];
}

/** Model-compiled. */
// prettier-ignore
export const THEMES: ThemeRecipe[] = [
  { id: 'comptines', colour: 'sun', emoji: '🐭', title: 'Comptines', description: 'À chanter avec les mains', ages: [0, 7], query: 'comptines', words: ['comptine'] },
  { id: 'berceuses', colour: 'lilac', emoji: '🌙', title: 'Berceuses', description: 'Pour faire de beaux rêves', ages: [0, 7], query: 'berceuses', words: ['berceuse', 'lullaby'] },
  { id: 'animaux', colour: 'mint', emoji: '🐘', title: 'Les animaux', description: 'À poils, à plumes et à écailles', ages: [0, 8], query: 'chansons animaux enfants', words: ['animaux', 'crocodile', 'alouette', 'escargot', 'souris'] },
  { id: 'dessins-animes', colour: 'sky', emoji: '🚀', title: 'Dessins animés', description: 'Les chansons de tes héros', ages: [3, 11], query: 'dessins animés', words: ['dessin animé', 'générique', 'disney'] },
  { id: 'danser', colour: 'rose', emoji: '💃', title: 'Pour danser', description: 'Pousse les meubles\u00a0!', ages: [2, 12], query: 'danser enfants', words: ['danse', 'dance', 'disco'] },
  { id: 'apprendre', colour: 'coral', emoji: '🔤', title: 'J’apprends', description: 'Les lettres, les nombres, les jours', ages: [2, 7], query: 'chansons apprendre enfants', words: ['alphabet', 'apprend'] },
  { id: 'monde', colour: 'sun', emoji: '🌍', title: 'Tour du monde', description: 'Voyager avec les oreilles', ages: [3, 12], query: 'musiques du monde enfants', words: ['monde', 'world'] },
  { id: 'calme', colour: 'sky', emoji: '☁️', title: 'Au calme', description: 'Pour lire, dessiner ou souffler', ages: [4, 18], query: 'musique classique douce', words: ['classique', 'classical', 'piano'] },
  { id: 'films', colour: 'coral', emoji: '🎬', title: 'Musiques de films', description: 'Comme au cinéma', ages: [7, 18], query: 'musiques de films', words: ['soundtrack', 'bande originale'] },
  { id: 'pop', colour: 'lilac', emoji: '🌈', title: 'Pop française', description: 'Les refrains qui restent en tête', ages: [8, 18], query: 'pop française', words: ['pop', 'variété'] },
  { id: 'jeux-video', colour: 'mint', emoji: '🎮', title: 'Jeux vidéo', description: 'Niveau suivant\u00a0!', ages: [8, 18], query: 'jeux vidéo', words: ['jeux vidéo', 'game'] },
  { id: 'rock', colour: 'sun', emoji: '🎸', title: 'Rock', description: 'Guitares et batterie', ages: [9, 18], query: 'pop rock', words: ['rock'] },
  { id: 'hits', colour: 'lilac', emoji: '⚡', title: 'Les hits', description: 'Ce que tout le monde fredonne', ages: [10, 18], query: 'hits ados', words: ['hits'] },
  { id: 'jazz', colour: 'coral', emoji: '🎷', title: 'Jazz', description: 'Ça swingue', ages: [11, 18], query: 'jazz', words: ['jazz', 'swing'] },
];

/** A child whose age is not known is offered what suits a young one. */
const ASSUMED_AGE = 6;
const OLDEST = 18;

/** The themes for an age, those whose band is centred on it first. */
export function themesForAge(age: number | null): ThemeRecipe[] {
  const years = Math.min(age ?? ASSUMED_AGE, OLDEST);
  const distance = ({ ages: [youngest, oldest] }: Theme): number => Math.abs((youngest + oldest) / 2 - years);
  return THEMES.filter(({ ages: [youngest, oldest] }) => youngest <= years && years <= oldest).toSorted(
    (a, b) => distance(a) - distance(b),
  );
}

import { fold } from '#shared/text.ts';

// What the name of a directory, a file or an album says besides naming it.

const COUNTED = [
  ['un', 'one', 'a', 'i'],
  ['deux', 'two', 'b', 'ii'],
  ['trois', 'three', 'iii'],
  ['quatre', 'four', 'iv'],
];
const DISC = new RegExp(
  String.raw`^(?<stem>.*?)[\s_.,:–—([-]*(?<![\p{L}\d])(?:cd|dis[ck]|disque|cassette|k7|face|side)` +
    String.raw`(?:[\s_.#-]*(?:n°\s*)?(?<digits>\d{1,3})|[\s_-]+(?<word>${COUNTED.flat().join('|')}))` +
    String.raw`(?:[\s_]*(?:/|of|sur|de|-)[\s_]*\d{1,2})?[)\]]?(?<subtitle>\s*[-–—:([].*)?$`,
  'iu',
);

// The patterns below read folded text.
const NUMBER = String.raw`(?:\d{1,3}|(?<= )(?:[ivx]+|un|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|one|two|three))`;
const VOLUME = `(?:tome|t|volume|vol|livre|book|saison|season|partie|part|episode|numero|no?) ?(?:no? ?)?${NUMBER}`;
const ONLY_VOLUME = new RegExp(`^${VOLUME}$`);
const LEADING_VOLUME = new RegExp(`^${VOLUME}(?: |$)`);
const ONLY_PART = new RegExp(`^(?:${VOLUME}|(?:chapitre|chapter|chap) ?${NUMBER})$`);
const UNKNOWN =
  /^(?:(?:unknown|unbekannte[rs])(?: (?:album|artist|title|disc|interpret))?|(?:(?:album|artiste|titre|disque|interprete) )?inconnue?)(?: \d+)*(?: [ap]m)?$/;
const BLANK =
  /^(?:untitled(?: album)?|sans titre|(?:no|new) (?:title|album|artist)|nouvel (?:album|artiste)|nouveau titre|audio ?cd|cd(?: audio)?|album|artiste?|title|titre|none|null|www .+)$/;
const NUMBERED_TRACK =
  /^(?:\d+ )*(?:(?:audio ?)?track|piste(?: audio)?|plage|titre)? ?(?:no? ?)?\d+(?: \d+)*$/;
const VARIOUS =
  /^(?:various(?: artists?)?|v ?a|artistes? (?:divers|varies)|divers(?: artistes)?|multi interpretes|compilations?)$/;
const CONTAINER =
  /^(?:(?:ma|mes|my) )?(?:musiques?|music|chansons|histoires|livres?(?: audios?)?|audio ?books?|audio|podcasts|enfants|famille|downloads|telechargements|documents|bureau|desktop|itunes(?: media)?|mp3|flac|m4[ab]|wma|nouveau dossier(?: \d+)?|new folder(?: \d+)?)$/;

export interface DiscLabel {
  /** What comes before it: « Le Dragon » in « Le Dragon (Disc 01) ». */
  stem: string;
  disc: number;
  hasSubtitle: boolean;
}

export function discLabelOf(name: string): DiscLabel | null {
  const { stem, digits, word = '', subtitle } = DISC.exec(name)?.groups ?? {};
  if (stem === undefined) return null;
  const disc = digits ? Number(digits) : 1 + COUNTED.findIndex((words) => words.includes(word.toLowerCase()));
  return { stem, disc, hasSubtitle: subtitle !== undefined };
}

/** What a ripper writes when it knows nothing: « Album inconnu (12/03/2009 14:22:10) ». */
export function isPlaceholder(name: string): boolean {
  const folded = fold(name);
  return name === '' || UNKNOWN.test(folded) || BLANK.test(folded);
}

/** « Piste 01 », « 07 ». */
export const isNumberedTrack = (name: string): boolean => NUMBERED_TRACK.test(fold(name));

/** « Chapitre 3 ». */
export const isOnlyPart = (name: string): boolean => ONLY_PART.test(fold(name));

/** « Tome 2 ». */
export const isOnlyVolume = (name: string): boolean => ONLY_VOLUME.test(fold(name));

/** « Tome 2 - Le Volcan », and a directory named « 02 ». */
export const startsWithVolume = (name: string): boolean =>
  LEADING_VOLUME.test(fold(name)) || /^\d{1,3}$/.test(name);

export const isVarious = (artist: string): boolean => VARIOUS.test(fold(artist));

/** Whether a directory's name says what is in it, unlike « Musique » or « MP3 ». */
export const isTelling = (dir: string): boolean => !isPlaceholder(dir) && !CONTAINER.test(fold(dir));

export const mentions = (text: string, name: string): boolean =>
  ` ${fold(text)} `.includes(` ${fold(name)} `);

/** The number in front of a file's name, and what follows it. */
export function numberedName(name: string): { number: number | null; rest: string } {
  const [, digits, rest = name] = /^(?:\d{1,2}-)?(\d{1,3})(?:[\s._)–-]+|$)(.*)$/.exec(name) ?? [];
  return { number: digits ? Number(digits) : null, rest };
}

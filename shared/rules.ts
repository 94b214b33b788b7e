import type { IsoDate } from './calendar.ts';
import type { Moment, MomentContent } from './moments.ts';

export const FILTER_LEVELS = ['basic', 'enhanced', 'strict'] as const;
export type FilterLevel = (typeof FILTER_LEVELS)[number];

export const FILTER_LABELS: Record<FilterLevel, string> = {
  basic: 'Basique',
  enhanced: 'Renforcé',
  strict: 'Strict',
};

export interface Hours {
  enabled: boolean;
  /** `HH:MM`, both included: with an end of 20:00, listening stops at 20:01. */
  start: string;
  end: string;
}

/** One value for every day, or seven from Monday. */
export type Weekly<T> = T[];

export interface Rules {
  dailyMinutes: Weekly<number>;
  /** With `moments`, they only sum those up: from the day's first start to its last end. */
  hours: Weekly<Hours>;
  /** Each day's in order. Read them through `momentsOf`, which makes them from the hours where they are absent. */
  moments?: Weekly<Moment[]>;
  filterLevel: FilterLevel;
  /** Can be off at the basic level only. */
  blockExplicit: boolean;
  /** A percentage. */
  volumeCeiling: number;
}

type Filter = Pick<Rules, 'filterLevel' | 'blockExplicit'>;

/** Above the basic level, what is marked explicit is held back whatever the setting says. */
export function blocksExplicit({ filterLevel, blockExplicit }: Filter): boolean {
  return blockExplicit || filterLevel !== 'basic';
}

/** A level is never named alone when it lets explicit titles through. */
export function filterInWords(filter: Filter): string {
  return `${FILTER_LABELS[filter.filterLevel]}${blocksExplicit(filter) ? '' : ', contenu explicite autorisé'}`;
}

/** The three lists of the enhanced level. */
export interface SensitiveLists {
  words: string[];
  genres: string[];
  artists: string[];
}

export const BLOCK_KINDS = ['track', 'artist', 'show', 'album'] as const;

export interface Block {
  id: number;
  /** Null blocks for every child. */
  childId: string | null;
  kind: (typeof BLOCK_KINDS)[number];
  name: string;
  /** A blocked track's or album's artist. */
  artist: string | null;
  uri: string | null;
}

export const DAILY_MINUTES = { min: 15, max: 240, step: 15 } as const;
export const MIN_VOLUME_CEILING = 10;
export const DEFAULT_HOURS: Hours = { enabled: false, start: '08:00', end: '20:00' };
export const DEFAULT_RULES: Rules = {
  dailyMinutes: [60],
  hours: [DEFAULT_HOURS],
  filterLevel: 'basic',
  blockExplicit: true,
  volumeCeiling: 100,
};

export const HOURS_ERRORS = {
  start: "L'heure de début doit être antérieure à l'heure de fin",
  end: "L'heure de fin doit être postérieure à l'heure de début",
} as const;

/** Why the gate holds something back. `match` is the name or word that did it. */
export interface Refusal {
  reason:
    | 'parentsOnly'
    | 'explicit'
    | 'blockedTrack'
    | 'blockedArtist'
    | 'blockedShow'
    | 'blockedAlbum'
    | 'sensitiveWord'
    | 'sensitiveGenre'
    | 'sensitiveArtist'
    | 'notApproved'
    | 'notReviewed'
    // These two are told to parents only: a child does not reach such an entry at all.
    | 'notShared'
    | 'sourceClosed'
    | 'moment'
    | 'unreadableRules';
  match?: string;
}

export const REFUSAL_LABELS: Record<Refusal['reason'], string> = {
  parentsOnly: 'Dossier réservé aux parents',
  explicit: 'Marqué explicite',
  blockedTrack: 'Titre bloqué',
  blockedArtist: 'Artiste bloqué',
  blockedShow: 'Émission bloquée',
  blockedAlbum: 'Album bloqué',
  sensitiveWord: 'Mot sensible',
  sensitiveGenre: 'Genre sensible',
  sensitiveArtist: 'Artiste sensible',
  notApproved: 'Pas encore approuvé',
  notReviewed: 'Nouvel épisode, pas encore approuvé',
  notShared: 'Non partagée',
  sourceClosed: 'Source fermée',
  moment: 'Pas à ce moment de la journée',
  unreadableRules: 'Règles illisibles',
};

/** Whether a child may listen right now, and for how long. */
export interface Allowance {
  /**
   * Null while listening is open. `sleep`: a parent's sleep timer, or the last bedtime item, has ended.
   * `unavailable`: the rules cannot be read or the time cannot be saved.
   */
  closed: 'hours' | 'budget' | 'paused' | 'sleep' | 'unavailable' | null;
  today: IsoDate;
  /** Today's, before any extra minutes. */
  hours: Hours;
  /** The time, `HH:MM`, that the rules go by. */
  now: string;
  /** Today's, in order, less any whose playlist has been deleted. */
  moments: Moment[];
  /** The one under way, and the next to start today. */
  moment: Moment | null;
  nextMoment: Moment | null;
  /** What may be played now. Extra minutes between moments keep the last one's. */
  only: MomentContent;
  /** Whether listening now is taken from the daily minutes. */
  counted: boolean;
  /** In a moment with an item limit: how many more may be started, and the URI of the one that may be finished. */
  bedtime: { itemsLeft: number; underWay: string | null } | null;
  usedMs: number;
  /** Heard today in moments that do not count. */
  freeMs: number;
  /** Today's minutes, extra ones included. */
  budgetMs: number;
  /** Until the first of the limits is reached, through moments that follow one another. */
  leftMs: number;
  /** Until the sound stops if it is never paused. Unlike `leftMs`, it counts the fresh minutes that midnight brings. */
  stopsInMs: number;
  /** Until the hours or a parent's sleep timer end, or the day does and another's rules apply. Zero outside the hours. */
  closesInMs: number;
  /** While open: the time, `HH:MM`, at which listening ends if it is never paused. */
  endsAt: string | null;
  /** The time after which nothing more can be heard today, as things stand. Null once it has come. */
  lastClosing: string | null;
  /** Granted today. */
  extraMinutes: number;
  /** The time until which extra minutes are keeping listening open outside the hours. */
  extraUntil: string | null;
  /** A parent has paused the day, though extra minutes may be running. */
  paused: boolean;
  /** The time at which « Pause pour tous » ends. */
  pausedUntil: string | null;
  /** The time at which a parent's sleep timer ends, or ended. */
  sleepAt: string | null;
  /** When closed: the next time that listening opens. */
  next: { date: IsoDate; time: string } | null;
}

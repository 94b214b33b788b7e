export const PODCAST_SCHEME = 'podcast';

export const SHOW_KINDS = [
  'stories',
  'history',
  'nature',
  'science',
  'knowledge',
  'music',
  'news',
  'growingUp',
] as const;
export type ShowKind = (typeof SHOW_KINDS)[number];

/** A show of the built-in directory. Its ages and its kind are other people's word. */
export interface DirectoryShow {
  url: string;
  title: string;
  publisher: string;
  kind: ShowKind;
  fromAge: number | null;
  toAge: number | null;
  /** Its host can insert adverts. */
  adverts: boolean;
}

/** A show that gives no age is offered for none in particular. */
export function suitsAge({ fromAge, toAge }: DirectoryShow, age: number): boolean {
  return fromAge !== null && fromAge <= age && age <= (toAge ?? Infinity);
}

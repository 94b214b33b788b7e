import type { Uri } from '#shared/music.ts';

/**
 * The wall's new order. A child who cannot read finds a cover by its place, so as few as possible move: a new cover
 * takes the place of one that has gone, or the end, and one of the child's own trades places with one that is not.
 */
export function arranged(before: Uri[], own: ReadonlySet<Uri>, others: Uri[]): Uri[] {
  const offered = new Set([...own, ...others]);
  const newcomers = [...offered.difference(new Set(before))];
  const places = [...before.map((uri) => (offered.has(uri) ? uri : newcomers.shift())), ...newcomers];
  const fromTheEnd = places.splice(offered.size).filter((uri) => uri !== undefined);
  const wall = places.flatMap((uri) => uri ?? fromTheEnd.pop() ?? []);

  const ahead = wall.slice(0, own.size).filter((uri) => !own.has(uri));
  const behind = wall.slice(own.size).filter((uri) => own.has(uri));
  return wall.map((uri, place) =>
    own.has(uri) === place < own.size ? uri : ((place < own.size ? behind : ahead).shift() ?? uri),
  );
}

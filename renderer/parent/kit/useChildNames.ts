import { useChildren } from './useChildren.ts';

const LIST = new Intl.ListFormat('fr');

/** Turns ids into "Léa et Hugo". */
export function useChildNames(): (childIds: (string | null)[]) => string {
  const children = useChildren().all;
  return (childIds) =>
    LIST.format(children.filter(({ id }) => childIds.includes(id)).map(({ name }) => name));
}

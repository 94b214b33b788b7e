import type { ReactNode } from 'react';
import { Note } from '../entries/EntryRow.tsx';

/** What a parent should know of a show before giving it to a child. */
export function Marks({ adverts, explicit }: { adverts?: boolean; explicit?: boolean }): ReactNode {
  return (
    <>
      {adverts && (
        <>
          {' '}
          <Note color="orange">Publicités possibles</Note>
        </>
      )}
      {explicit && (
        <>
          {' '}
          <Note color="red">Explicite&nbsp;: jamais pour les enfants</Note>
        </>
      )}
    </>
  );
}

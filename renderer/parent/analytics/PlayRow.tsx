import type { ReactNode } from 'react';
import type { Play } from '#shared/contract/insights.ts';
import { Cover } from '../../ui/Cover.tsx';
import { creditOf } from '../../ui/format.ts';
import { Row } from '../kit/Rows.tsx';
import classes from './analytics.module.css';

const ID_TAIL = 6;

interface Props {
  play: Play;
  /** Shown after the artists. */
  facts: (string | undefined)[];
  children: ReactNode;
}

export function PlayRow({ play: { entry, uri, finished }, facts, children }: Props): ReactNode {
  const state = finished ? 'Terminée' : 'En cours';
  return (
    <Row
      lead={
        <>
          <span
            role="img"
            aria-label={state}
            title={state}
            className={classes.dot}
            data-finished={finished || undefined}
          />
          {entry && <Cover entry={entry} size={36} />}
        </>
      }
      title={entry?.title ?? `Titre ${uri.slice(-ID_TAIL)}`}
      detail={[entry ? creditOf(entry) : 'Artiste inconnu', ...facts].filter(Boolean).join(' · ')}
    >
      {children}
    </Row>
  );
}

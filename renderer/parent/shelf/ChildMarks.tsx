import { UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/music.ts';
import type { Refusal } from '#shared/rules.ts';
import type { Mark } from '#shared/verdicts.ts';
import { Face } from '../../ui/Face.tsx';
import { refusalText } from '../entries/labels.ts';
import { useChildren } from '../kit/useChildren.ts';
import classes from './ChildMarks.module.css';
import { toggle } from './giving.tsx';

const IN_A_WORD: Record<Refusal['reason'], string> = {
  parentsOnly: 'Parents',
  explicit: 'Explicite',
  blockedTrack: 'Bloqué',
  blockedArtist: 'Bloqué',
  blockedShow: 'Bloqué',
  blockedAlbum: 'Bloqué',
  sensitiveWord: 'Sensible',
  sensitiveGenre: 'Sensible',
  sensitiveArtist: 'Sensible',
  notApproved: 'Pas donné',
  notReviewed: 'À valider',
  notShared: 'Pas donné',
  sourceClosed: 'Coupé',
  moment: 'Plus tard',
  unreadableRules: 'Erreur',
};

const PRESSED = { allowed: true, partly: 'mixed', refused: false } as const;

function wordFor({ state, refusal, heard }: Mark): string {
  if (!refusal) return 'Oui';
  const share = heard ? `${heard.allowed}/${heard.total}` : 'En partie';
  return state === 'partly' ? `${share} ${IN_A_WORD[refusal.reason]}` : IN_A_WORD[refusal.reason];
}

/** Who may hear an entry: one button for each child, which changes it. */
export function ChildMarks({ entry, marks }: { entry: Entry; marks: Mark[] }): ReactNode {
  const { withId } = useChildren();
  return (
    <div role="group" aria-label={`Qui peut écouter ${entry.title}`} className={classes.marks}>
      {marks.map((mark) => {
        const child = withId(mark.childId);
        return (
          child && (
            <UnstyledButton
              key={child.id}
              className={classes.mark}
              aria-pressed={PRESSED[mark.state]}
              title={mark.refusal ? refusalText(mark.refusal) : undefined}
              onClick={() => void toggle(child, entry, mark)}
            >
              <Face emoji={child.emoji} />
              <span className={classes.name}>{child.name}</span>{' '}
              <span className={classes.word}>{wordFor(mark)}</span>
            </UnstyledButton>
          )
        );
      })}
    </div>
  );
}

import type { ReactNode } from 'react';
import { AskButton } from '../requests/AskButton.tsx';
import { SignOutButton } from '../kit/SignOutButton.tsx';
import { useAllowance } from '../kit/allowance.ts';
import classes from './PauseScreen.module.css';
import { spokenReturn } from './wording.ts';

const QUIET = { '📖': 'Lire un livre', '🖍️': 'Dessiner', '🧩': 'Faire un puzzle', '🧸': 'Faire un câlin' };
const LIVELY = { '⚽': 'Jouer dehors', '🖍️': 'Dessiner', '🏰': 'Construire', '🎤': 'Chanter' };
const SLEEPY = { '🧸': 'Serrer ton doudou', '⭐': 'Compter les étoiles', '💭': 'Faire de beaux rêves' };

const SCENES = {
  hours: { emoji: '🌙', title: "C'est l'heure de faire une pause\u00a0!", ideas: QUIET },
  budget: { emoji: '🌻', title: 'Tu as bien écouté aujourd’hui\u00a0!', ideas: LIVELY },
  paused: { emoji: '🐌', title: 'Tes parents ont mis la musique en pause', ideas: LIVELY },
  sleep: { emoji: '😴', title: 'C’est l’heure de dormir', ideas: SLEEPY },
  unavailable: { emoji: '🔧', title: 'La musique ne peut pas jouer pour le moment', ideas: QUIET },
};

export function PauseScreen(): ReactNode {
  const closed = useAllowance((allowance) => allowance.closed);
  const when = useAllowance(spokenReturn);
  if (!closed) return null;
  const { emoji, title, ideas } = SCENES[closed];
  return (
    <div className={classes.pause} data-closed={closed}>
      <span aria-hidden className={classes.emblem}>
        {emoji}
      </span>
      <h1>{title}</h1>
      <p>
        {closed === 'budget' && 'Ton temps d’écoute est fini. '}
        {when ? `La musique revient ${when}.` : 'Demande à un parent de t’aider.'}
      </p>
      <ul aria-label="En attendant, tu peux" className={classes.ideas}>
        {Object.entries(ideas).map(([picture, idea]) => (
          <li key={idea}>
            <span aria-hidden>{picture}</span>
            {idea}
          </li>
        ))}
      </ul>
      <div className={classes.buttons}>
        {closed !== 'unavailable' && <AskButton />}
        <SignOutButton label="Changer d’enfant" />
      </div>
    </div>
  );
}

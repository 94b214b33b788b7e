import type { ReactNode } from 'react';
import { useNight } from '../../core/night.ts';
import { usePlayer } from '../../player/store.ts';
import { Cover } from '../../ui/Cover.tsx';
import { AskButton } from '../requests/AskButton.tsx';
import { SignOutButton } from '../kit/SignOutButton.tsx';
import { useAllowance } from '../kit/allowance.ts';
import classes from './PauseScreen.module.css';
import { Today } from './Today.tsx';
import { spokenReturn } from './wording.ts';

const QUIET = { '📖': 'Lire un livre', '🖍️': 'Dessiner', '🧩': 'Faire un puzzle', '🧸': 'Faire un câlin' };
const LIVELY = { '⚽': 'Jouer dehors', '🖍️': 'Dessiner', '🏰': 'Construire', '🎤': 'Chanter' };
const SLEEPY = { '🧸': 'Serrer ton doudou', '⭐': 'Compter les étoiles', '💭': 'Faire de beaux rêves' };

const BREAK = "C'est l'heure de faire une pause\u00a0!";
const DAYTIME = { from: '06:00', to: '19:00' };

const SCENES = {
  hours: { emoji: '☀️', title: BREAK, ideas: LIVELY },
  evening: { emoji: '🌙', title: BREAK, ideas: QUIET },
  budget: { emoji: '🌻', title: 'Tu as bien écouté aujourd’hui\u00a0!', ideas: LIVELY },
  paused: { emoji: '🐌', title: 'Tes parents ont mis la musique en pause', ideas: LIVELY },
  sleep: { emoji: '😴', title: 'C’est l’heure de dormir', ideas: SLEEPY },
  unavailable: { emoji: '🔧', title: 'La musique ne peut pas jouer pour le moment', ideas: QUIET },
};

/** The story that was stopped, with a bookmark. */
function KeptStory(): ReactNode {
  const story = usePlayer(({ item }) => (item?.kind === 'episode' ? item : null));
  return (
    story && (
      <figure className={classes.kept}>
        <Cover entry={story} />
        <figcaption>
          Ta page est gardée <strong>{story.title}</strong>
        </figcaption>
      </figure>
    )
  );
}

export function PauseScreen(): ReactNode {
  const closed = useAllowance((allowance) => allowance.closed);
  const when = useAllowance(spokenReturn);
  const daytime = useAllowance(({ now }) => DAYTIME.from <= now && now < DAYTIME.to);
  const dark = useNight((night) => night.dark);
  if (!closed) return null;
  const scene = closed === 'hours' && (dark || !daytime) ? 'evening' : closed;
  const { emoji, title, ideas } = SCENES[scene];
  return (
    <div className={classes.pause} data-starry={scene === 'evening' || scene === 'sleep' || undefined}>
      <div className={classes.pictures}>
        <span aria-hidden className={classes.emblem}>
          {emoji}
        </span>
        <KeptStory />
      </div>
      <h1>{title}</h1>
      <p>
        {closed === 'budget' && 'Ton temps d’écoute est fini. '}
        {when ? `La musique revient ${when}.` : 'Demande à un parent de t’aider.'}
      </p>
      {(closed === 'hours' || closed === 'budget') && <Today />}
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

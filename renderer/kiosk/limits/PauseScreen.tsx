import { type ReactNode, useEffect } from 'react';
import { returnInWords } from '#shared/closures.ts';
import { useNight } from '../../core/night.ts';
import { useChild } from '../../core/session.ts';
import { usePlayer } from '../../player/store.ts';
import { Cover } from '../../ui/Cover.tsx';
import { spokenTime } from '../../ui/format.ts';
import { BigButton } from '../kit/BigButton.tsx';
import { useLook } from '../kit/look.ts';
import { sayTime } from '../kit/voice.ts';
import { AskButton } from '../requests/AskButton.tsx';
import { SignOutButton } from '../kit/SignOutButton.tsx';
import { useAllowance } from '../kit/allowance.ts';
import classes from './PauseScreen.module.css';
import { Today } from './Today.tsx';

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

const SOBER_TITLES: Record<keyof typeof SCENES, string> = {
  hours: 'Pas d’écoute pour le moment',
  evening: 'Pas d’écoute pour le moment',
  budget: 'C’est tout pour aujourd’hui',
  paused: 'Écoute mise en pause par tes parents',
  sleep: 'Bonne nuit',
  unavailable: 'Lecture indisponible pour le moment',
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
  const when = useAllowance((allowance) => returnInWords(allowance, spokenTime));
  const daytime = useAllowance(({ now }) => DAYTIME.from <= now && now < DAYTIME.to);
  const dark = useNight((night) => night.dark);
  const { sober } = useLook();
  const speaks = useChild()?.speaks;
  useEffect(() => {
    // A child who has fallen asleep must not be woken to be told that it is time to sleep.
    const mayBeAsleep = closed === 'sleep' || useNight.getState().dark;
    if (!mayBeAsleep || navigator.userActivation.isActive) sayTime();
  }, [closed]);
  if (!closed) return null;
  const scene = closed === 'hours' && (dark || !daytime) ? 'evening' : closed;
  const { emoji, title, ideas } = SCENES[scene];
  return (
    <div
      className={classes.pause}
      data-starry={(!sober && (scene === 'evening' || scene === 'sleep')) || undefined}
    >
      <div className={classes.pictures}>
        {!sober && (
          <span aria-hidden className={classes.emblem}>
            {emoji}
          </span>
        )}
        <KeptStory />
      </div>
      <h1>{sober ? SOBER_TITLES[scene] : title}</h1>
      <p>
        {closed === 'budget' && 'Ton temps d’écoute est fini. '}
        {when ? `La musique revient ${when}.` : 'Demande à un parent de t’aider.'}
      </p>
      {(closed === 'hours' || closed === 'budget') && <Today />}
      {!sober && (
        <ul aria-label="En attendant, tu peux" className={classes.ideas}>
          {Object.entries(ideas).map(([picture, idea]) => (
            <li key={idea}>
              <span aria-hidden>{picture}</span>
              {idea}
            </li>
          ))}
        </ul>
      )}
      <div className={classes.buttons}>
        {speaks && <BigButton iconOnly icon="🗣️" label="Écouter le message" tone="sun" onClick={sayTime} />}
        {closed !== 'unavailable' && <AskButton />}
        <SignOutButton label="Changer d’enfant" />
      </div>
    </div>
  );
}

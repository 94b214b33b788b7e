import type { ReactNode } from 'react';
import type { InputOf } from '#shared/contract/index.ts';
import { bookOf, SLEEP_MINUTES } from '#shared/player.ts';
import { spokenTime } from '../../ui/format.ts';
import { useAllowance } from '../kit/allowance.ts';
import { command, usePlayer } from '../../player/store.ts';
import { BigButton } from '../kit/BigButton.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { useOpenDialog } from '../kit/dialogs.ts';
import classes from './SleepButton.module.css';

const MOONS = { 10: '🌘', 20: '🌗', 30: '🌖', 45: '🌕' };

function SleepDialog({ onClose }: { onClose: () => void }): ReactNode {
  const isStory = usePlayer(({ item }) => item?.kind === 'episode');
  const inChapters = usePlayer(({ item, hasNext }) => hasNext && item !== null && bookOf(item) !== undefined);
  const running = usePlayer(({ sleepTimer }) => sleepTimer !== null);
  const sleepAt = useAllowance((allowance) => allowance.sleepAt);

  function choose(after: InputOf<'player.setSleepTimer'>['after']): void {
    command('player.setSleepTimer', { after });
    onClose();
  }

  return (
    <Dialog emoji="😴" title={'Quand la musique s’arrête-t-elle\u00a0?'} onClose={onClose}>
      <BigButton
        large
        icon={isStory ? '📖' : '🎵'}
        tone="lilac"
        label={`À la fin de cette ${isStory ? 'histoire' : 'chanson'}`}
        onClick={() => choose(inChapters ? 'endOfStory' : 'endOfItem')}
      />
      {inChapters && (
        <BigButton icon="🔖" label="À la fin de ce chapitre" onClick={() => choose('endOfItem')} />
      )}
      <div className={classes.naps}>
        {SLEEP_MINUTES.map((minutes) => (
          <BigButton
            key={minutes}
            icon={MOONS[minutes]}
            label={`Dans ${minutes} minutes`}
            onClick={() => choose(minutes)}
          />
        ))}
      </div>
      {running && <BigButton icon="☀️" tone="sun" label="Arrêter le minuteur" onClick={() => choose(null)} />}
      <p>
        {sleepAt
          ? `Tes parents ont choisi\u00a0: la musique s’arrête à ${spokenTime(sleepAt)} au plus tard.`
          : 'Parents\u00a0: un minuteur réglé dans «\u00a0Espace parent\u00a0» ne s’arrête qu’avec votre mot de passe.'}
      </p>
    </Dialog>
  );
}

export function SleepButton(): ReactNode {
  const open = useOpenDialog();
  const running = usePlayer(({ sleepTimer }) => sleepTimer !== null);
  return (
    <BigButton
      icon="😴"
      label="Minuteur"
      tone={running ? 'lilac' : 'white'}
      onClick={() => open((close) => <SleepDialog onClose={close} />)}
    />
  );
}

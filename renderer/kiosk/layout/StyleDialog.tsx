import { IconCheck, IconMoon, IconSun } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type Colour, COLOURS } from '#shared/looks.ts';
import { useAction } from '../../core/queries.ts';
import { useChild } from '../../core/session.ts';
import { BigButton } from '../kit/BigButton.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import classes from './StyleDialog.module.css';

const COLOUR_NAMES: Record<Colour, string> = {
  violet: 'Violet',
  blue: 'Bleu',
  teal: 'Turquoise',
  green: 'Vert',
  orange: 'Orange',
  pink: 'Rose',
};
const SCHEMES = [
  { dark: true, label: 'Sombre', icon: <IconMoon /> },
  { dark: false, label: 'Clair', icon: <IconSun /> },
];

export function StyleDialog({ onClose }: { onClose: () => void }): ReactNode {
  const style = useChild()?.style;
  const save = useAction('children.setStyle', { errorTitle: 'Impossible de changer l’apparence' });
  if (!style) return null;
  return (
    <Dialog emoji="🎨" title="Apparence" onClose={onClose}>
      <div role="group" aria-label="Thème" className={classes.choices}>
        {SCHEMES.map(({ dark, label, icon }) => (
          <BigButton
            key={label}
            icon={icon}
            label={label}
            tone={dark === style.dark ? 'leaf' : 'white'}
            aria-pressed={dark === style.dark}
            onClick={() => save.mutate({ ...style, dark })}
          />
        ))}
      </div>
      <div role="group" aria-label="Couleur" className={classes.choices}>
        {COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            data-colour={colour}
            aria-label={COLOUR_NAMES[colour]}
            aria-pressed={colour === style.colour}
            onClick={() => save.mutate({ ...style, colour })}
          >
            {colour === style.colour && <IconCheck />}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

import { Drawer } from '@mantine/core';
import { IconPalette, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useChild } from '../../core/session.ts';
import { BigButton } from '../kit/BigButton.tsx';
import { useOpenDialog } from '../kit/dialogs.ts';
import { PATHS } from '../kit/paths.ts';
import { AskButton } from '../requests/AskButton.tsx';
import classes from './Menu.module.css';
import { SignOutButton } from '../kit/SignOutButton.tsx';
import { StyleDialog } from './StyleDialog.tsx';
import { WhatParentsSee } from './WhatParentsSee.tsx';

export function Menu({ onClose }: { onClose: () => void }): ReactNode {
  const child = useChild();
  const navigate = useNavigate();
  const open = useOpenDialog();

  function go(path: string): void {
    onClose();
    void navigate(path);
  }

  return (
    <Drawer.Root opened onClose={onClose} size="26rem" classNames={classes}>
      <Drawer.Overlay />
      <Drawer.Content>
        <div className={classes.top}>
          <span aria-hidden>{child?.emoji}</span>
          <Drawer.Title>{child?.name}</Drawer.Title>
          <BigButton iconOnly icon={<IconX />} label="Fermer" onClick={onClose} />
        </div>
        <Drawer.Body>
          <BigButton icon="🏠" label="Accueil" tone="sun" onClick={() => go(PATHS.home)} />
          <BigButton icon="🎧" label="Mes Playlists" tone="rose" onClick={() => go(PATHS.playlists)} />
          {child?.look === 'big' && (
            <BigButton
              icon={<IconPalette />}
              label="Apparence"
              onClick={() => open((close) => <StyleDialog onClose={close} />)}
            />
          )}
          <AskButton />
          <SignOutButton label="Se déconnecter" />
          <WhatParentsSee />
        </Drawer.Body>
      </Drawer.Content>
    </Drawer.Root>
  );
}

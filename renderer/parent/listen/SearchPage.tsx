import { Card } from '@mantine/core';
import type { ReactNode } from 'react';
import { Page } from '../../ui/Page.tsx';
import { EntryActions } from '../entries/EntryActions.tsx';
import { MusicBrowser } from '../entries/MusicBrowser.tsx';
import { SpotifyHint } from '../entries/SpotifyHint.tsx';

export function SearchPage(): ReactNode {
  return (
    <Page
      title="Recherche"
      description="Écoutez un titre, ajoutez-le à une playlist, autorisez-le ou bloquez-le pour un enfant."
    >
      <SpotifyHint />
      <Card>
        <MusicBrowser autoFocus actions={(entry, among) => <EntryActions entry={entry} among={among} />} />
      </Card>
    </Page>
  );
}

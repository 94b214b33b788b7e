import { IconBooks, IconCompass, IconHome, IconMenu2, IconPlaylist } from '@tabler/icons-react';
import { lazy, type ReactNode, useState } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useChild } from '../../core/session.ts';
import { UnlockButton } from '../../features/unlock/UnlockButton.tsx';
import { useOffer } from '../kit/allowance.ts';
import { useOpenDialog } from '../kit/dialogs.ts';
import { useLook } from '../kit/look.ts';
import type { Tone } from '../kit/tones.ts';
import { TimeLeft } from '../limits/TimeLeft.tsx';
import { PATHS, PLAYLISTS_PATHS } from '../kit/paths.ts';
import classes from './TopBar.module.css';

const Menu = lazy(async () => ({ default: (await import('./Menu.tsx')).Menu }));

const TABS: { label: string; emoji: string; icon: ReactNode; tone: Tone; to: string; paths: string[] }[] = [
  { label: 'Accueil', emoji: '🏠', icon: <IconHome />, tone: 'sun', to: PATHS.home, paths: [PATHS.home] },
  {
    label: 'Playlists',
    emoji: '🎧',
    icon: <IconPlaylist />,
    tone: 'rose',
    to: PATHS.playlists,
    paths: PLAYLISTS_PATHS,
  },
  {
    label: 'Découverte',
    emoji: '🎈',
    icon: <IconCompass />,
    tone: 'sky',
    to: PATHS.discovery,
    paths: [PATHS.discovery],
  },
  {
    label: 'Histoires',
    emoji: '📚',
    icon: <IconBooks />,
    tone: 'lilac',
    to: PATHS.stories,
    paths: [PATHS.stories],
  },
];

/** The tabs that a moment would leave empty. */
const HIDDEN: Record<ReturnType<typeof useOffer>, string[]> = {
  all: [],
  music: [PATHS.stories],
  stories: [PATHS.discovery],
  playlist: [PATHS.discovery, PATHS.stories],
};

/** An album or the player belongs to the tab from which it was opened. */
function useCurrentTab(): (typeof TABS)[number] | undefined {
  const { pathname } = useLocation();
  const [current, setCurrent] = useState(TABS[0]);
  const opened = TABS.find(({ paths }) => paths.includes(pathname));
  if (opened && opened !== current) setCurrent(opened);
  return opened ?? current;
}

export function TopBar({ onPause }: { onPause: boolean }): ReactNode {
  const child = useChild();
  const { sober, reads } = useLook();
  const { pathname } = useLocation();
  const open = useOpenDialog();
  const current = useCurrentTab();
  const hidden = HIDDEN[useOffer()];
  return (
    <header className={classes.bar}>
      <button
        type="button"
        aria-label="Menu"
        className={classes.avatar}
        onClick={() => open((close) => <Menu onClose={close} />)}
      >
        {child?.emoji}
        <IconMenu2 />
      </button>
      {!onPause && (
        <>
          <nav aria-label="Onglets" className={classes.tabs}>
            {TABS.filter(({ to }) => !hidden.includes(to)).map((tab) => (
              <Link
                key={tab.to}
                to={tab.to}
                data-tone={tab.tone}
                aria-current={tab === current ? 'page' : undefined}
                draggable={false}
              >
                <span aria-hidden>{sober ? tab.icon : tab.emoji}</span>
                {tab.label}
              </Link>
            ))}
          </nav>
          {/* The Petit look's bar has it, on every screen that has the bar. */}
          {(reads || pathname === PATHS.nowPlaying) && <TimeLeft />}
        </>
      )}
      <div className={classes.wayOut}>
        <UnlockButton />
      </div>
    </header>
  );
}

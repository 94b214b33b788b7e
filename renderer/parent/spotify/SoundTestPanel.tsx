import { Button, Group, Loader, Text } from '@mantine/core';
import { IconVolume } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { SECOND } from '#shared/calendar.ts';
import type { Entry } from '#shared/music.ts';
import { GOOD_PLAY_MS, type SoundStep, type SoundTest, type SpotifyStatus } from '#shared/spotify.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { Cover } from '../../ui/Cover.tsx';
import { creditOf } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { SpotifyLink } from '../entries/SpotifyLink.tsx';
import { SoundFailureAlert } from './SoundFailureAlert.tsx';

const ON_ERROR = { errorTitle: 'Erreur de lecture' };
const UNDER_WAY: Record<SoundStep, string> = {
  token: 'Vérification du compte…',
  browser: 'Le navigateur démarre…',
  widevine: 'Le navigateur se prépare. La première fois, cela peut prendre deux minutes.',
  sdk: 'Le lecteur Spotify se connecte…',
  device: 'La musique va commencer…',
  play: `Écoutez bien pendant ${GOOD_PLAY_MS / SECOND}\u00a0secondes…`,
};

function Sample({ sample }: { sample: Entry }): ReactNode {
  return (
    <Group>
      <Cover entry={sample} size={56} />
      <div>
        <Text fw={700}>{sample.title}</Text>
        <Text size="sm" c="dimmed">
          {creditOf(sample)}
        </Text>
      </div>
      <SpotifyLink entry={sample} spelledOut />
    </Group>
  );
}

function Progress({ test }: { test: Extract<SoundTest, { secondTry: boolean }> }): ReactNode {
  const yes = useAction('spotify.confirmSound', ON_ERROR);
  const no = useAction('spotify.denySound', ON_ERROR);
  const asking = test.state === 'asking';
  return (
    <>
      {test.state !== 'preparing' && <Sample sample={test.sample} />}
      <Group>
        {!asking && <Loader size="sm" aria-hidden />}
        <Text role="status" fw={700}>
          {test.secondTry && 'Deuxième essai, d’une autre façon. '}
          {asking
            ? 'Entendez-vous la musique\u00a0?'
            : UNDER_WAY[test.state === 'preparing' ? test.step : 'play']}
        </Text>
        {asking && (
          <>
            <Button autoFocus onClick={() => yes.mutate(undefined)}>
              Oui
            </Button>
            <Button variant="default" onClick={() => no.mutate(undefined)}>
              Non
            </Button>
          </>
        )}
      </Group>
      {asking && (
        <Text size="sm" c="dimmed">
          Répondez «&nbsp;Non&nbsp;» si elle s’est tue au bout de quelques secondes.
        </Text>
      )}
    </>
  );
}

export function SoundTestPanel({ status }: { status: SpotifyStatus }): ReactNode {
  const { data: test } = useCall('spotify.soundTest');
  const start = useAction('spotify.startSoundTest', ON_ERROR);
  const stop = useAction('spotify.stopSoundTest', ON_ERROR);
  const underWay = test && 'secondTry' in test ? test : null;

  return (
    <Panel
      title="Test du son"
      description={
        status.soundHeard
          ? 'Le son a été vérifié.'
          : 'Dernière étape\u00a0: vérifions que la musique s’entend.'
      }
      actions={
        <Button
          variant={status.soundHeard || underWay ? 'default' : 'filled'}
          leftSection={!underWay && <IconVolume size="1.125rem" />}
          onClick={() => (underWay ? stop : start).mutate(undefined)}
        >
          {underWay ? 'Arrêter le test' : 'Tester le son'}
        </Button>
      }
    >
      {underWay && <Progress test={underWay} />}
      {test?.state === 'failed' && <SoundFailureAlert {...test} />}
    </Panel>
  );
}

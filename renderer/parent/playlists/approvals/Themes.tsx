import { Modal, Text, UnstyledButton } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Theme } from '#shared/contract/discovery.ts';
import { useCall } from '../../../core/queries.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import type { Approvals } from '../../entries/useApprovals.ts';
import classes from './Themes.module.css';
import { ThemeTracks } from './ThemeTracks.tsx';

interface Props {
  childId: string;
  approvals: Approvals;
  strict: boolean;
}

export function Themes({ childId, ...props }: Props): ReactNode {
  const themes = useCall('discovery.themesFor', { childId });
  const [opened, open] = useState<Theme | null>(null);
  const found = useCall(
    'discovery.themeFor',
    { childId, themeId: opened?.id ?? '' },
    { enabled: opened !== null, staleTime: 0 },
  );
  const close = (): void => open(null);
  return (
    <Panel
      title="Thèmes de son âge"
      description="Ouvrez un thème pour voir ses titres. L'approbation ne couvre que ceux qui vous sont montrés."
    >
      <Loaded query={themes} errorTitle="Impossible de charger les thèmes">
        {(all) => (
          <div className={classes.themes}>
            {all.map((theme) => (
              <UnstyledButton key={theme.id} className={classes.theme} onClick={() => open(theme)}>
                <Text span fz="1.75rem" aria-hidden>
                  {theme.emoji}
                </Text>
                <span>
                  <Text span fw={700}>
                    {theme.title}
                  </Text>
                  <Text span size="xs" c="dimmed">
                    {theme.description}
                  </Text>
                </span>
              </UnstyledButton>
            ))}
          </div>
        )}
      </Loaded>
      <Modal
        opened={opened !== null}
        onClose={close}
        title={opened?.title}
        size="42rem"
        transitionProps={{ exitDuration: 0 }}
      >
        <Loaded query={found} errorTitle="Impossible de charger ce thème">
          {(tracks) => <ThemeTracks found={tracks} onDone={close} {...props} />}
        </Loaded>
      </Modal>
    </Panel>
  );
}

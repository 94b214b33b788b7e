import { Button, Group, Radio, Stack, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { RECORDER, type RecordedStory, STORY_EMOJIS } from '#shared/recorder.ts';
import { reportError } from '../../core/errors.ts';
import { useAction } from '../../core/queries.ts';
import { Cover } from '../../ui/Cover.tsx';
import { Panel } from '../../ui/Panel.tsx';
import classes from '../entries/PlaylistFields.module.css';
import { pickSquarePicture } from '../kit/squarePicture.ts';

const SAVE_AFTER_MS = 400;

/** Each change is saved as it is made. */
export function NamePanel({ story: { id: storyId, collection } }: { story: RecordedStory }): ReactNode {
  const [title, setTitle] = useState(collection.title);
  const describe = useAction('recorder.describe', { errorTitle: 'Impossible de modifier l’histoire' });
  const saveTitle = useDebouncedCallback(
    (typed: string) => {
      if (typed.trim()) describe.mutate({ storyId, title: typed });
    },
    { delay: SAVE_AFTER_MS, flushOnUnmount: true },
  );

  function choosePicture(): void {
    pickSquarePicture().then(
      (picture) => picture && describe.mutate({ storyId, picture }),
      (error: unknown) => reportError(error, { title: 'Impossible d’utiliser cette image' }),
    );
  }

  return (
    <Panel title="Son nom et son image">
      <TextInput
        label="Nom de l’histoire"
        maxLength={RECORDER.longestTitle}
        value={title}
        error={title.trim() ? null : 'Donnez un nom à cette histoire'}
        onChange={({ currentTarget: { value } }) => {
          setTitle(value);
          saveTitle(value);
        }}
        onBlur={() => saveTitle.flush()}
      />
      <Group align="flex-start">
        <Cover entry={collection} size={132} />
        <Stack gap="xs" flex="1 1 18rem" maw="26rem">
          <Radio.Group
            aria-label="Icône"
            value={collection.cover ? '' : collection.emoji}
            onChange={(chosen) =>
              describe.mutate({
                storyId,
                emoji: STORY_EMOJIS.find((emoji) => emoji === chosen),
                picture: null,
              })
            }
          >
            <div className={classes.emojis}>
              {STORY_EMOJIS.map((emoji) => (
                <Radio.Card
                  key={emoji}
                  value={emoji}
                  className={classes.emoji}
                  tabIndex={emoji === collection.emoji ? 0 : -1}
                >
                  {emoji}
                </Radio.Card>
              ))}
            </div>
          </Radio.Group>
          <Button variant="light" onClick={choosePicture}>
            Choisir une photo ou un dessin
          </Button>
        </Stack>
      </Group>
    </Panel>
  );
}

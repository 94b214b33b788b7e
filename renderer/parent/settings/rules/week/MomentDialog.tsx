import { Alert, Button, Input, NativeSelect, SimpleGrid, Switch, TextInput } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import {
  closingTimeOf,
  LONGEST_MOMENT_NAME,
  type Moment,
  MOST_BEDTIME_ITEMS,
  overlapIn,
  playlistIn,
} from '#shared/moments.ts';
import { counted } from '#shared/text.ts';
import { typedTimes } from '#shared/typedHours.ts';
import { useCall } from '../../../../core/queries.ts';
import { FormDialog } from '../../../../ui/FormDialog.tsx';
import { VolumeGauge } from '../Gauge.tsx';

const KINDS = [
  { value: 'all', label: 'Tout ce que son niveau permet' },
  { value: 'music', label: 'De la musique seulement' },
  { value: 'stories', label: 'Des histoires seulement' },
];

interface Props {
  title: string;
  moment: Moment;
  /** The rest of its day. */
  others: Moment[];
  onApply: (moment: Moment) => void;
  onRemove?: () => void;
  onClose: () => void;
}

function ContentField({
  content,
  onChange,
}: {
  content: string;
  onChange: (content: string) => void;
}): ReactNode {
  const { data, isSuccess } = useCall('playlists.list');
  const playlists = (data ?? [])
    .filter(({ ownerChildId }) => ownerChildId === null)
    .map(({ collection }) => ({ value: collection.uri, label: `Playlist\u00a0: ${collection.title}` }));
  const unlisted = playlistIn(content) !== null && !playlists.some(({ value }) => value === content);
  return (
    <NativeSelect
      label="Ce qu’on peut écouter"
      data={[
        ...KINDS,
        ...playlists,
        ...(unlisted ? [{ value: content, label: 'Playlist introuvable' }] : []),
      ]}
      value={content}
      error={
        unlisted && isSuccess && 'Cette playlist n’est plus partagée avec la famille. Choisissez autre chose.'
      }
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

/** The times are text fields: a browser's time field would show AM and PM on a computer set to English. */
export function MomentDialog({ title, moment, others, onApply, onRemove, onClose }: Props): ReactNode {
  const [first] = useState({ ...moment, opens: moment.start, closes: closingTimeOf(moment) });
  const [fields, setFields] = useState(first);
  const [tried, setTried] = useState(false);
  const change = (changes: Partial<typeof fields>): void => setFields({ ...fields, ...changes });
  const { opens, closes, ...chosen } = fields;
  const { times, errors } = typedTimes(opens, closes);
  const edited = times && { ...chosen, ...times, name: chosen.name.trim() };
  const overlap = edited && overlapIn([...others, edited]);

  function submit(event: FormEvent): void {
    event.preventDefault();
    // React would carry it through the portal to the settings' own form.
    event.stopPropagation();
    setTried(true);
    if (edited?.name && !overlap) onApply(edited);
  }

  return (
    <FormDialog
      title={title}
      size="lg"
      unsaved={fields !== first}
      submit={{ label: 'Valider', pending: false }}
      onSubmit={submit}
      onClose={onClose}
    >
      {tried && overlap && <Alert color="red">{overlap}</Alert>}
      <SimpleGrid cols={{ base: 1, xs: 3 }}>
        <TextInput
          data-autofocus
          label="Nom"
          maxLength={LONGEST_MOMENT_NAME}
          value={fields.name}
          error={tried && !fields.name.trim() && 'Donnez un nom à ce moment'}
          onChange={({ currentTarget }) => change({ name: currentTarget.value })}
        />
        {(['opens', 'closes'] as const).map((end) => (
          <TextInput
            key={end}
            label={end === 'opens' ? 'Heure de début' : 'Heure de fin'}
            inputMode="numeric"
            value={fields[end]}
            error={tried && errors[end === 'opens' ? 'start' : 'end']}
            onChange={({ currentTarget }) => change({ [end]: currentTarget.value })}
          />
        ))}
      </SimpleGrid>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <ContentField content={fields.content} onChange={(content) => change({ content })} />
        <Input.Wrapper label="Volume maximal" labelElement="div">
          <VolumeGauge value={fields.volumeCeiling} onChange={(volumeCeiling) => change({ volumeCeiling })} />
        </Input.Wrapper>
        <Switch
          label="Temps offert"
          description="Ne compte pas dans les minutes du jour, et reste ouvert quand elles sont épuisées."
          checked={!fields.counted}
          onChange={() => change({ counted: !fields.counted })}
        />
        <Switch
          label="Moment du coucher"
          description="L’écran reste sombre et calme."
          checked={fields.bedtime ?? false}
          onChange={() => change({ bedtime: !fields.bedtime, itemLimit: undefined })}
        />
      </SimpleGrid>
      {(fields.bedtime || fields.itemLimit) && (
        <NativeSelect
          label="Une histoire, puis dodo"
          data={[
            { value: '', label: 'Jusqu’à la fin du moment' },
            ...Array.from({ length: MOST_BEDTIME_ITEMS }, (_, index) => ({
              value: String(index + 1),
              label: `${counted(index + 1, fields.content === 'stories' ? 'histoire' : 'titre')}, puis le silence`,
            })),
          ]}
          value={fields.itemLimit ?? ''}
          onChange={({ currentTarget }) => change({ itemLimit: Number(currentTarget.value) || undefined })}
        />
      )}
      {onRemove && (
        <Button
          variant="subtle"
          color="red"
          mr="auto"
          leftSection={<IconTrash size="1rem" />}
          onClick={onRemove}
        >
          Supprimer ce moment
        </Button>
      )}
    </FormDialog>
  );
}

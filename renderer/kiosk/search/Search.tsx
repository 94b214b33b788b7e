import { IconX } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { type EntryKind, isItem } from '#shared/music.ts';
import { useCall } from '../../core/queries.ts';
import { useSearch } from '../../player/useMusic.ts';
import { BigButton } from '../kit/BigButton.tsx';
import { Choices } from '../kit/Choices.tsx';
import { Field } from '../kit/Field.tsx';
import { More } from '../kit/More.tsx';
import { Message } from '../kit/Message.tsx';
import { ErrorState } from '../kit/QueryState.tsx';
import { CollectionTile, Tiles } from '../kit/Tiles.tsx';
import { TrackRow, TrackRows } from '../kit/TrackRow.tsx';
import { amongItems } from '../kit/usePlay.ts';
import { useStrict } from '../kit/allowance.ts';
import { AskButton } from '../requests/AskButton.tsx';
import classes from './Search.module.css';

const PROMPT = 'Rechercher un titre ou un artiste';
const KINDS: { value: EntryKind; emoji: string; label: string }[] = [
  { value: 'track', emoji: '🎵', label: 'Titres' },
  { value: 'album', emoji: '💿', label: 'Albums' },
  { value: 'artist', emoji: '🎤', label: 'Artistes' },
  { value: 'show', emoji: '📚', label: 'Histoires' },
];

/** The box may be at the foot of the screen, with no room under it. */
function showResults(results: HTMLElement | null): void {
  results?.parentElement?.scrollIntoView();
}

interface ElsewhereProps {
  text: string;
  kind: (typeof KINDS)[number];
  onChoose: () => void;
}

/** A child who types a story's name among the songs would otherwise think that it is not there. */
function Elsewhere({ text, kind: { value, emoji, label }, onChoose }: ElsewhereProps): ReactNode {
  const found = useCall('music.search', { text, kind: value, where: 'local' }).data;
  if (!found?.entries.length) return null;
  return <BigButton icon={emoji} label={`Regarde dans ${label}`} onClick={onChoose} />;
}

/** The words are copied to the address, so that coming back from a result finds them again. */
export function Search(): ReactNode {
  const [address, setAddress] = useSearchParams();
  const [text, setText] = useState(address.get('q') ?? '');
  const [kind, setKind] = useState(
    KINDS.find(({ value }) => value === address.get('type'))?.value ?? 'track',
  );
  const strict = useStrict();
  const results = useSearch(text, kind);
  const items = results.entries.filter(isItem);

  function look(words: string, type = kind): void {
    setText(words);
    setKind(type);
    setAddress(words ? { q: words, type } : {}, { replace: true });
  }

  return (
    <search className={classes.search}>
      <div className={classes.box}>
        <Field
          aria-label={PROMPT}
          placeholder={PROMPT}
          maxLength={100}
          leftSection={
            <span aria-hidden className={classes.glass}>
              🔍
            </span>
          }
          leftSectionPointerEvents="none"
          value={text}
          onChange={({ currentTarget }) => look(currentTarget.value)}
        />
        {text && (
          <BigButton iconOnly icon={<IconX />} label="Effacer la recherche" onClick={() => look('')} />
        )}
      </div>
      {results.status !== 'idle' && (
        <div ref={showResults} className={classes.results}>
          <Choices
            label="Chercher parmi"
            choices={KINDS}
            value={kind}
            onChange={(type) => look(text, type)}
          />
          {results.status === 'error' && (
            <ErrorState title="Erreur de recherche" message={results.error?.message} retry={results.retry} />
          )}
          {results.status === 'empty' && (
            <Message
              role="status"
              emoji="🔭"
              title="Rien trouvé"
              message={
                strict ? 'Ici, tu cherches dans ce que tes parents ont choisi.' : 'Essaie avec d’autres mots.'
              }
            >
              {KINDS.filter(({ value }) => value !== kind).map((other) => (
                <Elsewhere
                  key={other.value}
                  text={text}
                  kind={other}
                  onChoose={() => look(text, other.value)}
                />
              ))}
              <AskButton song={text} />
            </Message>
          )}
          {kind === 'track' ? (
            <TrackRows label="Résultats">
              {items.map((item) => (
                <TrackRow key={item.uri} item={item} among={amongItems(items)} />
              ))}
            </TrackRows>
          ) : (
            <Tiles>
              {results.entries.map(
                (entry) => !isItem(entry) && <CollectionTile key={entry.uri} collection={entry} />,
              )}
            </Tiles>
          )}
          <More results={results} />
        </div>
      )}
    </search>
  );
}

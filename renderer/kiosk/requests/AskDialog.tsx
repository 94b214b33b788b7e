import { type ReactNode, useState } from 'react';
import { useAction, useCall } from '../../core/queries.ts';
import { BigButton } from '../kit/BigButton.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Field } from '../kit/Field.tsx';
import { useLook } from '../kit/look.ts';
import classes from './AskDialog.module.css';
import { ParentAnswer } from './ParentAnswer.tsx';
import { RequestMessage } from './RequestMessage.tsx';

export function AskDialog({ song, onClose }: { song: string; onClose: () => void }): ReactNode {
  const [text, setText] = useState(song);
  const { reads } = useLook();
  const [error, setError] = useState('');
  const [shownId, setShownId] = useState<number | null>(null);
  const requests = useCall('requests.mine').data ?? [];
  const ask = useAction('requests.ask', {
    onSuccess: ({ requestId }) => setShownId(requestId),
    form: { getValues: () => ({ text }), setFieldError: (_, message) => setError(message) },
  });
  // A child who cannot write yet asks with no name, and a parent chooses.
  const name = text.trim() || undefined;
  const lastForTime = requests.find(({ kind }) => kind === 'time');
  const shown = requests.find(({ id }) => id === shownId);

  return (
    <Dialog emoji="🙋" title="Demander à un parent" onClose={onClose}>
      {shown ? (
        <>
          <RequestMessage request={shown} />
          {shown.answer === 'waiting' ? (
            <ParentAnswer request={shown} />
          ) : (
            <BigButton icon="👍" label="D’accord" tone="sun" onClick={onClose} />
          )}
        </>
      ) : (
        <>
          {lastForTime?.answer === 'no' && <RequestMessage request={lastForTime} />}
          <BigButton
            large
            icon="⏳"
            label="Encore un peu de temps"
            tone="sun"
            onClick={() => ask.mutate({ kind: 'time' })}
          />
          <form
            className={classes.wish}
            onSubmit={(event) => {
              event.preventDefault();
              ask.mutate({ kind: 'song', text: name });
            }}
          >
            {reads && (
              <Field
                aria-label="Le nom de la chanson ou de l’histoire"
                placeholder="Son nom, si tu le connais"
                value={text}
                error={error}
                onChange={({ currentTarget }) => {
                  setText(currentTarget.value);
                  setError('');
                }}
              />
            )}
            <div className={classes.kinds}>
              <BigButton
                type="submit"
                icon="🎵"
                label={`Demander ${name ? 'cette' : 'une'} chanson`}
                tone="sky"
              />
              <BigButton
                icon="📚"
                label={`Demander ${name ? 'cette' : 'une'} histoire`}
                tone="lilac"
                onClick={() => ask.mutate({ kind: 'story', text: name })}
              />
            </div>
          </form>
          {requests
            .filter(({ answer }) => answer === 'waiting')
            .map((request) => (
              <RequestMessage key={request.id} request={request}>
                <BigButton icon="🔑" label="Un parent est là" onClick={() => setShownId(request.id)} />
              </RequestMessage>
            ))}
        </>
      )}
    </Dialog>
  );
}

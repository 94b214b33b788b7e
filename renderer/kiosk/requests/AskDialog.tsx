import { type ReactNode, useState } from 'react';
import { useAction, useCall } from '../../core/queries.ts';
import { BigButton } from '../kit/BigButton.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Field } from '../kit/Field.tsx';
import { useStrict } from '../kit/allowance.ts';
import classes from './AskDialog.module.css';
import { ParentAnswer } from './ParentAnswer.tsx';
import { RequestMessage } from './RequestMessage.tsx';

export function AskDialog({ song, onClose }: { song: string; onClose: () => void }): ReactNode {
  const strict = useStrict();
  const [text, setText] = useState(song);
  const [error, setError] = useState('');
  const [shownId, setShownId] = useState<number | null>(null);
  const requests = useCall('requests.mine').data ?? [];
  const ask = useAction('requests.ask', {
    onSuccess: ({ requestId }) => setShownId(requestId),
    form: { getValues: () => ({ text }), setFieldError: (_, message) => setError(message) },
  });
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
          {strict && (
            <form
              onSubmit={(event) => {
                event.preventDefault();
                ask.mutate({ kind: 'song', text });
              }}
            >
              <div className={classes.song}>
                <Field
                  aria-label="Le nom de la chanson"
                  placeholder="Le nom d’une chanson"
                  value={text}
                  error={error}
                  onChange={({ currentTarget }) => {
                    setText(currentTarget.value);
                    setError('');
                  }}
                />
                <BigButton type="submit" icon="🎵" label="Demander cette chanson" tone="sky" />
              </div>
            </form>
          )}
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

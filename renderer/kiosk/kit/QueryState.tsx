import { IconRefresh } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasCode } from '#shared/errors.ts';
import { wordingOf } from '../../core/errors.ts';
import { Loading } from '../../ui/Loading.tsx';
import { BigButton } from './BigButton.tsx';
import { Message } from './Message.tsx';

export function ErrorState({
  title,
  message,
  retry,
}: {
  title: string;
  message?: string;
  retry: () => unknown;
}): ReactNode {
  return (
    <Message role="alert" emoji="🌧️" title={title} message={message}>
      <BigButton icon={<IconRefresh />} label="Réessayer" tone="sun" onClick={() => void retry()} />
    </Message>
  );
}

interface Props<T> {
  query: UseQueryResult<T>;
  errorTitle: string;
  /** Goes around the wait or the error. */
  frame?: (state: ReactNode) => ReactNode;
  children: (data: T) => ReactNode;
}

/** A query's loading and error states, at a child's size. */
export function QueryState<T>({
  query,
  errorTitle,
  frame = (state) => state,
  children,
}: Props<T>): ReactNode {
  if (hasCode(query.error, 'CONTENT_BLOCKED', 'NOT_FOUND'))
    return frame(
      <Message
        role="alert"
        emoji="🙈"
        title="Contenu indisponible"
        message={'Choisis autre chose à écouter\u00a0!'}
      />,
    );
  if (query.data !== undefined) return children(query.data);
  if (!query.isError) return frame(<Loading />);
  return frame(
    <ErrorState title={errorTitle} message={wordingOf(query.error).message} retry={query.refetch} />,
  );
}

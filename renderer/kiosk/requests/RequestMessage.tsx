import type { ReactNode } from 'react';
import type { ChildRequest } from '#shared/contract/discovery.ts';
import { wishOf } from '../../ui/wishes.ts';
import { Message } from '../kit/Message.tsx';

const ANSWERS = {
  waiting: { emoji: '💌', tone: 'sky', title: 'Ta demande est envoyée' },
  yes: { emoji: '🎉', tone: 'mint', title: 'C’est oui\u00a0!' },
  no: { emoji: '🤗', tone: 'lilac', title: 'Pas cette fois' },
  later: { emoji: '🕰️', tone: 'sun', title: 'Plus tard' },
} as const;

export function RequestMessage({
  request,
  children,
}: {
  request: ChildRequest;
  children?: ReactNode;
}): ReactNode {
  const wish = request.kind === 'time' ? 'encore un peu de temps' : wishOf(request);
  return (
    <Message role="status" {...ANSWERS[request.answer]} message={`Tu as demandé ${wish}.`}>
      {children}
    </Message>
  );
}

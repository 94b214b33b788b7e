import type { Bridge } from '#shared/bridge.ts';
import type { CallName, InputOf, OutputOf } from '#shared/contract/index.ts';
import { AppError } from '#shared/errors.ts';

declare global {
  interface Window {
    ritournelle: Bridge;
  }
}

/** Resolves to main's reply, or rejects with an `AppError`. */
export async function call<N extends CallName>(name: N, input?: InputOf<N>): Promise<OutputOf<N>> {
  const reply = await window.ritournelle.call(name, input);
  if (reply.ok) return reply.value;
  const { code, message, field, retryInMs } = reply.failure;
  throw new AppError(code, message, { field, retryInMs });
}

export const { on: onEvent, pathOf } = window.ritournelle;

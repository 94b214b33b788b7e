import { z } from 'zod';
import french from 'zod/v4/locales/fr.js';
import { type Access, type Call, password } from '#shared/contract/call.ts';
import { contract, type Reply } from '#shared/contract/index.ts';
import { AppError } from '#shared/errors.ts';
import { identityOf, type Who } from '#shared/session.ts';
import { toFailure } from './failures.ts';
import type { Log } from './log.ts';

z.config(french());

export interface Authenticator {
  who: () => Who;
  /** Throws unless this is some parent's password. */
  checkParentPassword: (password: string) => Promise<{ parentId: string }>;
}

export type Dispatch = (name: unknown, input: unknown) => Promise<Reply>;

/** In characters of JSON. The largest honest input, a reordered playlist, is far below. */
const MAX_INPUT_SIZE = 1_000_000;

const calls = new Map<unknown, Call>(Object.entries(contract));
const withPassword = z.object({ password });

function admit(access: Access, who: Who): void {
  if (access === 'anyone' || access === 'parentPassword') return;
  if (who.role === 'child' && (access === 'child' || access === 'listener')) return;
  if (access === 'child') throw new AppError('NO_CHILD_SESSION', 'Session enfant introuvable');
  if (who.role === 'nobody')
    throw new AppError('NO_PARENT_SESSION', 'Veuillez vous reconnecter à votre compte');
  if (who.role === 'child')
    throw new AppError('UNAUTHORIZED_PARENT', 'Cette action est réservée aux parents.');
  if (!who.confirmed) throw new AppError('PASSWORD_REQUIRED', 'Saisissez votre mot de passe pour continuer.');
  if (access === 'admin' && !who.admin) {
    throw new AppError('FORBIDDEN', 'Cette action est réservée aux administrateurs.');
  }
}

function sizeOf(input: unknown): number {
  try {
    return JSON.stringify(input)?.length ?? 0;
  } catch {
    // A cycle or a big integer, which no call takes.
    return Infinity;
  }
}

function parse<T>(schema: z.ZodType<T>, input: unknown): T {
  if (sizeOf(input) > MAX_INPUT_SIZE) {
    throw new AppError('INVALID_INPUT', 'Cette demande est trop volumineuse.');
  }
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new AppError('INVALID_INPUT', issue?.message ?? 'Champs requis manquants ou invalides', {
    field: issue?.path.join('.') || undefined,
  });
}

/** The one way in from the window: checks the role, then the input, and answers a value or a coded failure. */
export function createDispatcher(handlers: object, authenticator: Authenticator, log: Log): Dispatch {
  const handlerOf = new Map<unknown, (input: unknown, caller: unknown) => unknown>(Object.entries(handlers));

  async function run(name: unknown, rawInput: unknown): Promise<unknown> {
    const call = calls.get(name);
    const handler = handlerOf.get(name);
    if (!call || !handler) throw new AppError('NOT_FOUND', 'Cette action n’est pas disponible.');

    const who = authenticator.who();
    admit(call.access, who);
    const input = parse(call.input, rawInput);
    if (call.access === 'parentPassword') {
      return handler(input, await authenticator.checkParentPassword(parse(withPassword, input).password));
    }
    const value = await handler(input, who);
    // A slow reply was vetted for whoever asked, not for whoever has sat down since.
    const now = authenticator.who();
    if (call.access !== 'anyone' && value !== undefined && identityOf(now) !== identityOf(who)) {
      throw new AppError('CANCELLED', 'La session a changé.');
    }
    return value;
  }

  return async (name, input) => {
    try {
      return { ok: true, value: await run(name, input) };
    } catch (error) {
      if (!(error instanceof AppError)) log.error(`Call ${String(name)} failed`, error);
      return { ok: false, failure: toFailure(error, authenticator.who()) };
    }
  };
}

import type { ServerResponse } from 'node:http';

/** A request, as the stand-in's routes and the tests see it. */
export interface Received {
  method: string;
  path: string;
  query: Record<string, string>;
  /** Parsed from JSON or from a form. */
  body: Record<string, unknown> | undefined;
  bearer: string | undefined;
  /** On the monotonic clock. */
  at: number;
  /** What it was answered, once it has been. */
  status?: number;
}

export interface Answer {
  status: number;
  /** A string goes as it is, anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** Keyed by `METHOD /path`, where `{id}` stands for one segment. A route that streams answers null. */
export type Routes = Record<
  string,
  (request: Received, id: string, response: ServerResponse) => Answer | null
>;

export const ok = (body: unknown): Answer => ({ status: 200, body });

export const typed = (type: string, body: string, status = 200): Answer => ({
  status,
  body,
  headers: { 'content-type': `${type}; charset=utf-8` },
});

export function refusal(status: number, message: string, reason?: string): Answer {
  return { status, body: { error: { status, message, reason } } };
}

export const NOT_FOUND = refusal(404, 'Resource not found');
export const FORBIDDEN = refusal(403, 'Forbidden');

/** The id in `path` when it fits the template (empty if that has none), or null. */
export function idIn(template: string, path: string): string | null {
  const match = new RegExp(`^${template.replace(/\{\w+\}/g, '([^/]+)')}$`).exec(path);
  return match && (match[1] ?? '');
}

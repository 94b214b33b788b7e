import type { Readable, Writable } from 'node:stream';
import { z } from 'zod';
import type { Trace } from '../trace.ts';

/** What the browser shows until it is sent to the player page. */
export const BLANK = 'data:text/html,';

const target = z.object({ targetId: z.string(), type: z.string(), url: z.string() });
const entry = z.object({ level: z.string(), text: z.string(), url: z.string().default('') });
/** The few messages of the DevTools protocol that matter here. */
const message = z.union([
  z.object({ result: z.object({ product: z.string() }) }),
  z.object({ error: z.object({ message: z.string() }) }),
  z.object({ params: z.object({ sessionId: z.string(), targetInfo: target }) }),
  z.object({ params: z.object({ entry }) }),
]);

interface Setting {
  commands: Writable;
  answers: Readable;
  url: string;
  trace: Trace;
}

/**
 * Has the browser show one page, which takes no key and no click, and close any other as it opens.
 * The address goes through the pipe because it holds a secret, and any program can read a command line.
 */
export function showOnlyPage({ commands, answers, url, trace }: Setting): void {
  let lastId = 0;
  let shown = false;
  let unread = '';

  function send(method: string, params: object = {}, sessionId?: string): void {
    commands.write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
  }

  function attachToEach(type: 'page' | 'iframe', sessionId?: string): void {
    const how = { autoAttach: true, waitForDebuggerOnStart: false, flatten: true, filter: [{ type }] };
    send('Target.setAutoAttach', how, sessionId);
  }

  function onAttached({ targetId, type, url: showing }: z.infer<typeof target>, sessionId: string): void {
    if (type === 'page') {
      if (shown || ![BLANK, 'about:blank', ''].includes(showing))
        return send('Target.closeTarget', { targetId });
      shown = true;
      send('Input.setIgnoreInputEvents', { ignore: true }, sessionId);
      send('Page.navigate', { url }, sessionId);
    }
    // The SDK's frame is where a licence is refused, and only the browser's log tells of it.
    send('Log.enable', {}, sessionId);
    attachToEach('iframe', sessionId);
  }

  function hear(news: z.infer<typeof message>): void {
    if ('result' in news) trace({ text: `The browser is ${news.result.product}` });
    else if ('error' in news) trace({ text: `The browser refused a command: ${news.error.message}` });
    else if ('targetInfo' in news.params) onAttached(news.params.targetInfo, news.params.sessionId);
    else if (['warning', 'error'].includes(news.params.entry.level))
      trace({ text: `Console: ${news.params.entry.text} ${news.params.entry.url}` });
  }

  answers.setEncoding('utf8').on('data', (chunk: string) => {
    const texts = (unread + chunk).split('\0');
    unread = texts.pop() ?? '';
    for (const text of texts) {
      const { data } = message.safeParse(JSON.parse(text));
      if (data) hear(data);
    }
  });
  send('Browser.getVersion');
  attachToEach('page');
}

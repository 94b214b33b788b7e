import { compile } from 'html-to-text';
import { mendMojibake } from '../../platform/mojibake.ts';

const LINK = /\b(https?:\/\/|www\.)\S+/gi;
const LOOSE_ENDS = /[([]\s*[)\]]?$|^[\s:|–—-]+|[\s:|–—-]+$/g;
const MARKUP = /<[a-z/!]|&#?\w+;/i;
/** Markup takes room, so more is read than is kept. */
const READ_FOR_EACH_KEPT = 10;

const withoutMarkup = compile({
  wordwrap: false,
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    ...['img', 'script', 'style'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, format: 'block' })),
  ],
});

/** A feed's text on one line, with no markup and no link. */
export function plainText(written: string, maxLength: number): string {
  let text = written.slice(0, maxLength * READ_FOR_EACH_KEPT);
  // Some publishers escape their HTML twice.
  for (let pass = 0; pass < 2 && MARKUP.test(text); pass += 1) text = withoutMarkup(text);
  const unlinked = text.replace(LINK, '');
  const line = mendMojibake(unlinked)
    .replace(/[ \p{Cc}]+/gu, ' ')
    .trim();
  const tidy = unlinked === text ? line : line.replace(LOOSE_ENDS, '').trim();
  return tidy.length > maxLength ? `${tidy.slice(0, maxLength - 1).toWellFormed()}…` : tidy;
}

import { stripVTControlCharacters } from 'node:util';
import { mendMojibake } from '../../platform/mojibake.ts';

const NOTHING = /^(|-+|\?+|NA|N\/A|n\/a|NaN|nan|None|null|NULL|#N\/A|#[A-Z/0]+[!?])$/;
const PLAIN = /^[!-%'-~]+( [!-~][!-%'-~]*)*$/;
const ENTITIES: Record<string, string> = {
  amp: '&',
  quot: '"',
  apos: "'",
  '#39': "'",
  '#039': "'",
  nbsp: ' ',
};

/** A name as it should be stored, or an empty string for the many ways of writing "none". */
export function readText(cell = ''): string {
  const text = PLAIN.test(cell)
    ? cell
    : stripVTControlCharacters(mendMojibake(cell))
        .normalize('NFC')
        .replace(/&(amp|quot|apos|#0?39|nbsp);/g, (entity, name: string) => ENTITIES[name] ?? entity)
        .replace(/[‘’ʼ]/g, "'")
        .replace(/[“”]/g, '"')
        .replace(/[‐-—]/g, '-')
        .replace(/[\u00ad\u200b\u200e\u200f\ufeff]/g, '')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim();
  return NOTHING.test(text) ? '' : text;
}

export interface Figure {
  /** The two readings differ only for the likes of "1,234". */
  asDecimal: number;
  asThousands: number;
  /** The decimal mark, when it can be nothing else. */
  decimalMark: string | null;
  /** The mark that could be either. */
  doubtfulMark: string | null;
}

export function readFigure(cell = ''): Figure | null {
  const text = cell
    .normalize('NFKC')
    .replace(/[\s'’]/g, '')
    .replace(/^\+/, '');
  const doubtful = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(text)?.[1];
  if (doubtful) {
    const asThousands = Number(text.replace(doubtful, ''));
    return { asDecimal: asThousands / 1000, asThousands, decimalMark: null, doubtfulMark: doubtful };
  }
  const grouping = /^[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$/.exec(text)?.[1];
  const digits = grouping ? text.replaceAll(grouping, '') : text;
  if (!/^\d+([.,]\d*)?(e[+-]?\d+)?$/i.test(digits)) return null;
  const value = Number(digits.replace(',', '.'));
  const decimalMark = /[.,]/.exec(digits)?.[0] ?? null;
  return Number.isFinite(value)
    ? { asDecimal: value, asThousands: value, decimalMark, doubtfulMark: null }
    : null;
}

const fits = (value: number, min: number, max: number): boolean =>
  Number.isInteger(value) && value >= min && value <= max;

/** A whole number from `min` to `max`, however it is dressed: "#1", "1er", "2nd", "3.", "4,0". */
export function readWhole(cell: string | undefined, min: number, max: number): number | null {
  if (cell === undefined) return null;
  const plain = Number(cell);
  if (fits(plain, min, max)) return plain;
  const figure = readFigure(cell.trim().replace(/^(#|=|n[o°º]\.?)|(er|re|[eè]me|e|st|nd|rd|th|=)$/gi, ''));
  return figure && ([figure.asDecimal, figure.asThousands].find((value) => fits(value, min, max)) ?? null);
}

export function readFlag(cell = ''): boolean {
  return /^(true|vrai|yes|oui|1|1[.,]0|e|explicite?)$/i.test(cell.trim());
}

/** The strings of a Python list, tuple or dict. A quote ends one only before a comma or a bracket, which mends `('Don't')`. */
function pythonStrings(cell: string): string[] {
  const strings = cell.matchAll(/(['"])((?:\\.|[^\\])*?)\1(?=\s*(?:[,:]\s*['"]|,?\s*[\])}]$))/g);
  return Array.from(strings, ([, , text = '']) =>
    readText(text.replace(/\\xa0/g, ' ').replace(/\\(.)/g, '$1')),
  );
}

/** What a cell lists, if it is written as Python would; a dict lists its values. */
export function readPythonList(cell = ''): string[] | null {
  if (!/[[({]/.test(cell)) return null;
  const text = readText(cell);
  if (text === '[]') return [];
  if (text.length > 2000 || !/^[[({]['"].*['"],?[\])}]$/.test(text)) return null;
  const strings = pythonStrings(text);
  return text.startsWith('{') ? strings.filter((_, index) => index % 2 === 1) : strings;
}

/** A copy of a cell, to be kept: the cell itself is a slice that keeps its whole chunk of the file alive. */
export function detached(cell = ''): string {
  return `${cell} `.slice(0, -1);
}

/** The shapes that the covers are drawn with, on a square of 100. */

export const INK = '#3b2f4a';

export const disc = (x: number, y: number, r: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;

export const oval = (x: number, y: number, rx: number, ry: number, fill: string): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;

export const box = (x: number, y: number, width: number, height: number, fill: string, corner = 3): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${corner}" fill="${fill}"/>`;

/** A filled outline with softened corners. */
export const shape = (path: string, fill: string): string =>
  `<path d="${path}" fill="${fill}" stroke="${fill}" stroke-width="2"/>`;

export const line = (path: string, colour = INK, width = 1.8): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

export const moved = (x: number, y: number, scale: number, ...parts: string[]): string =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${parts.join('')}</g>`;

export const star = (x: number, y: number, scale: number, fill = '#ffe58a'): string =>
  moved(x, y, scale, shape('M0-10 3-4 9.5-3 5 2 6 8 0 5-6 8-5 2-9.5-3-3-4Z', fill));

export const cloud = (x: number, y: number, scale: number, fill = '#fff'): string =>
  moved(x, y, scale, box(-14, 0, 28, 9, fill, 4.5), disc(-4, 0, 7, fill), disc(5, 2, 5.5, fill));

export const quaver = (x: number, y: number, colour: string): string =>
  moved(x, y, 1, oval(0, 0, 3.4, 2.7, colour), line('M2.6 0V-12q1 4 5 5', colour));

export const ground = (fill: string): string => shape('M0 82Q30 70 58 79T100 76V100H0Z', fill);

export const waves = (y: number, fill: string): string =>
  shape(`M0 ${y}q8-5 17 0t17 0 17 0 17 0 17 0 17 0V100H0Z`, fill);

export function face(x: number, y: number, scale: number, mood: 'awake' | 'asleep' = 'awake'): string {
  const eyes =
    mood === 'awake' ? disc(-7, 0, 2, INK) + disc(7, 0, 2, INK) : line('M-10 0q3 3 6 0M4 0q3 3 6 0');
  const cheeks = disc(-11, 6, 3, '#ff8f8f99') + disc(11, 6, 3, '#ff8f8f99');
  return moved(x, y, scale, eyes, cheeks, line('M-4 6q4 5 8 0'));
}

export const picture = (sky: string, ...parts: string[]): string =>
  '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400" viewBox="0 0 100 100" ' +
  `stroke-linecap="round" stroke-linejoin="round">${box(0, 0, 100, 100, sky, 0)}${parts.join('')}</svg>`;

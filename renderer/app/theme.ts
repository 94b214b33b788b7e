import { createTheme, type CSSVariablesResolver } from '@mantine/core';

const FONT =
  "'Nunito Variable', 'Apple Color Emoji', 'Segoe UI Emoji', 'Noto Color Emoji', system-ui, sans-serif";
const closeButtonProps = { 'aria-label': 'Fermer' };

export const theme = createTheme({
  colors: {
    leaf: [
      '#eef8ef',
      '#dcefdf',
      '#b9dfbf',
      '#92cd9c',
      '#6dbb7a',
      '#4fa85e',
      '#3b954a',
      '#31843e',
      '#287233',
      '#1d5a27',
    ],
    // Dark enough at shade 8 for white text, which Mantine's own are not.
    red: [
      '#fff1f0',
      '#ffe0de',
      '#ffc2bd',
      '#fb9c95',
      '#f2756d',
      '#e6534b',
      '#d73d36',
      '#c6302b',
      '#b42622',
      '#921c19',
    ],
    orange: [
      '#fff5e8',
      '#ffe7c9',
      '#ffd09a',
      '#ffb566',
      '#fb9a39',
      '#ef8217',
      '#d86d09',
      '#bf5c04',
      '#a84e00',
      '#853d00',
    ],
    blue: [
      '#edf5ff',
      '#d8e9fd',
      '#b2d2fa',
      '#87b7f4',
      '#5f9dec',
      '#3f86e0',
      '#2b73cf',
      '#2166bd',
      '#1a59a8',
      '#144685',
    ],
  },
  primaryColor: 'leaf',
  primaryShade: 8,
  black: '#22302a',
  fontFamily: FONT,
  headings: { fontFamily: FONT, fontWeight: '800' },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  // Plain objects: `Card.extend` would load each component with the first screen.
  components: {
    Card: { defaultProps: { withBorder: true, radius: 'lg', padding: 'lg' } },
    Modal: {
      defaultProps: { centered: true, radius: 'lg', closeButtonProps },
      styles: { title: { fontWeight: 800, fontSize: '1.15rem' } },
    },
    Drawer: {
      defaultProps: { closeButtonProps },
      styles: { title: { fontWeight: 800, fontSize: '1.15rem' } },
    },
    Badge: { defaultProps: { variant: 'light' }, styles: { root: { textTransform: 'none' } } },
    Notification: { styles: { description: { color: 'var(--mantine-color-dimmed)' } } },
    Tooltip: { defaultProps: { openDelay: 700 } },
  },
});

/** Mantine's defaults for these fall short of WCAG AA contrast. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-dimmed': '#56625c',
    '--mantine-color-placeholder': '#68736d',
    '--mantine-color-error': '#b42622',
  },
  dark: {
    '--mantine-color-body': 'var(--paper)',
    '--mantine-color-text': 'var(--ink)',
    '--mantine-color-dimmed': 'var(--ink)',
    '--mantine-color-placeholder': '#9a9fce',
    '--mantine-color-error': '#fb9c95',
  },
});

import type { MenuItemConstructorOptions } from 'electron';

type Item = MenuItemConstructorOptions;

const SEPARATOR: Item = { type: 'separator' };

/**
 * On macOS every shortcut is a menu command, copy and paste included, so the kiosk keeps only those. Other systems
 * need no menu.
 */
export function appMenu(platform: NodeJS.Platform, locked: boolean): Item[] | null {
  if (platform !== 'darwin') return null;
  const editing: Item = {
    label: 'Édition',
    submenu: [
      { role: 'undo', label: 'Annuler' },
      { role: 'redo', label: 'Rétablir' },
      SEPARATOR,
      { role: 'cut', label: 'Couper' },
      { role: 'copy', label: 'Copier' },
      { role: 'paste', label: 'Coller' },
      { role: 'selectAll', label: 'Tout sélectionner' },
    ],
  };
  // Left out rather than disabled: macOS itself decides whether an item with a role is enabled.
  if (locked) return [{ label: 'Ritournelle', submenu: [] }, editing];
  return [
    {
      label: 'Ritournelle',
      submenu: [
        { role: 'about', label: 'À propos de Ritournelle' },
        SEPARATOR,
        { role: 'hide', label: 'Masquer Ritournelle' },
        { role: 'hideOthers', label: 'Masquer les autres' },
        { role: 'unhide', label: 'Tout afficher' },
        SEPARATOR,
        { role: 'quit', label: 'Quitter Ritournelle' },
      ],
    },
    editing,
    {
      label: 'Fenêtre',
      submenu: [
        { role: 'minimize', label: 'Placer dans le Dock' },
        { role: 'zoom', label: 'Réduire/agrandir' },
        { role: 'close', label: 'Fermer' },
      ],
    },
  ];
}

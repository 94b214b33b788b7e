import { Overlay, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { useMatch, useNavigate } from 'react-router-dom';
import { pathOf } from '../../../core/bridge.ts';
import { AddFolderDialog } from '../../folders/AddFolderDialog.tsx';

/** Takes the files and folders dropped on any parent screen, but for those that have drop targets of their own. */
export function DropZone(): ReactNode {
  const [hovering, setHovering] = useState(false);
  const [paths, setPaths] = useState<string[]>([]);
  const isAdmin = useMatch('/admin/*') !== null;
  const navigate = useNavigate();
  const isOurs = (event: DragEvent): boolean =>
    !isAdmin && !event.defaultPrevented && (event.dataTransfer?.types.includes('Files') ?? false);

  useWindowEvent('dragover', (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    setHovering(true);
  });
  useWindowEvent('dragleave', ({ relatedTarget }) => !relatedTarget && setHovering(false));
  useWindowEvent('drop', (event) => {
    setHovering(false);
    if (!isOurs(event)) return;
    event.preventDefault();
    setPaths(Array.from(event.dataTransfer?.files ?? [], (file) => pathOf(file)).filter(Boolean));
  });

  return (
    <>
      {hovering && (
        <Overlay fixed center zIndex={500} backgroundOpacity={0.7} style={{ pointerEvents: 'none' }}>
          <Text c="white" fz="1.5rem" fw={800}>
            Déposez pour ajouter à la bibliothèque
          </Text>
        </Overlay>
      )}
      {paths.length > 0 && (
        <AddFolderDialog
          paths={paths}
          onAdded={() => void navigate('/bibliotheque')}
          onClose={() => setPaths([])}
        />
      )}
    </>
  );
}

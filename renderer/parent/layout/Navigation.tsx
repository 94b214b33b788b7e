import { Menu, UnstyledButton } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useParent } from '../../core/session.ts';
import { WaitingCount } from '../shelf/WaitingCount.tsx';
import { EVERYDAY, isAt, occasionalFor, SHELF } from './destinations.ts';
import classes from './Navigation.module.css';

/** The sidebar, which becomes a bottom bar when the window is narrow. */
export function Navigation(): ReactNode {
  const { pathname } = useLocation();
  const occasional = occasionalFor(useParent()?.admin ?? false);
  return (
    <nav aria-label="Navigation principale" className={classes.navigation}>
      <ul>
        {EVERYDAY.map((destination) => (
          <li key={destination.to}>
            <Link to={destination.to} aria-current={isAt(destination, pathname) ? 'page' : undefined}>
              <destination.icon size="1.25rem" stroke={1.8} aria-hidden />
              {destination.label}
              {destination === SHELF && <WaitingCount className={classes.count} />}
            </Link>
          </li>
        ))}
        <li>
          <Menu position="bottom-start" shadow="md" width="11.5rem" withInitialFocusPlaceholder={false}>
            <Menu.Target>
              <UnstyledButton aria-current={occasional.some((one) => isAt(one, pathname)) || undefined}>
                <IconDots size="1.25rem" stroke={1.8} aria-hidden />
                Plus
              </UnstyledButton>
            </Menu.Target>
            <Menu.Dropdown>
              {occasional.map(({ label, to, icon: Icon }) => (
                <Menu.Item key={to} component={Link} to={to} leftSection={<Icon size="1rem" />}>
                  {label}
                </Menu.Item>
              ))}
            </Menu.Dropdown>
          </Menu>
        </li>
      </ul>
    </nav>
  );
}

import { describe, expect, test } from 'vitest';
import { computerOf, type OperatingSystem } from '#electron/accounts/computer.ts';
import { answerNeedsWindow } from '#electron/shell/terminal.ts';

const PASSWD = [
  'root:x:0:0:root:/root:/bin/bash',
  'claire:x:1000:1000:Claire,,,:/home/claire:/bin/bash',
  'enfants:x:1001:1001::/srv/les enfants:/bin/bash',
];

const computer = (system: Partial<OperatingSystem>) =>
  computerOf({
    platform: 'linux',
    env: {},
    uid: 0,
    home: '/root',
    run: (_getent, _passwd, uid) => ({
      status: 0,
      stdout: `${PASSWD.filter((line) => !uid || line.split(':')[2] === uid).join('\n')}\n`,
    }),
    list: () => ['claire', 'enfants'],
    realPath: () => String.raw`D:\Windows`,
    ...system,
  });

describe('the data is looked for', () => {
  const ROOTS = '/root/.config/Ritournelle';

  test.each(['SUDO_UID', 'PKEXEC_UID'])(
    'on Linux, in the account that %s names before root’s',
    (variable) => {
      const own = '/home/claire/.config/Ritournelle';
      expect(computer({ env: { [variable]: '1000' } }).dataFolders(ROOTS)).toEqual({
        own: [own],
        all: [own, ROOTS, '/srv/les enfants/.config/Ritournelle'],
      });
    },
  );

  test('on macOS, likewise', () => {
    const of = (home: string) => `${home}/Library/Application Support/Ritournelle`;
    expect(
      computer({ platform: 'darwin', env: { SUDO_USER: 'claire' } }).dataFolders(of('/var/root')),
    ).toEqual({
      own: [of('/Users/claire')],
      all: ['/Users/claire', '/var/root', '/Users/enfants'].map(of),
    });
  });

  test('on Windows, in the children’s account too', () => {
    const of = (name: string) => `C:\\Users\\${name}\\AppData\\Roaming\\Ritournelle`;
    expect(computer({ platform: 'win32', home: 'C:\\Users\\claire' }).dataFolders(of('claire'))).toEqual({
      own: [of('claire')],
      all: [of('claire'), of('enfants')],
    });
  });

  test('nowhere else when RITOURNELLE_DATA_DIR names it', () => {
    const env = { RITOURNELLE_DATA_DIR: '/data', SUDO_UID: '1000' };
    expect(computer({ env }).dataFolders('/data')).toEqual({ own: ['/data'], all: ['/data'] });
  });
});

test('an administrator is root, or on Windows whoever may run the system’s own fltmc', () => {
  expect([0, 1000].map((uid) => computer({ uid, env: { SUDO_UID: '0' } }).isAdministrator())).toEqual([
    true,
    false,
  ]);

  const onWindows = (elevated: boolean) =>
    computer({
      platform: 'win32',
      uid: undefined,
      env: { SystemRoot: 'C:\\Users\\enfants', PATH: 'C:\\Users\\enfants' },
      // Any other program of that name says yes.
      run: (program) => ({
        status: elevated || program !== 'D:\\Windows\\System32\\fltmc.exe' ? 0 : 1,
        stdout: '',
      }),
    }).isAdministrator();
  expect([onWindows(true), onWindows(false)]).toEqual([true, false]);
});

test('on Windows the new password is shown in a window, unless a script is reading it', () => {
  const output = (kind: string) => () => ({ isFile: () => kind === 'file', isFIFO: () => kind === 'pipe' });
  const closed = () => {
    throw new Error('EBADF');
  };
  const outputs = [closed, output('device'), output('file'), output('pipe')];
  expect(outputs.map((each) => answerNeedsWindow('win32', each))).toEqual([true, true, false, false]);
  expect(answerNeedsWindow('linux', output('device'))).toBe(false);
});

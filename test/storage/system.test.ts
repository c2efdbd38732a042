/** The user's languages and folders, as each operating system tells them. */
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { resolveInterface } from '../../source/messages/catalogues.ts';
import { askSystemForLanguages } from '../../source/storage/system/preferred-languages.ts';
import { findUserFolders } from '../../source/storage/system/user-folders.ts';
import { systemError } from '../drivers/disk.ts';
import { answerPrograms, setEnvironment } from '../drivers/platform.ts';
import { scratch } from '../drivers/program.ts';

const DOWNLOADS_ID = '{374DE290-123F-4565-9164-39C4925E467B}';

/** Prints a value of type 2 (expandable) or 7 (a list) as `reg export` does: in UTF-16 bytes, over several lines. */
function hexValue(name, type, text) {
  const bytes = Buffer.from(`${text}\0`, 'utf16le').toString('hex').match(/../g).join();
  return `"${name}"=hex(${type}):${bytes.replace(/.{60}/g, '$&\\\r\n  ')}`;
}

/** Has `reg export` write these lines. */
function exportFromRegistry(...lines) {
  const text = ['\ufeffWindows Registry Editor Version 5.00', '', '[HKEY_CURRENT_USER\\Key]', ...lines, ''];
  return answerPrograms((_, [, , file]) => fs.writeFileSync(file, text.join('\r\n'), 'utf16le'));
}

function refusePrograms() {
  answerPrograms(() => {
    throw systemError('EPERM');
  });
}

describe('the language', () => {
  test.each([
    [{ LANG: 'de_AT.UTF-8' }, 'de'],
    [{ LANG: 'de_DE.UTF-8', LC_MESSAGES: 'fr_FR', LC_ALL: 'sv_SE' }, 'sv'],
    [{ LANG: 'en_US.UTF-8', LANGUAGE: 'ca:es_ES:en' }, 'es'],
    [{ LANG: 'de_DE.UTF-8', LANGUAGE: 'en_GB:de' }, 'en'],
    [{ LANG: 'it_IT.UTF-8', LANGUAGE: 'sc::?' }, 'it'],
    [{ LANGUAGE: 'pt_BR' }, 'pt'],
    [{ LANG: 'ja_JP.UTF-8' }, 'en'],
    [{ LC_ALL: 'C', LANGUAGE: 'de' }, 'en'],
    [{ LANG: 'C.UTF-8', LANGUAGE: 'de' }, 'en'],
  ])('with %j is %s, and no program is run', (variables, tag) => {
    setEnvironment({ LANGUAGE: undefined, LC_ALL: undefined, LC_MESSAGES: undefined, LANG: undefined, ...variables });
    const programs = answerPrograms(() => '');
    expect([resolveInterface('auto'), programs.mock.calls]).toEqual([tag, []]);
  });

  test("on Windows is the user's display language, and the exported file is removed", () => {
    const programs = exportFromRegistry(
      hexValue('PreferredUILanguages', 7, 'ca-ES\0es-ES\0'),
      '"WheelScrollLines"=dword:00000003',
      hexValue('MachinePreferredUILanguages', 7, 'en-US\0'),
    );
    expect(askSystemForLanguages('win32')).toEqual(['ca-ES', 'es-ES']);
    const [, [, key, file]] = programs.mock.calls[0];
    expect([key, fs.existsSync(file)]).toEqual(['HKCU\\Control Panel\\Desktop', false]);
  });

  test("on Windows is the computer's, if the user has chosen none", () => {
    exportFromRegistry(hexValue('MachinePreferredUILanguages', 7, 'pl-PL\0'));
    expect(askSystemForLanguages('win32')).toEqual(['pl-PL']);
  });

  test('on a Mac is the list of preferred languages', () => {
    answerPrograms(() => '(\n    "zh-Hans-CN",\n    "es-419",\n    en\n)\n');
    expect(askSystemForLanguages('darwin')).toEqual(['zh-Hans-CN', 'es-419', 'en']);
  });

  test('is the regional format on a Windows that refuses to tell, and unknown on such a Mac', () => {
    refusePrograms();
    expect(askSystemForLanguages('win32')).toEqual([new Intl.PluralRules().resolvedOptions().locale]);
    expect(askSystemForLanguages('darwin')).toEqual([]);
  });
});

describe('Downloads and the Desktop', () => {
  test("on Windows may be in a school's OneDrive, or on a server", () => {
    const [user, server] = [scratch(), scratch()];
    setEnvironment({ HOMESHARE: server });
    exportFromRegistry(
      hexValue('Desktop', 2, '%UserProfile%/OneDrive - École Łódź/Рабочий стол'),
      hexValue(DOWNLOADS_ID, 2, '%HOMESHARE%/100%done%'),
    );
    expect(findUserFolders(user, 'win32')).toEqual([
      path.join(server, '100%done%'),
      path.join(user, 'OneDrive - École Łódź', 'Рабочий стол'),
    ]);
  });

  test('on Windows may be stored as plain text', () => {
    const user = scratch();
    exportFromRegistry('"Desktop"="%USERPROFILE%\\\\Masaüstü"');
    expect(findUserFolders(user, 'win32')[1]).toBe(path.resolve(`${user}\\Masaüstü`));
  });

  test.each([
    ['XDG_DESKTOP_DIR="$HOME/Рабочий стол"\nXDG_DOWNLOAD_DIR="$HOME/Загрузки"\n', ['Загрузки', 'Рабочий стол']],
    ['# XDG_DESKTOP_DIR="$HOME/Old"\nXDG_DOWNLOAD_DIR="/data/\\$ and \\"more\\""\n', ['/data/$ and "more"', 'Desktop']],
    ['XDG_DESKTOP_DIR="$HOME/"\nXDG_DOWNLOAD_DIR="$HOME"\n', ['Downloads', 'Desktop']],
  ])('on Linux follow %j', (text, folders) => {
    const [user, configFolder] = [scratch(), scratch()];
    setEnvironment({ XDG_CONFIG_HOME: configFolder });
    fs.writeFileSync(path.join(configFolder, 'user-dirs.dirs'), text);
    expect(findUserFolders(user, 'linux')).toEqual(folders.map((folder) => path.resolve(user, folder)));
  });

  test.each(['win32', 'darwin', 'linux'])('have their English names on a %s that names none', (platform) => {
    const user = scratch();
    refusePrograms();
    expect(findUserFolders(user, platform)).toEqual([path.join(user, 'Downloads'), path.join(user, 'Desktop')]);
  });
});

/** Prints an assignment as one web page that holds everything it needs. */
import { createHash } from 'node:crypto';
import { escapeUTF8 } from 'entities/escape';
import type { KeyboardLayout } from '../engine/keyboards.ts';
import { ASSIGNMENT_FILE } from '../homework/files.ts';
import type { Assignment } from '../homework/formats.ts';
import type { PageData, PageLanguage } from '../homework/page-data.ts';
import { ENGLISH, loadTranslate } from '../messages/catalogues.ts';
import { builtInWords, clueWords } from '../storage/built-in.ts';
import { printHomeworkFile } from '../storage/classroom/homework-files.ts';
import { loadPageBundle } from '../storage/classroom/page-bundle.ts';
import { interfaceLanguages, languageOf, readMessages } from '../storage/languages.ts';
import { pack } from '../storage/packed.ts';
import { pickPageMessages } from './page-messages.ts';

/** A balloon. Without an icon of its own, a browser would ask the server for one. */
const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M8 10v6' stroke='gray'/%3E%3Cellipse cx='8' cy='6' rx='5' ry='6' fill='%23f0434f'/%3E%3C/svg%3E";

function findKeys(tag: string): KeyboardLayout {
  const { keyboard, moreLetters } = languageOf(tag);
  return { keyboard, moreLetters };
}

function loadPageLanguage(tag: string): PageLanguage {
  return {
    tag,
    name: languageOf(tag).name,
    keys: findKeys(tag),
    packedMessages: pack(pickPageMessages(readMessages(tag))),
  };
}

function createPageData({ activity, hints, language }: Assignment, isPackaged: boolean): PageData {
  const otherTags = interfaceLanguages().filter((tag) => tag !== ENGLISH);
  const hasBestGuess = activity === 'hangman' && hints === 'all';
  return {
    keys: findKeys(language),
    languages: [loadPageLanguage(ENGLISH), ...otherTags.map(loadPageLanguage)],
    packedHintWords: pack(hasBestGuess ? [...builtInWords(language), ...clueWords(language)].join('\n') : ''),
    isPackaged,
  };
}

/** Returns a content security policy that allows no request, and no script or style but these. */
function createPolicy(script: string, style: string): string {
  const toSource = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const sources = `script-src ${toSource(script)}; style-src ${toSource(style)}; img-src data:`;
  return `default-src 'none'; ${sources}; base-uri 'none'; form-action 'none'`;
}

/**
 * Returns the page's HTML. `isPackaged` makes it look for a learning platform. The script comes before the body, so that
 * the advice for browsers that cannot run it does not flash while it loads.
 */
export async function printPage(assignment: Assignment, isPackaged = false): Promise<string> {
  const { script, style, licences } = await loadPageBundle();
  const data = createPageData(assignment, isPackaged);
  const title = escapeUTF8(assignment.title);
  const advice = data.languages.map(
    ({ tag }) => `<p lang="${tag}">${escapeUTF8(loadTranslate(tag)('page-noScript'))}</p>`,
  );
  return `<!doctype html>
<html lang="${ENGLISH}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${createPolicy(script, style)}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta name="robots" content="noindex">
<title>${title}</title>
<link rel="icon" href="${ICON}">
<script type="application/json" id="assignment">${printHomeworkFile(ASSIGNMENT_FILE, assignment)}</script>
<style>${style}</style>
<script type="application/json" id="data">${JSON.stringify(data)}</script>
<script>${script}</script>
</head>
<body>
<main id="cannot-run" class="card">
<h1 dir="auto">${title}</h1>
${advice.join('\n')}
</main>
<!-- The script holds these packages:

${licences.join('\n\n').replaceAll('--', '')}
-->
</body>
</html>
`;
}

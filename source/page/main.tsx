/** The page's entry point. It reads what the export put into the page, and starts the app. */

import { createRoot } from 'react-dom/client';
import { ASSIGNMENT_FILE, decodeHomeworkFile } from '../homework/files.ts';
import type { PageData } from '../homework/page-data.ts';
import { App } from './app.tsx';
import { fflate } from './compression.ts';
import { preventDoublePresses } from './double-press.ts';
import { createBrowserStore } from './work/browser-store.ts';
import { createPlatformStore } from './work/platform-store.ts';
import { findScormApi } from './work/scorm-api.ts';

function readElement(id: string): string {
  return document.getElementById(id)?.textContent ?? '';
}

/** Starts the app in place of the text for browsers that cannot run it. That text comes back if the app fails. */
function start(): void {
  const assignmentBytes = fflate.strToU8(readElement('assignment'));
  const { content: assignment } = decodeHomeworkFile(fflate, ASSIGNMENT_FILE, '', assignmentBytes);
  const data: PageData = JSON.parse(readElement('data'));
  const cannotRun = document.getElementById('cannot-run');
  if (!assignment || !cannotRun) return;

  const homework = { assignment, keys: data.keys };
  const api = data.isPackaged ? findScormApi() : undefined;
  const store = (api && createPlatformStore(api, homework)) ?? createBrowserStore(assignment.id);
  const container = document.createElement('div');
  cannotRun.replaceWith(container);
  const onUncaughtError = (error: unknown): void => {
    container.replaceWith(cannotRun);
    reportError(error);
  };
  createRoot(container, { onUncaughtError }).render(<App homework={homework} data={data} store={store} />);
}

preventDoublePresses();
document.addEventListener('DOMContentLoaded', start);

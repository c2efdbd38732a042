/** Finds the SCORM 1.2 interface of the learning platform that has opened the page. */

/** Every call answers with text, such as `true`. Some platforms answer with a boolean instead. */
export interface ScormApi {
  readonly LMSInitialize: (empty: '') => unknown;
  readonly LMSGetValue: (element: string) => unknown;
  readonly LMSSetValue: (element: string, value: string) => unknown;
  readonly LMSCommit: (empty: '') => unknown;
  readonly LMSFinish: (empty: '') => unknown;
}

function findInFrames(frame: Window): ScormApi | undefined {
  try {
    if ('API' in frame) return frame.API as ScormApi;
  } catch {
    // A frame of another site may not be read, but one above it may be the platform's.
  }
  return frame.parent === frame ? undefined : findInFrames(frame.parent);
}

/** Looks where the standard says: in the frames above the page, and then above the window that opened it. */
export function findScormApi(): ScormApi | undefined {
  const opener: Window | null = window.top?.opener;
  return findInFrames(window) ?? (opener ? findInFrames(opener) : undefined);
}

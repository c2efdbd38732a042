/** Packs an assignment's page as a SCORM 1.2 package, which a learning platform imports. */
import { escapeUTF8 } from 'entities/escape';
import type { Assignment } from '../homework/formats.ts';
import { loadFflate } from '../storage/packed.ts';
import { printPage } from './html.ts';

const PAGE_NAME = 'index.html';

function printManifest({ id, title }: Assignment): string {
  const titleElement = `<title>${escapeUTF8(title)}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hangman-${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="homework">
    <organization identifier="homework">
      ${titleElement}
      <item identifier="item-${id}" identifierref="page" isvisible="true">
        ${titleElement}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE_NAME}">
      <file href="${PAGE_NAME}"/>
    </resource>
  </resources>
</manifest>
`;
}

/** Returns the bytes of the package's zip file. */
export async function printScormPackage(assignment: Assignment): Promise<Uint8Array> {
  const { strToU8, zipSync } = loadFflate();
  return zipSync({
    'imsmanifest.xml': strToU8(printManifest(assignment)),
    [PAGE_NAME]: strToU8(await printPage(assignment, true)),
  });
}

/** What the reader of word lists says, in Turkish. */
import type { Fault, Rejection, Skip, SourceLabel } from '../../problems.ts';
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from '../../words/entry.ts';
import type { ColumnLabel, Note } from '../../words/reading.ts';
import type { Messages } from '../messages.ts';
import { firstFew, worded } from '../wording.ts';
import { allOf, count, formatNumber, oneOf, quoted } from './grammar.ts';

/** Each follows the word that has it. */
export const FAULTS: Readonly<Record<Fault, string>> = {
  noLetter: 'tahmin edilecek harf içermiyor',
  damagedCharacter: 'bozuk bir karakter içeriyor',
  wordTooLong: `${MAX_WORD_LENGTH} karakterden uzun`,
  clueTooLong: `için yazılan ipucu ${MAX_CLUE_LENGTH} karakterden uzun`,
};

const formats: Messages['reader']['formats'] = {
  pairs: 'her satırda kelime, sonra tire, “:” ya da sekmeyle ipucu',
  lines: 'her satırın tamamı bir kelime ya da söz',
  alternate: 'bir satır kelime, bir satır ipucu',
  questions: 'Q: ve A: içeren kartlar',
  words: 'her satırda birkaç kelime',
  tab: 'sekmeyle ayrılmış sütunlar',
  quizlet: 'Quizlet terimleri ve tanımları',
  cards: 'noktalı virgüllü Quizlet kartları',
  comma: 'virgülle ayrılmış sütunlar',
  semicolon: 'noktalı virgüllü sütunlar',
  pipe: 'dik çizgiyle ayrılmış sütunlar',
  separator: 'ayırıcıyla bölünmüş sütunlar',
  anki: 'Anki dosyası',
  json: 'JSON dizisi',
  kvtml: 'KVTML',
  exported: 'dışa aktarılmış liste',
  spreadsheet: 'hesap tablosu',
  document: 'belge',
};

/** The first few of many names, and how many more there are. */
export function few(names: readonly string[]): readonly string[] {
  return firstFew(names, (more) => `${formatNumber(more)} tane daha`);
}

function columnName({ at, name }: ColumnLabel): string {
  return name ? `${at + 1} (${quoted(name)})` : String(at + 1);
}

/** What starts a sentence about a source. */
export function sourceName({ kind, name }: SourceLabel): string {
  return { file: name, input: 'Girdi', paste: 'Yapıştırılan metin' }[kind];
}

/** Why a line was skipped, as a clause that follows its text. */
export function skipReason({ reason, first }: Skip): string {
  const kinds = {
    noWord: 'kelime içermiyor',
    header: 'bir sütun başlığı',
    title: 'bir başlık',
    heading: 'bir ara başlık',
  };
  const others = { prose: 'listenin dışında', comment: 'bir yorum satırı', unticked: 'seçili değil' };
  return { ...FAULTS, ...kinds, ...others, duplicate: `${first}. satırda zaten var` }[reason];
}

/** Why a file cannot be used, as a clause that follows its name. */
export const rejected = worded<Rejection>({
  pdf: 'bir PDF; kelimeleri bir metin dosyasına kopyala ya da Kelimeler ekranına yapıştır',
  richText: 'zengin metin biçiminde; düz metin ya da .docx olarak kaydet',
  oldOffice: 'eski ya da parolalı bir Office dosyası; .xlsx, .docx ya da CSV olarak kaydet',
  binary: 'kelime listesi değil, ikili bir dosya; kelimeleri metin, CSV ya da .xlsx olarak kaydet',
  archive: 'kelime listesi değil, bir arşiv; kelimeleri düz metin, CSV ya da .xlsx olarak dışa aktar',
  webPage: 'bir web sayfası ya da KVTML olmayan bir XML; kelimeleri metin, CSV ya da .xlsx olarak kaydet',
  homework: 'kelime listesi değil, bir ödev; Sınıf menüsünden aç',
  damagedJson: 'JSON gibi görünüyor ama bozuk ya da yarım; düzelt ya da kelimeleri metin veya CSV olarak kaydet',
  damagedOffice: 'bozuk ya da yarım; .xlsx ya da CSV olarak yeniden kaydet',
  damagedXml: 'bozuk ya da yarım; onu oluşturan programdan yeniden dışa aktar',
  tooLarge: '20 MB sınırını aşıyor; daha küçük dosyalara böl',
  tooLargeUnpacked: 'açılınca çok büyüyor; daha küçük dosyalara böl',
  unknownEncoding: ({ encoding }) =>
    `${quoted(encoding)} olarak okunamıyor; utf-8 ya da windows-1252 gibi bir kodlama yaz`,
  noSheet: ({ sheet, names }) =>
    `içinde ${quoted(sheet)} sayfası yok; --sheet için bir sayı (en çok ${names.length}) ya da bir ad ver: ${oneOf(few(names.map(quoted)))}`,
  noColumn: ({ column }) => `içinde ${column}. sütun yok; --columns için daha küçük bir sayı ver`,
  longClue: ({ line }) =>
    `içinde ${line}. satırdaki ipucu ${MAX_CLUE_LENGTH} karakterden uzun; kısalt ya da --cut-clues ekle`,
  longLine: ({ line, limit }) =>
    `içinde ${line}. satır ${formatNumber(limit)} karakterden uzun; her satıra bir kelime ya da söz yaz`,
  tooManyEntries: ({ limit }) => `${formatNumber(limit)} kelime sınırını aşıyor; daha küçük dosyalara böl`,
  noPlayableWord: ({ example }) =>
    `içinde oynanacak kelime yok${example ? ` (${quoted(example.text)} ${skipReason(example)})` : ''}; her satıra bir kelime yaz`,
});

const note = worded<Note>({
  notUtf8: ({ encoding }) => `Dosya UTF-8 olmadığı için ${encoding} olarak okundu`,
  sheet: ({ sheet, names, leftOut }) =>
    `${quoted(names[sheet] ?? '')} sayfası (${sheet + 1}/${names.length}) okundu; ${allOf(few(leftOut.map(quoted)))} alınmadı`,
  emptyRows: ({ line }) =>
    `Sayfada çok fazla biçimli boş satır olduğu için yalnızca ilk ${count(line, 'satır')} okundu`,
  topSkipped: ({ text }) => `${quoted(text)} kelime olarak alınmadı`,
  columns: ({ word, clue }) => `Kelimeler ${word}. sütundan, ipuçları ${clue}. sütundan alındı`,
  columnsLeftOut: ({ columns }) =>
    `Şu ${columns.length > 1 ? 'sütunlar' : 'sütun'} alınmadı: ${allOf(few(columns.map(columnName)))}`,
  emptyColumn: ({ column }) => `${column}. sütun boş olduğu için ipucu yok`,
  unusedOption: ({ option }) =>
    `--${option} kullanılmadı çünkü ${
      {
        encoding: 'dosya düz metin değil',
        sheet: 'dosyada sayfa yok',
        layout: 'dosyanın kendi sütunları var',
        separator: 'dosyanın kendi sütunları var',
      }[option]
    }`,
  linesJoined: ({ lines }) => `Sekmesiz ${count(lines, 'satır')} üstteki ipucuna eklendi`,
  linesApart: ({ lines }) => `Sekmesiz ${count(lines, 'satır')} üstteki ipucunun devamı değil, kelime sayıldı`,
  cluesCut: ({ lines }) => `${count(lines, 'uzun ipucu')} kısaltıldı`,
  linesCut: ({ delimiter }) => `Her satır ${quoted(delimiter)} işaretinden bölündü`,
  alternate: 'Her iki satırdan ikincisi ipucu sayıldı',
  pairs: 'Tireden ya da iki noktadan sonrası ve parantez içleri ipucu sayıldı',
  items: 'Satırdaki her öge ayrı bir kelime sayıldı',
});

export const reader: Messages['reader'] = {
  formats,
  account: (words, format, skipped) =>
    `${count(words, 'kelime')} okundu (${format})${skipped > 0 ? `; ${count(skipped, 'satır')} atlandı` : ''}.`,
  note,
  skip: (skip) => `Satır ${skip.line}: ${quoted(skip.text)} ${skipReason(skip)}.`,
};

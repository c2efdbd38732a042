/** The word editor, in Turkish. */
import type { Messages } from '../messages.ts';
import { allOf, capitalised, count, formatNumber, languageName, percent, quoted } from './grammar.ts';
import { because } from './problems.ts';
import { few } from './reader.ts';

function difference(added: number, changed: number, removed: number): string {
  return `${formatNumber(added)} yeni, ${formatNumber(changed)} değişen, ${formatNumber(removed)} silinen`;
}

export const editor: Messages['editor'] = {
  title: 'Kelimeler',
  position: (at, words) => (words > 0 ? `${formatNumber(at)}/${count(words, 'kelime')}` : count(0, 'kelime')),
  hidden: 'gizli',
  searchLabel: 'Ara',
  noMatch: 'Uyan kelime yok. Esc aramayı temizler.',
  empty: 'Henüz kelime yok. Eklemek için a, dosyadan almak için i tuşuna bas. Diğer listeler: ← →',
  unreadable: (cause) => `${capitalised(because(cause))}. Kelimelerine dokunulmadı. Diğer listeler: ← →`,
  deleteTitle: 'Listeyi sil',
  deleteQuestion: (name, words) => `${quoted(name)} listesi ve içindeki ${count(words, 'kelime')} silinsin mi?`,
  keep: 'Hayır, kalsın',
  confirmDelete: 'Evet, sil',
  added: (word) => `${quoted(word)} eklendi.`,
  saved: (word) => `${quoted(word)} kaydedildi.`,
  removed: (word) => `${quoted(word)} silindi.`,
  hid: (word) => `${quoted(word)} gizlendi.`,
  restored: (word) => `${quoted(word)} geri geldi.`,
  made: (name) => `${name} hazır. Kelime eklemek için a, dosyadan almak için i tuşuna bas.`,
  renamed: (name, language) => `Listenin adı artık ${name}, dili ${languageName(language)}.`,
  deleted: (name) => `${name} silindi.`,
  imported: (name, added, had) =>
    `${name} listesine ${count(added, 'kelime')} eklendi${had > 0 ? `; ${count(had, 'kelime')} zaten vardı` : ''}.`,
  replaced: (name, added, changed, removed) => `${name} listesi yenilendi: ${difference(added, changed, removed)}.`,
  notSaved: (change) => `Yalnızca çıkana kadar: ${change}`,
  undoHint: 'u ile geri al.',
  undone: (change) => `Geri alındı: ${change}`,
  list: 'liste',
  play: 'bu listeyi oyna',
  add: 'ekle',
  import: 'içe aktar',
  export: 'dışa aktar',
  edit: 'düzenle',
  remove: 'sil',
  hide: 'gizle',
  restore: 'geri getir',
  undo: 'geri al',
  search: 'ara',
  done: 'tamam',
  clear: 'temizle',
  newList: 'yeni liste',
  rename: 'adlandır',
  deleteList: 'listeyi sil',
  statistics: 'istatistik',
};

export const entryForm: Messages['entryForm'] = {
  addTitle: (list) => `Ekle: ${list}`,
  editTitle: 'Düzenle',
  word: 'Kelime',
  wordHelp: 'Herhangi bir dilde kelime ya da söz.',
  nextHelp: 'Sıradaki kelimeyi yaz. Bitince Esc tuşuna bas.',
  clue: 'İpucu',
  clueHelp: 'İpucu şart değil. Enter kaydeder.',
  clueShowsWord: (masked) => `Cevap ipucunda geçiyor. Oyuncular şunu görecek: ${masked}`,
  done: 'tamam',
};

export const listForm: Messages['listForm'] = {
  newTitle: 'Yeni liste',
  renameTitle: 'Listeyi adlandır',
  name: 'Ad',
  nameHelp: 'Örneğin “12. hafta”.',
  language: 'Dil',
  languageHelp: (language) => `${languageName(language)} için boş bırak ya da başka dil yaz: Fransızca, sv gibi.`,
};

export const listStatistics: Messages['listStatistics'] = {
  title: (list) => `İstatistik: ${list}`,
  words: 'Kelime',
  withClue: 'İpucu olan',
  shortest: 'En kısa',
  longest: 'En uzun',
  meanLength: 'Ort. uzunluk',
  byLength: 'Uzunluğa göre',
  byLetter: 'En sık harfler',
};

export const importing: Messages['importing'] = {
  title: 'İçe aktar',
  intro:
    'Kelimelerini yapıştır, dosya yolu yaz ya da dosyayı buraya sürükle. Metin, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki ve KVTML olur.',
  shortIntro: 'Kelime yapıştır ya da dosya yolu yaz.',
  reading: (share) => `Okunuyor… ${percent(share)}`,
  previewTitle: 'Kelimelere bak',
  ticked: (words) => count(words, 'kelime'),
  readAs: (format) => `Biçim: ${format}.`,
  oneSheet: 'Yalnızca görünen sayfa alınır.',
  emptySheet: 'Bu sayfa boş. Diğer sayfalar: ← →',
  word: 'Kelime',
  clue: 'İpucu',
  column: (number, name = '') => (name ? `${number}: ${name}` : `sütun ${number}`),
  takenFrom: (heading, name) => `${heading}, ${name}`,
  leftOut: (name) => `Alınmadı (${name})`,
  questions: {
    word: 'Kelimeler hangi sütunda?',
    clue: 'İpuçları hangi sütunda?',
    layout: 'Nasıl okunsun?',
    separator: 'Ayırıcı',
    encoding: 'Dosyada hangi harfler var?',
  },
  allColumns: 'hepsinde',
  noClues: 'ipucu yok',
  ownSeparator: 'yazacağım ayırıcıyla…',
  separator: 'Ayırıcı',
  separatorHelp: 'Kelimeyle ipucunun arasındaki işareti yaz, örneğin ::',
  encodings: {
    'UTF-8': 'Hepsi (yeni programlar)',
    'Windows-1252': 'Batı Avrupa (Windows)',
    Macintosh: 'Batı Avrupa (eski Mac)',
    'Windows-1250': 'Orta Avrupa',
    'Windows-1257': 'Baltık',
    'Windows-1254': 'Türkçe',
    'Windows-1251': 'Kiril',
    'Windows-1253': 'Yunanca',
    'Windows-1255': 'İbranice',
    'Windows-1256': 'Arapça',
    Shift_JIS: 'Japonca',
    GB18030: 'Çince',
    'EUC-KR': 'Korece',
  },
  saveTitle: (words) => `${formatNumber(words)} kelimeyi kaydet`,
  addTo: (list) => `Ekle: ${list}`,
  addAbout: (added, had) =>
    `${count(added, 'kelime')} eklenir.${had > 0 ? ` ${count(had, 'kelime')} listede zaten var; ipuçları değişmez.` : ''}`,
  makeNew: 'Yeni liste oluştur',
  makeNewAbout: 'Kendi adı ve dili olur.',
  replace: (list) => `Üzerine yaz: ${list}`,
  replaceAbout: (added, changed, items) =>
    `Bunu geri alabilirsin. ${difference(added, changed, items.length)}${items.length > 0 ? `: ${allOf(few(items.map(quoted)))}` : ''}.`,
  read: 'oku',
  goOn: 'ileri',
  tick: 'seç',
  untick: 'çıkar',
  sheet: 'sayfa',
  wordColumn: 'kelime sütunu',
  clueColumn: 'ipucu sütunu',
  swap: 'yer değiştir',
  layout: 'başka biçim',
  encoding: 'harfleri düzelt',
};

export const exporting: Messages['exporting'] = {
  title: (list) => `Dışa aktar: ${list}`,
  intro: 'Dosyaya bir ad ver. Sonu tablo için .csv, düz metin için .txt olsun.',
  done: (words, file) => `${count(words, 'kelime')} ${file} dosyasına yazıldı.`,
};

/** The Classroom, in Turkish. */
import type { Messages } from '../messages.ts';
import { count, formatNumber, languageName, quoted } from './grammar.ts';
import { homeworkFault } from './problems.ts';

export const classroom: Messages['classroom'] = {
  title: 'Sınıf',
  doHomework: { label: 'Ödevimi yap', about: 'Öğrenciler için: öğretmeninin verdiği dosyayı aç.' },
  setHomework: { label: 'Ödev ver', about: 'Öğretmenler için: bir kelime listesinden ödev dosyası hazırla.' },
  results: { label: 'Ödev sonuçları', about: 'Öğretmenler için: gelen dosyalardan kimin ne öğrendiğini gör.' },
  pickList: 'Hangi kelimeler?',
  listHelp: 'Kendi listeni eklemek için menüden Kelimeler’i seç.',
  words: (words) => count(words, 'kelime'),
};

export const setHomework: Messages['setHomework'] = {
  title: 'Ödev ver',
  make: 'Dosyayı oluştur',
  makeAbout: (words, language) =>
    `${formatNumber(words)} ${languageName(language)} kelime. Herkes her kelimeyi sırayla, bir kez oynar.`,
  name: { label: 'Başlık', about: 'Öğrenciler bunu her kelimenin üstünde görür.' },
  lives: { label: 'Can', about: 'Kaç hatada kelime kaybedilsin?' },
  accents: { label: 'Aksanlar', about: 'Esnek: a harfi â’yı da bulur. Ayrı: aksanlı harf ayrıca tahmin edilir.' },
  hints: 'Jokerler',
  hintLevels: {
    none: { label: 'Yok', about: 'İpucu da joker de yok: yalnızca boş kutular görünür.' },
    clue: { label: 'İpucu', about: 'İpucu baştan görünür. Başka joker yok.' },
    all: {
      label: 'Hepsi',
      about: 'İpucu görünür; harf ya da en iyi tahmin istenebilir. Kaç kez istendiğini görürsün.',
    },
  },
  fileAbout: (file) => `Kaydedileceği yer: ${file}`,
  fileIntro: 'Dosya nereye kaydedilsin? Bir klasör ya da tam yol yaz.',
  madeTitle: 'Ödev hazır',
  madeAt: 'Bu dosyayı öğrencilerine gönder:',
  tellTitle: 'Onlara şunu söyle',
  tellPupils: (name) =>
    `${name} dosyasını İndirilenler’e kaydet. Oyunu (hangman) aç, önce Sınıf’ı, sonra Ödevimi yap’ı seç. Bitince oyunun gösterdiği dosyayı teslim et.`,
  afterwards: 'Gelen dosyaları tek klasörde topla ve Ödev sonuçları’nı seç.',
  done: 'tamam',
};

export const doHomework: Messages['doHomework'] = {
  title: 'Ödevim',
  none: 'Ödev bulunamadı. Öğretmeninin dosyasını İndirilenler’e kaydet.',
  another: 'Başka dosya aç…',
  lookedIn: 'Dosya bu klasörde, İndirilenler’de ya da Masaüstü’nde değilse.',
  goOn: 'Kaldığın yerden devam et.',
  isFinished: 'Sonucuna bak, teslim dosyasını yeniden al.',
  fileIntro: 'Ödev dosyasının yolunu yaz ya da dosyayı buraya sürükle.',
  cannotOpen: 'açılamıyor',
  progress: (played, total) =>
    played === 0 ? count(total, 'kelime') : played < total ? `${played}/${total} oynandı` : 'bitti',
  who: 'Sen kimsin?',
  someoneElse: 'Başka biri',
  nameHasBegun: 'Bu adla biri bu ödeve başlamış. O sen değilsen adına bir şey ekle.',
  nameIntro: (title) => `Ödev: ${title}`,
  name: 'Adın',
  nameHelp: 'Adını ve soyadını yaz ki öğretmenin seni tanısın.',
  start: 'başla',
  handInSoFar: 'buraya kadarını dosyaya kaydet',
  verdict: (won, total) =>
    won === total
      ? `Aferin! ${total > 1 ? `${total} kelimenin hepsini` : 'Kelimeyi'} buldun.`
      : won > 0
        ? `Bitti! ${total} kelimeden ${won} tanesini buldun.`
        : `Bitti! Sonucun: ${won}/${total} kelime.`,
  handInFile: (file) => `Bu dosyayı teslim et: ${file}`,
  handIn: 'Bu dosyayı teslim et:',
  inFolder: (folder) => `Klasörü: ${folder}`,
  wordsTitle: 'Kelimelerin',
  toPractise: 'Alıştırma’da yine dene',
  folderIntro: 'Dosyan hangi klasöre kaydedilsin?',
  done: 'tamam',
  practise: 'alıştırma',
  writeAgain: 'başka yere kaydet',
};

export const classResults: Messages['classResults'] = {
  more: (files) => `ve ${count(files, 'dosya')} daha`,
  title: 'Ödev sonuçları',
  where: 'Öğrencilerin dosyaları nerede?',
  another: 'Başka klasör…',
  lookedIn: 'Dosyalar bu klasörde, İndirilenler’de ya da Masaüstü’nde değilse.',
  folderIntro: 'Öğrenci dosyalarının klasörünü yaz ya da buraya sürükle.',
  files: (files) => count(files, 'dosya'),
  which: 'Hangi ödev?',
  assignmentIntro: 'Bu ödev başka bir bilgisayarda hazırlanmış. Ödevin .hangman dosyasının yolunu yaz.',
  handedIn: (pupils) => `${count(pupils, 'öğrenci')} teslim etti`,
  grid: 'Öğrenci',
  words: 'Kelime',
  missing: (pupils) => (pupils > 0 ? `Eksik: ${formatNumber(pupils)}` : 'Eksik'),
  skipped: (files) => `Atlanan: ${formatNumber(files)}`,
  toCheck: 'Kontrol et',
  doubts: {
    misfit: 'Bazı hamleler bu ödeve uymuyor. Değiştirilmiş bir kopyada oynanmış olabilir.',
    sameName: 'Aynı adla başka bir sonuç var: iki öğrenci ya da ikinci bir deneme.',
  },
  pupil: 'Öğrenci',
  word: 'Kelime',
  status: 'Durum',
  won: 'Buldu',
  misses: 'Hata',
  hints: 'Joker',
  averageMisses: 'Ortalama hata',
  outOf: (some, all) => `${formatNumber(some)}/${formatNumber(all)}`,
  statuses: { finished: 'bitirdi', unfinished: 'bitirmedi', missing: 'teslim etmedi' },
  outcomes: { won: 'buldu', hard: 'zorlanarak buldu', lost: 'bulamadı' },
  marks: { won: 'buldu', hard: '3+ hata ya da jokerle buldu', lost: 'bulamadı', unplayed: 'oynamadı' },
  hardestFirst: 'Zordan kolaya:',
  spokenRow: (name, won, total, items) =>
    `${name}: ${total} kelimeden ${won} tanesini buldu${items.length > 0 ? `; bulamadıkları: ${items.join(', ')}` : ''}`,
  nobody: 'Burada bu ödev için geçerli dosya yok.',
  missingNames: (names) => `Teslim etmeyenler: ${names.join(', ')}`,
  unlisted: (names) => `Teslim eden ama sınıf listesiyle tam eşleşmeyen adlar: ${names.join(', ')}`,
  noClass: 'Kimin teslim etmediğini görmek için c tuşuna bas ve sınıfındaki adları yaz.',
  nobodyMissing: (pupils) => `${formatNumber(pupils)} kişilik sınıfında herkes teslim etti.`,
  missingOf: (missing, pupils) => `${formatNumber(pupils)} kişilik sınıfında ${count(missing, 'kişi')} teslim etmedi:`,
  classTitle: 'Sınıfın',
  classIntro: 'Adları virgülle ayırarak yaz, bir liste yapıştır ya da dosya yolu yaz.',
  names: 'Adlar',
  rejected: (name, fault) => `${name} ${homeworkFault(fault)}.`,
  pupilSummary: ({ won, misses, hints }, total) =>
    `${total} kelimeden ${won} tanesini buldu; ${count(misses, 'hata')}, ${count(hints, 'joker')}. Yanlış tahminlerde ✗ var.`,
  wholeWord: quoted,
  hint: '(joker)',
  gaveUp: '(pes etti)',
  guesses: 'tahminler',
  page: 'sayfa',
  moreWords: 'diğer kelimeler',
  saveCsv: 'CSV kaydet',
  newList: 'bulunamayanları listele',
  setClass: 'sınıf listesi',
  saved: (file) => `Kaydedildi: ${file}`,
  missedEnding: 'tekrar',
  listMade: (name, words) =>
    `Öğrencilerin bulamadığı ${count(words, 'kelime')}, Kelimeler’deki ${quoted(name)} listesinde.`,
};

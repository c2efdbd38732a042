/** Errors and notices, in Turkish. */
import type { Allowed, Cause, FileLabel, HomeworkFault, Problem } from '../../problems.ts';
import type { Messages } from '../messages.ts';
import { type Worded, worded } from '../wording.ts';
import { capitalised, count, languageName, oneOf, quoted } from './grammar.ts';
import { FAULTS, rejected, sourceName } from './reader.ts';

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'erişim izni yok',
  EPERM: 'erişim izni yok',
  EROFS: 'disk salt okunur',
  ENOSPC: 'disk dolu',
  EDQUOT: 'disk kotası dolmuş',
  EFBIG: 'dosya daha fazla büyüyemiyor',
  ENOENT: 'böyle bir dosya ya da klasör yok',
  ENOTDIR: 'yolun bir parçası klasör değil',
  EEXIST: 'yerinde başka bir dosya var',
  EISDIR: 'bu bir klasör',
  ENAMETOOLONG: 'adı çok uzun',
  EBUSY: 'başka bir program kullanıyor',
  ELOOP: 'bağlantıları döngüye giriyor',
};

/** A name comes first in its clause, so it is in quotes: `capitalised` must not change it. */
function fileName(file: FileLabel): string {
  if (!('name' in file)) return file.kind === 'round' ? 'bekleyen bir turun kaydı' : 'bir oyun kaydı';
  return `${quoted(file.name)} ${file.kind === 'list' ? 'listesi' : 'dosyası'}`;
}

/** Why something failed, as a clause. */
export const because: Worded<Cause> = worded<Cause>({
  system: ({ errno, message }) => SYSTEM_CAUSES[errno] ?? message,
  locked: 'başka bir oyun penceresi dosyayı kilitlemiş',
  notAFile: ({ name }) => `${quoted(name)} normal bir dosya değil`,
  newer: ({ file }) => `${fileName(file)} oyunun daha yeni bir sürümüyle yazılmış`,
  damaged: ({ file }) => `${fileName(file)} bozuk`,
  unreadable: ({ file, cause }) => `${fileName(file)} okunamıyor: ${because(cause)}`,
});

/** The values that a setting may take. */
export function allowedValues({ names, range, maxLength }: Allowed): string {
  if (maxLength) return `1-${maxLength} karakterlik bir metin`;
  return oneOf(range ? [...names, `${range[0]} ile ${range[1]} arasında bir tam sayı`] : names);
}

/** Why a file of homework cannot be used, as what follows its name. */
export const homeworkFault = worded<HomeworkFault>({
  damaged: 'bozuk; dosyayı yeniden iste',
  newer: 'oyunun daha yeni bir sürümünden; açmak için oyunu güncelle',
  tooLarge: 'ödev olamayacak kadar büyük',
  tooManyMoves: 'gerçek bir oyundakinden çok hamle ya da daha uzun tahmin içeriyor',
  notHomework: 'bir ödev dosyası değil',
  isAssignment: 'öğrenci sonucu değil, ödevin kendisi',
  isResult: 'ödevin kendisi değil, bir öğrenci sonucu',
  otherAssignment: 'başka bir ödevin sonucu',
  unreadable: ({ cause }) => `okunamıyor çünkü ${because(cause)}`,
  duplicate: ({ pupil }) =>
    `fazladan bir dosya: ${pupil} iki kez teslim etmiş; her kelimede yalnızca ilk deneme sayılır`,
});

function unwritable(cause: Cause, path: string): string {
  return `çünkü ${because(cause)} (${path}); bunu düzelt ya da HANGMAN_HOME için başka bir klasör seç.`;
}

const REOPEN = 'Hiçbir şey kaydedilmedi. Düzenlemek için kelimeyi yeniden aç.';
const SEE_LISTS = 'listeleri görmek için "hangman words" yaz.';

export const problem: Messages['problem'] = worded<Problem>({
  nothingSaved: ({ cause, path }) => `Hiçbir şey kaydedilmedi ${unwritable(cause, path)}`,
  notSaving: ({ cause, path }) => `Oyun kaydedilemiyor ${unwritable(cause, path)}`,
  notErased: ({ cause, path }) =>
    `Oyuncu silindi ama verilerinin bir kısmı henüz silinemedi ${unwritable(cause, path)}`,
  syncCopy: ({ path }) => `${path} bir eşitleme programının kopyasına benziyor; oyun ona dokunmuyor.`,
  changeNotSaved: ({ cause, path }) => `Bir değişiklik kaydedilmedi ${unwritable(cause, path)}`,
  unreadableFolder: ({ cause, path }) => `${path} klasörü okunamıyor çünkü ${because(cause)}.`,
  unreadableHistory: ({ cause, path }) => `Oyun geçmişi okunamıyor çünkü ${because(cause)} (${path}).`,
  leftAlone: ({ cause, path }) => `${capitalised(because(cause))}; bu yüzden dokunulmadı (${path}).`,
  notReplaced: ({ cause, path }) =>
    `${path} olduğu gibi bırakıldı çünkü ${because(cause)}; ekrana yazdırmak için --write olmadan dene.`,
  notWritten: ({ cause, path }) =>
    `${path} yazılamadı çünkü ${cause.code === 'system' && cause.errno === 'ENOENT' ? 'klasörü yok' : because(cause)}; başka bir yer seç.`,
  setAside: ({ file, path }) =>
    `${capitalised(fileName(file))} bozuk; oyun onsuz devam ediyor. Saklandığı yer: ${path}.`,
  damagedLine: ({ path }) => `${path} dosyasındaki bozuk bir satır atlandı; diğer turlar yine sayılır.`,
  newerLine: ({ path }) =>
    `${path} dosyasında oyunun daha yeni bir sürümünün yazdığı bir satır atlandı; diğer turlar yine sayılır.`,
  damagedOldList: ({ name, number, path }) =>
    `${name === undefined ? `${number} numaralı liste` : `${quoted(name)} listesi`} bozuk olduğu için ${path} dosyasında kaldı.`,
  badStoredSetting: ({ key, allowed, fallback }) =>
    `Kayıtlı ${key} ayarı ${allowedValues(allowed)} olmalıydı; yerine ${fallback} kullanılıyor.`,

  unreadableSource: ({ source, cause }) => {
    const remedy = cause.code === 'system' && cause.errno === 'EISDIR' ? 'içinden bir dosya seç' : 'yolu kontrol et';
    return `${sourceName(source)} okunamıyor çünkü ${because(cause)}; ${remedy}.`;
  },
  rejectedSource: ({ source, rejection }) => `${sourceName(source)} ${rejected(rejection)}.`,
  noSuchExport: ({ ending }) =>
    `Liste .${ending} olarak yazılamaz; adın sonu tablo için .csv, düz metin için .txt olsun.`,
  badPythonSetting: ({ key, text, allowed }) =>
    `${key} ayarı ${allowedValues(allowed)} olmalıydı; ${quoted(text)} olduğu için alınmadı.`,
  noPythonSettings: ({ source }) =>
    `${sourceName(source)} içinde difficulty, max_tries, username ya da wordlist yok; Python oyununun settings.ini dosyasını seç.`,

  noSuchList: ({ name }) => `${quoted(name)} adında bir liste yok; ${SEE_LISTS}`,
  noSuchOwnList: ({ name }) => `${quoted(name)} adında bir listen yok; ${SEE_LISTS}`,
  listGone: ({ name }) => `${quoted(name)} listesi artık yok; tüm kelimelerle oynanıyor.`,
  emptyList: ({ name }) => `${quoted(name)} listesinde oynanacak kelime yok; kelime ekle ya da başka liste seç.`,
  builtInName: ({ name }) => `${quoted(name)} oyunun hazır bir listesi; ${quoted(`${name} 2`)} gibi başka bir ad seç.`,
  listNameTaken: ({ name }) => `${quoted(name)} adında bir liste zaten var; başka bir ad seç.`,
  listStays: ({ name }) => `${quoted(name)} hep kalır; yalnızca kendi listelerini silebilir ya da adlandırabilirsin.`,
  listSettingNotSaved: ({ name }) => `Liste ayarı kaydedilemedi; hâlâ ${quoted(name)} seçili.`,
  badListName: ({ maxLength }) => `Liste adı 1-${maxLength} karakter olmalı.`,
  unplayableList: ({ cause }) => `${capitalised(because(cause))}; bunu düzelt ya da başka liste seç.`,
  unchangeableList: ({ cause }) => `${capitalised(because(cause))}; bu yüzden hiçbir şey değişmedi.`,
  listDeleted: 'Bu liste başka bir pencerede silinmiş; hiçbir şey değişmedi.',
  nothingToUndo: 'Geri alınacak bir şey yok: hiçbir liste değiştirilmedi ya da silinmedi.',
  emptyWord: 'Kelime boş; en az bir harf yaz.',
  badEntry: ({ word, fault }) => `${quoted(word)} ${FAULTS[fault]}; değiştirip yeniden dene.`,
  wordTaken: ({ word }) => `${quoted(word)} bu listede zaten var.`,
  entryGone: ({ word }) => `${quoted(word)} başka bir pencerede değişmiş ya da silinmiş; hiçbir şey kaydedilmedi.`,
  wordChangedElsewhere: ({ word }) => `Kelime başka bir pencerede ${quoted(word)} olarak değişmiş. ${REOPEN}`,
  clueChangedElsewhere: ({ clue }) => `İpucu başka bir pencerede ${quoted(clue)} olarak değişmiş. ${REOPEN}`,
  clueRemovedElsewhere: `İpucu başka bir pencerede silinmiş. ${REOPEN}`,
  ownLanguage: ({ name, language }) => `${quoted(name)} listesi kendi dilinde oynanır: ${languageName(language)}.`,
  notALanguage: ({ text }) => `${quoted(text)} bir dil değil; Fransızca gibi bir ad ya da fr gibi bir kısaltma yaz.`,
  noBuiltInWords: ({ language, others }) =>
    `${languageName(language)} için hazır kelime yok; ${oneOf(others)} seç ya da kendi listenle oyna.`,
  needsBuiltInWords: ({ language, others }) =>
    `Bu oyun hazır kelimelerle oynanır ama ${languageName(language)} için hiç yok; ${oneOf(others)} seç.`,
  tooManyHidden: 'Bu oyuna yetecek hazır kelime kalmadı; gizlediklerinin bazılarını Kelimeler’den geri getir.',
  noDailyWord: ({ language, others }) => `${languageName(language)} için günün kelimesi yok; ${oneOf(others)} seç.`,

  noSuchPlayer: ({ name }) => `${quoted(name)} adında bir oyuncu yok; oyuncuları görmek için "hangman players" yaz.`,
  playerNameTaken: ({ name }) => `${quoted(name)} adında bir oyuncu zaten var; başka bir ad seç.`,
  ambiguousPlayer: ({ name, names }) => `${quoted(name)} adı ${oneOf(names)} olabilir; adı tam yaz.`,
  badSecret: ({ fault }) => `Gizli kelime ${FAULTS[fault]}. Değiştirip yeniden dene.`,
  cannotDodge: '--word verilince rakip kelime değiştiremez; klasik kurallar geçerli.',
  clueShowsSecret: 'İpucu gizli kelimeyi ele veriyor. Değiştir.',
  blockedSecret: 'Bu kelime oyuna uygun değil. Başka bir kelime yaz.',
  blockedClue: 'İpucunda oyuna uygun olmayan bir kelime var. Değiştir.',
  gameMovedOn: 'Kaydedilmedi: oyuna başka bir pencerede devam edilmiş. Yeniden aç.',
  playerDeleted: 'Bu oyuncu başka bir pencerede silinmiş; oyun devam edemiyor.',

  badHomework: ({ path, fault }) => `${path} ${homeworkFault(fault)}.`,
  badTitle: ({ maxLength }) => `Ödev başlığı 1-${maxLength} karakter olmalı.`,
  tooLongForHomework: ({ name, words, limit }) =>
    `${quoted(name)} listesinde ${count(words, 'kelime')} var, ödevde en çok ${limit} olabilir; daha kısa bir liste seç.`,
  noFolder: ({ path }) => `${path} diye bir klasör yok; yolu kontrol et.`,
  noResults: ({ path }) => `${path} içinde sonuç yok; önce öğrencilerin dosyalarını oraya kaydet.`,
});

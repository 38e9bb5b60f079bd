import { DECK_LIMITS } from './columns.js';
import { DeckError } from './deck-error.js';

/** Bytes 128 to 255 in code page 850, which Excel's "CSV (MS-DOS)" writes and browsers lack. */
const DOS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

/** Streamed, as Node 20 otherwise reads Windows-1252 as Latin-1. */
const decode = (bytes: Uint8Array, encoding: string): string =>
  new TextDecoder(encoding).decode(bytes, { stream: true });

/** A wrong guess at the encoding puts symbols, capitals and rare letters inside words. */
function garbledCount(text: string): number {
  const odd =
    /[^\0-\x7f\p{L}’“”¿¡€–—\s]|\p{L}[“¿¡€–—]\p{L}|\p{Ll}(?=[^\0-\x7f])\p{Lu}|\p{Ll}”\p{L}|[ƒªºˆˇµıðþÐÞŽžŠšŸÿ]|\p{Ll}\u00a0/gu;
  return text.match(odd)?.length ?? 0;
}

/** A spreadsheet's text file, in whichever encoding it was saved. */
export function decodeTable(bytes: Uint8Array): string {
  const expected = DECK_LIMITS.text;
  if (bytes.length > expected * 4)
    throw new DeckError('too-long', `A deck has at most ${expected} characters`, { expected });
  const start = Array.from(bytes.subarray(0, 4), (byte) => byte.toString(16)).join(' ');
  const notText = new DeckError('not-text', 'This is not a text file: save the sheet as CSV');
  if (/^(50 4b 3 4|d0 cf 11 e0|25 50 44 46|89 50 4e 47|ff d8 ff)/.test(start)) throw notText;
  const zero = bytes.indexOf(0);
  const wide = start.startsWith('ff fe') ? 'le' : start.startsWith('fe ff') ? 'be' : undefined;
  if (wide || zero >= 0) {
    const text = decode(bytes, `utf-16${wide ?? (zero % 2 ? 'le' : 'be')}`);
    // With no mark and no line end, the zero was a stray one and this is not UTF-16.
    if (text.includes('\0') || !(wide || /[\n\r;]/.test(text))) throw notText;
    return text;
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const dos = Array.from(bytes, (byte) => DOS[byte - 128] ?? String.fromCharCode(byte)).join('');
    return [decode(bytes, 'windows-1252'), decode(bytes, 'macintosh'), dos].reduce((best, each) =>
      garbledCount(each) < garbledCount(best) ? each : best,
    );
  }
}

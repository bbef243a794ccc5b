import { eastAsianWidth } from 'get-east-asian-width';

let graphemes: Intl.Segmenter | undefined;

function widthOfGrapheme(grapheme: string): number {
  if (/\p{Emoji_Presentation}|\p{Emoji}\ufe0f/u.test(grapheme)) return 2;
  let width = 0;
  // Marks, joiners, and the vowels and finals of a decomposed Hangul syllable take no room.
  for (const letter of grapheme.replace(/[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/gu, '')) {
    width += eastAsianWidth(letter.codePointAt(0) as number);
  }
  return width;
}

/** How many columns of a terminal a text takes. */
export function widthOf(text: string): number {
  if (!/[^ -\u02ff]|\xad/.test(text)) return text.length;
  if (!/\p{Emoji_Presentation}|\ufe0f/u.test(text)) return widthOfGrapheme(text);
  graphemes ??= new Intl.Segmenter('en');
  let width = 0;
  // The segmenter slows down with the square of the length, so it gets a long name in pieces.
  for (const piece of text.match(/.{1,256}/gsu) ?? []) {
    for (const { segment } of graphemes.segment(piece)) width += widthOfGrapheme(segment);
  }
  return width;
}

import type { Color, Problem, Variant } from '../../generated/wasm/dama_wasm';
import { defineMessages, language, type MessageValues, type Translate } from '../i18n';

export const variantName: Translate<Variant> = defineMessages<Variant>({
  en: { turkish: 'Turkish draughts', dameo: 'Dameo', 'dameo-diagonal': 'Dameo, diagonal captures' },
  tr: { turkish: 'Türk daması', dameo: 'Dameo', 'dameo-diagonal': 'Dameo, çapraz almalı' },
});

export const prettyMove = (notation: string): string => notation.replaceAll('x', '×');

export const colorName: Translate<Color> = defineMessages<Color>({
  en: { white: 'White', black: 'Black' },
  tr: { white: 'Beyaz', black: 'Siyah' },
});

const problems = defineMessages<Problem['kind']>({
  en: {
    unknownVariant: '“{text}” is not a variant that Dama plays.',
    notASquare: '“{text}” is not a square of the board.',
    noSideToMove: 'A FEN starts with the side to move, W or B, and a colon, as in W:Wa2,Kb1:Ba7.',
    missingSide: 'The FEN has no list of {color}’s pieces.',
    repeatedSide: 'The FEN has two lists of {color}’s pieces.',
    unknownPart: 'The FEN’s part “{text}” starts with neither W nor B.',
    backwardRange: 'The range from {from} to {to} runs backwards.',
    squareUsedTwice: 'The square {square} is used twice.',
    manOnCrowningRow: 'The man on {square} stands on {color}’s crowning row, so it must be a king.',
    tooManyPieces: '{color} has {count} pieces, but a side starts with only {limit}.',
    noPiece: 'There is no piece on {square}.',
    notYourPiece: 'It is {color}’s turn.',
    pieceIsBlocked: 'The piece on {square} has no move.',
    mustCapture: 'You must take {count, plural, one {# piece} other {# pieces}}, from {squares}.',
    takesTooFew: 'That way takes too few. You must take {count, plural, one {# piece} other {# pieces}}, from {squares}.',
    mustContinue: 'The capture must go on from {square}.',
    turnsBack: 'A capture may not turn straight back.',
    victimBarsTheWay: 'The piece taken on {square} stays until the move ends, and bars the way.',
    occupied: 'The square {square} is occupied.',
    backwards: 'A man does not move backwards.',
    unreachable: 'The piece on {from} cannot go to {to}.',
    moveIsOver: 'The move has already ended.',
    severalPieces: 'More than one move ends on {square}. Choose the piece first.',
    severalRoutes: 'More than one capture ends on {square}. Choose the way jump by jump.',
    gameOver: 'The game is over.',
    illegal: 'That move is not legal in this position.',
  },
  tr: {
    unknownVariant: '“{text}”, Dama’da oynanan bir oyun türü değil.',
    notASquare: '“{text}”, tahtanın karelerinden biri değil.',
    noSideToMove: 'FEN, hamle sırasını gösteren W veya B harfi ve iki nokta ile başlar. Örnek: W:Wa2,Kb1:Ba7.',
    missingSide: 'FEN’de {color} tarafın taş listesi yok.',
    repeatedSide: 'FEN’de {color} tarafın iki taş listesi var.',
    unknownPart: 'FEN’in “{text}” bölümü W veya B ile başlamıyor.',
    backwardRange: '{from}-{to} aralığı ters yazılmış.',
    squareUsedTwice: '{square} karesi iki kez kullanılmış.',
    manOnCrowningRow: '{square} karesindeki yoz, {color} tarafın damaya çıktığı sırada duruyor; dama olmalı.',
    tooManyPieces: '{color} tarafın {count} taşı var, oysa oyuna {limit} taşla başlanır.',
    noPiece: '{square} karesinde taş yok.',
    notYourPiece: 'Hamle sırası {color} tarafta.',
    pieceIsBlocked: '{square} karesindeki taşın hamlesi yok.',
    mustCapture: '{squares} karesindeki taşla {count} taş almalısınız.',
    takesTooFew: 'Bu yol daha az taş alıyor. {squares} karesindeki taşla {count} taş almalısınız.',
    mustContinue: '{square} karesinden taş almayı sürdürmelisiniz.',
    turnsBack: 'Taş alırken gelinen yöne geri dönülemez.',
    victimBarsTheWay: '{square} karesinde alınan taş hamle bitene dek yerinde kalır ve yolu kapatır.',
    occupied: '{square} karesi dolu.',
    backwards: 'Yoz geri gitmez.',
    unreachable: '{from} karesindeki taş {to} karesine gidemez.',
    moveIsOver: 'Hamle zaten bitti.',
    severalPieces: '{square} karesinde biten birden çok hamle var. Önce taşı seçin.',
    severalRoutes: '{square} karesinde biten birden çok alış var. Yolu adım adım seçin.',
    gameOver: 'Oyun bitti.',
    illegal: 'Bu hamle bu konumda kurallara uymuyor.',
  },
});

/** A refused move or a bad position, as a sentence in the user's language. */
export function describeProblem(problem: Problem): string {
  const values = { ...problem } as MessageValues;
  if ('color' in problem) values.color = colorName(problem.color);
  if ('squares' in problem) values.squares = new Intl.ListFormat(language.value, { type: 'disjunction' }).format(problem.squares);
  return problems(problem.kind, values);
}

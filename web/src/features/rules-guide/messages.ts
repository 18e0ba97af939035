import { column, defineMessages } from '../../core/i18n';

export const t = defineMessages({
  en: { title: 'Rules', variant: 'Game', play: 'Play the example: {topic}', pause: 'Pause the example: {topic}', step: 'Next move: {topic}', start: 'Play this game' },
  tr: { title: 'Kurallar', variant: 'Oyun', play: 'Örneği oynat: {topic}', pause: 'Örneği durdur: {topic}', step: 'Sonraki hamle: {topic}', start: 'Bu oyunu oyna' },
});

/** Each topic's heading and text. `{men}` and `{moves}` are the variant's men at the start and its no-progress limit. */
const en = {
  turkishStart: ['The start', 'Each side has {men} men, on its second and third rows. All 64 squares are used. White moves first.'],
  dameoStart: ['The start', 'Each side has {men} men, in rows of eight, six and four. All 64 squares are used. White moves first. Dameo was invented by Christian Freeling.'],
  diagonalStart: ['The start', 'This is Dameo with one change: pieces capture along the diagonals too. Each side has {men} men, and White moves first.'],
  turkishMen: ['Moving a man', 'A man moves one square forward or sideways. It never moves backwards or diagonally.'],
  dameoMen: ['Moving a man', 'A man moves one square forward, straight or diagonally. It never moves sideways or backwards.'],
  line: [
    'Moving a line',
    'An unbroken line of your men may advance one square along itself, straight or diagonally forward, if the square in front is empty. Any front part of a line may go. Kings do not join lines. Pick the rearmost man that is to move, then the empty square.',
  ],
  turkishCapture: [
    'Capturing',
    'A man captures by jumping an enemy piece in front of it or beside it, onto the empty square beyond. If it can jump again, it goes on in the same move. It never captures backwards.',
  ],
  dameoCapture: [
    'Capturing',
    'A man captures by jumping a neighbouring enemy piece forward, backward or sideways, onto the empty square beyond. If it can jump again, it goes on in the same move. Nothing captures diagonally.',
  ],
  diagonalCapture: [
    'Capturing',
    'A man captures by jumping a neighbouring enemy piece in any of the eight directions, onto the empty square beyond. If it can jump again, it goes on in the same move.',
  ],
  maximum: [
    'Take the most',
    'Capturing is compulsory, and you must take as many pieces as you can. A king counts as one piece. Between equal captures the choice is yours. Here White may not take one piece, because it can take two.',
  ],
  crowning: ['Crowning', 'A man that ends its move on the far row becomes a king. A second piece is stacked on it.'],
  turkishLateCrown: ['Crowned only at the end', 'A man that reaches the far row in mid-capture goes on as a man, and is crowned when the move ends. Here it cannot yet take the distant piece, as a king could.'],
  dameoLateCrown: ['Crowned only at the end', 'A man that only passes through the far row in mid-capture stays a man.'],
  turkishKing: ['Moving a king', 'A king moves any distance over empty squares, forward, backward or sideways, like a rook in chess.'],
  dameoKing: ['Moving a king', 'A king moves any distance over empty squares in any of the eight directions, like a queen in chess.'],
  kingCapture: [
    'A king’s capture',
    'A king captures along rows and files, from any distance, and lands on any empty square beyond its victim. It must choose the landings that take the most. It cannot jump two pieces that stand together.',
  ],
  diagonalKingCapture: [
    'A king’s capture',
    'A king captures in all eight directions, from any distance, and lands on any empty square beyond its victim. It must choose the landings that take the most. It cannot jump two pieces that stand together.',
  ],
  turkishRemoval: ['Taken pieces leave at once', 'Each piece leaves the board as it is jumped, which can open the way to more. Here the king crosses d4 a second time.'],
  dameoRemoval: ['Taken pieces stay until the end', 'Jumped pieces leave only when the move is over. Until then they bar the way, and none can be jumped twice. Here the first victim shields the piece behind it.'],
  turnBack: ['No turning back', 'Between two jumps a piece may go straight on or turn a corner, but it may not turn straight back.'],
  winning: ['Winning', 'You win when your opponent has no move: either no pieces are left, or all of them are blocked, as here.'],
  turkishDraws: [
    'Draws',
    'With one piece each the game is drawn at once (gayyım), unless the side to move can capture. It is also drawn by agreement, when the same position arises a third time with the same side to move, or after {moves} moves each with no capture and no man moving forward.',
  ],
  dameoDraws: [
    'Draws',
    'A lone king against a lone king is a draw after two moves each. The game is also drawn by agreement, when the same position arises a third time with the same side to move, or after {moves} moves each with no capture and no move by a man.',
  ],
} satisfies Record<string, [string, string]>;

export type TopicName = keyof typeof en;

const tr: Record<TopicName, [string, string]> = {
  turkishStart: ['Başlangıç', 'Her tarafın ikinci ve üçüncü sırasına dizilmiş {men} yozu vardır. 64 karenin hepsi kullanılır. Oyuna beyaz başlar.'],
  dameoStart: ['Başlangıç', 'Her tarafın sekizli, altılı ve dörtlü sıralar hâlinde {men} yozu vardır. 64 karenin hepsi kullanılır. Oyuna beyaz başlar. Dameo’yu Christian Freeling bulmuştur.'],
  diagonalStart: ['Başlangıç', 'Bu oyun Dameo’dan tek bir kuralla ayrılır: çapraz yönde de taş alınır. Her tarafın {men} yozu vardır ve oyuna beyaz başlar.'],
  turkishMen: ['Yozun hamlesi', 'Yoz bir kare ileri veya yana gider. Geri ya da çapraz gidemez.'],
  dameoMen: ['Yozun hamlesi', 'Yoz düz veya çapraz olarak bir kare ileri gider. Yana ya da geri gidemez.'],
  line: [
    'Dizi hamlesi',
    'Aralıksız dizilmiş yozlarınız, önlerindeki kare boşsa, dizi boyunca düz veya çapraz bir kare ilerleyebilir. Dizinin yalnızca ön kısmı da sürülebilir. Damalar diziye katılmaz. Önce ilerleyecek en arkadaki yozu, sonra boş kareyi seçin.',
  ],
  turkishCapture: [
    'Taş almak',
    'Yoz, önündeki veya yanındaki rakip taşın üzerinden arkasındaki boş kareye atlayarak onu alır. Yeniden atlayabiliyorsa aynı hamlede devam eder. Geriye doğru taş alamaz.',
  ],
  dameoCapture: [
    'Taş almak',
    'Yoz, bitişiğindeki rakip taşın üzerinden ileri, geri veya yana doğru boş kareye atlayarak onu alır. Yeniden atlayabiliyorsa aynı hamlede devam eder. Çapraz taş alınmaz.',
  ],
  diagonalCapture: [
    'Taş almak',
    'Yoz, bitişiğindeki rakip taşın üzerinden sekiz yönden herhangi birinde boş kareye atlayarak onu alır. Yeniden atlayabiliyorsa aynı hamlede devam eder.',
  ],
  maximum: [
    'En çok taşı almak',
    'Taş almak zorunludur ve alınabilecek en çok taş alınır. Dama da bir taş sayılır. Eşit alışlar arasında seçim sizindir. Burada beyaz iki taş alabildiği için tek taşı alamaz.',
  ],
  crowning: ['Damaya çıkmak', 'Hamlesini son sırada bitiren yoz dama olur. Üzerine ikinci bir taş konur.'],
  turkishLateCrown: ['Dama, hamle bitince olunur', 'Taş alırken son sıraya varan yoz, yoz olarak devam eder ve hamle bitince dama olur. Burada uzaktaki taşı henüz dama gibi alamaz.'],
  dameoLateCrown: ['Dama, hamle bitince olunur', 'Taş alırken son sıraya uğrayıp oradan ayrılan yoz, yoz olarak kalır.'],
  turkishKing: ['Damanın hamlesi', 'Dama, satrançtaki kale gibi, boş kareler üzerinden ileri, geri veya yana istediği kadar gider.'],
  dameoKing: ['Damanın hamlesi', 'Dama, satrançtaki vezir gibi, boş kareler üzerinden sekiz yönde istediği kadar gider.'],
  kingCapture: [
    'Damayla taş almak',
    'Dama, yatay ve dikey yönde her uzaklıktan taş alır ve aldığı taşın ardındaki boş karelerden birine konar. En çok taşı aldıran kareleri seçmek zorundadır. Bitişik iki taşın üzerinden atlayamaz.',
  ],
  diagonalKingCapture: [
    'Damayla taş almak',
    'Dama, sekiz yönde her uzaklıktan taş alır ve aldığı taşın ardındaki boş karelerden birine konar. En çok taşı aldıran kareleri seçmek zorundadır. Bitişik iki taşın üzerinden atlayamaz.',
  ],
  turkishRemoval: ['Alınan taş hemen kalkar', 'Her taş, üzerinden atlandığı anda tahtadan kalkar; bu da yeni alışların yolunu açabilir. Burada dama d4 karesinden ikinci kez geçiyor.'],
  dameoRemoval: ['Alınan taş hamle bitince kalkar', 'Üzerinden atlanan taşlar ancak hamle bitince kalkar. O zamana dek yolu kapatırlar ve hiçbirinin üzerinden iki kez atlanamaz. Burada ilk alınan taş, arkasındaki taşı koruyor.'],
  turnBack: ['Geri dönüş yok', 'Taş, iki atlayış arasında düz devam edebilir veya yana dönebilir; geldiği yöne geri dönemez.'],
  winning: ['Kazanmak', 'Rakibinizin hamlesi kalmayınca kazanırsınız: ya taşı bitmiştir ya da buradaki gibi bütün taşlarının önü kapanmıştır.'],
  turkishDraws: [
    'Beraberlik',
    'Birer taş kalınca, sırası gelen taraf taş alamıyorsa oyun hemen berabere biter (gayyım). Oyuncular anlaşırsa, aynı konum aynı hamle sırasıyla üçüncü kez oluşursa veya karşılıklı {moves} hamle boyunca taş alınmaz ve hiçbir yoz ilerlemezse de oyun beraberedir.',
  ],
  dameoDraws: [
    'Beraberlik',
    'Tek damaya karşı tek dama, ikişer hamleden sonra beraberedir. Oyuncular anlaşırsa, aynı konum aynı hamle sırasıyla üçüncü kez oluşursa veya karşılıklı {moves} hamle boyunca taş alınmaz ve hiçbir yoz oynamazsa da oyun beraberedir.',
  ],
};

export const topicTitle = defineMessages({ en: column(en, 0), tr: column(tr, 0) });
export const topicText = defineMessages({ en: column(en, 1), tr: column(tr, 1) });

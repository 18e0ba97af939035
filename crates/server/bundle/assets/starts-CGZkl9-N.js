import{Vi as e}from"./index-CADaMueL.js";import"./progress-D735R58T.js";import{r as t}from"./messages-KWSmof9_.js";function n({standing:{clean:n,mastered:r}}){return e(`span`,{class:`drill-mastery`,children:[e(`span`,{"aria-hidden":`true`,children:Array.from({length:3},(t,r)=>e(`i`,{class:r<n?`brass`:void 0},r))}),r?t(`state.mastered`):t(`state.clean`,{count:n,needed:3})]})}function r(e,t){let[n,...r]=t.trimEnd().split(/\r?\n/);if(n!==`dama-drill-${e}	1`)throw Error(`Not version 1 of the drills' ${e}: ${n}`);return r.map(e=>e.split(`	`))}var i=[{otherWing:!1,otherColor:!1},{otherWing:!0,otherColor:!0},{otherWing:!0,otherColor:!1},{otherWing:!1,otherColor:!0}],a=`abcdefgh`;function o(e,{otherWing:t,otherColor:n}){return e.replace(/([a-h])([1-8])/g,(e,r,i)=>`${t?a[7-a.indexOf(r)]:r}${n?9-Number(i):i}`)}var s={turkish:r(`starts`,`dama-drill-starts	1
offerKing	win	W:WKf2,Kh1:BKe5
offerKing	win	W:WKa1,Kg2:BKf3
offerKing	win	W:WKh7,Kh8:BKb1
offerKing	win	W:WKg7,Kh8:BKa6
offerKing	win	W:WKa1,Kb8:BKh2
offerKing	win	W:WKa1,Kb8:BKf3
offerKing	win	W:WKh7,Kh8:BKa7
offerKing	win	W:WKa8,Kb1:BKg2
offerKing	win	W:WKa8,Kb8:BKe6
offerKing	win	W:WKg8,Kh1:BKc6
offerKing	win	W:WKa2,Kg4:BKh2
offerKing	win	W:WKa5,Kg8:BKg1
offerKing	win	W:WKa1,Kg2:BKb7
offerKing	win	W:WKc5,Kh4:BKa4
offerKing	win	W:WKb1,Kg7:BKb8
offerKing	win	W:WKe2,Kf2:BKa2
offerKing	win	W:WKa1,Kg7:BKh1
offerKing	win	W:WKc6,Kg8:BKg1
offerKing	win	W:WKa7,Kh8:BKc5
offerKing	win	W:WKc7,Kh8:BKg1
chaseMan	win	W:Wa4,Ka8:Bd7
chaseMan	win	W:Wd3,Kg4:Bf6
chaseMan	win	W:We2,Kg6:Ba6
chaseMan	win	W:WKb1,e7:Bc5
chaseMan	win	W:WKe2,f2:Bd6
chaseMan	win	W:Wf4,Kg2:Ba7
chaseMan	win	W:WKg8,h4:Bd5
chaseMan	win	W:WKd4,g2:Bh6
chaseMan	win	W:WKe8,f7:Bb5
chaseMan	win	W:Wa7,Ke2:Bb4
chaseMan	win	W:Wb3,Kh1:Bb6
chaseMan	win	W:WKa6,f6:Bh5
chaseMan	win	W:We5,Kf4:Bb6
chaseMan	win	W:WKc3,g5:Bd4
chaseMan	win	W:WKa3,b3:Bd5
chaseMan	win	W:WKd4,d6:Be5
chaseMan	win	W:WKc2,g6:Bg5
chaseMan	win	W:Wd4,Ke3:Bh6
chaseMan	win	W:Wc6,Kf4:Bg7
chaseMan	win	W:WKf1,f2:Bc3
holdKingTwoMen	hold 8	W:WKe5:Bg2,g4
holdKingTwoMen	hold 8	W:WKd5:Bf6,h3
holdKingTwoMen	hold 8	W:WKh3:Bb2,c2
holdKingTwoMen	hold 8	W:WKg3:Bb2,c2
holdKingTwoMen	hold 8	W:WKf8:Ba6,g2
holdKingTwoMen	hold 8	W:WKg3:Ba3,e4
holdKingTwoMen	hold 8	W:WKb1:Ba3,c5
holdKingTwoMen	hold 8	W:WKh5:Bb2,f4
holdKingTwoMen	hold 8	W:WKg5:Bb7,f2
holdKingTwoMen	hold 8	W:WKb5:Bc2,d3
holdKingTwoMen	hold 8	W:WKg6:Bb2,c4
holdKingTwoMen	hold 8	W:WKa7:Bc2,e3
holdKingTwoMen	hold 8	W:WKf4:Bb2,c2
holdKingTwoMen	hold 8	W:WKc3:Bh2,h5
holdKingTwoMen	hold 8	W:WKh5:Bb2,e7
holdKingTwoMen	hold 8	W:WKg6:Ba3,e4
holdKingTwoMen	hold 8	W:WKd1:Bg4,h2
holdKingTwoMen	hold 8	W:WKb5:Bb2,b3
holdKingTwoMen	hold 8	W:WKe6:Ba4,h3
holdKingTwoMen	hold 8	W:WKf1:Bb2,g5
twoKings	win	W:WKc6,Kf6:BKe8
twoKings	win	W:WKd3,Kg4:BKf6
twoKings	win	W:WKb5,Ke2:BKh3
twoKings	win	W:WKb2,Ke5:BKh1
twoKings	win	W:WKa8,Kb6:BKh1
twoKings	win	W:WKd7,Ke7:BKh4
twoKings	win	W:WKd1,Kd2:BKc5
twoKings	win	W:WKc5,Ke7:BKd6
twoKings	win	W:WKf2,Kf8:BKb1
twoKings	win	W:WKb3,Kc7:BKd1
twoKings	win	W:WKf4,Kg2:BKa7
twoKings	win	W:WKb6,Kc7:BKf1
twoKings	win	W:WKd4,Ke2:BKg8
twoKings	win	W:WKc1,Kf2:BKh3
twoKings	win	W:WKc1,Ke8:BKf7
twoKings	win	W:WKc6,Kd1:BKa2
twoKings	win	W:WKf2,Kf5:BKg1
twoKings	win	W:WKe8,Kf7:BKb5
twoKings	win	W:WKb6,Ke7:BKd3
twoKings	win	W:WKf6,Kg7:BKb5
holdManTwoMen	hold 8	W:Wd7:Ba7,b3
holdManTwoMen	hold 8	W:Wf4:Ba7,c7
holdManTwoMen	hold 8	W:We7:Bb6,d3
holdManTwoMen	hold 8	W:Wa7:Ba5,h4
holdManTwoMen	hold 8	W:Wf6:Bf4,h5
holdManTwoMen	hold 8	W:Wa6:Ba4,d4
holdManTwoMen	hold 8	W:Wc6:Bc5,d3
holdManTwoMen	hold 8	W:Wh6:Bc6,f4
holdManTwoMen	hold 8	W:Wh6:Bb5,f4
holdManTwoMen	hold 8	W:Wc7:Bc3,g4
holdManTwoMen	hold 8	W:Wh6:Bd3,d5
holdManTwoMen	hold 8	W:Wh5:Bc5,f6
holdManTwoMen	hold 8	W:Wa7:Bb3,h6
holdManTwoMen	hold 8	W:Wa5:Bc5,c7
holdManTwoMen	hold 8	W:Wa5:Bd6,h6
holdManTwoMen	hold 8	W:Wd7:Bb4,f3
holdManTwoMen	hold 8	W:Wb6:Ba7,d5
holdManTwoMen	hold 8	W:Wa6:Bf5,g4
holdManTwoMen	hold 8	W:Wh7:Ba7,c3
holdManTwoMen	hold 8	W:Wb7:Bd3,g5
twoMenMan	win	W:Wa5,f6:Bh2
twoMenMan	win	W:Wc5,f6:Bb2
twoMenMan	win	W:Wa3,g6:Bc2
twoMenMan	win	W:Wa5,c6:Bc2
twoMenMan	win	W:We6,g6:Bh2
twoMenMan	win	W:Wd6,g4:Ba2
twoMenMan	win	W:Wf5,g6:Bd2
twoMenMan	win	W:Wb4,d6:Bg2
twoMenMan	win	W:Wb6,h3:Bd2
twoMenMan	win	W:We6,f6:Bf2
twoMenMan	win	W:Wc5,e6:Bg2
twoMenMan	win	W:Wa5,h4:Ba3
twoMenMan	win	W:Wb5,c6:Ba3
twoMenMan	win	W:Wc6,e6:Bb2
twoMenMan	win	W:Wg4,h5:Bf2
twoMenMan	win	W:Wb5,b6:Bd2
twoMenMan	win	W:Wf6,g5:Ba2
twoMenMan	win	W:Wf6,h5:Bc2
twoMenMan	win	W:Wd6,h5:Bd2
twoMenMan	win	W:Wa5,f7:Ba2
kingManKing	win	W:WKa2,a4:BKc8
kingManKing	win	W:Wa2,Kc6:BKb4
kingManKing	win	W:Wc4,Ke4:BKd8
kingManKing	win	W:Wc4,Kg4:BKf2
kingManKing	win	W:Wa4,Kg4:BKd1
kingManKing	win	W:WKf1,f2:BKc3
kingManKing	win	W:WKb3,h2:BKc7
kingManKing	win	W:WKd2,h4:BKc3
kingManKing	win	W:Wa3,Kb6:BKg1
kingManKing	win	W:WKa1,f3:BKd5
kingManKing	win	W:Wc5,Kg4:BKe6
kingManKing	win	W:Wa5,Kb5:BKf7
kingManKing	win	W:Wa3,Kg3:BKf8
kingManKing	win	W:WKc4,c5:BKg2
kingManKing	win	W:WKb1,b3:BKa7
kingManKing	win	W:Wf6,Kg3:BKd5
kingManKing	win	W:WKd1,h5:BKb2
kingManKing	win	W:WKf2,g2:BKa7
kingManKing	win	W:WKf1,f3:BKb4
kingManKing	win	W:Wa2,Ke2:BKh6
holdKingKingMan	hold 8	W:WKa4:Bb7,Kd5
holdKingKingMan	hold 8	W:WKa8:Bb6,Kd5
holdKingKingMan	hold 8	W:WKa7:BKg3,h5
holdKingKingMan	hold 8	W:WKh8:BKe3,g3
holdKingKingMan	hold 8	W:WKh4:BKe2,e7
holdKingKingMan	hold 8	W:WKd1:Ba4,Kb7
holdKingKingMan	hold 8	W:WKh4:Ba6,Kb2
holdKingKingMan	hold 8	W:WKa7:Bc3,Kc6
holdKingKingMan	hold 8	W:WKh2:Bc3,Kc6
holdKingKingMan	hold 8	W:WKb2:Bf4,Kf6
holdKingKingMan	hold 8	W:WKg2:BKd1,d5
holdKingKingMan	hold 8	W:WKf8:BKd2,d5
holdKingKingMan	hold 8	W:WKf2:Ba4,Kb7
holdKingKingMan	hold 8	W:WKc5:Be6,Ke7
holdKingKingMan	hold 8	W:WKc3:BKf2,f6
holdKingKingMan	hold 8	W:WKd8:BKg3,h7
holdKingKingMan	hold 8	W:WKe3:Bc4,Kc6
holdKingKingMan	hold 8	W:WKb1:BKd2,d7
holdKingKingMan	hold 8	W:WKd8:BKg2,h7
holdKingKingMan	hold 8	W:WKb1:Bf3,Kf6
twoMenKing	win	W:Wa7,e2:BKb4
twoMenKing	win	W:Wb5,h6:BKf4
twoMenKing	win	W:Wc4,e7:BKb6
twoMenKing	win	W:Wf2,g7:BKd5
twoMenKing	win	W:Wc7,d4:BKg1
twoMenKing	win	W:Wa7,h2:BKb6
twoMenKing	win	W:Wa6,b3:BKc7
twoMenKing	win	W:Wc3,e7:BKf4
twoMenKing	win	W:We3,h6:BKd7
twoMenKing	win	W:Wb7,f2:BKa3
twoMenKing	win	W:Wd4,h6:BKe1
twoMenKing	win	W:Wd5,e7:BKh6
twoMenKing	win	W:Wg6,h6:BKc4
twoMenKing	win	W:Wf3,h6:BKa7
twoMenKing	win	W:Wd7,e3:BKb4
twoMenKing	win	W:Wf7,h3:BKe5
twoMenKing	win	W:Wd6,f7:BKh3
twoMenKing	win	W:Wb7,d3:BKg5
twoMenKing	win	W:Wc2,h7:BKa6
twoMenKing	win	W:We7,g4:BKa1
twoMenEach	win	W:Wa4,h7:Bh3,h5
twoMenEach	win	W:Wg7,h5:Bg3,h4
twoMenEach	win	W:Wf5,g7:Bd3,f4
twoMenEach	win	W:Wb7,c7:Ba3,c3
twoMenEach	win	W:Wh2,h6:Bg4,h4
twoMenEach	win	W:Wg7,h6:Bc2,g3
twoMenEach	win	W:Wc6,d6:Bc3,e3
twoMenEach	win	W:Wc7,f5:Bc4,d2
twoMenEach	win	W:Wf5,h6:Bf3,h5
twoMenEach	win	W:Wd7,f5:Bd4,e2
twoMenEach	win	W:Wc5,h7:Bb2,h6
twoMenEach	win	W:We6,f6:Ba4,h6
kingManEach	win	W:WKa7,h7:BKc8,f2
kingManEach	win	W:WKh1,h5:Bd4,Kd6
kingManEach	win	W:Wa3,Kd1:BKf4,f6
kingManEach	win	W:WKb4,g6:Bf5,Kf7
kingManEach	win	W:Wa4,Kf8:BKc4,c6
kingManEach	win	W:WKb1,h3:BKc4,c6
kingManEach	win	W:WKc4,h3:BKf3,f5
kingManEach	win	W:WKa7,h4:BKd4,d6
kingManEach	win	W:WKa5,h4:BKf4,f6
kingManEach	win	W:WKc7,h5:Bf4,Kf5
kingManEach	win	W:WKe2,h5:BKc4,d4
kingManEach	win	W:WKa3,f6:Be5,Ke7
holdKingThreeMen	hold 4	W:WKb8:Ba4,e2,e5
holdKingThreeMen	hold 4	W:WKd8:Bc5,e2,g4
holdKingThreeMen	hold 4	W:WKf7:Ba6,f2,f3
holdKingThreeMen	hold 4	W:WKa1:Bc2,c3,e6
holdKingThreeMen	hold 4	W:WKe7:Bc5,d2,f2
holdKingThreeMen	hold 4	W:WKa3:Bb4,f2,g6
holdKingThreeMen	hold 4	W:WKf6:Ba6,d2,h3
holdKingThreeMen	hold 4	W:WKb8:Ba7,f7,h3
holdKingThreeMen	hold 4	W:WKa5:Bc2,c3,g6
holdKingThreeMen	hold 4	W:WKh6:Ba3,b7,g7
holdKingThreeMen	hold 4	W:WKc4:Ba4,d3,h3
holdKingThreeMen	hold 4	W:WKa4:Bb2,b3,g7
twoKingsEach	win	W:WKa6,Kd1:BKb8,Ke2
twoKingsEach	win	W:WKa3,Kc8:BKb1,Kf7
twoKingsEach	win	W:WKa6,Kh6:BKe4,Kg4
twoKingsEach	win	W:WKb6,Kh8:BKc4,Kd4
twoKingsEach	win	W:WKb1,Kh8:BKc6,Kg7
twoKingsEach	win	W:WKc8,Kh8:BKf4,Kg5
twoKingsEach	win	W:WKa6,Kc2:BKd3,Kd4
twoKingsEach	win	W:WKa6,Ka8:BKd3,Kd7
twoKingsEach	win	W:WKa7,Kf7:BKg5,Kg6
twoKingsEach	win	W:WKa1,Ka6:BKd2,Ke5
twoKingsEach	win	W:WKa5,Kh7:BKb3,Kf3
twoKingsEach	win	W:WKa2,Ka8:BKf3,Kf7
holdKingManTwoKings	hold 4	W:Wb5,Kf8:BKe2,Kh3
holdKingManTwoKings	hold 4	W:Wf6,Kg7:BKb5,Kc2
holdKingManTwoKings	hold 4	W:WKd4,d6:BKc2,Ke5
holdKingManTwoKings	hold 4	W:Wb5,Kh6:BKc7,Kf4
holdKingManTwoKings	hold 4	W:WKc7,h6:BKe6,Kg1
holdKingManTwoKings	hold 4	W:WKa6,d6:BKb4,Kg2
holdKingManTwoKings	hold 4	W:Wa5,Kb5:BKf7,Kg3
holdKingManTwoKings	hold 4	W:WKc5,c7:BKa3,Kb1
holdKingManTwoKings	hold 4	W:WKf2,h6:BKa1,Kd1
holdKingManTwoKings	hold 4	W:Wc6,Kh5:BKb3,Kg2
holdKingManTwoKings	hold 4	W:WKc8,h3:BKe6,Kg4
holdKingManTwoKings	hold 4	W:Wa3,Kb8:BKe5,Kf5
`),dameo:r(`starts`,`dama-drill-starts	1
kingMan	win	W:WKd7:Bg4
kingMan	win	W:WKf8:Bb5
kingMan	win	W:WKa6:Bb7
kingMan	win	W:WKa6:Bg8
kingMan	win	W:WKg1:Ba6
kingMan	win	W:WKb6:Ba8
kingMan	win	W:WKe7:Bh4
kingMan	win	W:WKd3:Ba4
kingMan	win	W:WKh2:Ba5
kingMan	win	W:WKf2:Bb6
kingMan	win	W:WKb1:Ba5
kingMan	win	W:WKd4:Bg8
kingMan	win	W:WKd2:Ba8
kingMan	win	W:WKg2:Bh6
kingMan	win	W:WKf7:Bb5
kingMan	win	W:WKa8:Bg6
kingMan	win	W:WKf1:Bg5
kingMan	win	W:WKb6:Bg5
kingMan	win	W:WKc6:Ba8
kingMan	win	W:WKb8:Bg5
offerKing	win	W:WKf2,Kh1:BKe5
offerKing	win	W:WKa1,Kh5:BKe8
offerKing	win	W:WKa8,Kg6:BKf1
offerKing	win	W:WKa8,Kh3:BKd5
offerKing	win	W:WKa8,Kd5:BKb6
offerKing	win	W:WKa1,Ke8:BKd5
offerKing	win	W:WKa8,Kf7:BKa1
offerKing	win	W:WKa1,Kg2:BKf3
offerKing	win	W:WKe6,Kh8:BKf3
offerKing	win	W:WKa1,Kd1:BKc5
offerKing	win	W:WKh3,Kh8:BKe2
offerKing	win	W:WKh7,Kh8:BKb1
offerKing	win	W:WKa1,Kg3:BKf7
offerKing	win	W:WKa8,Kc8:BKd7
offerKing	win	W:WKg7,Kh8:BKa6
offerKing	win	W:WKa1,Kb3:BKh1
offerKing	win	W:WKa1,Kb8:BKh2
offerKing	win	W:WKa1,Kb8:BKf3
offerKing	win	W:WKh7,Kh8:BKa7
offerKing	win	W:WKh1,Kh6:BKd4
race	win	W:Wg5:Bf6
race	win	W:Wg5:Bh6
race	win	W:Wb6:Bc7
race	win	W:Wc7:Bb8
race	win	W:Wh6:Bg8
race	win	W:Wa5:Bc6
race	win	W:We6:Bf7
race	win	W:Wa6:Bc7
race	win	W:Wb6:Ba7
race	win	W:Wg7:Bf8
race	win	W:Wd7:Be8
race	win	W:We6:Bd7
race	win	W:Wc6:Bd7
race	win	W:Wc7:Bd8
race	win	W:Wc6:Bb7
race	win	W:Wa5:Bb7
race	win	W:Wh7:Bf8
race	win	W:Wg7:Bh8
race	win	W:Wh5:Bh7
race	win	W:Wa6:Ba8
holdTwoMenKing	hold 8	W:Wd3,g4:BKf6
holdTwoMenKing	hold 8	W:Wb5,e2:BKh3
holdTwoMenKing	hold 8	W:Wa2,a4:BKd4
holdTwoMenKing	hold 8	W:Wb2,e5:BKh1
holdTwoMenKing	hold 8	W:Wf1,f6:BKb2
holdTwoMenKing	hold 8	W:Wa4,e1:BKc8
holdTwoMenKing	hold 8	W:Wb2,c5:BKf1
holdTwoMenKing	hold 8	W:Wb3,d6:BKc5
holdTwoMenKing	hold 8	W:Wf4,g5:BKa6
holdTwoMenKing	hold 8	W:Wd4,d6:BKe5
holdTwoMenKing	hold 8	W:Wd5,h3:BKf6
holdTwoMenKing	hold 8	W:Wc5,f2:BKg7
holdTwoMenKing	hold 8	W:Wd3,d5:BKf4
holdTwoMenKing	hold 8	W:We2,f5:BKh3
holdTwoMenKing	hold 8	W:Wb2,c4:BKg8
holdTwoMenKing	hold 8	W:We5,f3:BKc8
holdTwoMenKing	hold 8	W:Wb2,c5:BKf8
holdTwoMenKing	hold 8	W:Wd2,h4:BKc3
holdTwoMenKing	hold 8	W:Wc4,f3:BKg2
holdTwoMenKing	hold 8	W:Wc3,c4:BKe6
twoKings	win	W:WKc6,Kf6:BKe8
twoKings	win	W:WKd3,Kg4:BKf6
twoKings	win	W:WKa4,Kd5:BKb7
twoKings	win	W:WKb5,Ke2:BKh3
twoKings	win	W:WKb2,Ke5:BKh1
twoKings	win	W:WKa6,Kd1:BKf3
twoKings	win	W:WKd7,Ke7:BKh4
twoKings	win	W:WKa4,Kc8:BKf2
twoKings	win	W:WKc5,Ke7:BKd6
twoKings	win	W:WKf1,Kf6:BKb2
twoKings	win	W:WKf2,Kf8:BKb1
twoKings	win	W:WKb3,Kc7:BKd1
twoKings	win	W:WKf4,Kg2:BKa7
twoKings	win	W:WKb6,Kc7:BKf1
twoKings	win	W:WKb8,Kd5:BKc3
twoKings	win	W:WKd4,Ke2:BKg8
twoKings	win	W:WKd5,Kh4:BKb2
twoKings	win	W:WKc1,Ke8:BKf7
twoKings	win	W:WKb1,Kf3:BKd8
twoKings	win	W:WKc6,Kd1:BKa2
kingTwoMen	win	W:WKg2:Ba7,f4
kingTwoMen	win	W:WKb8:Bc3,d5
kingTwoMen	win	W:WKg1:Bb6,h6
kingTwoMen	win	W:WKc5:Bf2,g7
kingTwoMen	win	W:WKc5:Bd2,h7
kingTwoMen	win	W:WKc5:Bb8,f4
kingTwoMen	win	W:WKe3:Bf5,g6
kingTwoMen	win	W:WKf6:Bc2,h8
kingTwoMen	win	W:WKe8:Bc2,g7
kingTwoMen	win	W:WKg7:Ba6,h8
kingTwoMen	win	W:WKg1:Be4,h7
kingTwoMen	win	W:WKa2:Be4,g8
kingTwoMen	win	W:WKb7:Bc2,g8
kingTwoMen	win	W:WKd4:Bc5,f8
kingTwoMen	win	W:WKf8:Bc2,h7
kingTwoMen	win	W:WKc3:Bf5,h6
kingTwoMen	win	W:WKa5:Bg6,g7
kingTwoMen	win	W:WKh1:Ba8,g5
kingTwoMen	win	W:WKh1:Bf5,h8
kingTwoMen	win	W:WKg3:Bc8,d4
holdKingTwoMen	hold 8	W:WKe5:Bg2,g4
holdKingTwoMen	hold 8	W:WKe7:Bf8,h2
holdKingTwoMen	hold 8	W:WKb5:Be2,h3
holdKingTwoMen	hold 8	W:WKa5:Bf3,g3
holdKingTwoMen	hold 8	W:WKa1:Bf2,f4
holdKingTwoMen	hold 8	W:WKb3:Bc4,e2
holdKingTwoMen	hold 8	W:WKf8:Ba3,b3
holdKingTwoMen	hold 8	W:WKf5:Be2,h3
holdKingTwoMen	hold 8	W:WKf5:Bc8,g2
holdKingTwoMen	hold 8	W:WKf6:Bb2,c5
holdKingTwoMen	hold 8	W:WKc4:Bb2,g8
holdKingTwoMen	hold 8	W:WKb3:Bc7,h2
holdKingTwoMen	hold 8	W:WKh3:Bb2,c2
holdKingTwoMen	hold 8	W:WKg3:Bb2,c2
holdKingTwoMen	hold 8	W:WKf8:Ba3,g3
holdKingTwoMen	hold 8	W:WKa1:Bf3,g2
holdKingTwoMen	hold 8	W:WKc5:Ba5,g2
holdKingTwoMen	hold 8	W:WKe5:Ba7,g2
holdKingTwoMen	hold 8	W:WKf2:Ba2,c8
holdKingTwoMen	hold 8	W:WKa7:Bg3,h5
twoMenMan	win	W:Wb3,b6:Ba2
twoMenMan	win	W:Wb6,e5:Bd2
twoMenMan	win	W:Wa5,h2:Bg4
twoMenMan	win	W:Wb3,c5:Be2
twoMenMan	win	W:Wd4,f6:Bd2
twoMenMan	win	W:We4,f5:Bf2
twoMenMan	win	W:Wa4,e2:Be5
twoMenMan	win	W:We1,h4:Bg5
twoMenMan	win	W:Wb3,e4:Ba4
twoMenMan	win	W:Wd6,g4:Ba2
twoMenMan	win	W:Wc5,d3:Bf3
twoMenMan	win	W:Wb3,c5:Bf2
twoMenMan	win	W:Wd6,g4:Bc2
twoMenMan	win	W:Wc5,e4:Bg3
twoMenMan	win	W:Wg5,h4:Bg2
twoMenMan	win	W:We4,g6:Bd2
twoMenMan	win	W:Wa6,h6:Ba2
twoMenMan	win	W:Wb3,e2:Bd5
twoMenMan	win	W:Wb6,d4:Bh2
twoMenMan	win	W:Wd1,e3:Bb5
kingManKing	win	W:Wd3,Kg4:BKf6
kingManKing	win	W:WKa4,d5:BKb7
kingManKing	win	W:WKd1,d4:BKg2
kingManKing	win	W:We5,Kf5:BKc7
kingManKing	win	W:We6,Kg6:BKh2
kingManKing	win	W:Wa2,Ke8:BKb7
kingManKing	win	W:Wd3,Ke7:BKh8
kingManKing	win	W:Wd4,Ke1:BKf8
kingManKing	win	W:We6,Kg4:BKd3
kingManKing	win	W:Wd4,Kd8:BKa3
kingManKing	win	W:We6,Kf7:BKb8
kingManKing	win	W:Wd3,Ke8:BKf5
kingManKing	win	W:We5,Kg5:BKa8
kingManKing	win	W:We5,Kg1:BKd3
kingManKing	win	W:We3,Kh8:BKg1
kingManKing	win	W:Wd3,Kg3:BKh1
kingManKing	win	W:We5,Kf1:BKc4
kingManKing	win	W:We6,Kf1:BKc5
kingManKing	win	W:We4,Kg5:BKa2
kingManKing	win	W:WKd7,e6:BKg5
holdKingKingMan	hold 8	W:WKa8:Bd5,Ke4
holdKingKingMan	hold 8	W:WKh4:BKb5,c6
holdKingKingMan	hold 8	W:WKg8:Be5,Kg1
holdKingKingMan	hold 8	W:WKe4:BKb3,c6
holdKingKingMan	hold 8	W:WKg4:BKb3,d5
holdKingKingMan	hold 8	W:WKc3:BKb7,d6
holdKingKingMan	hold 8	W:WKc6:Be5,Kg3
holdKingKingMan	hold 8	W:WKe2:BKa6,h4
holdKingKingMan	hold 8	W:WKc3:Be6,Kg2
holdKingKingMan	hold 8	W:WKd8:Ba7,Kb4
holdKingKingMan	hold 8	W:WKb4:BKf3,g6
holdKingKingMan	hold 8	W:WKg6:Bb5,Kh7
holdKingKingMan	hold 8	W:WKe3:BKc7,g5
holdKingKingMan	hold 8	W:WKa8:Bf5,Kg2
holdKingKingMan	hold 8	W:WKe6:BKg2,h5
holdKingKingMan	hold 8	W:WKc2:BKg1,h4
holdKingKingMan	hold 8	W:WKg8:BKb1,d5
holdKingKingMan	hold 8	W:WKc5:BKb6,f4
holdKingKingMan	hold 8	W:WKa2:BKe5,e6
holdKingKingMan	hold 8	W:WKd3:Be6,Kf1
twoMenKing	win	W:Wb3,c7:BKd1
twoMenKing	win	W:Wg7,h2:BKe8
twoMenKing	win	W:Wg1,h6:BKe6
twoMenKing	win	W:Wa3,b6:BKg1
twoMenKing	win	W:Wf7,g3:BKd6
twoMenKing	win	W:Wb1,d7:BKg4
twoMenKing	win	W:Wd7,g4:BKa1
twoMenKing	win	W:Wb1,e7:BKd5
twoMenKing	win	W:Wb6,c3:BKe1
twoMenKing	win	W:Wa1,c6:BKd2
twoMenKing	win	W:Wa1,f6:BKa4
twoMenKing	win	W:Wh1,h6:BKd4
twoMenKing	win	W:Wa6,b2:BKd1
twoMenKing	win	W:Wb6,h3:BKc4
twoMenKing	win	W:Wc3,c7:BKa1
twoMenKing	win	W:Wb1,e7:BKh5
twoMenKing	win	W:Wa4,a6:BKg4
twoMenKing	win	W:Wb1,g7:BKb8
twoMenKing	win	W:Wa1,a6:BKe6
twoMenKing	win	W:Wg1,g7:BKh6
twoMenEach	win	W:Wa2,c6:Bb4,c8
twoMenEach	win	W:Wb4,f7:Be3,f3
twoMenEach	win	W:Wd4,e2:Be5,e6
twoMenEach	win	W:Wd6,e6:Be3,e8
twoMenEach	win	W:Wc3,d3:Bd5,d6
twoMenEach	win	W:Wd6,h5:Bc8,e4
twoMenEach	win	W:Wa7,f4:Bb3,d3
twoMenEach	win	W:Wc6,d5:Bc3,f8
twoMenEach	win	W:Wa6,g7:Bd2,h3
twoMenEach	win	W:Wf1,f7:Bb3,e3
twoMenEach	win	W:Wa6,b2:Ba4,c3
twoMenEach	win	W:Wb7,f4:Ba3,a5
kingManEach	win	W:WKe5,h4:BKa4,a6
kingManEach	win	W:Wb6,Kd4:Bc8,Ke5
kingManEach	win	W:WKb6,g4:BKd7,f8
kingManEach	win	W:Wa7,Kg1:BKe6,h3
kingManEach	win	W:Wb6,Kg4:Bc8,Kh8
kingManEach	win	W:WKa5,h7:BKh2,h3
kingManEach	win	W:WKg7,h7:BKg2,g3
kingManEach	win	W:Wb7,Kf1:Ba2,Ka8
kingManEach	win	W:Wb7,Kh7:Bc2,Ke5
kingManEach	win	W:Wc5,Kf8:Bb7,Kh3
kingManEach	win	W:Wb7,Kc5:BKg6,h3
kingManEach	win	W:Wb2,Kc8:Ba4,Kg5
holdKingThreeMen	hold 4	W:WKb5:Bc7,f4,g4
holdKingThreeMen	hold 4	W:WKc7:Bf2,f6,h8
holdKingThreeMen	hold 4	W:WKc7:Ba6,b8,h7
holdKingThreeMen	hold 4	W:WKc5:Ba5,e3,g2
holdKingThreeMen	hold 4	W:WKa8:Bd5,f6,g3
holdKingThreeMen	hold 4	W:WKd7:Ba4,e2,f6
holdKingThreeMen	hold 4	W:WKg4:Be3,e6,h6
holdKingThreeMen	hold 4	W:WKb8:Ba3,e5,f5
holdKingThreeMen	hold 4	W:WKa4:Bc3,f6,f7
holdKingThreeMen	hold 4	W:WKe5:Ba3,g4,h5
holdKingThreeMen	hold 4	W:WKf5:Bc2,d6,h7
holdKingThreeMen	hold 4	W:WKf4:Ba3,c8,e2
twoKingsEach	win	W:WKa1,Kh1:BKc2,Kf3
twoKingsEach	win	W:WKd7,Kh1:BKe8,Kg5
twoKingsEach	win	W:WKc7,Kf3:BKa2,Kg4
twoKingsEach	win	W:WKb4,Kb8:BKa7,Kg5
twoKingsEach	win	W:WKb3,Kb8:BKa5,Kc2
twoKingsEach	win	W:WKa3,Kg2:BKf1,Kf4
twoKingsEach	win	W:WKd8,Kf1:BKg3,Kg7
twoKingsEach	win	W:WKg6,Kh2:BKc4,Kf5
twoKingsEach	win	W:WKh1,Kh8:BKb2,Kb7
twoKingsEach	win	W:WKe2,Kh8:BKb6,Kd3
twoKingsEach	win	W:WKa2,Kc7:BKd8,Ke6
twoKingsEach	win	W:WKc2,Kg7:BKd3,Ke6
holdKingManTwoKings	hold 4	W:Wc6,Kf6:BKd3,Ke8
holdKingManTwoKings	hold 4	W:Wb5,Kf1:BKe4,Kh4
holdKingManTwoKings	hold 4	W:WKa8,f7:BKa1,Kg4
holdKingManTwoKings	hold 4	W:Wb5,Kh5:BKe3,Kf6
holdKingManTwoKings	hold 4	W:We6,Kf3:BKc2,Kg5
holdKingManTwoKings	hold 4	W:WKh1,h6:BKf2,Kg8
holdKingManTwoKings	hold 4	W:Wa4,Kh1:BKd2,Ke2
holdKingManTwoKings	hold 4	W:We7,Kh5:BKc3,Kg2
holdKingManTwoKings	hold 4	W:WKh4,h6:BKa6,Kf8
holdKingManTwoKings	hold 4	W:WKa3,g5:BKf7,Kf8
holdKingManTwoKings	hold 4	W:WKh4,h5:BKd3,Kd7
holdKingManTwoKings	hold 4	W:Wa5,Kb1:BKc5,Kd7
`)},c=({course:e,name:t})=>s[e].filter(([e])=>e===t);function l(e,t){let n=c(e),[r,a]=[t%n.length,Math.floor(t/n.length)],[,s=``,l=``]=n[r],u=i[(r+a)%i.length],[d,f]=s.split(` `);return{variant:e.course,fen:function(e,t){let[,n=``,r=``]=o(e,t).split(`:`);return t.otherColor?`B:W${r.slice(1)}:B${n.slice(1)}`:`W:${n}:${r}`}(l,u),goal:d===`win`?{kind:d}:{kind:`hold`,moves:Number(f)},listed:l,symmetry:u}}export{n as i,o as n,r,l as t};
var e=`# Dama puzzles, version 1
W:Wa1,a2,a3,a4,d1,g7,h6:Ba5,a6,e5,e7,f5,Kg1,h8	g7-f8 g1xb1 a1xc1	2	sacrifice breakthrough trap	g7-f8 g1xb1 f8xf3
B:Wa1,b2,b3,c2,c3,d3,d4,e1,f2,f4,f5,g1,h1:Ba5,a6,a8,b5,c5,d6,e6,f7,f8,g6,g7,h8	g6-g5 f5xh5 d6-d5 d4xd6xf6 f7xf5xf3xf1xd1	5	sacrifice sweep breakthrough
W:Wa1,b5,c1,e2,e3,f2,f3,g2,h4,h7:Ba8,b8,c3,c8,d4,e5,e6,e7,f4,f5,f7,f8	h4-g5 f5xh5 f3xf5xd5xd3xb3	2	sacrifice sweep
W:Wa1,b1,b2,b3,b4,c1,c3,d2,d4,f1,f2,g1,h1,h3:Ba8,b7,b8,c5,c6,d5,d6,d7,e7,e8,f5,f7,g8,h8	d2-e3 d5xd3xf3 f2xf4xf6xf8xd8	2	sacrifice sweep breakthrough
B:Wa2,a3,a4,b2,b4,c2,c4,d2,d3,d4,e1,e2,e3,f1,f2,f3,g2,h1:Ba5,a6,a7,b6,b7,c6,c7,d6,d7,e6,e7,e8,f5,f7,f8,g7,h7,h8	f5-f4 f3xf5 e6-e5 f5xd5 d7-e6 d5xd7 b7-b5 d7xb7 b5xb3xb1 b7xb5 a5xc5xc3xc1	5	sacrifice breakthrough line	f5-f4 f3xf5 d6-e5 f5xd5 d7-d6 d5xd7 b7-b5 d7xb7 b5xb3xb1 b7xb5 a5xc5xc3xc1	f5-f4 f3xf5 e8-e5 f5xd5 d7-f5 d5xd7 b7-b5 d7xb7 b5xb3xb1 b7xb5 a5xc5xc3xc1
W:Wb2,c3,c4,e3,e4,f4,h2,h3:Ba4,a5,c8,d4,d5,g5,g8,h8	c4-b5 a5xc5 e4xc4xc6	2	sacrifice
B:Wa2,b1,b2,b5,c2,c3,d1,d3,d4,e1,e2,e3,f1,f3,f4,g1,g3,h1:Ba6,a8,b7,b8,c6,c7,d5,d6,d7,d8,e5,e6,e7,f7,f8,g7,h4,h8	e5-e4 e3xe5xc5 c6xc4xe4xg4xg2	2	sacrifice sweep
W:Wa1,b5,c3,d3,e4,e5,f4,h1:Ba6,a8,c8,e7,Kf1,f6,h6	e4-d5 f1xf5 e5xg5	2	sacrifice trap
W:Wa1,b5,c3,d4,e5,g4,h1:Ba6,a8,c8,Kg2,h6	d4-c5 g2xg5xd5 c5xe5	2	sacrifice trap
W:Wf5,f6,g7,h1:BKa7,a8,c8,h3	f6-h8 a7xh7 h8xh6xh2	2	sacrifice breakthrough king trap line endgame
W:Wc1,c4,d1,d2,d3,e2,e3,f2,f3,f4,f5,h2,h3:Ba6,a8,c6,c7,c8,d5,d6,e5,e6,f6,f7,g5,h5,h6	d3-d4 d5xd3 f5xd5xd7xb7	2	sacrifice
W:Wa2,b1,b2,c1,c3,c4,d1,d2,e1,e4,f1,f2,f3,g1,g3,h1:Bb7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g5,g6,h6	c4-d5 d6xd4xf4 f3xf5xh5xh7	2	sacrifice
W:Wa1,b1,b2,c1,c2,c3,c4,d1,d2,d4,e1,e4,f1,f2,g1,g2,h1:Ba8,b7,b8,c5,c6,c8,d6,d7,d8,e6,f6,f7,f8,g6,g7,g8,h8	c3-e5 c5xc3 e5xe7xc7xc5	2	sacrifice line	c3-e5 c5xc3 e5xe7xc7xa7 a8xa6 c2xc4
B:Wa1,b1,d4,e6,f7,Kg8,Kh8:Ba7,a8,d7,Kg1,g2,Kh1	d7-d6 e6xc6 g1-e3 g8xg1 h1xc1xc7xg7	5	sacrifice king trap	d7-d6 e6xc6 g1-e3 g8xg1 h1xd1xd7xg7
W:WKa1,a4,f5,g4:Ba5,a6,Ka8,b3,d5,f7,g6	f5-e6 a5xa3 a1xa4xa7xg7xg5xb5xb2	2	sacrifice sweep king	f5-e6 a5xa3 a1xa4xa7xg7xg5xb5xb1
B:Wa1,b5,d1,d2,e2,e7,f2,f5,h3:Ba5,a6,b2,c2,c5,c6,g7,h8	b2-c1 d1xb1 c2-d1 b5xd5 d1xd3xd7xf7xf4xf1	4	sacrifice sweep breakthrough king
B:Wa1,a3,a4,b3,c2,c3,d2,d3,d4,e1,e2,e3,f2,f4,g2,g3,h1:Ba5,a6,a7,b6,c5,c6,d5,d6,d7,e7,e8,f6,f7,f8,g7,g8,h8	c6-e4 e3xe5 d5xf5xf3xf1xd1	2	sacrifice sweep breakthrough line
W:WKb7,c2,f2,f3,g5:Ba8,d6,e5,e6,Kh2	b7-b2 h2xd2 c2xe2	4	sacrifice trap endgame
W:Wd3,Kf6,g4:Ba8,Kd1,e4	f6-d8 d1xd4 d8xd3	2	sacrifice king trap endgame	f6-d8 d1xd4 d8xd2	f6-d8 d1xd4 d8xd1
W:Wa2,a3,a4,c4,d2,f1,g1,g3,g4,h3:Ba6,a8,c5,c6,c7,f7,g6,h6,h7,h8	g3-g5 c5xc3 g5xg7xe7	2	sacrifice line
B:Wa1,a2,c3,c4,d2,d3,d4,e2,f2,f3,f4,g2,h4:Ba3,a4,c6,c7,d7,d8,e6,e7,e8,f6,h6,h7	a4-b3 a2xa4 c7-c5 c3xa3 c5xc3xe3xg3xg1	5	sacrifice sweep breakthrough line
B:Wa2,a3,a4,b2,c3,c4,d1,d2,d4,e2,e3,e4,f1,f2,f3,g1,g3,h1:Ba6,a7,a8,c5,c6,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,h6,h7,h8	c6-d5 c4xc6 d5xd3xb3xb1	2	sacrifice breakthrough
W:Wa2,a3,a4,a5,b2,b3,b4,d3,e1,e2,e3,f1,f2,f3,h1,h5:Ba8,b6,b7,b8,c8,d6,d7,d8,e4,e5,e6,e7,f4,f5,f7,g5,g6	f2-d4 f4xf2xd2 d4xf4xf6xf8 d2xd4 h5xf5xd5xd3	2	sacrifice breakthrough line	f2-d4 f4xf2xd2 d4xf4xf6xh6 d2xd4 h5xf5xd5xd3
B:Wa1,a3,a4,c3,c4,d3,d4,e4,f2,f3,f4,g4,h2:Ba5,a6,a7,b3,c5,c6,d5,d6,e7,f6,f7,f8	b3-c2 c3xc1 c5xc3xe3xg3xg5	2	sacrifice sweep
B:Wa1,b1,c1,Kh5:Bb7,c5,Ke5,f5	e5-d5 h5xe5 d5xf5	2	sacrifice king trap endgame	e5-d5 h5xe5 d5xh5	e5-d5 h5xe5 d5xg5
W:Wa1,b1,b2,b4,c1,c2,c4,d1,d2,d3,d4,e2,e3,f1,f3,g1,g2,h2:Ba6,a8,b6,b7,b8,c6,d5,d6,d7,d8,e6,e8,f6,f7,f8,g5,g7,h8	b4-c5 d5xb5 c4-c5 c6xc4xe4 e3xe5xe7xc7xa7xa5xc5	5	sacrifice sweep
B:Wa1,b1,c1,Kc6:Ba7,Ka8,f4	a7-b6 c6xa6 a8xa3	2	sacrifice king trap endgame	a7-b6 c6xa6 a8xa5	a7-b6 c6xa6 a8xa4
W:Wa1,c1,c2,c3,Kc8,d2,d3,h1,h4:Ba8,c4,c5,d5,d6,d7,e6,f3,f4,f7,h7,h8	d3-e4 f4xd4 c3-b4 c4xa4 c8xc4xe4xe7xa7xa3xh3	5	sacrifice sweep king	d3-e4 f4xd4 d2-b4 c4xa4 c8xc4xe4xe7xa7xa3	d3-e4 f4xd4 d2-b4 c4xa4 c8xc4xe4xe7xa7xa2	d3-e4 f4xd4 d2-d3 d4xd2xb2 c3-b4 c4xa4 c8xc2xa2xa7xe7xe3xh3
W:Wa3,a4,b3,b4,c2,c3,d3,d4,e3,e4,f3,f4,g3,g4,h2,h3,h4:Bb6,c4,c5,c6,d5,d6,d7,e5,e6,e7,f5,f6,g5,g6,h5,h6,h8	b3-b5 c5xa5 c3xc5xc7 d7xb7 a4xa6xc6 d6xb6 d4xd6 e6xc6 e4xe6xe8	2	sacrifice breakthrough line
B:Wd6,e3,Ke8,g3,g4,h2,h3,h4:BKf1,g5,g6,g7,h5,h6,h7	h6-f4 h4xh6xh8 f4xh4 h3xh5xf5 f1xf8xd8xd3xf3xh3xh1	5	sacrifice sweep king trap line
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d4,e2,e3,e4,f1,f2,g2,h1:Ba6,b7,b8,c5,c6,d5,d6,d8,e5,e6,e7,e8,f8,g7,g8,h5	e4-f5 d5xd3xb3 f5xd5xd7xf7xh7	2	sacrifice sweep
B:Wb2,b3,c3,c4,e3,e4,h4:Ba5,a6,c6,c8,e6,f5,f6	c6-c5 c4xc6 a5-b4 b3xb5 e6-g4 h4xf4 f5xf3xd3xb3xb1	6	sacrifice sweep breakthrough line
W:Wa4,b3,b4,c3,e3,e4,f1,f2,f3,h1,h2,h3:Ba7,a8,d3,d6,d7,e5,e6,f5,g4,h4,h5,h6,h7	e3-f4 e5xe3xg3 h3xf3 g4xe4 c3xe3xe5xe7xc7	2	sacrifice sweep
B:Wa1,b1,b2,c3,d1,d2,d3,d4,e2,e3,e4,f3,f4,g2,g3,h1,h3,h4:Ba8,b7,c6,c7,d6,d7,d8,e5,e6,e7,e8,f5,f6,f7,g5,g6,g7,h8	e6-g4 e4xe6 g4xe4xc4xc2xa2 a1xa3 e7xe5	2	sacrifice sweep line
B:Wa1,a3,b1,c1,d1,d2,d3,d4,e1,e3,e4,f1,f2,f3,g1,g2,g4,h1:Ba8,b7,b8,c4,c5,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h8	e6-e5 e4xe6xg6 c4xe4xe2xc2 c1xc3 g7xg5xg3xe3	2	sacrifice
B:Wa1,a2,a3,c2,c3,d2,Ke8,h6:Ba4,a5,a6,b5,c5,c8,g4,g5,g7,h8	h8-h7 e8xb8xb4xh4 h7xh5xh3	2	sacrifice trap
B:Wa1,a2,a3,b3,Ke5:Bd4,Kg1,Kh1	g1-b1 a1xc1 h1xb1xb5xh5	2	sacrifice king trap endgame	g1-b1 a1xc1 h1xb1xb5xf5	g1-b1 a1xc1 h1xb1xb5xg5
B:Wa2,a3,b3,b5,c3,d2,d3,d4,e1,e2,e3,f3,h1,h2:Ba6,a7,c7,c8,d6,d7,d8,e5,e6,e7,e8,f5,f6,h7	e5-e4 e3xe5xg5 f6-f5 g5xe5 e6xe4xc4xc2 d2xb2 e7-c5 b5xd5 d6xd4xd2xf2xf4	5	sacrifice sweep line	e5-e4 e3xe5xg5 c8-f5 g5xe5 e6xe4xc4xc2 d2xb2 e7-c5 b5xd5 d6xd4xd2xf2xf4
B:Wa2,a3,a4,a5,c3,d3,d4,e1,e2,g3,h1,h2:Ba6,a7,c6,c8,d6,d7,d8,e5,e6,e7,f6,h7	c6-b5 a5xc5 d6-d5 d4xd6 e6xc6xc4xc2	5	sacrifice
B:Wa1,b1,b2,c1,c2,c3,d1,d4,e1,e2,e3,f3,f4,f5,g5,h1,h2,h3:Ba8,b4,b6,b7,c5,c6,c7,c8,d7,d8,e6,e8,f6,f7,f8,g8,h6,h7	c5-c4 c3xc5 c6xc4xe4xg4xg6	2	sacrifice sweep
W:Wa7,e5,f3,f5:BKf1,h6,h8	e5-f6 f1xf4 f5xf3	2	sacrifice trap endgame
B:Wa1,b2,b4,c2,c3,d2,d3,e2,e3,e4,f2,f3,f4,g4,h2,h3,h4:Ba6,a7,a8,c6,c8,d6,d8,e5,e6,e7,e8,f6,g6,h5,h6,h7,h8	f6-f5 f4xf6 e5-f4 f3xf5 d6-e5 f6xd6xb6 e5xg5xg3 h3xf3 h5xh3xh1	7	sacrifice breakthrough
W:Wa1,a3,b3,c2,c3,d2,e2,e3,f2,f3,h1,h3,h4:Ba8,b7,c6,c7,c8,e5,e6,e8,f5,g5,g6,g7,h8	e2-g4 g5xg3 e3-f4 g3xe3 f4xf6xd6xb6xb8xd8xf8	4	sacrifice sweep breakthrough line
W:Wa1,a3,b3,c3,d2,d3,e2,e3,f2,f3,h1,h5:Ba8,b8,c7,c8,e4,e5,e6,f4,f5,f8,g5,g6	c3-d4 e4xc4 d2-d4 c4xe4 f2-d4 f4xf2xd2 d4xf4xf6xh6 d2xd4 h5xf5xd5xd3	6	sacrifice line
B:Wa4,a5,Kc2,f1:Ba8,b8,c5,d8,f3,f5	d8-c7 c2xc6xc8 b8xd8	2	sacrifice trap endgame
W:Wa6,a7,f1:Ba8,d8,e2	a6-b7 a8xa6 b7-a8 e2-e1 f1xd1	3	sacrifice breakthrough trap endgame
W:Wa3,a4,c3,c4,d3,d6,e1,e2,e3,e4,f2,f3,g2,h1:Ba8,b4,b6,c6,c7,d8,e5,e6,f5,f6,g6,h4,h6,h7	f2-f4 b4xd4xd2xf2xh2 h1xh3xh5 h6xh4 d6-e7 e6xe8 e4xe6 f6xd6 f4xf6xh6xh8	5	sacrifice breakthrough line
W:Wa2,a3,c3,d1,d2,d3,d4,e1,e2,e3,e4,f3,f4,h1,h2,h3:Ba8,b3,b8,c5,c8,d5,d6,d7,e5,e6,e7,e8,f6,f7,f8,g7,h7	e4-f5 e5xg5 d4-e5 e6xe4xg4 d3-c4 b3xd3 c4xc6xe6xg6xg8 f8xh8 d2xd4xd6xd8xf8xf6	7	sacrifice sweep breakthrough	e4-f5 e5xg5 d4-e5 e6xe4xg4 e3-f4 g4xe4 d3-c4 b3xd3 c4xc6xe6xg6xg8 f8xh8 d2xd4xd6xd8xf8xf6	e4-f5 e5xg5 d4-e5 e6xe4xg4 h2-g3 g4xg2 d3-c4 b3xd3 c4xc6xe6xg6xg8 f8xh8 d2xd4xd6xd8xf8xf6
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f4,f5,g1,g2,h1:Ba6,b5,b7,c7,c8,d5,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	f4-e5 f6xf4 e5xc5xa5xa7	2	sacrifice
B:Wa1,b4,c3,c4,d1,d3,d4,e3,e4,f3,f4,g2,g3:Bc5,c6,d5,d6,d7,e5,e6,f5,f6,g5,g7,h4,h8	e6-g4 e4xe6xg6xg8 g4xe4xe2 g8xg4 h4xf4xf2xh2	2	sacrifice trap line
B:Wa1,a2,a3,c1,d1,d2,d3,d4,e1,e2,e4,f1,f2,f3,h2,h3,h4:Ba6,a7,a8,c7,c8,d5,d6,d7,d8,e6,e7,f6,g6,g7,h5,h6,h7	d6-e5 d4xd6 e5xe3xg3 h3xf3 h5xh3xh1	2	sacrifice breakthrough
W:Wa1,a2,e3,e4,f3,f4,g2,g3,g4,h2,h3,h4:Ba5,a7,a8,c5,c7,d8,f5,f6,g5,g6,h5,h6,h7	g2-d5 c5xe5 e4xe6 f6xd6 f4xf6 g6xe6 g4xg6 h6xf6 h4xh6xh8	2	sacrifice breakthrough line
B:Wb4,c2,c3,e3,e4,f1,f2,f3,f4,h1:Ba5,a6,a7,f5,f6,g6,h4,h7,h8	h4-g3 f3xh3 f5xf3xd3xb3xb5	2	sacrifice sweep
B:Wa1,a2,a3,c1,c2,c3,d2,d3,e2,e3,f2,f3,h2,h4,h5,h6:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e5,e6,f6,f8,h7,h8	f6-g5 h5xf5 h7xh5xh3xh1	2	sacrifice breakthrough
W:Wa2,a3,c1,e1,f3,f4,g6,h4,h5,h6:Ba4,a5,a6,b5,d4,d5,e4,e6,f8,h7,h8	h5-f7 h7xh5xh3 f7-g8 e4xg4 g8xb8xb4xe4xh4xh2	5	sacrifice sweep breakthrough king line	h5-f7 h7xh5xh3 f7-g8 e4xg4 g8xb8xb4xe4xh4xh1
B:Wb1,b2,b3,b4,c2,c4,d1,d2,d3,d4,e1,e2,e3,f1,f2,f3,g2,h1:Ba8,b7,b8,c6,c7,c8,d5,d6,d8,e5,e6,e8,f5,f6,f8,g6,h6,h8	d6-c5 d4xd6xb6 c5xc3xc1xa1	2	sacrifice breakthrough
W:Wa1,a2,a3,b3,b4,c2,c3,c4,d3,e1,e2,e3,f1,f2,f3,h4,h5,h6:Ba4,a5,a6,a8,b5,b6,c5,c6,d5,d6,e5,e6,e7,f5,f6,f8,h7,h8	d3-d4 d5xd3 f3-g4 d3xf3 f2xf4 f5xf3 b3-d5 b5xb3xd3 d5xd7xf7xf5xd5xb5xb7	5	sacrifice sweep line
W:Wa1,a3,a4,c2,c3,d1,d2,e1,e2,e5,f2,f3,f5,h1,h2:Ba8,b6,b8,c5,c6,c7,c8,d6,d7,e7,e8,f7,g5,h4,h5	e5-f6 g5xe5 f6xf8xd8 c8xe8 e2-g4 h4xf4 f3xf5xd5xb5xb7	4	sacrifice sweep breakthrough line	e5-f6 g5xe5 f6xf8xd8 c8xe8 d1-g4 h4xf4 f3xf5xd5xb5xb7
W:Wa1,a2,b2,c1,c2,d1,d3,d4,e1,g1,g2,g4,h1,h3,h4,h5:Ba3,a4,a5,a6,a7,b6,b7,d6,d7,e5,e7,e8,f6,f7,f8,g7,h8	d3-d5 e5xc5 b2-b3 a3xc3 c2xc4xc6xe6xg6xg8	5	sacrifice sweep breakthrough line	d3-d5 e5xc5 d1-b3 a3xc3 c2xc4xc6xe6xg6xg8	d3-d5 e5xc5 a2-b3 a3xc3 c2xc4xc6xe6xg6xg8
W:Wb4,c2,d3,d4,d7,e2,e3:BKa4,b7,e6,f7,h6,h8	c2-e4 a4xc4 d4xb4	2	sacrifice trap line
B:Wa1,a3,a4,b3,b4,c6,d3,d6,f3,h3,h7:Ba5,a6,a7,a8,e2,f5,f6,g5,g7	e2-d1 h7xf7 d1xd4xd7xh7xh1	2	sacrifice sweep breakthrough king	e2-d1 h7xf7 d1xd4xd7xh7xh2
B:Wb4,d2,e2,e3,e4,Kf8,g3,g4,h1,h3,h4:Ba5,a8,Kf1,g5,g6,h2,h5,h6,h8	g5-f4 f8xf3 f1xf4xd4xd1	3	sacrifice king trap
W:Wd2,d4,Ke2,h1:Ba7,Kb2,h3,h8	e2-h2 b2xe2 h2xa2xa8	2	sacrifice king trap endgame
W:WKa1,h1:BKg4,h8	h1-g2 g4xg1 a1xh1	2	sacrifice king trap endgame
W:Wa1,b1,b2,c2,c3,d1,d2,e1,e2,e3,e4,f2,f3,g1,h1,h3,h4:Ba8,b6,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f8,g7,h6,h8	e4-d5 d6xd4 e1-e4 d4xf4 f3xf5xf7xh7xh5	5	sacrifice sweep line	e4-d5 d6xd4 e3-e4 d4xf4 f3xf5xf7xh7xh5	e4-d5 d6xd4 e2-e4 d4xf4 f3xf5xf7xh7xh5
W:Wa1,a3,a4,b4,c4,f3,f6,h2,h3,h4:Ba5,a6,c6,c7,e5,Kf1,f8,g5,h8	f6-g7 f1xf7xh7 c4-b5 a5xc5 h4-h5 h7xh4 h3xh5xf5xd5xb5	4	sacrifice sweep trap
B:Wb2,b3,d2,d3,e3,Kf8:BKa4,a8,b6,b8,d5	a8-a7 f8xa8xa6xd6xd4 a4xe4xe2xc2xa2	2	sacrifice sweep king trap
W:Wa3,a4,a5,c1,c2,c3,d1,e1,e2,f1,f2,f3,g1,g3,h2,h3:Ba7,a8,c5,c6,c7,d4,d6,d7,e6,e7,e8,f6,f7,g5,g6,g7	a5-b6 c6xa6 g3-g4 g5xg3xe3 e2xe4xc4xc6xc8	5	sacrifice sweep breakthrough	a5-b6 c6xa6 c1-c4 d4xb4 a4xc4xc6xc8	a5-b6 c6xa6 c2-c4 d4xb4 a4xc4xc6xc8
W:WKa8,b2,b5,f5,h3:Bc6,c7,d5,d8,e2,e8,f2,f8	b5-b6 c6xa6 a8xa5xe5xe1	2	sacrifice king
W:Wa6,h7,Kh8:BKd6,Kh1	a6-a7 d6-b4 a7-a8	5	threat breakthrough endgame	a6-a7 d6-b4 a7-b8
B:Wa2,a3,a4,c1,d2,d5,e3,e4,f4,g2,h1,h2,h3:Bb7,b8,c7,d8,e6,f6,f7,g4,g5,h4,h5,h7,h8	h5-f3 h3xh5xf5 f3xd3xd1xb1 f4xh4 f6xf4xd4xd6	2	sacrifice breakthrough line
W:WKf8,Kh8:BKd4,Kh1	f8-h6 h1xh7 h8xh4xa4	2	sacrifice king trap endgame	f8-h6 h1xh7 h8xh4xb4	f8-h6 h1xh7 h8xh4xc4
W:Wa1,b2,b3,c1,c2,d1,d2,d3,d4,e1,e2,e3,f3,f4,g2,g3,h1,h2:Ba8,b6,c6,c7,c8,d5,d6,d7,d8,e5,e7,e8,f5,f6,f7,g7,g8,h8	d3-e4 d5xd3 e4xe6xg6 g7xg5 f4xf6xf8	2	sacrifice breakthrough
B:Wa1,a2,b2,c2,c3,c4,d1,e1,e2,e3,e4,f1,f2,f4,g1,g2,g4,h1:Bb6,b7,c6,c7,c8,d5,d6,d7,d8,e6,e7,e8,f6,f7,g6,g8,h6,h8	g6-g5 g4xg6 e6-f5 g6xe6 f5xf3xd3xb3xb1 a1xc1 e7xe5xe3	5	sacrifice sweep breakthrough
W:Wb2,c1,c2,c3,d1,d2,d3,d4,e2,e3,e4,f2,f3,f4,h3,h4,h5:Ba5,a6,a7,c5,c6,c7,c8,d6,d7,e5,e6,e7,f5,f6,f7,f8,g8,h8	d4-d5 d6xd4 d3xd5xb5 a5xc5 h5-g6 f6xh6 f4xf6xd6xd8xb8	4	sacrifice sweep breakthrough
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e4,f3,g2,g3,g4,h2,h3:Ba8,b5,b7,b8,c6,c7,c8,d6,d8,e5,e6,f6,f7,f8,g6,g8,h6,h7	g2-g5 e5xe3 g5xg7xe7xe5	2	sacrifice line
W:WKa8,b7,g2,h1:Bd8,Ke8,f3,f6,h3,h4	b7-c8 d8xb8 a8xc8xf8xf5xf2	2	sacrifice sweep breakthrough king trap endgame	b7-c8 d8xb8 a8xc8xf8xf5xf1
B:Wa3,a4,a5,a6,b4,b5,c3,c4,d3,d4,e2,e3,f3,h1,h2:Ba7,a8,b6,b7,c6,c7,c8,d8,e4,e5,f5,g5,h4,h6,h8	e5-f4 e3xe5 f4xf2xd2 d3xd1 f5xd5xd3xb3	2	sacrifice
W:Wa2,a3,a4,c2,c3,c4,d2,d3,d4,e2,e3,e4,f2,f3,g1,g2,h1:Ba6,a7,a8,c5,c6,c7,d7,e5,e6,e7,e8,f5,f6,f7,g5,g8,h8	e2-b5 c5xa5 e3-c5 e5xe3xg3 g2xg4xg6 f6xh6 c5-d6 d7xd5 d4xd6xf6xf8xd8	6	sacrifice sweep breakthrough line
B:WKa6,c6,d6:Ba4,Kg7	g7-a1 a6xa2 a1xa7	3	sacrifice king trap endgame
W:Wa2,c5,d1,e3,e4,f1,f2,f3,g1,g2,g3,h1:Ba7,c3,d5,d7,e5,e6,e7,f5,f6,h6,h7,h8	c5-d6 e6xc6 e4xe6xe8	2	sacrifice breakthrough
B:Wa1,a2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,f4,g2,g4,g6:Ba8,b6,b8,c6,d6,d7,d8,e6,e7,e8,f5,f6,h6,h7,h8	f6-g5 f4xf6 g5xg3xg1	2	sacrifice breakthrough
W:Wa1,b1,b2,b3,d1,d3,d4,e1,e2,e3,e4,f2,f3,h1,h2,h3,h4:Bb6,b7,c6,c7,c8,d5,d6,d7,e5,e6,e7,f5,f7,g7,h6,h7,h8	e3-f4 e5xe3xc3xa3 f4xf6xf8 d5xd3 f8xa8xa2	2	sacrifice breakthrough king
W:Wa1,b2,b3,b4,c1,c3,c4,d1,d3,e1,e2,f1,h1,h2,h3,h4:Ba8,b7,c6,c7,c8,d5,d6,d7,e5,e6,e7,f4,f6,f7,h7,h8	c3-c5 d5xb5 b4xb6xb8xd8	2	sacrifice breakthrough line
B:Wa1,b2,b3,c1,c2,d1,d2,d4,e2,e3,e4,f4,f5,g4,h1,h2:Ba5,a6,a7,b5,b6,b7,d6,e6,e7,e8,f6,f7,f8,g8,h6,h8	f7-d5 f5xf7xd7 d5xd3xf3xf5 d7xd5 b5-b4 b3xb5 a5xc5xe5xe3xe1	5	sacrifice sweep breakthrough line	f7-d5 f5xf7xd7 d5xd3xf3xf5 d7xd5 h6-g5 g4xg6 b5-b4 b3xb5 a5xc5xe5xe3xe1
W:WKa1,e6:Bb7,Ke8,g7	a1-e1 e8xe5 e1xe7xa7	2	sacrifice king trap endgame	a1-e1 e8xe5 e1xe7xh7
W:Wa1,a2,b2,c1,c2,d1,d2,f1,f3,g1,g3,h2,h3,h4:Ba8,b7,b8,c5,c7,c8,d6,e4,e7,f5,f8,g5,g7,h7,h8	g3-g4 g5xg3xe3 d2-d3 e3xc3 c2xc4xc6xe6xe8xg8xg6	4	sacrifice sweep	g3-g4 g5xg3xe3 d1-d3 e3xc3 c2xc4xc6xe6xe8xg8xg6
W:Wa1,a2,c1,d1,d2,e2,e3,e4,e5,f2,f3,f4,g1,g2,h1:Ba7,a8,c3,c5,d5,d6,d7,e6,e7,f6,f7,f8,h5,h6,h8	e4-f5 e6xe4xg4 d1-c2 f6xf4 c2xc4xc6xe6xe8xg8 h8xf8 f3xf5	7	sacrifice sweep breakthrough
W:Wa2,a3,b6,c3,d3,Ke8,f3:Ba5,a8,b4,c5,Kh4,h6,h7	d3-c4 b4xd4 f3-f4 h4xe4 e8xe3	5	sacrifice king trap
B:Wa2,b4,Kc1,d2,e2,e5,f3,g3:Ba5,a6,a7,b6,e7,f7,Kh8	a7-c5 c1xc7 b6-b5 b4xb6 a6xc6xc8	5	sacrifice trap line	a7-c5 c1xc7 h8-c8 b4-b5 c8xc5xg5xg1	a7-c5 c1xc7 h8-c8 b4-b5 c8xc5xf5xf1
B:Wa1,b2,c3,c4,d1,d2,d3,e3,e4,f2,f3,f4,g3,h1,h4,h5:Ba5,a6,c6,c7,c8,d5,d6,d7,e5,e6,e7,e8,f6,f7,f8,g8	a5-b4 c4xa4 e6-c4 e4xe6xg6 c4xc2xe2xe4xg4xg2xe2	5	sacrifice sweep line	a5-b4 c4xa4 d7-d4 e4xc4 e5-e4 e3xe5xc5 g8-d5 c5xe5 e6xe4xg4xg2xe2xc2xa2 a1xa3 e7-g5 h5xf5 f6xf4xf2	a5-b4 c4xa4 d7-d4 e4xc4 e5-e4 e3xe5xc5 d6-d5 c5xe5 e6xe4xg4xg2xe2xc2xa2 a1xa3 e7-g5 h5xf5 f6xf4xf2	a5-b4 c4xa4 d7-d4 e4xc4 e5-e4 e3xe5xc5 c6-d5 c5xe5 e6xe4xg4xg2xe2xc2xa2 a1xa3 e7-g5 h5xf5 f6xf4xf2
B:Wa1,b2,c2,c3,d2,d3,d4,e3,f1,f2,f3,f4,g2,g4,h1,h2:Ba6,a8,c6,c7,c8,d7,d8,e8,f6,f8,g6,g7,g8,h4,h5,h8	h4-h3 h2xh4xh6 f6-g5 h6xf6 g5xg3xg1xe1	5	sacrifice breakthrough
B:Wa1,c3,c5,d3,e3,e4,f4,f5,g5,h2,h3:Ba4,a6,d6,e5,e6,e8,f6,f7,g7,h7,h8	e8-d7 f5xd5 d6xd4xd2	2	sacrifice
W:Wf4,Kf8,h2:Ba6,Kh1,h8	f8-a8 h1xh4xa4 a8xa5xa1	2	sacrifice king trap endgame	f8-a8 h1xh4xa4 a8xa5xa2	f8-a8 h1xh4xa4 a8xa5xa3
B:WKb1,Kh1:Bh2,h3,Kh8	h3-g2 h1xh3 h8xh1xa1	2	sacrifice king trap endgame
B:Wa3,a4,b1,b2,b3,b4,c2,d2,d3,e1,e3,f1,f3,h2,h3,h4:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,e8,f6,f8,g6,g7,h7,h8	d5-c4 b4xd4 a5-b4 a4xc4 c5xc3xc1xa1	5	sacrifice breakthrough
B:Wa2,a3,a4,e4,e7,f3,f4,f5,g3:Ba5,a6,g6,g7,Kh1,h5,h6	h5-g4 g3xg5 g6xg4 f4xh4 h1xh5xe5xe3xh3	8	sacrifice sweep king
B:Wa1,b3,c1,e1,Kf3,g4,h1:Ba8,b6,d5,e6,e7,h3,h5,h6,h7	h3-h2 h1xh3 h5-h4 h3xh5 h6xh4xf4xf2	4	sacrifice trap
B:Wa3,a4,b3,c3,f3,f4,g3,h2,h3:Ba5,a6,a7,b7,d4,f5,f6,f7,h5	h5-h4 h3xh5 d4-e3 f3xd3 f5xf3xh3xh1	4	sacrifice breakthrough
B:Wa1,Kb8,c3,d2,e2,e3,g3:Ba3,a6,b5,g7,h4,h7,h8	h4-h3 b8xb3 h3xf3xd3xd1	2	sacrifice breakthrough
B:Wa1,a2,b2,c1,c2,e2,e4,Kf1,f3,h1,h3,h4:Ba3,a4,a5,b4,c3,c4,c6,d6,f7,f8,g7,g8,h8	c4-d3 c2xc4 b4xd4xf4xf2xd2	2	sacrifice sweep
B:Wa1,b4,c1,c2,c3,d3,d4,e3,f3,h2,h3,h4:Ba7,a8,c6,c7,c8,d5,f6,f8,g6,h6,h7,h8	d5-c4 c3xc5 c6xc4xe4xe2	2	sacrifice
W:Wa1,a2,a3,c2,h1,h6:Ba4,a5,a6,Kb7,d6	c2-b3 b7xb2 a2xc2 a4xa2 a1xa3	2	sacrifice trap
B:Wa1,a2,a3,c3,Kh2:Ba4,a5,Ka8,b5,d4	a5-b4 a3xa5xc5 b4-a3 a2xa4 a8xa3xh3xh1	4	sacrifice king trap endgame
W:Wa1,a2,a3,Kg2:Ba4,a5,Kc3,e3	a2-b3 a4xa2 b3xd3xf3	2	sacrifice trap endgame
W:Wa1,a2,a3,Kc2:Ba4,a5,Kd5,e3	a3-b4 a4xc4 c2xc5xe5xe2	2	sacrifice king trap endgame	a3-b4 a4xc4 c2xc5xe5xe1
W:Wa1,a2,a3,Ka8:Ba4,a5,Kb7,e3	a3-b4 a4xc4 a8xa4xe4xe1	4	sacrifice king endgame	a3-b4 a4xc4 a8xa4xe4xe2
W:Wa3,d1,e4,e7,f4,h3,h4,h5:BKb1,c3,c5,c6,f8,g7,h8	e7-e8 b1xf1xf7 e8xg8xg3xb3	3	sacrifice breakthrough king	e7-e8 b1xf1xf7 e8xg8xg5xb5	e7-e8 b1xf1xf7 e8xg8xg6xb6
B:Wa1,b1,d2,d3,d4,e2,e3,e4,f2,g3,h2,h4,h5,h6:Ba4,a5,a6,a7,b6,c7,d5,d6,e5,e6,e8,f7,f8,h8	c7-f4 e4xg4 d5-e4 d4xf4 e8-g6 h6xf6 f7xf5xf3xh3xh1	6	sacrifice sweep breakthrough line	c7-f4 e4xg4 e6-e4 d4xf4 e8-g6 h6xf6 f7xf5xf3xh3xh1	c7-f4 e4xg4 e6-e4 d4xf4 e5-e4 e3xe5xc5 e8-g6 h6xf6 f7xf5xf3xh3xh1
W:Wa1,a3,c3,f5,h5,h7:Ba5,c6,d5,d7,e8,f7,Kh1	h7-h8 h1xh7 h8xd8xd6xa6xa4	2	sacrifice sweep breakthrough king
B:Wa1,b1,b2,b3,c3,d4,f3,f5,g2,g3,g4,h3,h4:Ba8,b4,b8,c5,c8,d8,e6,e8,g6,g7,h5,h6	g7-f6 b3xb5xd5 f6xf4xf2xh2 h3xh1 h5xh3xf3	2	sacrifice
B:Wa1,a2,b3,c1,c2,c3,c4,d3,d4,e3,f4,f5,g4,g5:Ba3,a4,b6,b7,c5,c6,d6,d7,d8,e8,f7,f8,g8,h8	d6-e5 f5xd5xb5 b6xb4xb2xd2 d3xd1 a4-b3 a2xa4 b3xd3xf3xf5xh5	5	sacrifice sweep
W:Wa1,b2,b3,c3,d1,d2,d3,e1,e2,e3,e4,f3,g2,g3,h2,h3,h4:Ba8,b7,c6,c7,c8,d5,d7,d8,e5,e6,e7,f5,f6,h5,h6,h7,h8	f3-f4 f5xf3 d3-c4 f3xd3 d2xd4xd6xb6xb8 e5xe3 e2xe4	4	sacrifice sweep breakthrough
B:Wa4,a6,c2,d2,d3,e2,e3,h1,h2,h4,h5:Bd5,d6,d7,e5,e6,f6,Kg7,g8,h8	e5-e4 e3xe5xe7xc7 g7xa7xa5xa3xe3xe1	2	sacrifice sweep king
B:Wa3,a4,a5,a6,b4,d3,e2,e4,f1,f2,f3,g2,g3,h1:Ba7,a8,b7,c2,c8,d7,e7,g4,h5,h6	c2-d1 g3xg5 d1xd4xg4xg1xe1xe3xg3xg6	2	sacrifice sweep breakthrough king	c2-d1 g3xg5 d1xd4xg4xg1xe1xe3xg3xg8	c2-d1 g3xg5 d1xd4xg4xg1xe1xe3xg3xg7
B:Wa2,b1,b2,c2,c4,d2,d3,e1,e2,f1,f2,g4,h1,h2,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,e7,e8,f5,f6,f8,h6,h7	f6-f4 g4xe4 c6-c5 c4xc6xe6 e7xe5xe3xc3xc1xa1xa3	5	sacrifice sweep line
W:Wa5,a6,c1,c5,h7:BKa1,b7,d6,f2,h5	h7-h8 a1xe1 h8xh1xd1xd7xa7	2	sacrifice sweep breakthrough king trap endgame	h7-h8 a1xe1 h8xh2xd2xd7xa7
W:WKa1,a6,a7,c7:BKa8,g3,Kh8	a6-b7 a8xa6 a1xa8	2	sacrifice king trap endgame	a6-b7 a8xa6 a1xa7
W:Wa1,b1,b2,c1,c3,c4,d1,d2,d3,d4,e1,e3,f1,f2,f3,g1,g2,h1:Bb7,b8,c5,c6,c8,d5,d6,d7,d8,e7,e8,f5,f6,f7,f8,g7,g8,h8	c3-e5 c5xc3 e5xc5xc7xa7	2	sacrifice line
B:Wa1,d1,d2,e2,f4,f5,g5,h4,h5,h6:Ba2,a3,a6,b3,d6,d7,f6,h7,h8	a3-b2 a1xa3xc3 b2-b1 f5xf7 b1xe1xe7xg7xg4xc4xc1	4	sacrifice sweep breakthrough king	a3-b2 a1xa3xc3 b2-a1 f5xf7 a1xe1xe7xg7xg4xc4xc1
B:Wc1,d1,d2,e6,f6,Kf8,h4,h5:BKa1,Kb1,b4,b7,h8	a1-b2 c1xa1 b2xe2xe8xg8	2	sacrifice king trap
W:Wa3,a4,a5,c2,c3,c4,d2,d3,e2,e3,f2,g2,h1:Ba8,b5,b8,c5,c6,c7,c8,d6,d7,e5,e6,f6,h7	c4-d5 d6xd4 d3xd5xf5xf7	2	sacrifice
W:Wa6,a7,c4,f2,f3,g2,g3,h3:BKb6,b8,c6,c7,d6,d7,e6,e7,f6,h6	c4-c5 c6xc4 a6xc6xc8xa8	2	sacrifice breakthrough trap
B:Wa1,a2,a3,Kg1:Bc3,Kc6,g3	c6-a8 g1xg8 a8xh8	4	sacrifice king trap endgame
W:Wa1,a2,a3,c1,c2,c3,d1,d3,e1,e2,e3,e4,f2,f3,f4,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d5,d6,d8,e5,e6,e8,f6,f7,f8,g6,h7,h8	e3-g5 e5xe3xg3 g5xg7xe7xe5xc5 c6xc4 c3xc5	2	sacrifice sweep line	e3-g5 e5xe3xg3 g5xg7xe7xe5xc5 c6xc4 g2xg4
B:Wc5,c6,d1,d3,d4,e1,e4:Bc7,g4,Kh8	h8-a8 c6xc8 a8xe8xe3xc3xc6	2	sacrifice sweep king trap endgame	h8-a8 c6xc8 a8xe8xe3xc3xc7
B:Wa1,b1,b4,c2,c3,c4,d1,d3,d4,e3,e4,f2,f4,g1,g2,g3,h3:Ba5,a8,b8,c5,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,g6,h6,h8	d6-d5 d4xd6xb6 a5-a4 c4xc6 a4xc4 c3xc5 c8-f5 c6xc8 f5xf3xf1xh1 d3-f5 h1xc1xc4xh4xh2xf2 f5xf7 f2xf8	7	sacrifice sweep breakthrough king line
W:Wa1,a2,e3,f2,f3,h3,h4,h7:Ba5,c4,c8,Kd1,Kf1,f8	f2-d4 c4xe4xe2 h7-h8 f1xf4 h8xe8xa8xa4xg4	6	sacrifice sweep breakthrough king trap line
B:Wa1,Kb1,b7:BKa8,b2,c4	a8-a7 b1xb4xd4 a7xd7xd3	2	sacrifice king trap endgame	a8-a7 b1xb4xd4 a7xd7xd2	a8-a7 b1xb4xd4 a7xd7xd1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e3,f2,f3,g1,g2,g3,g4,h1,h3:Ba8,b7,b8,c5,c7,c8,d6,d7,d8,e5,e7,e8,f6,f7,f8,g7,h7,h8	e3-e4 e5xe3 c3-b4 e3xc3 c2xc4xc6xe6xg6xg8	5	sacrifice sweep breakthrough	e3-e4 e5xe3 c3-d4 e3xc3 c2xc4xc6xe6xg6xg8
B:Wa1,c4,Kc8,f4,g4,h1,h2,h3:BKb2,Kd1,h6,h7,h8	d1-f3 f4xf2 b2xg2xg8xb8	2	sacrifice king trap	d1-f3 f4xf2 b2xg2xg8xa8
B:Wa2,a3,a4,b4,c2,c3,c4,d2,d3,d4,e2,e4,f1,f2,f3,g2,h1,h2:Ba5,a6,a7,a8,c6,c8,d6,d7,e6,e7,e8,f6,f7,f8,g5,h6,h7,h8	d7-b5 b4xb6 d6-e5 b6xd6 e5xe3xg3xg1xe1xe3 d3xf3 e6xc6	5	sacrifice sweep line
B:Wa4,b4,b5,Kc8,e1,e2,f1,h1:Bb8,c6,d8,e4,Kg1,h3,h4	g1-c5 c8xe8xe3 c5xa5xa3xf3	2	sacrifice king trap	g1-c5 c8xe8xe3 c5xa5xa3xg3
W:Wa3,a4,a5,b3,b4,c2,c3,c4,d2,d3,d4,e2,e3,f2,f3,g2,h1:Ba8,b5,b6,c5,c6,c7,c8,d6,d7,d8,e5,e6,f5,f6,h5,h6,h7	b3-d5 b5xb3 d5xb5xb7 c7xa7 d2-b4 b3xb5 a5xc5xc7xe7	5	sacrifice line	b3-d5 b5xb3 d5xb5xb7 c7xa7 a3-b4 b3xb5 a5xc5xc7xe7	b3-d5 b5xb3 d5xb5xb7 c7xa7 c3-b4 b3xb5 a5xc5xc7xe7
W:Wa3,a4,b3,b4,e3,e4,f3,h1,h2,h3:Ba5,a6,c5,c6,c8,e7,g5,g6,h4,h5,h8	f3-d5 c5xe5 e4xe6xe8	2	sacrifice breakthrough line
B:Wb1,b3,b4,c1,c3,c4,d1,d2,d3,e2,e3,e4,f4,h2,h3,h4:Ba5,a6,c5,c6,d6,d7,d8,e6,e7,e8,f7,f8,g5,g7,g8,h8	e8-b5 b4xb6 c5-d4 d3xd5 d6xd4xb4xb2 b6xd6xf6 f7xf5xf3xd3xb3	5	sacrifice sweep line
B:Wa1,a2,Kb7,c3,c5,g4,g5,h6:Ba5,a6,e7,f6,f7,Kg1,h8	f6-f5 g5xe5 g1xg5xd5xb5xb8	2	sacrifice sweep king trap
B:Wa2,a3,c4,Kd2:BKa1,a5,b5	a5-a4 a3xa5xc5 a1xa5xd5xd1	2	sacrifice king trap endgame	a5-a4 a3xa5xc5 a1xa4xd4xd1
B:Wa3,a4,a5,c3,c4,d2,d3,e1,e3,e4,f1,f3,f4,h1,h2,h3:Ba7,a8,b5,c5,c6,c7,d5,d6,d7,d8,e5,e6,e7,e8,h5,h6	h5-g4 f4xh4 c5-b4 a5xc5 b4xd4xf4xf2 f1xf3 c6xc4xc2xe2xe4	5	sacrifice sweep
B:Wc4,Kc8,f3,f4,g4,g5,h1:Ba2,a3,c6,c7,d6,d7,h6	c7-b6 c8xc5 b6-b5 c5xa5 a2-a1 a5xa2 a1xa5xh5	4	sacrifice breakthrough king trap
W:Wb4,b5,d3,d5,e3,e4,f1,f2,g2:Bb6,b7,c5,d7,d8,f6,g6,h6,h7	b5-a6 c5xe5 e4xe6 f6xd6 a6xc6xe6	2	sacrifice
B:Wa3,a4,c4,c5,d2,d3,d4,d5,e2,e3,e4,f3,h2,h3,h4:Ba5,a6,a7,c6,d6,d7,e6,e7,e8,f8,g5,g6,h5,h6,h8	e7-e5 c5xc7xe7 e5xc5xc3 d3xb3 g6-f5 e7xe5 f5xd5xd3xd1	5	sacrifice breakthrough line
B:WKa8,b5,c5,c6,d7,h2,h3:BKa4,a6,d3,Kh1,h8	a4-h4 a8xa3xg3 h8-g7 h3xh5 h1xh3xb3xb6xd6xd8	5	sacrifice sweep king trap	a4-h4 a8xa3xg3 h8-h7 h3xh5 h1xh3xb3xb6xd6xd8	a4-h4 a8xa3xg3 h1-b1 h3xh5 b1xb6xh6xh3xd3xd8
W:Wa1,b1,c1,c2,c3,d1,d3,d4,e2,e3,e4,f2,f3,f4,h1:Ba8,b6,b7,c5,c6,c7,d5,d6,e6,e7,e8,f8,h5,h6,h8	d3-f5 d5xd3xb3 e4-g6 h6xf6 f5xf7xd7xd5xb5 b6xb4 e3-g5 h5xf5 f4xf6xd6xb6xb8	5	sacrifice sweep breakthrough line
B:Wa4,a5,Ke4:Bc4,c5,Kh8	h8-b8 e4xb4 b8xb2	2	sacrifice king trap endgame	h8-b8 e4xb4 b8xb1	h8-b8 e4xb4 b8xb3
B:WKa7,Kb8:BKb1,b2	b1-h1 b8xb1 h1xa1xa8	2	sacrifice king trap endgame
W:Wa1,b2,b3,c1,c2,c3,d3,e2,e3,e4,f1,f2,f3,g3,h3:Ba6,b6,c6,c7,c8,d5,d6,d7,e6,e7,e8,f5,f7,f8,g8,h8	d3-d4 d5xd3 e4-d5 d6xd4 f3-g4 d3xf3 f2xf4xf6xd6xd8xb8	6	sacrifice sweep breakthrough
W:Wc3,c4,d2,d3,d4,d5,e2,e3,e4,g2,h1:Ba8,b7,c6,c7,c8,d6,d7,e7,f5,f7,h6,h7	d5-e6 e7xe5 e4xe6 d6xf6 c3-e5 f5xd5 d4xd6xd8xb8xb6xd6	5	sacrifice sweep line
B:Wa1,a2,c1,c3,c4,f1,f2,f3,g3,g5,h4,h5:Ba6,a7,a8,c7,d5,d6,e4,e5,f5,f6,h6,h7	f5-d3 c3xe3 e4xe2xg2xg4xg6	2	sacrifice sweep line
W:Wa2,a3,d2,h2,Kh8:Ba6,a8,b6,Kd1,e3	h8-d8 d1xd3 d8xd2	2	sacrifice king trap endgame	h8-d8 d1xd3 d8xd1
W:WKf1,g3:Bb6,Kf8	g3-f4 f8xf3 f1xf6xa6	2	sacrifice king trap endgame
W:WKh3,h7:Bc2,Kh1	h7-h8 h1xh7 h8xh2xa2	2	sacrifice breakthrough king trap endgame	h7-h8 h1xh7 h8xh2xb2
B:Wa3,a4,b3,b5,c3,c4,d1,d2,d3,d4,e3,e4,f3,f4,h1,h3,h4:Ba5,a6,a7,a8,c5,c6,c7,d5,d6,d7,f5,f6,g5,g6,g7,h6,h7	g7-e5 e4xe6 g6-g4 e6xg6 g4xe4xe2xc2 c3xc1 c5xc3xe3xg3 g6xg4xg2 a5xc5	5	sacrifice line	g7-e5 e4xe6 g6-g4 e6xg6 g4xe4xe2xc2 c3xc1 c5xc3xe3xg3 g6xg4xg2 d5xd3
B:Wa2,a3,b3,b4,c2,c3,c4,d3,d4,e1,e2,e3,e4,f1,f4,g1,h1,h3:Ba4,a5,a6,b5,b6,c5,c6,c7,d5,d6,e6,e7,f6,f7,f8,g5,h7,h8	d6-e5 d4xd6 f6-d4 d3xd5xf5xh5 h8-h6 d6xf6 f7xf5xf3xd3 c3xe3 h6xh4xh2 h1xh3 c5xc3xc1	7	sacrifice breakthrough line
W:Wa3,a4,b3,c3,e3,f1,f3,h3,h4:Ba5,a6,a7,d3,d5,d6,g6,g7,h8	h4-g5 g6xg4 e3-f4 g4xe4 c3xe3xe5xc5	4	sacrifice
W:Wa3,a4,b3,d4,e4,g4,h4:Ba5,a6,b5,c5,f4,g7,h8	e4-d5 c5xe5 g4xe4xe6	2	sacrifice
B:Wc4,c5,f4,Kh1:Bd7,e7,g6,Kh8	g6-h5 h1xh6 h8xh4xe4xb4	2	sacrifice king trap endgame	g6-h5 h1xh6 h8xh4xe4xa4
W:Wa6,b6,Kb7:BKb1,f2,g2	b7-b8 b1xb7 b8xb2 f2-f1 b2xh2	3	sacrifice king trap endgame
W:Wa1,a3,a4,b3,b4,c3,c4,d2,d3,d4,e2,e3,e4,f3,f4,g4,h4:Ba5,a6,a7,b5,b6,b7,c5,c6,d5,d6,e5,e6,e7,f5,f6,h5,h6	h4-g5 h6-h4 g5-g6 f6xh6 f4xf6 h4xf4xf2 e2xg2 e6xg6 e4xe6xe8	2	threat breakthrough
B:WKc3,d3,h2:Bc7,c8,Ke2	c7-c6 c3xc7 c8xc6	2	sacrifice trap endgame
B:WKa2,c4:Bc6,Ke6	c6-c5 c4xc6 e6xa6xa1	2	sacrifice king trap endgame
B:WKb1,c4:Bc6,Kc8	c6-c5 c4xc6 c8xc1xa1	2	sacrifice king trap endgame
B:Wa3,a4,a6,Kb1:Ba8,c8,d8,Kg7	a8-b7 b1xb8 c8xa8	2	sacrifice trap endgame
B:Wa1,a2,a3,d1,d2,d3,d4,e1,e3,e4,e5,f3,f4,f5,g3,h1,h3:Ba4,a5,a6,a7,c6,c7,d6,d7,d8,e6,e7,e8,f7,f8,g5,h5,h8	e6-d5 e5xc5 g5xe5 e4xe6 c6xc4xe4xg4xg2 e6xc6xc8 d8xb8	2	sacrifice sweep trap	e6-d5 e5xc5 g5xe5 e4xe6 c6xc4xe4xe2xc2 e6xc6xc8 d8xb8
B:Wa1,a2,c3,d3,d4,e4,e5,f3,f4,h1,h4:Ba3,a4,a7,c6,c7,d6,d7,e6,f6,g6,h8	e6-d5 e5xc5 c6xc4xc2	2	sacrifice
W:Wa2,b2,b3,c2,c3,d2,d3,d4,e1,e2,e3,e4,f2,f3,g1,g2,h1,h3:Ba8,b6,b8,c8,d5,d6,d7,d8,e5,e6,e8,f5,f6,f7,f8,g5,g8,h8	e3-c5 e5xe3xg3 c5xe5xe7xc7 c8xc6 g2xg4xg6xe6	2	sacrifice line
B:Wa1,a3,b3,b4,b5,c3,d1,d2,e1,e2,e3,f1,f3,g1,g2,h1:Ba7,a8,b6,b7,c6,c7,e5,e8,f6,f7,f8,g7,g8,h5,h8	e5-e4 e3xe5 a8-d5 e5xc5 c6xc4xa4xa2 a1xa3 b6xb4xb2	5	sacrifice line
B:Wa1,b1,b2,b4,c2,c4,d1,d2,d3,e2,e3,e4,f2,f3,f4,g3,h2,h3:Ba6,a8,b7,b8,c6,c7,d5,d6,d7,e5,e6,e7,f5,f6,g6,h6,h7,h8	d5-d4 d3xd5 e5xc5xc3xc1xe1	2	sacrifice sweep breakthrough
B:Wb2,c1,c2,c3,c4,c5,d1,d2,d4,e1,e2,e3,e4,f1,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,d6,d7,d8,e6,e8,f5,f6,f7,f8,g5,g7,g8,h8	e6-d5 c5xe5 f5xd5xd3xb3xb1	2	sacrifice sweep breakthrough
B:Wa4,d5,e2,f5,h3,h4:BKh1,h6	h6-h5 h4xh6 h1xh5xe5xa5xa2xh2	3	sacrifice sweep king endgame
W:Wa3,a4,a5,b3,b5,c2,c3,d2,d3,d4,e3,f2,f3,g2,h1,h2:Ba6,a7,a8,c6,c7,c8,d5,d6,e6,e7,e8,f4,f5,f6,h5,h6	d4-c5 c6xc4 c3xc5xe5xg5	2	sacrifice
W:Wa1,a3,a4,b1,c1,c3,d2,d3,d4,e1,e2,e3,e4,f1,f3,f4,h3,h4:Ba5,a6,a7,b5,b6,c5,c6,d5,d6,e6,e7,e8,f6,f8,g6,g7,g8,h8	d2-b4 b5xb3 d3-f5 b3xd3 f5xf7xd7 d6xd8 d4xd6xf6xh6	5	sacrifice line
W:Wa2,a3,c3,c4,c5,d2,d3,e1,e2,e3,f2,f3,h1:Ba6,a7,b6,b7,c7,d6,e5,e6,f6,f7,g6,h3,h6,h7	h1-h2 h3xh1 c4-c6 h1xc1xc4 c6xc8 c4xc7 c8xc5xg5xg7xd7xd4	7	sacrifice sweep breakthrough king trap line
W:Wa3,a5,a6,b2,d1,d2,e1,e2,f2,f3,g3:Ba8,d6,e6,e8,f5,Kg1,g5,g6,g7,h8	f2-h4 g1xg4 h4xf4xf6xh6	2	sacrifice trap line
B:Wa3,d3,f3,Kf8,Kh8:Ba8,Kg2,Kh1	g2-h3 h8xh2 h1xh8xd8xd2	2	sacrifice king trap endgame	g2-h3 h8xh2 h1xh8xd8xd1
W:Wa1,b1,b2,c1,c2,c3,c4,d3,d4,d5,e3,e4,f1,f3,f4,g1,h1:Ba5,a8,b5,b8,c6,d6,d7,e5,e6,e7,f5,f6,f7,f8,g7,h7,h8	f1-e2 e5xc5 d4-d5 d6xd4xd2xf2 f3xf1 f5xf3xd3xb3 b2xb4xb6xd6xd8 c5xc3 d8xg8xg3xa3xa6	6	sacrifice sweep breakthrough king
B:Wb6,c5,e1,e3,Ke8,f1,h1,h2:Ba5,a7,c7,Kd2,d7,h6,h7,h8	d7-c6 b6xd6 d2xd8xf8	2	sacrifice king trap	d7-c6 b6xd6 d2xd8xg8
B:WKa1,e1,Ke8,f1,h1,h2:BKa6,a7,b4,b5,h6,h7,h8	b5-a4 a1xa5 a6xa4	4	sacrifice king trap
B:We1,f1,Kg1,h1,h2:BKa8,h5,h6,h8	h8-g7 g1xg8 a8xh8	2	sacrifice king trap endgame
B:Wa1,b1,b2,b4,c1,c3,c4,d1,d3,d4,e1,e2,e3,f1,f3,g1,h2,h4:Ba8,b7,b8,c6,c7,c8,d5,d6,d8,e5,e6,e7,e8,f6,f7,g5,g6,h8	g6-g4 h4xf4 g5-g4 f4xh4 d6-f4 d4xd6xb6 f4xf2xd2xd4 c4xe4 b7xb5xb3xd3xf3	6	sacrifice sweep line
W:Wg4,Kh8:Bd2,Kg1	h8-g8 g1xg7 g8xg2xa2	2	sacrifice king trap endgame	h8-g8 g1xg7 g8xg2xb2	h8-g8 g1xg7 g8xg2xc2
B:Wc4,d4,e3,Kg1,h1,h3:BKb5,e6,f4,f5,g5	b5-a6 g1xg6xd6 a6xe6xe1	2	sacrifice king trap	b5-a6 g1xg6xd6 a6xe6xe2
B:Wa1,a2,a3,c1,c2,c3,d1,e1,e3,e4,f2,f4,g2,g4,h2,h3,h4,h5:Ba4,a5,a6,b5,b6,b7,c5,c6,c7,d6,e6,f6,f7,f8,g6,g7,g8,h8	e6-e5 e4xe6 g6-f5 e6xg6 f5xf3xd3xb3 a3xc3 g7xg5xg3xg1	5	sacrifice breakthrough
B:Wa1,b1,b2,b5,c1,c2,c3,d1,d2,e2,e3,e4,f1,g1,g2,g3,h1,h4:Ba6,a8,b8,c6,c7,d7,d8,e5,e6,e8,f5,f6,f7,f8,g5,g8,h8	d7-g4 h4xf4 f5xf3xd3xb3 b2xb4 e5xe3xe1	2	sacrifice breakthrough line
W:Wa1,a2,a3,c1,c2,d2,d3,d4,d5,e3,e4,f3,f4:Ba7,b4,c6,d6,d7,e6,e7,e8,f5,f6,f7,g5,h8	e3-c5 c6xc4 d5-c6 d6xb6 f4-e5 f5xd5 d4xd6xd8xf8	6	sacrifice breakthrough line
W:Wa1,a2,a3,c2,c3,c4,d3,d4,d5,e4,g3:Ba5,a6,c6,d6,d7,e5,e6,e8,f5,h6,h8	c2-c5 e5xe3 c5xc7xe7xe5xg5	2	sacrifice sweep line
B:Wa1,a2,a3,c1,c4,d7,e3,f4,h3:Ba5,a6,a8,b3,f2,f8,h8	f2-f1 a3xc3 f1xf7xa7	3	sacrifice breakthrough king
B:Wa1,b2,b5,c1,c3,c4,d3,d4,f2,f3,g1,g3,h1:Ba6,a8,b8,c6,c8,d6,e3,e5,e8,f6,h5,h7,h8	e5-f4 f3xf5xf7 c6-d5 d3xf3 d5xd3xb3xb1xd1	5	sacrifice sweep breakthrough
B:Wa1,a2,Ka6,e3,g4,h1,h2,h3,h4:Bc5,c6,c8,d5,d6,d8,e6,f6,h5,h6,h8	d6-d4 a6xd6 e6xc6	3	sacrifice trap line
W:Wa2,a3,a4,b3,b4,c3,c4,d3,d4,e2,e3,f2,f3,g2,h1,h2,h3:Ba5,a6,a8,b5,b6,c6,d5,d6,d7,e5,e6,e7,f6,g6,g7,h5,h6	d3-e4 d5xd3 b3-d5 d6xd4xf4 f3xf5xf7xh7 d3xf3xf1 h7-g8 b5xb3xd3 g8xg5xd5xd1xg1	6	sacrifice sweep breakthrough king trap line	d3-e4 d5xd3 b3-d5 d6xd4xf4 f3xf5xf7xh7 d3xf3xf1 h3-h4 b5xb3xd3 h7-g8 h5xh3 g8xg5xd5xd1xg1	d3-e4 d5xd3 b3-d5 d6xd4xf4 f3xf5xf7xh7 d3xf3xf1 h3-h4 b5xb3xd3 h7-h8 h5xh3 h8xh5xd5xd1xg1	d3-e4 d5xd3 b3-d5 d6xd4xf4 f3xf5xf7xh7 d3xf3xf1 h7-h8 b5xb3xd3 h3-h4 h5xh3 h8xh5xd5xd1xg1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,f1,f3,h1:Ba6,a7,a8,b7,d5,d8,e6,f6,f7,f8,g4,g6,g8,h8	f3-f4 g4xe4 d1-d4 e4xc4 c3xc5xe5xe7xg7xg5	4	sacrifice sweep line	f3-f4 g4xe4 d2-d4 e4xc4 c3xc5xe5xe7xg7xg5
W:Wa1,b1,c1,c2,c3,d1,e4,f3,f4,g5,h3,h4:Ba6,a7,b4,c6,c7,d5,d6,d7,e8,f8,h5,h6,h7	g5-g6 h6xf6 h4xh6xh8	2	sacrifice breakthrough
W:Wc2,h3,Kh8:Ba6,Kh5,h6	h8-a8 h5xh2xa2 a8xa5xa1	2	sacrifice king trap endgame
W:Wg6,Kh1:Ba4,Kh8	g6-h7 h8xh6 h1xh7	2	sacrifice king trap endgame	g6-h7 h8xh6 h1xh8
B:Wa1,d6,Ke5:Ba4,Kb7,e7	b7-a8 e5xe8 a8xf8	2	sacrifice king trap endgame	b7-a8 e5xe8 a8xg8	b7-a8 e5xe8 a8xh8
W:WKa8,b2:BKa1,f5	b2-a3 a1xa4 a8xa3	2	sacrifice king trap endgame	b2-a3 a1xa4 a8xa1	b2-a3 a1xa4 a8xa2
B:Wa4,Kf1:BKd4,f4	d4-a1 f1xf5 a1xa5xg5	2	sacrifice king trap endgame	d4-a1 f1xf5 a1xa5xh5
B:Wb5,Kf1:Bf3,Kh8	h8-f8 f1xf4 f8xf3	2	sacrifice king trap endgame	h8-f8 f1xf4 f8xf2	h8-f8 f1xf4 f8xf1
B:Wa1,a3,b1,c2,c3,c4,d2,d3,d4,e1,e2,e4,g2,g5,h1:Ba8,c5,c6,c7,c8,d5,d6,d7,d8,e6,e8,f4,f8,g8,h8	f4-e3 d3xf3 d5xd3xd1xf1	2	sacrifice breakthrough
W:Wa2,a3,a4,c1,c3,d1,e4,f3,f4,g2,g3,h1,h2:Ba5,a6,b5,c6,d6,e6,e7,f5,f6,f8,g5,g8,h8	f3-d5 f5xf3xh3 d5xd7xf7xf5xh5	2	sacrifice sweep line
W:Wa1,d1,e4,f3,f4,g3,h4,h5:Ba5,a6,c5,c6,d5,d6,e6,f7,h8	g3-e5 d5xf5 f4xf6xf8	2	sacrifice breakthrough line
W:WKb7,Kh1:BKa1,a3,c4,d5,e6	b7-b1 a1xc1 h1xa1xa4xd4xd6xf6	2	sacrifice sweep king trap endgame	b7-b1 a1xc1 h1xa1xa4xd4xd6xg6	b7-b1 a1xc1 h1xa1xa4xd4xd6xh6
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,g4,h4,h5:Ba4,a5,a6,a8,c8,d5,d6,d8,e5,e6,e7,g6	d5-c4 c3xc5 d6-f4 g4xe4 e5xe3xc3xc1	5	sacrifice breakthrough line
B:Wa1,b1,b4,c1,c2,d2,e1,e2,f2,f3,h4,h5:Ba7,a8,c6,c7,d6,d7,d8,e7,f4,f5,g6,g7	f5-g4 f3xf5 d8-d5 h4xf4 c6-e4 f4xd4 d5xd3xd1xf1xf3	7	sacrifice sweep line	f5-g4 f3xf5 d7-d5 h4xf4 c6-e4 f4xd4 d5xd3xd1xf1xf3
B:Wa3,a4,b4,b5,d3,d4,e3,e4,f1,f2,f3,g4,h1,h2,h5:Ba5,a6,b6,b7,c4,c5,d5,d6,e5,e6,f5,f6,g7,h7,h8	d6-f4 d4xd6 f4xd4xd2 b4xd4 b6xb4 a4xc4xc6 f5-e4 d4xf4 h7-h6 h5xh7xf7xf5xd5 d2-d1 d6xf6 d1xd6xg6xg2xe2xe6xb6	3	sacrifice sweep breakthrough king line	d6-f4 d4xd6 f4xd4xd2 b4xd4 b6xb4 a4xc4xc6 f5-e4 d4xf4 h7-h6 h5xh7xf7xf5xd5 d2-d1 d6xf6 d1xd6xg6xg1xe1xe6xb6	d6-f4 d4xd6 f4xd4xd2 b4xd4 b6xb4 a4xc4xc6 f5-f4 f3xf5xf7 g7xe7 d6xf6 d2-d1 f6-f7 d1xg1xg6xb6	d6-f4 d4xd6 f4xd4xd2 b4xd4 e6xc6 b5xd5 e5xc5
B:Wa1,b2,b3,b5,c4,c5,d4,f3,f4,h3,h4:Ba5,a8,c6,c7,c8,f5,f6,g5,h5,h6	a5-b4 c4xa4 c6xc4xe4xg4	3	sacrifice
W:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e3,e4,f1,f2,f3,g1,g2,g3,h1:Ba6,a8,b6,b7,c6,d5,d7,d8,e5,e6,e7,e8,f5,f6,f7,g7,g8,h8	e3-f4 e5xe3 f4-e5 e6xe4 f2-f4 e4xg4 g3xg5xe5xc5xc7xa7xa5 e3xg3 g2xg4	5	sacrifice sweep line	e3-f4 e5xe3 f4-e5 e6xe4 f1-f4 e4xg4 g3xg5xe5xc5xc7xa7xa5 e3xg3 g2xg4
W:Wa2,a3,g4,Kh1,h6:Ba8,b4,b8,c3,d8,e2,e7,f7	h6-g7 f7xh7 h1xh8xc8xc2xg2	2	sacrifice sweep king	h6-g7 f7xh7 h1xh8xc8xc2xh2	h6-g7 f7xh7 h1xh8xc8xc2xf2
W:Wb3,b4,Kh1:BKa4,a6,d8,e8	h1-h4 a4xc4 h4xa4xa7	2	sacrifice king trap endgame	h1-h4 a4xc4 h4xa4xa8
W:Wa1,a2,a4,d3,e3,e4,f2,f3,f4,g3,g4,h1:Ba8,b6,b8,c2,c5,c8,f7,g5,g6,g7,h4,h5	e4-f5 g5xe5 e3-g5 h5xf5 f4xf6xf8 h4xf4 f3xf5xd5xb5xb7 b8xb6 f8xb8xb2xe2	5	sacrifice sweep breakthrough king line	e4-f5 g5xe5 e3-g5 h5xf5 f4xf6xf8 h4xf4 f3xf5xd5xb5xb7 b8xb6 f8xb8xb2xd2	e4-f5 g5xe5 g3-g5 h5xf5 f4xf6xf8 h4xf4 f3xf5xd5xb5xb7 b8xb6 f8xb8xb2xd2	e4-f5 g5xe5 g3-g5 h5xf5 f4xf6xf8 h4xf4 f3xf5xd5xb5xb7 b8xb6 f8xb8xb2xe2
W:Wa2,b1,b2,c2,c3,d2,d3,d4,e1,e2,e3,e4,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c8,d5,d6,d7,e5,e6,e8,f5,f6,f7,g5,g7,g8,h8	e3-c5 e5xe3xg3 c5xe5xe7xc7xa7 a8xa6 g2xg4xg6xe6	2	sacrifice sweep line	e3-c5 e5xe3xg3 c5xc7xe7xe5xc5
B:Wb2,b3,b4,c3,c4,c5,d3,e2,f2,f3,f4,g1,g2,h1:Ba5,a8,c8,d7,e5,f5,f6,g5,g6,h3,h4,h5	h4-g3 g2xg4 g5xg3xe3xe1	2	sacrifice breakthrough
B:Wb4,b5,Kb8,Kh8:BKa3,a7,Kh1	a3-h3 h8xh2 h1xh8xa8	2	sacrifice king trap endgame
B:WKd3,g1,h1:Bd6,e5,e6,f7,h8	h8-h7 d3xd7xg7 h7xf7	2	sacrifice trap endgame
W:WKa6,Kh8:Bc3,c5,d4,Kh1	a6-h6 h1xh7 h8xh4xc4xc1	3	sacrifice king trap endgame	a6-h6 h1xh7 h8xh4xc4xc2
B:Wa1,b1,b2,b3,c1,c2,c3,c4,d2,d3,d4,e2,e4,f1,f2,f3,f4,g2:Ba4,a5,a6,a7,b5,b6,c6,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	c6-c5 c4xc6 b5-c4 d4xb4 a4xc4 c3xc5 f6-f5 f4xf6 e6xg6 c6xe6 e7xe5xe3xg3xg1xe1xe3xc3xa3	5	sacrifice sweep	c6-c5 c4xc6 b5-c4 d4xb4 a4xc4 c3xc5 f7-d5 c5xe5 f6-f5 e5xg5 e6-d5 c6xe6 e7xe5xe3xg3xg1xe1xe3xc3xa3	c6-c5 c4xc6 b5-c4 d4xb4 a4xc4 c3xc5 f7-d5 c5xe5 d7-d5 e5xc5 f6-f5 f4xf6 e6xg6 c6xe6 e7xe5xe3xg3xg1xe1xe3xc3xa3	c6-c5 c4xc6 f6-f5 f4xf6 e6xg6 c6xe6 e7xe5xe3xg3xg1xe1xe3
W:WKa1,b5,c2,c3,c4,g2,g3:Be7,f4,f8,Kg6,h4,h5,h6,h8	b5-b6 g6xa6 a1xa7xf7xf1	2	sacrifice king trap	b5-b6 g6xa6 a1xa7xf7xf3	b5-b6 g6xa6 a1xa7xf7xf2
W:Wa7,Ka8,f4:BKc1,g6,h4,h8	a8-h1 c1-f1 h1xh6xa6	4	threat king endgame
W:WKg1,h2,h3,h4:Bd7,e6,Kg5,g6,h5,h6	h2-g3 g5xg2 g1xg3xg7xa7	2	sacrifice king trap endgame	h2-g3 g5xg2 g1xg3xg7xb7	h2-g3 g5xg2 g1xg3xg7xc7
W:Wb3,c7,d1,d3,h2,h3,h4:Ba3,c4,d5,d6,e5,f8,h7,h8	c7-c8 a3xc3xe3 c8xc3xf3	3	sacrifice breakthrough king
W:Wa1,b1,c1,d1,d3,e3,f3,g3,h2,h3,h4,h5:Ba7,b7,b8,d6,d7,e5,e7,f5,f6,f7,g6,h6,h7	f3-f4 f5xf3 d3-e4 f3xd3 e4xe6xe8	4	sacrifice breakthrough
W:Wa1,b1,b2,b4,c1,c2,d2,d3,e1,e2,e3,f1,g1,g4,h1:Ba8,b7,b8,c5,c7,d7,d8,e5,e6,e7,f6,f7,g7,g8,h8	e3-e4 e5xe3xc3 c2xc4xc6xc8xe8	2	sacrifice sweep breakthrough
B:Wa1,b1,b3,c3,c4,d3,d4,e1,e3,e4,f1,g1,g4,h1:Ba6,a8,b8,c7,d5,d6,e5,e6,e7,f6,f7,h6,h7,h8	d6-f4 d4xd6 f4xd4xb4xb2 b1xb3 e6xc6	2	sacrifice line
B:Wa1,a5,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,e4,f1,f4,h1,h4:Ba8,b5,b7,b8,c6,c7,c8,d6,d8,e5,e6,e7,f6,f7,g7,h6,h7	f7-f5 a5xc5 f5xf3 e3xg3 c6xc4 c3xc5 e5xe3xc3xc1	2	sacrifice breakthrough line	f7-f5 a5xc5 c6xc4 c3xc5 f5xf3 e3xg3 e5xe3xc3xc1
B:Wa4,e1,f1,Kf6,h1,h2,h3:Ba8,b2,c3,d5,f3,h4,h5	c3-a1 f6xf2xa2 a1xa3xa7	2	sacrifice breakthrough king trap line	c3-a1 f6xf2xa2 a1xa3xa5	c3-a1 f6xf2xa2 a1xa3xa6
B:WKc3,f2,h2,h3:Ba8,h5,Kh8	h5-h4 h3xh5 h8xh3xb3	2	sacrifice king trap endgame	h5-h4 h3xh5 h8xh3xa3
W:Wa1,a3,b2,b3,c2,c3,d1,d2,e1,e2,e3,f1,g4,h2,h3:Ba6,a8,b7,b8,c6,c7,d7,d8,e6,e7,f8,g5,g6,h5,h8	h2-h4 g5xg3 h4xh6xf6xd6xb6 b7xb5 h3xf3	2	sacrifice sweep line
B:Wa1,b1,b2,c3,d2,d3,d4,e2,e4,f2,f3,f4,g1,g2,g3,h1:Ba6,a7,a8,b7,c5,d5,d6,d7,d8,e6,e7,e8,f6,g6,g8,h8	d6-e5 d4xd6 e5xe3xe1	2	sacrifice breakthrough
B:Wa1,a2,a3,b3,b4,e3,e4,f3,f4,g3,g4,h1:Ba4,a5,a6,b6,c4,d6,d7,d8,e8,g7,h7,h8	c4-d3 e3xc3 a4xc4xc2	2	sacrifice
W:Wa1,a2,a3,Ka8,f5,g4,g5:Ba5,a6,b5,Kd7,d8,e8,f3,h5,h8	f5-g6 h5xf5 g6-h7 h8xh6 a3-a4 a5xa3 a8xa5xc5xh5xh7xa7	4	sacrifice sweep king trap	f5-g6 h5xf5 g6-h7 h8xh6 a3-a4 a5xa3 a8xa5xc5xh5xh7xb7
W:Wa1,a2,a3,Kc1,g4:Ba4,a5,a6,Ka8,e6,h7	a3-b4 a4xc4 c1xc6xh6xh8	2	sacrifice king
W:Wb4,c1,Kd1:BKa1,a3,a6,h8	d1-h1 a1xd1 h1xa1xa4xa8	2	sacrifice king trap endgame	d1-h1 a1xd1 h1xa1xa4xa7
W:Wc2,Kc6:BKc8,h8	c6-h1 c8xc1 h1xa1	2	sacrifice king trap endgame	c6-h1 c8xc1 h1xb1
W:Wa2,a4,a5,b2,c3,c4,d2,d3,d4,e1,e2,e3,f1,h1,h2:Ba8,b6,b7,c6,c7,c8,d7,d8,e6,f5,f6,g5,h4,h5,h7	f1-b5 b6xb4 c3-e5 f5xd5 d4xd6xb6xb8 b4xd4 d3xd5	6	sacrifice breakthrough line	f1-b5 b6xb4 b2-e5 f5xd5 d4xd6xb6xb8 b4xd4 d3xd5
W:Wa3,a4,b3,c2,c3,d2,d3,e1,e2,f1,f4,g1,h1,h3,h4:Ba5,a6,b6,b7,b8,c6,d6,d7,e6,e7,f6,f7,f8,g7,g8	f4-e5 e6xe4 d3-d4 e4xc4 c3xc5xc7xa7 a6xa8 a4xa6xc6xe6xe8	5	sacrifice sweep breakthrough	f4-e5 e6xe4 d3-d4 e4xc4 c3xc5xc7xa7 a6xa8 a4xa6xc6xe6xg6	f4-e5 e6xe4 d2-d4 e4xc4 c3xc5xc7xa7 a6xa8 a4xa6xc6xe6xg6	f4-e5 e6xe4 d2-d4 e4xc4 c3xc5xc7xa7 a6xa8 a4xa6xc6xe6xe8
W:Wa2,a3,c2,c3,d2,d3,d4,e1,e3,f1,f2,f3,f4,g2,g4,h1,h2:Ba8,b5,b7,c6,c7,c8,d6,d8,e6,e7,e8,f7,f8,g8,h4,h5,h6	d2-b4 b5xb3 d3-d5 b3xd3 d4xd2 d6xd4 d2-g5 h5xf5 f4xf6xd6xb6xb8 h4xf4 f3xf5	6	sacrifice sweep breakthrough line	d2-b4 b5xb3 d3-d5 b3xd3 d4xd2 d6xd4 g4-g5 h5xf5 f4xf6xd6xb6xb8	d2-b4 b5xb3 d3-d5 b3xd3 d4xd2 d6xd4 e3-g5 h5xf5 f4xf6xd6xb6xb8 h4xf4 f3xf5
B:Wb5,e1,f1,h1,h4,h5:BKa7,e6,g5,h7	a7-a5 h5xf5 a5xc5xh5xh3	2	sacrifice king endgame
W:Wg4,h2,h4:BKf3,g6	g4-g5 g6xg4 h4xf4xf2	2	sacrifice trap endgame
W:Wa2,e3,g2,h1,h2,Kh8:Ba4,a7,a8,d7,Ke5,e7,g4	h8-d8 e5xe2 d8xd2xf2	2	sacrifice king trap
B:Wa1,b3,b4,c2,d1,d2,e1,e2,f3,g3,h1,h2,h3,h4,h5:Ba7,a8,c6,c7,d5,d6,d7,e6,e7,f6,f7,h6,h7,h8	e6-c4 b4xd4 d5xd3 d2xd4 e7-g5 h5xf5 f6xf4xf2xd2xb2xb4	5	sacrifice sweep line
B:Wa1,h1,Kh8:BKd5,h4,h7	d5-h5 h8xh6 h5xh8	2	sacrifice king trap endgame	d5-h5 h8xh6 h5xh7
W:Wb2,Kf3:Bg6,Kh2	f3-a8 h2xa2 a8xa1	2	sacrifice king trap endgame
W:Wa1,a2,a3,b3,c1,c2,d1,e2,e3,e4,f1,f2,f3,f4,h2,h3,h4:Ba4,a5,a6,c5,c6,c7,d6,d7,e5,e6,e8,f6,f7,f8,g7,g8,h8	f4-f5 f6xf4xd4 e2-e4 d4xf4 f3xf5xd5xb5 a5xc5 a3xa5xa7	5	sacrifice line
W:Wa1,a2,a3,d2,d3,e4,e5,f3,f4,f5,h2,h3,h4:Ba4,a5,a6,b4,b6,c5,e8,f6,f7,f8,h6,h7,h8	f5-e6 f6xd6 e4-d5 d6xd4 d3xd5xb5xb7	5	sacrifice	f5-e6 f6xd6 f3-d5 d6xd4 d3xd5xb5xb7
W:Wa1,c1,c3,c4,d1,e1,f3,h3,h4:Bb5,b7,c5,c6,d6,e5,e6,g5,h8	c3-b4 b5xb3 h4-h5 c5xc3 h5xf5xd5xd7	7	sacrifice	c3-b4 b5xb3 h3-h5 c5xc3 h5xf5xd5xd7
B:Wa2,a6,b2,b3,b4,e1,e2,f1,f2,f3,h1,h2:Ba8,b5,b8,d4,d7,d8,e7,e8,h4,h5,h6,h8	d4-c3 b3xd3 b5xb3xb1	2	sacrifice breakthrough
W:We2,e3,f2,Kg2:BKf1,f5,h6,h7	g2-g5 f1xf3xd3 g5xd5xd1	2	sacrifice king trap endgame	g2-g5 f1xf3xd3 g5xd5xd2
B:Wa5,b3,b4,c2,c4,d2,d3,e1,f4,h1,h2,h3:Ba4,a6,a8,b8,d8,e7,e8,h4,h5,h7,h8	a4-a3 a5xa7 a3xc3xc1	2	sacrifice breakthrough
W:Wa4,a5,b3,b4,c4,d4,d5,g3,g4,h1:Ba6,a7,a8,b7,c7,d6,d7,d8,f5,h5,h6	a4-b5 a6xa4 b5-a6 a7xa5 c4-e6 a4xc4xe4 e6xc6xc8xe8	5	sacrifice breakthrough line	a4-b5 a6xa4 c4-e6 a4xc4xe4 e6xc6xc8xe8
B:Wa1,a2,Kc5,h1,h3,h4,h5:Bd6,e8,f6,f8,Kg7,g8,h8	f6-f5 c5xg5 g7xg2	2	sacrifice king trap
B:Wa3,c1,c2,Kd8,e3,h1,h2,h3:Ba5,b4,b5,b6,b7,d4,d6,g5,g6,h8	a5-c3 d8xd5xd3xb3 b4xb2xd2	2	sacrifice trap line
W:WKf8,g1,h1:BKg7,h6,h7	g1-g2 g7xg1 h1xf1	2	sacrifice trap endgame
B:WKb2,h1,h2:Bh3,h4,Kh8	h4-g3 h2xh4 h8xh2xa2	2	sacrifice king trap endgame
W:WKc3,h1,h2:BKb8,h3,h4	h2-g3 h3xf3 c3xh3xh8xa8	2	sacrifice king trap endgame
B:Wa3,a4,b2,b3,c3,d3,d4,e1,e3,e4,f1,f3,f4,f5,h1,h2,h3,h4:Ba5,a6,b8,c6,c8,d5,d6,d7,d8,e6,e7,f6,g6,g7,h5,h6,h7,h8	h5-g4 f5xf7 e7-f6 f7xf5 e6-e5 e4xe6 g4xe4xc4xc2xa2 a3xa1 d6xf6xf4xf2 f1xf3 a5xa3xc3	5	sacrifice sweep	h5-g4 f5xf7 e6-e5 e4xe6xe8 g4xe4xc4xc2xa2 a3xa1 a5xa3xc3 d3xb3 d8xf8xf6	h5-g4 f5xf7 e6-e5 e4xe6xe8 g4xe4xc4xc2xa2 a3xa1 d8xf8xf6
B:Wb6,d4,e4,e6,f2,f3,h1,h2,h3,h4:BKa8,c8,d8,f5,h5,h6,h7,h8	f5-f4 f3xf5 d8-e7 e6xe8 c8-b7 b6xb8 a8xc8xf8xf4xf1	6	sacrifice sweep king trap
B:Wa1,b1,b2,b4,c1,c2,c3,c4,d1,d2,e2,e3,f1,f2,f4,g1,g2,h2:Ba8,b6,b8,c5,c6,c7,c8,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	c6-b5 c4xc6xa6 b5xb3xd3xf3xf5	2	sacrifice sweep
B:Wa1,a2,a3,b2,b3,c2,c3,c4,d2,d3,d4,e2,e4,f2,f3,h2,h3:Ba4,a5,a6,b4,b5,b6,b7,c5,c6,d6,d8,e6,f6,f7,h6,h7,h8	c6-d5 c4xc6 d5-c4 c3xc5 b5xd5 b3xb5 a5xc5xc7 a3xa5xa7 c7-e5 a7xc7 e5xe3xc3xc1	5	sacrifice breakthrough line
W:Wa4,b3,c1,c3,c4,d1,d3,d4,e1,e2,e3,h2,h3,h4:Ba8,b5,b8,c6,c7,d5,d6,d7,e5,e7,f6,f7,h5,h6,h7	d3-e4 d5xd3xf3 e4xe6xg6 h6xf6 h4xh6xh8	2	sacrifice breakthrough
B:Wa1,b1,b2,b3,c1,c3,c4,d1,d2,d3,d4,e1,e3,e4,f1,f3,g1,g2:Ba6,a8,b8,c5,c6,c7,d5,d6,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	d6-b4 d4xd6xb6 b4xd4xf4xf2xh2	2	sacrifice sweep line
W:Wb6,g5,h2,h3,h4,h5:BKa8,f7,f8,h6,h7	h5-g6 h6xf6 b6-a7 a8xa5xh5 h4xh6xh8	4	sacrifice breakthrough trap
W:WKa8,b2,f2:BKg3,Kh1	b2-b3 g3xa3 a8xa1	2	sacrifice king trap endgame	b2-b3 g3xa3 a8xa2
W:WKa8,b4,g5:BKb6,Kh1	a8-h8 b6xb3 g5-h6 h1xh7 h8xh3xa3	5	sacrifice king trap endgame
B:Wa2,a3,a4,c3,d2,d3,d4,e3,f2,f3,g2,g3,g4,h3,h4:Ba6,a7,b5,b6,c5,c6,c7,d7,f6,g5,g6,g7,h5,h6,h7	c5-c4 c3xc5xa5 d7-b5 a5xc5 c6xc4xe4xe2xc2	4	sacrifice sweep line	c5-c4 c3xc5xa5 b6-b5 a5xc5 c6xc4xe4xe2xc2
B:Wa2,a3,a4,b4,c2,d1,d2,e2,e3,f2,f3,h2,h3:Bb8,c4,c7,c8,d4,d7,e7,e8,f7,f8,g8,h5,h6	d4-c3 b4xd4 c3xc1xe1	2	sacrifice breakthrough
W:Wa2,c7,g3,h3:Bb6,f4,f7,g6,h4,h5	c7-b8 h4xh2 b8xb4xh4xh6xf6xf8	2	sacrifice sweep breakthrough king endgame
W:Wd3,e3,e4,f3,f4,Kh1,h2,h3:BKa1,Kb4,d6,e6,f6,f7	d3-c4 b4xd4 e4xc4	2	sacrifice trap
B:Wa1,b1,b2,c1,c3,d1,d2,d3,e4,g3,h2,h3,h5:Ba3,a4,a5,a6,b6,b7,e6,e7,e8,f7,g8,h8	a3-a2 a1xa3 a4xa2xc2xe2	3	sacrifice
B:Wa2,b1,b3,c1,c4,d3,d4,e2,e3,f1,f2,f3,g3,h1,h3:Bb6,b7,c6,c7,c8,d5,d6,e6,e7,f7,f8,g7,g8,h8	d6-c5 d4xd6xf6 c5xc3xa3xa1	2	sacrifice breakthrough
B:Wb3,c3,d3,Kd8,e1,e2,f1,h1,h3:Ba2,a8,c5,c6,d6,e7,f3,f6,g3	a2-a1 d8xd5xb5 g3-f2 e2xg2 f3-e2 e1xe3 a1xg1xg5xa5	5	sacrifice breakthrough king trap
B:WKd4,e1,f1:BKa1,b4	a1-a8 d4xa4 a8xa2	2	sacrifice king trap endgame	a1-a8 d4xa4 a8xa1	a1-a8 d4xa4 a8xa3
W:Wa5,Ka8:BKa1,d6,g4	a5-a6 a1xa7 a8xa6xg6xg1	2	sacrifice king trap endgame	a5-a6 a1xa7 a8xa6xg6xg2	a5-a6 a1xa7 a8xa6xg6xg3
W:WKa8,Ke5:BKg1,Kh3	e5-g7 g1xg8 a8xh8xh1	2	sacrifice king trap endgame	e5-g7 g1xg8 a8xh8xh2
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e1,e4,f1,f2,f3,f4,g1,g3,h2:Ba5,a8,b6,b7,c6,c7,c8,d7,e6,e7,f5,f6,f7,f8,g8,h6,h7	a5-a4 a3xa5 d7-b5 a5xc5 c6xc4 c3xc5 f6-e5 f4xf6xd6 e5xe3xc3xa3xa1	5	sacrifice sweep breakthrough line
B:Wa2,a3,b2,b3,c3,c4,d3,e1,e2,e3,e4,f3,f4,g4,h1:Ba5,a6,a8,b5,b6,b7,c5,c6,e6,f5,f6,f7,g8,h6,h7	b5-b4 b3xb5xd5 c6-c5 c4xc6 b6xd6xd4xd2xf2 f3xf1 f5xf3xd3xb3xb1	5	sacrifice sweep breakthrough
B:Wa4,c2,c3,d2,d3,e1,Ke8,h1:Ba6,a8,e6,g8,Kh5,h6,h7	e6-d5 e8xh8 d5-d4 d3xd5 h5xa5xa3xd3xd1xf1	5	sacrifice sweep king
W:Wa1,b1,b2,c1,c2,e3,e5,f3,f4,g2,g3,h2,h3:Ba5,a6,a7,c7,c8,d7,e7,e8,f8,g6,h4,h5,h8	e5-f6 g6xe6 e3-g5 h5xf5 f4xf6xd6xd8xb8	5	sacrifice sweep breakthrough line
B:Wa1,b2,b4,c1,c3,c4,d1,d2,d3,e2,e3,e4,f1,f3,g1,g2,g3,h1:Ba8,b6,b7,b8,c6,c7,c8,d5,d6,d7,e6,e7,e8,f6,f8,g7,h7,h8	d5-d4 d3xd5 d6xd4xf4xf2xh2	2	sacrifice sweep
B:Wa1,Ka2:Ba3,Kd5	d5-a8 a2xa4 a8xa3	2	sacrifice king trap endgame
B:Wa1,Ka2:Ba3,Kh1	h1-a8 a2xa4 a8xa3	2	sacrifice king trap endgame
B:Wa1,Ka2:Ba3,Kc8	c8-a8 a2xa4 a8xa3	2	sacrifice king trap endgame
B:Wa1,Ka2:Ba3,Kc6	c6-a8 a2xa4 a8xa3	2	sacrifice king trap endgame
W:Wa2,a3,a4,c3,c4,d2,d3,d4,e4,g1,h3,h4:Ba5,a6,a8,b4,b5,c6,c8,d8,e8,g5,h5,h6	e4-f5 g5xe5 c3-c5 b5xd5 d4xd6xb6 a6xc6 a4xa6 b4xd4 d3xd5xf5	5	sacrifice line
W:Wa3,a4,a5,b3,c3,c4,d3,d4,e3,e4,h2,h3:Ba6,a7,c5,c6,c7,c8,d5,d6,e5,e6,f5,g4	d3-b5 d5xd3xf3 b5xd5xd7xb7 e5xe3 b7-a8	5	sacrifice breakthrough line	d3-b5 d5xd3xf3 b5xd5xd7xb7 e5xe3 h2-g3 g4xg2 a5-b6 a7xc7 b6xd6xf6xf4xf2xh2
W:Wa4,a5,c2,f2,f5,f6,g2,g3,h1,h2,h3:Ba7,b6,b7,d6,d7,e4,e6,e7,h4,h5,h6,h7,h8	a4-a6 e6xg6 a6xc6xe6xe8	2	sacrifice breakthrough line
B:Wa2,a3,b1,c4,d3,d4,e2,e3,e4,f3,g2:Ba4,a5,a6,a7,b6,e6,e8,f8,g6,g8,h8	e6-d5 d4xd6 a5-b4 a3xa5 b4xd4xf4xf2xd2xd4	5	sacrifice sweep
B:Wb3,c4,c5,d3,d5,e4,g2,g4:Ba4,a5,b5,e6,f8,g8,h8	a5-a3 c5xa5 a3xc3xc5xe5xe3xc3	2	sacrifice sweep line
W:Wa1,b2,b4,c2,c3,d1,d2,d3,e2,e3,e4,f2,f3,f4,g1,g3,h1,h3:Ba6,b5,b6,c6,c7,d5,d6,d7,d8,e5,e6,e7,e8,f6,f7,f8,g8,h8	b4-c5 c6xc4 c3xc5xa5xa7	2	sacrifice
W:Wa1,b1,e1,f4,g3,g4,h4,h5,h6,h7:Bb5,b6,c6,d6,d7,e6,e7,f6,f7,g7,g8,h8	f4-e5 e6xe4 h5-g6 g7xg5 g4xg6xe6xe8	5	sacrifice breakthrough
B:Wa1,a4,a5,b3,f1,f2,f4,Kg1:Ba8,c7,d7,Kh1,h4,h5	h5-g4 g1xg8 h1xb1xb8xh8	2	sacrifice king trap
W:WKa8,d4,h1:Be8,Kf4,f8,h6	a8-a4 f4xb4 a4xh4xh7	2	sacrifice king trap endgame	a8-a4 f4xb4 a4xh4xh8
W:Wa2,a5,c6,c7,h3,h4:BKa8,g6,h6,h7,h8	a5-b6 a8xa1 b6-d8	4	sacrifice breakthrough line	a5-b6 a8xa1 c6-c8	a5-b6 a8xa1 c7-d8
W:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,f3,g3,h1,h2,h3,h4:Ba5,a6,b6,c5,c6,d5,d6,d7,e3,e5,e6,f6,g7,h5,h6,h7	d3-b5 d5xd3 b5xd5xf5xf7	2	sacrifice line
W:Wc1,d1,d3,d5,h1,h2,h3,Kh8:BKa1,a3,Kb5,b6,e6,f6	h8-h5 b5xe5 h5xb5xb8	2	sacrifice king trap	h8-h5 b5xe5 h5xb5xb7
W:WKa8,d4:BKd5,d6,e6	a8-e8 d5xd3 e8xe3xa3	2	sacrifice king trap endgame	a8-e8 d5xd3 e8xe3xb3	a8-e8 d5xd3 e8xe3xc3
B:Wa1,b1,Kb8,c3,d2,f2,g1,g4,h1:Ba3,a4,a6,a7,c5,d8,e7,e8,f7,f8	a3-b2 b1xb3 a6-b5 b8xb4 a4xc4xc2xe2xg2	5	sacrifice sweep trap
W:WKa8,d6:BKc5,g3	d6-c7 c5xc8 a8xg8xg1	2	sacrifice king trap endgame	d6-c7 c5xc8 a8xg8xg2
W:WKa7,d6:BKf6,g3	a7-a6 f6xb6 a6xg6xg1	2	sacrifice king trap endgame	a7-a6 f6xb6 a6xg6xg2
B:WKa8,b6,d4,e5:BKa7,f6,f8	a7-e7 a8xh8 e7xe4xb4xb7	2	sacrifice king endgame
B:Wd6,Ke8:BKe1,f6	f6-e5 e8xe2 e1xe6xa6	2	sacrifice king trap endgame	f6-e5 e8xe2 e1xe6xb6	f6-e5 e8xe2 e1xe6xc6
B:Wa2,a3,a4,f4,Kg2,h1:Bb5,b6,Kc1,c6,g5	c1-f1 g2xg6 f1xf6xh6	2	sacrifice king trap
W:Wh1,Kh8:BKe2,g5	h1-g2 e2xh2 h8xh1	2	sacrifice king trap endgame
W:WKa8,h6:Bc2,Kh1	a8-h8 h1xh7 h8xh2xa2	2	sacrifice king trap endgame	a8-h8 h1xh7 h8xh2xb2
W:Wa1,a3,b1,b3,c1,c3,d1,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a7,b7,b8,c6,c7,d5,d6,d7,d8,e6,e7,f6,f7,g6,g7,g8,h8	d3-d4 d5xd3 b3-a4 d3xb3 a4xa6xa8xc8xe8	5	sacrifice sweep breakthrough
W:Wa3,a4,b1,c1,c3,c4,d2,d3,e1,e2,e3,f1,f2,f3,f4,g1,g2,h1:Ba8,b7,b8,c5,c6,d5,d6,d8,e6,e7,e8,f5,f6,f8,g8,h5,h6,h8	a4-b5 c5xa5 f4-e5 e6xe4 e3xe5xc5xc7xa7	5	sacrifice sweep
W:Wa2,a4,a5,g2,g3,h1,Kh8:Ba6,a7,a8,Kc5,e8,f5,f6,f8	a4-b5 a6xa4 b5xd5	2	sacrifice trap
B:Wa1,b3,b4,c2,c3,c4,d3,d4,e1,e2,e3,g4,h1,h3,h4,h5:Ba4,a5,a6,c5,c6,c8,d5,d8,e6,e7,f6,f7,g6,h6,h7,h8	a6-a3 d4xd6xb6 a5-a2 c4xc6 a4xc4 c3xc5 a3xc3xc1 a1xa3 c1xg1xg5xa5xa2xh2	5	sacrifice sweep breakthrough king line	a6-a3 d4xd6xb6 a5-a2 c4xc6 a4xc4 c3xc5 a3xc3xc1 a1xa3 c1xg1xg5xa5xa2xf2
B:Wa2,a3,b1,b2,c1,c2,d2,d3,d4,e2,e4,f1,f2,f3,f4,h1,h3:Ba5,a6,a7,a8,b5,b6,c5,c6,d6,e6,e7,f6,f7,f8,g7,g8,h8	d6-d5 d4xd6 a7-d4 d3xd5 c5xe5xe3xe1xg1	5	sacrifice sweep breakthrough line
B:Wa1,a4,b2,d2,d3,e2,e4,f3,f4,g5,h1,h4,h5:Ba7,b5,c4,c5,d5,e6,e7,f6,f7,f8,h6,h7	d5-d4 d3xd5 c5xe5xe3xe1	2	sacrifice breakthrough
B:Wc5,f4,g2,h4,h5:BKa7,b7,h8	b7-c6 c5xc7 a7xf7xf2xh2	2	sacrifice king endgame
B:Wc1,c2,c3,c4,d3,d4,d5,f3,g4:Ba8,b7,b8,c6,c7,c8,d6,h5,h7	h5-h4 d5xd7 h4xf4xf2	2	sacrifice
W:Wc3,c4,d5:BKc7	d5-c6 c7xc5 c4xc6	2	sacrifice trap endgame
W:Wc4,Kh1,h4:Ba8,Kb5,b8,c8	h4-g5 b5xh5 h1xh6	3	sacrifice king trap endgame
B:Wa3,a5,Kd5:Be8,Kh1,h6	h6-g5 d5xh5 h1xh8	2	sacrifice king trap endgame	h6-g5 d5xh5 h1xh7	h6-g5 d5xh5 h1xh6
W:Wa1,a2,b4,d2,d3,e2,e3,e4,f1,f3,f4,f5,g2,g3,h1:Ba8,b8,c5,c6,c7,d7,e6,e7,e8,f6,f7,f8,h3,h4,h5	f5-g6 f6xh6 d2-g5 h5xf5 f4xf6xd6xd8 e8xc8 e4-d5 c5xe5 f3-e4 h3xf3 e4xe6xe8xg8	5	sacrifice breakthrough line	f5-g6 f6xh6 e4-d5 c5xe5 d2-g5 h5xf5 f4xf6xd6xd8 e8xc8 f3-e4 h3xf3 e4xe6xe8xg8
W:Wa6,Ka8,g2:Bc7,h3,h4,Kh7	g2-g3 h3xf3 a6-b7 c7xa7 a8xa3xh3xh5xh8	4	sacrifice sweep king trap endgame
W:Wa1,b6,c1,c3,d2,d3,d4,e2,e3,h2,h3:Ba3,a6,a7,c5,c6,c7,d5,d6,d7,f8,h7	c3-e5 d5xf5 e2-c4 c5xc3 d3xb3 a3xc3 d4-d5 d6xd4 b6xd6xd8	6	sacrifice breakthrough line
B:Wb3,d4,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,c7,d7,f7,g4,h3,h4,h5,h6	h4-g3 h2xh4xf4 g3xg1xe1	2	sacrifice breakthrough
W:Wa3,a4,a5,c1,c2,d2,d3,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b6,c5,c7,c8,d7,e6,e7,f7,f8,g7,h6,h7,h8	a5-a6 a7xa5 a4xa6xc6xc4	2	sacrifice
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f1,f2,f3,h2,h3:Ba5,a6,a8,b5,b6,c5,c6,c7,d5,d6,e5,e6,f5,f6,g4,g6,h8	f3-f4 f5xf3 e3xg3xg5xg7 e5xe3 d3xf3 d5xd3 c3xe3 c5xc3 b3xd3 b5xb3 a3xc3 a5xa3 a2xa4	2	sacrifice
W:Wb2,d2,Kf2,g4,g5:Ba4,a5,a8,Ke4,h6	f2-b6 e4xh4 g5-g6 h6xf6 b6xh6xh1	5	sacrifice king trap endgame	f2-b6 e4xh4 g5-g6 h6xf6 b6xh6xh2	f2-b6 e4xh4 g5-g6 h6xf6 b6xh6xh3
W:Wa2,a3,c4,f3,h2,h3:BKa1,a8,f8,h7	a3-b4 a1xa3xg3 h3xf3	2	sacrifice trap endgame
B:Wa1,b2,c1,c2,c3,d1,d2,d3,e1,e4,f1,f2,f3,f4,g2,g4,h1,h2:Ba8,b7,b8,c5,c6,c7,d5,d6,d7,d8,e6,e7,e8,f6,f8,g7,g8,h8	e6-e5 e4xe6xg6 g7xg5xg3xe3 d3xf3 a8-e4 f4xd4 d5xd3xb3xb1	4	sacrifice breakthrough line	e6-e5 e4xe6xg6 g7xg5xg3xe3 d3xf3 b7-e4 f4xd4 d5xd3xb3xb1	e6-e5 e4xe6xg6 g7xg5xg3xe3 d3xf3 c6-e4 f4xd4 d5xd3xb3xb1
W:Wa1,b1,b2,c1,c2,c3,d1,d3,d4,f4,f5,g3,g4,h2,h3,h4,h5:Ba5,a6,b7,c5,c6,c7,d5,d6,d7,e5,e7,e8,f8,g6,h6,h7,h8	f5-e6 d6xf6 d4xd6xb6xb8	2	sacrifice breakthrough
W:Wa1,a2,b2,c1,c3,c4,d1,d3,d4,f7,g3,h2:Ba3,a4,b7,c5,c6,c7,d5,d6,e6,e8,g6,h6,h8	c3-b4 c5xc3xe3 f7-g8 a4xc4xe4 g8xg4xb4xb8xf8	5	sacrifice sweep breakthrough king
W:Wa2,a3,b2,c2,c3,d2,d3,e2,g3,h2:Bb5,b6,c6,c8,d6,e6,e7,f4,h6,h7	c2-e4 f4xd4 d3xd5xd7xf7	2	sacrifice line
B:Wa1,b5,d6,e4,h1,h4,h5:Ba7,a8,c7,Kf2,f6	f6-g5 h5xf5 f2xf6xb6xb4xf4	2	sacrifice sweep king
B:Wa1,a2,b3,c2,c3,d2,e2,e3,e4,f2,f3,f4,h1,h2:Ba4,a5,a6,c5,c8,d7,d8,e7,e8,f7,f8,h6,h7,h8	c5-c4 c3xc5 a4-a3 a2xa4 a5xa3xc3xc1	5	sacrifice breakthrough
W:Wa1,b1,b4,c1,c2,c3,d1,d2,d3,e2,e3,e4,f2,f3,g1,g3,h1,h3:Ba8,b7,b8,c5,c6,c7,c8,d6,d7,e5,e6,e7,e8,f6,g6,g7,g8,h8	e4-d5 d6xd4 d3xd5xf5xf7xh7	2	sacrifice sweep
W:Wa1,c3,e4,f3,f4,h1,h4,h5:Ba6,b2,b6,c5,d6,e6,f6,g6	c3-c4 c5xc3 f3-d5 d6xd4 e4xc4xc2xa2	4	sacrifice line
W:Wa1,d4,f3,f4,f5,h1:Ba6,Kd2,d6,g6	f4-e5 d2xd5 e5xc5	2	sacrifice trap endgame
W:Wa1,Kg1,g6:Ba8,b6,c3,Kh6	g1-c1 h6xc6 c1xc4xc8	2	sacrifice king trap endgame	g1-c1 h6xc6 c1xc4xc7
W:Wa1,a4,b1,b2,c2,c3,d3,e2,f1,f2,h3,h4:Ba6,a8,b8,c4,c5,d5,d6,e4,e7,f4,f7,h8	a4-b5 c5xa5 c3xc5xe5xe3	2	sacrifice
B:Wa1,a2,b6,d2,d3,e2,e3,e4,f4,f5,g3,g4,h1,h2:Ba8,b8,c7,c8,d5,f6,f7,g6,g7,h4,h5,h6,h7	f6-e5 e4xe6 d5-d4 d3xd5 h4-h3 h2xh4 h5xh3xf3xd3xd1	5	sacrifice sweep breakthrough
B:Wc1,e2,e3,e4,f3,f4,g2,h2,h3:Bb6,f5,f6,g5,g6,h5,h6,h7	h5-g4 f4xh4 f6-f4 e4xg4 g5xg3xg1	4	sacrifice breakthrough line
B:Wa3,a4,a5,b3,c2,c3,d3,d4,e2,e3,e4,f2,f3,f4,g2,h1,h2:Ba6,a7,c6,c8,d5,d6,d7,d8,e5,e6,e7,f6,f7,h5,h6,h7	h5-g4 f4xh4 d6-f4 d4xd6xb6 f4xd4xd2xb2xb4 a4xc4 a6xa4xa2	5	sacrifice sweep line
B:Wa3,a4,b2,b3,c3,d2,d3,d4,e1,e2,e3,g4,h1,h2,h3:Ba5,a6,c8,d5,d6,d7,e5,e6,e7,e8,f6,f7,f8,g7,g8	e5-e4 e3xe5xc5 d7-d5 c5xe5 e6xe4xc4xc2xa2 a3xa1 a5xa3xc3xe3	4	sacrifice sweep line	e5-e4 e3xe5xc5 g8-d5 c5xe5 e6xe4xc4xc2xa2 a3xa1 a5xa3xc3xe3	e5-e4 e3xe5xc5 f7-d5 c5xe5 e6xe4xc4xc2xa2 a3xa1 a5xa3xc3xe3
B:Wa2,a3,c1,c2,c3,c4,d1,d2,d3,d4,e2,e3,f3,f4,h2,h3,h4:Ba4,a5,a8,c5,c6,d5,d6,d7,e5,e6,e7,e8,f6,f7,f8,g7,g8	e5-e4 e3xe5 e6xe4xg4 h4xf4 a5-b4 a3xa5 b4-b3 c3xa3 c5xc3xe3xe1 d1xf1 d5xd3xd1xb1	5	sacrifice breakthrough
W:Wa3,a4,b2,d1,e1,e2,e3,e4,f1,f3,f4,h1,h2,h3:Ba8,b5,b6,c5,c7,d6,d7,e5,e6,e7,f5,f6,f7,g7,g8	e4-d5 d6xd4 e3-g5 f5xh5 f3-e4 e5xe3 e2xe4xc4xc6xc8	5	sacrifice sweep breakthrough line
B:Wa1,Kd2,h3,h4:Bd5,d6,e5,e6,f4,f5	f4-g3 h3xf3 f5-g4 h4xf4 e6-e4 f4xd4 d5xd3xd1	6	sacrifice breakthrough trap line endgame	f4-g3 h3xf3 f5-g4 h4xf4 e5-e4 f4xd4 d5xd3xd1
B:Wa2,d2,d3,e1,e2,e3,h1,h2,h3:Bc5,c6,c8,g4,g5,h4,h5,h6,h7	c5-d4 d3xd5 h5-f3 h3xh5xf5 f3xd3xd1xf1	4	sacrifice breakthrough line	c5-d4 d3xd5 c6-c5 d5xb5 h5-f3 h3xh5xf5 f3xd3xd1xf1
B:Wa3,a4,b4,c3,c5,e2,e3,f2,f3,f4,g4:Bb7,c8,d6,e6,f5,f6,Kh4	f5-e4 e3xe5xe7 f6-g5 g4xg6 h4xc4xc7xg7xg3xe3xb3xb6	5	sacrifice sweep king	f5-e4 e3xe5xe7 f6-g5 g4xg6 h4xc4xc7xg7xg3xe3xb3xb5
W:Wb3,c4,e6,h3,h4,Kh8:BKa7,a8,Ke1,e8,f8	h8-a1 e1xe7 b3-a4 a7xa3 a1xa7xg7	4	sacrifice king trap	h8-a1 e1xe7 b3-a4 a7xa3 a1xa7xh7	h8-a1 e1xe7 b3-a4 a7xa3 a1xa7xf7
B:Wa1,b4,d1,d3,e3,f4,g2,h3,h4,h5:Ba5,a7,a8,d5,e5,e6,e7,h6,h7,h8	d5-c4 b4xd4 e5-e4 e3xe5 e6xe4xg4 h4xf4 h6xh4xh2xf2	4	sacrifice
B:Wa2,a3,a4,a5,b4,c2,d2,e3,g4,h1,h4:Ba6,a7,a8,e6,f4,f5,f7,g8,h6,h8	f7-f6 g4xe4 e6-g4 h4xf4 f5xf3xd3xd1	4	sacrifice breakthrough line
B:Wa2,a3,a5,b4,b5,c2,c3,d3,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b6,b7,c6,c7,c8,d8,e5,f5,f6,f7,g6,g7,h6,h7	f5-f4 f3xf5xd5 b7-a6 b5xb7xd7 d8xd6xd4xd2xb2 a2xc2 a6xa4xa2	5	sacrifice sweep
B:Wa2,e2,Kf8,h7:Bg4,Kh1,h3	g4-f3 f8xf2 h3-g2 f2xh2 h1xh3xh8	4	sacrifice king trap endgame
W:Wc1,d1,d5,f4,g4,g5,h4,h5:Be6,f6,f7,Kg8,h6,h7	f4-e5 e6xe4 d5-e6 f6xd6 h4-f6 h6xh4xf4 f6xf8xh8xh6	7	sacrifice trap line
B:Wa3,h3,h4,Kh8:Ba8,Kh1,h5,h6	h5-g4 h4xf4 h1xh4xa4xa1	5	sacrifice king endgame	h5-g4 h4xf4 h1xh4xa4xa2
W:Wa3,a4,b3,b4,c3,c4,d3,d4,e1,e2,e3,f1,f2,f5,g5,h1:Ba5,a6,b5,b6,c5,c6,d5,d6,e5,e6,e7,f7,f8,h5,h7,h8	f5-f6 e6xg6xg4 d3-e4 d5xd3xf3 e4xe6xe8xg8 h8xf8 f2xf4xh4xh6xh8	5	sacrifice sweep breakthrough
B:Wa1,a4,b2,b3,b4,c1,c2,c4,d2,e1,e3,e4,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,f5,f6,g5,g6,g7,g8,h6,h8	e6-e5 e4xe6 d7-b5 b4xb6 c6xa6 e6xc6 c7xc5xc3xa3xa5	5	sacrifice sweep line	e6-e5 e4xe6 c6-b5 b4xb6 b7xb5 e6xc6 c7xc5xc3xa3xa5	e6-e5 e4xe6 c6-d5 e6xc6 c7xc5xc3xa3xa5
W:Wa3,a4,a5,b4,b5,c1,d1,d2,d3,e1,e2,e3,e4,f1,f2,f3,h1,h2:Ba7,a8,b6,b7,c5,c6,c7,c8,d5,e5,e6,e7,f6,f7,f8,h5,h6,h7	d3-c4 c5xc3 a3-c5 c6xc4 b4xd4xd6 b6xb4 a4xc4xc2 e6xc6 e4xe6xe8xg8	5	sacrifice breakthrough line
W:Wa1,b1,b4,b5,d2,d3,e2,e3,e4,f1,f2,f3,f4,g2,h1:Ba6,a7,a8,b7,c6,c7,d7,e7,e8,f5,f6,f7,g7,g8,h8	b4-c5 c6xc4 b5-c6 c7xc5 g2-d5 c5xe5 e4xe6xg6 g7xg5 f4xf6xf8xd8xd6	6	sacrifice sweep line	b4-c5 c6xc4 b5-c6 c7xc5 h1-d5 c5xe5 e4xe6xg6 g7xg5 f4xf6xf8xd8xd6
W:Wa2,a3,a4,a5,b3,c3,c4,d3,d4,e2,f1,f2,g1,h1,h2,h3:Ba8,b5,b7,c5,c6,c7,c8,d6,d7,d8,e6,e7,f6,f8,h5,h6	d4-e5 e6xe4 a5-b6 c6xa6 c4xc6xe6xe8xg8	5	sacrifice sweep breakthrough
B:Wa1,b4,d2,d4,e2,e3,e4,f2,f3,h1,h2,h3:Ba6,a7,e5,f5,f6,g4,g5,g6,h4,h5,h6	f6-f4 e4xe6 g6-e4 e3xe5 f5xd5xd3xd1 f3xf5 g5xe5xe7	4	sacrifice breakthrough line	f6-f4 e4xe6 a6-b5 b4xb6 g6-e4 e3xe5 f5xd5xd3xd1 f3xf5 g5xe5xe7
W:WKa1,a2,f3,h2,h3,h4:Ba4,a5,c2,c5,e5,f5,f6,g5,g6,h6	f3-f4 f5xf3 h4-h5 h6xh4 h3xh5xf5xd5xb5	4	sacrifice sweep
B:Wa1,c3,c4,d1,d2,d3,d4,e3,e4,f1,f2,f3,f4,g2,g4,h1:Ba6,a7,a8,c5,c6,c7,d5,d6,d7,e6,e7,e8,f6,h5,h6,h7	c6-b5 c4xc6xc8 e7-e5 c8xf8xf5 e5xg5xg3xg1xe1xc1	8	sacrifice sweep breakthrough trap line
B:WKb8,Kc8,f2,g3,h1:BKa8,e5,e6,f5,f6,h5	e6-g4 g3xg5 e5-d4 g5xe5 d4-c3 c8xc1 a8xe8xe1xa1	7	sacrifice king trap line	e6-g4 g3xg5 e5-d4 g5xe5 d4-c3 c8xc1 a8xe8xe1xb1
B:Wa1,b1,b2,c1,c2,c3,c4,d1,d4,e3,f1,f3,f4,g2,g3,g4,h3,h4:Ba8,b5,b7,b8,c6,c7,c8,d6,d8,e5,e6,f6,g6,g7,g8,h5,h6,h7	f6-f5 f4xf6 d6-f4 f6xd6xb6xb4 f4xf2xh2 h3xh1 h5xh3xf3xd3xb3xb5	5	sacrifice sweep line
W:Wa1,a2,b2,b3,b4,c1,c3,d1,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d5,d7,d8,e5,e7,e8,f5,f6,f7,g7,g8,h8	d3-d4 d5xd3 f3-e4 d3xf3 e4xe6xg6 g7xg5 f2xf4xf6xf8	5	sacrifice breakthrough
B:Wa3,a5,a6,b2,b3,c3,c4,d1,d3,e1,e2,e3,f1,f2,f3,h1,h4:Ba7,a8,c6,c7,c8,d5,d6,d7,d8,e4,e5,e6,e7,e8,f4,f5,h6	d5-d4 d3xd5 d6xd4xb4 b3xb5 f5-d3 f3xf5xd5 d3xb3xb1 e3xe5 b1xb8	5	sacrifice breakthrough king line	d5-d4 d3xd5 d6xd4xb4 b3xb5 f5-d3 f3xf5xd5 d3xb3xb1 e3xe5 b1xb6	d5-d4 d3xd5 d6xd4xb4 b3xb5 f5-d3 f3xf5xd5 d3xb3xb1 e3xe5 b1xb7
W:Wa1,a3,c2,c3,d2,d3,e1,e2,e3,e4,f1,f2,f3,f4,g1,g2,g4,h1:Ba8,b8,c5,c6,c7,c8,d5,d6,d7,d8,e5,e6,e7,e8,f7,g7,g8,h7	g4-f5 e5xg5 e1-e5 d5xf5 f4xf6xf8xh8xh6	5	sacrifice sweep line	g4-f5 e5xg5 e2-e5 d5xf5 f4xf6xf8xh8xh6	g4-f5 e5xg5 e3-e5 d5xf5 f4xf6xf8xh8xh6
B:Wa3,a4,Kd4,e5:Ba8,b5,c8,Kg6	b5-c4 d4xb4 c8-b7 b4xb8 a8xc8	5	sacrifice trap endgame
B:WKa4,a5,g4,h2:BKb8,h5,h6,h8	h6-g5 g4xg6 h5-g4 a4xh4 h8-g7 g6xg8 b8xh8xh3xh1	6	sacrifice king trap endgame
W:Wa1,a5,Kh1:BKb2,c7,e2	a5-b6 b2xb7 a1-b2 b7xb1 h1xa1	4	sacrifice king trap endgame
B:Wa1,b5,c1,c2,d1,e1,e2,e3,e4,f1,f3,f4,h1,h2,h3:Ba4,a8,b8,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g6,h8	f6-f5 f4xf6xh6 e7-c5 b5xd5 d6xd4xf4xf2xd2xb2	5	sacrifice sweep line	f6-f5 f4xf6xh6 f8-c5 b5xd5 d6xd4xf4xf2xd2xb2
W:Wa1,b1,b2,c1,c2,c3,d2,d3,d4,e1,e2,e3,e4,f1,f2,f3,h2,h3:Ba6,a8,b5,b8,c7,d6,d7,d8,e5,e6,e8,f5,f6,f7,f8,g6,g8,h8	f2-c5 b5xd5 e3-c5 e5xe3xg3 c5xe5xe7xg7xg5xe5	5	sacrifice sweep line
W:Wa1,a4,b3,c1,c2,c3,d2,d3,d4,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,d5,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	c3-e5 e6xe4xc4 g1-d4 c4xe4 e3xe5xc5xc7xa7xa5	5	sacrifice sweep line	c3-e5 e6xe4xc4 d2-d4 c4xe4 e3xe5xc5xc7xa7xa5	c3-e5 e6xe4xc4 f2-d4 c4xe4 e3xe5xc5xc7xa7xa5
B:Wa1,b1,b2,Kf2,h4,h5:Ba3,a4,a5,Kh1,h7	a4-b3 b2xb4 a3-a2 a1xa3 h1xa1xa4xf4xf1	4	sacrifice sweep king trap
B:Wa1,c1,c2,d3,d4,d5,e4,e5,f3,g2,g3,h2:Ba7,a8,b7,c6,c7,d6,d7,f5,f8,g7,h4,h7	c6-b5 e5xg5 h4-h3 h2xh4 b5-c4 d4xb4 d6xd4xf4xf2xh2	5	sacrifice sweep	c6-b5 e5xg5 b5-c4 d4xb4 d6xd4xd2xb2
W:Wa2,a4,h7,Kh8:BKa6,a8,Kc1,d5	h8-a1 a6xa3 a1xd1xd6	2	sacrifice king trap endgame	h8-a1 a6xa3 a1xd1xd7	h8-a1 a6xa3 a1xd1xd8
W:Wa4,a5,c3,c4,d4,f1,h1,h2,h3:Ba8,b4,c6,d6,d7,d8,e5,e7,h6,h8	a5-b6 c6xa6 c4-d5 e5xc5 a4xc4xc6xe6xe8xc8	5	sacrifice sweep breakthrough
W:Wa1,b1,c1,c2,d2,e2,f2,f3,h1,h7:Ba6,a7,b5,c6,c7,d8,e5,e6,e7,e8,f6,h4,h5	e2-g4 h4xf4 f3xf5xf7xd7xb7	3	sacrifice sweep line
B:Wa1,b2,b3,c1,c2,c3,c4,d1,d2,e1,e3,e4,f3,f4,g2,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f7,g5,g7,h5,h6,h7	c8-f5 f4xf6xf8 h6-h4 f8xc8 h4xh2xf2xf4xd4xb4 b3xb5 b8xd8	5	sacrifice sweep trap line	c8-f5 f4xf6xf8 g5-h4 f8xc8 h4xh2xf2xf4xd4xb4 b3xb5 b8xd8	c8-f5 f4xf6xf8 h7-h4 f8xc8 h4xh2xf2xf4xd4xb4 b3xb5 b8xd8
W:Wa1,a2,a3,a4,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b5,b6,b7,c6,c7,c8,d6,e5,e6,e7,f6,f8,g6,g7,h5,h8	b3-b4 b5xb3 a4-b5 b6xb4 c3-c4 b4xd4 d3xd5xd7xf7xf5xd5	5	sacrifice sweep
B:WKc1,d3,e4,g4,h3,h4:Ba8,h5,h6,h7,Kh8	h6-g5 g4xg6 h8-c3 h4xh6xh8 c3xe3xe6xh6xh1xa1	4	sacrifice sweep king trap	h6-g5 g4xg6 h8-c3 h4xh6xh8 c3xe3xe6xh6xh1xb1	h6-g5 g4xg6 h8-a1 h4xh6xh8 a1xh1xh6xe6xe3xa3	h6-g5 g4xg6 h8-a1 h4xh6xh8 a1xh1xh6xe6xe3xc3	h6-g5 g4xg6 h8-a1 h4xh6xh8 a1xh1xh6xe6xe3xb3
W:WKa1,b1,b3,c1,d3,f3,g2,g3,g4,h1,h2,h3:Bc6,c7,d5,d6,d8,Ke1,e5,e7,e8,f6,f7,f8,g5,g6	d3-d4 d5xd3 b1-c2 e1xb1xb4xh4 h3xh5xf5xd5xd7xb7	5	sacrifice sweep trap	d3-d4 d5xd3 b1-a2 e1xb1xb4xh4 h3xh5xf5xd5xd7xb7	d3-d4 d5xd3 b1-b2 e1xb1 a1xd1xd5xf5xh5
W:Wa3,a4,b3,c6,d2,d3,e2,e3,e4,f3,f4,g4,h2,h3:Ba5,a6,a8,c4,d5,d7,d8,e5,e6,e8,f5,f6,g7,h5,h6	c6-c7 d7xb7 a3-b4 a5xa3xc3 b4xd4xd6 e6xc6 e4xe6xg6xg8	4	sacrifice breakthrough
W:Wa1,a3,a4,b2,b3,b4,c4,e2,e3,f1,f2,f3,f4,g1,g4,h1:Ba8,b7,b8,c6,c8,d5,d6,d8,e5,e6,e7,f5,f6,h4,h5,h6	f4-g5 h4xf4 e3-e4 e5xe3xg3 g5xe5xc5xc7xa7 a8xa6 b3-d5 d6xd4 c4xe4xg4xg2	5	sacrifice sweep line
W:Wa1,a3,b1,b3,c1,c3,Kh1:Ba5,a6,a7,d3,d5,d6,e3,e6,g2	a3-a4 a5xa3 c3-b4 a3xc3 c1-d2 d3xd1 h1xc1xc5xe5xe2xh2	6	sacrifice sweep king trap	a3-a4 a5xa3 c3-b4 a3xc3 b4-a5 a6xa4 c1-d2 d3xd1 h1xc1xc5xe5xe2xh2	a3-a4 a5xa3 b3-c4 d3xb3 a1-a2 a3xa1 b1-c2 a1xd1 h1xb1xb5xe5xe2xh2	a3-a4 a5xa3 a1-a2 a3xa1 b3-c4 d3xb3 b1-c2 a1xd1 h1xb1xb5xe5xe2xh2
B:Wa1,a5,b1,b2,c1,c2,c3,d2,d3,e1,e2,e3,f2,f3,g1,g2,h2,h4:Ba8,b8,c6,c7,c8,d4,d5,d6,d7,d8,e5,e6,e8,f7,f8,g6,g7,g8	d5-e4 d3xd5xf5 g6-h5 e3xe5xe7 h5xh3xh1xf1xd1xd3xb3 b2xb4 e8xe6	5	sacrifice sweep
W:Wa1,b1,b3,c1,c2,d2,d3,e1,e2,e5,f2,g2,h1,h2:Ba8,b7,b8,c7,d6,d7,d8,e6,e7,f7,f8,g5,g7,h7	e1-g3 e6xe4 e2-e3 e4xe2 g2-g4 e2xg2 g4xg6xg8xe8xe6xc6xc8xe8	5	sacrifice sweep breakthrough line
W:Wa2,a3,a4,b4,c2,c3,d2,d3,e1,e2,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b7,c5,d5,d6,d7,e5,e7,f5,f6,f7,g4,h8	e1-g3 g4xg2 e2-c4 g2xe2 c4xc6xe6xe8	5	sacrifice breakthrough line
B:Wa3,a4,d4,Kf8,h1,h2,h4,h6:BKa1,a8,b5,b6,c5,c6,g7	c6-d5 d4xd6 c5-b4 a4xc4 a1xa4xd4xd8xh8xh5xh3	5	sacrifice sweep king trap
B:Wa1,a4,b2,c5,d4,e3,e4,f3,f4,g4,g5,h2,h3,h4,h5:Ba6,b6,d8,e5,e6,e7,e8,f5,f6,f7,f8,g6,g8,h8	g8-h7 g5xg7 d8-g5 g4xg6 f6xh6 f4xf6xd6 b6-a5 e4xe6 e7xe5 g7xe7 e8xe6xc6xc4xe4xe2	5	sacrifice sweep line	g8-h7 g5xg7 f6-g5 f4xf6xd6 g5xg3 e4xe6 e7xe5 g7xe7 e8xe6xc6xc4xe4xe2
B:Wa1,a2,b2,c2,c3,d1,d2,d3,e2,e3,f2,f4,h2,h3:Ba8,b6,b7,c8,d8,e6,f6,f7,g6,g7,g8,h5,h6	h5-h4 h3xh5xh7 f7-f5 h7xf7 f5xf3xf1 f7xf5 f1xb1xb5xh5xh1	4	sacrifice sweep breakthrough king line
B:Wa4,a5,d3,d4,e3,e4,e5,f3,f4,g2,h1:Bb5,c5,d5,d6,f5,f6,f8,g4,g5,h3,h4	b5-c4 d4xb4 h4-h2 f4xh4 h2xf2xf4xd4xd2	5	sacrifice sweep line
B:Wa6,d4,h1,Kh6:Bf5,Kg1,h3,h4	h4-h2 h1xf1 h2-h1 h6xh2 h1xh4xa4xa8	4	sacrifice breakthrough king trap line endgame	h4-h2 h1xf1 h2-h1 h6xh2 h1xh4xa4xa7	h4-h2 h1xf1 f5-e4 d4xf4 h2-h1 h6xh2 h1xh4xa4xa8	h4-h2 h1xf1 f5-e4 d4xf4 h2-h1 h6xh2 h1xh4xa4xa7
W:Wa3,a4,c1,c3,d1,d2,e2,e3,f1,f2,f3,g4,h1,h3,h4:Bb5,b7,c7,d6,e4,e5,e6,e7,f5,f6,f7,g7,h5,h6,h7	c3-d4 e4xc4 f3-f4 f5xf3xd3 d2xd4xb4xb6xb8	5	sacrifice sweep breakthrough
B:Wa2,b2,b4,c2,c3,c4,d3,f3,f4,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,e5,g5,h4,h5,h6	e5-e4 f4xd4 d6-d5 d4xd6xb6 b7xb5xb3xb1	5	sacrifice breakthrough	e5-e4 f4xd4 g5-f4 f3xf5 d6-d5 d4xd6xb6 b7xb5xb3xb1
B:WKa1,b3,b4,c4,g2,h1,h2:Ba5,a6,a7,c6,c7,d5,d6,e6,f6	d5-d4 c4xe4 a5-a4 a1xa5 a6xa4xc4	4	sacrifice trap
W:Wa1,b1,c3,d1,d2,d3,e2,e3,e4,f2,f3,f4,h3,h4,h5:Ba6,b4,c5,c6,d5,d6,d7,e6,f6,f7,f8,g6,g7,g8,h8	d2-g5 g6xg4 d3-c4 b4xd4 e4xc4 g4xe4 e3xe5xe7xc7 c6xc8 c4xc6xe6xg6 g7xg5 h5xf5	6	sacrifice line
B:Wa1,b1,b2,c2,c3,d1,d2,d3,d4,e1,e2,e3,f3,f4,g4,h1,h3,h4:Bb5,b7,b8,c6,c7,c8,d6,d7,e5,e6,e7,e8,f6,f7,f8,h5,h7,h8	h7-g6 h4xh6 e5-e4 e3xe5 e6xe4xc4 c3xc5xa5 f6-g5 h6xf6 g5xg3xe3xc3xc1	6	sacrifice sweep breakthrough
W:Wa1,a2,a3,b2,d1,d3,e3,e4,f3,f4,g3,h1,h3,h4:Ba4,a5,b6,b7,c6,d5,d6,d7,e5,e6,e7,f6,f7,f8,h8	a3-b4 a4xc4 d3-d4 d5xd3 e3xc3xc5xc7xa7 e5xe3 f3xd3	5	sacrifice sweep
W:Wa1,b1,b2,b3,c2,c3,d1,d2,d3,e1,e2,e3,f3,g2,g3,h1,h2,h3:Ba8,b5,b7,b8,c5,c7,c8,d5,d6,d7,d8,e7,f5,f6,f8,g7,h7,h8	f3-f4 f5xf3 d3-c4 f3xd3 c4xc6xe6xe8xg8xg6xe6	5	sacrifice sweep	f3-f4 f5xf3 d2-f4 f3xf5 h2-f4 f5xf3 d3-c4 f3xd3 c4xc6xe6xe8xg8xg6xe6
B:Wa4,c5,c6,d5,g3,g4,h2,h3,h4:Bb7,g6,h5,h6,Kh8	h6-g5 h4xh6xf6 g5-h4 h3xh5 h8xh4xd4xd6xa6xa3xh3xh1	4	sacrifice sweep king
B:Wa1,a2,a3,b2,b3,c3,c4,d2,d3,e3,e4,f1,f2,f3,g1,g2,g3,h1:Ba6,a8,b7,b8,c5,c6,c7,d7,d8,e5,e6,e7,e8,f5,f6,f7,h7,h8	f5-g4 g3xg5 c5-d4 d3xd5xf5 f6xf4xd4xb4 b3xb5 d7-f5 g5xe5 e6xe4xe2xc2xc4	5	sacrifice sweep line
W:Wa3,d2,d3,Kg2:Bc4,Kc5,h7,h8	d3-d4 c4xe4 d2-e3 e4xe2 g2xc2xc6	4	sacrifice king trap endgame	d3-d4 c4xe4 d2-e3 e4xe2 g2xc2xc8	d3-d4 c4xe4 d2-e3 e4xe2 g2xc2xc7
W:Wa1,a2,c2,d1,e3,e4,g4,h1,h4,h5,h6:Ba4,a5,a6,d6,d7,e6,f6,f7,f8,g6,g7,h8	e4-d5 d6xd4 g4-f5 f6xf4 h6xf6xd6xd8	4	sacrifice breakthrough
W:Wa1,a4,b5,Kd8,e3,g3,h1:Ba7,a8,Kc1,f7,g6,g7,h4,h8	g3-g4 h4xf4 e3-e4 f4xd4 d8xd1xb1	4	sacrifice king trap
B:Wa2,a3,a4,b2,c1,c2,d1,e3,e4,f4,g4,h3,h4,h5:Ba5,a6,a7,b5,b6,c5,c6,d5,e5,e6,g7,h6,h7,h8	e6-c4 e4xe6 d5-e4 f4xd4xb4 b5xb3xb1 c1xa1 a5-b4 a4xc4 c5xc3xc1xe1	5	sacrifice breakthrough line
B:Wb5,Kc5,e3,f3,h2,h3:Ba6,f8,g5,h5,Kh8	g5-f4 f3xf5 h5-h4 h3xh5 h8xh3xc3xc6	5	sacrifice king trap	g5-f4 f3xf5 h5-h4 h3xh5 h8xh3xc3xc8	g5-f4 f3xf5 h5-h4 h3xh5 h8xh3xc3xc7
B:Wa2,a3,a4,c3,Kc4,d2,e2,e3,e4,f3,f4,h3,h4:Ba5,a6,b5,e5,e6,f5,f6,f8,g4,g6,g8,h8	g6-h5 h4xh6 b5-b4 f4xh4 b4xd4xf4xf2	5	sacrifice trap	g6-h5 h4xh6 a5-b4 f4xh4 b4xd4xf4xf2	g6-h5 h4xh6 e5-d4 f4xh4 d4xf4xf2 e2xg2 e6-g4 h4xf4 f5xf3xd3xb3 a3xc3 a5xa3xa1
W:Wa1,b2,c1,c2,d2,d3,e1,f1,f4:Ba8,b8,c5,c7,d5,d6,d8,f7,g5	f4-f5 g5xe5 d3-e4 e5xe3 d2-d3 e3xc3 c2xc4xc6xc8xe8	6	sacrifice sweep breakthrough
B:Wa1,Kb8,Kh6:Ba3,b7,Kh1,h2	a3-a2 a1xa3 h2-g1 b8xb2 h1xh8	5	sacrifice breakthrough king trap endgame	a3-a2 a1xa3 h2-g1 b8xb2 h1xh7
B:Wa3,a4,a5,b2,b3,c2,c5,d3,e1,f1,f2,f3,f4,g1,g2,h1:Ba8,b5,b6,b8,c8,d5,d7,e5,e6,e7,f6,f7,f8,g7,h7,h8	b6-b4 a4xc4 g7-d4 c4xe4 e5xe3xc3xc1 c5xe5 e6xe4xg4 a5xc5 c1xc7	5	sacrifice breakthrough king line	b6-b4 a4xc4 g7-d4 c4xe4 e5xe3xc3xc1 c5xe5 e6xe4xg4 a5xc5 c1xc6	b6-b4 a4xc4 f6-d4 c4xe4 e5xe3xc3xc1 c5xe5 e6xe4xg4 a5xc5 c1xc7	b6-b4 a4xc4 f6-d4 c4xe4 e5xe3xc3xc1 c5xe5 e6xe4xg4 a5xc5 c1xc6	b6-b4 a4xc4 h8-d4 c4xe4 e5xe3xc3xc1 c5xe5 e6xe4xg4 a5xc5 c1xc6	b6-b4 a4xc4 h8-d4 c4xe4 e5xe3xc3xc1 c5xe5 e6xe4xg4 a5xc5 c1xc7
W:Wa1,b3,d2,e2,e3,f1,f3,g6,h1,h2,h5:Ba6,b6,c5,c6,d5,d6,e7,f5,g7,g8,h8	e3-d4 d5xd3xd1 h5-f7 g7xg5 f7xd7xd5xb5xb7 d1xg1 h1xf1	6	sacrifice sweep trap line
B:Wa3,a4,b2,c1,d1,e4,Kf8,h2:Ba7,a8,b5,Kf1,g4,h8	b5-b4 a4xc4 g4-f3 f8xf2 f1xf4xd4xa4xa2xe2	5	sacrifice sweep king trap	b5-b4 a4xc4 g4-f3 f8xf2 f1xf4xd4xa4xa2xc2
B:Wa2,a3,a4,a5,b4,b5,c3,c4,f1,f3,g1,g2,g3,h1:Ba6,a7,a8,c6,c8,d6,d7,e5,e6,e7,f8,h4,h5,h6	e5-d4 c4xe4 c6-c5 b5xd5 d6xd4xf4xf2xh2 h1xh3 h4xh2	5	sacrifice sweep	e5-d4 c4xe4 e7-c5 b5xd5 d6xd4xf4xf2xh2 h1xh3 h4xh2	e5-d4 c4xe4 f8-c5 b5xd5 d6xd4xf4xf2xh2 h1xh3 h4xh2
W:Wa1,a3,b3,c4,e2,e3,f2,h1,h2,h3,h4:Ba8,b8,c6,d6,d7,e6,f4,f7,h6,h7,h8	c4-c5 c6xc4 f2-d4 c4xe4 e3xe5xe7xc7	4	sacrifice line
W:Wa4,a5,a6,b5,e4,h1,h2,h3,h4:Ba8,Kb1,b8,c6,d7,e7,h6,h7,h8	b5-b6 b1xb7 a6-a7 a8xa6 a5xa7xc7xc5	5	sacrifice trap
B:Wa1,b1,c2,c3,c4,d2,d3,d4,e2,e3,e4,f1,f2,f4,g2,g3,g4,h2:Ba8,b7,b8,c8,d5,d6,d7,e5,e6,e7,f6,f7,f8,g5,g6,g7,h5	d6-c5 d4xd6xd8 c8xe8 c4xc6 e6-f5 e4xe6 f5xf3xh3xh1	5	sacrifice breakthrough trap	d6-c5 d4xd6xd8 c8xe8 c4xc6 b8-b6 c6xa6 e6-f5 e4xe6 f5xf3xh3xh1	d6-c5 d4xd6xd8 c8xe8 c4xc6 b8-b6 c6xa6 b7-b6 a6xc6 e6-f5 e4xe6 f5xf3xh3xh1 g4-f5 f6xd6xb6	d6-c5 d4xd6xd8 c8xe8 c4xc6 b7-b6 c6xa6 e6-f5 e4xe6 f5xf3xh3xh1
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e3,f2,f3,g2,g3,g4,h1,h2,h3:Ba8,b5,b7,b8,c7,c8,d5,d7,d8,e5,e6,e7,f6,f7,g7,g8,h6,h7	e3-e4 e5xe3 f3-h5 h6xh4xf4 d3xf3xf5 f6xf4 a3-b4 b5xb3xd3 d2xd4xd6xf6xf8xh8xh6	5	sacrifice sweep line	e3-e4 e5xe3 f3-h5 h6xh4xf4 d3xf3xf5 f6xf4 h3-g4 f4xh4 a3-b4 b5xb3xd3 d2xd4xd6xf6xf8xh8xh6
W:Wa1,b2,b3,b4,c2,c3,c4,c5,e2,f3,f4,h1:Ba4,a5,a6,a7,b6,d7,e7,e8,f5,f6,f7,h4,h7,h8	c5-c6 b6xd6 b3-b5 a5xc5 c4xc6xe6xg6 a4xc4 f4xf6xf8xd8xd6	4	sacrifice sweep line
B:Wa4,a5,b4,c3,c4,d2,d3,d4,e2,e3,g1,g2,h1,h2:Ba6,a7,a8,c8,d5,d6,d8,e5,e6,f5,f6,g5,g6,g7	g6-e4 d4xf4 f5xf3 e3xg3 g7-d4 c4xe4 e5xe3xe1	5	sacrifice breakthrough line	g6-e4 d4xf4 f5xf3 e3xg3 f6-d4 c4xe4 e5xe3xe1	g6-e4 d4xf4 f5xf3 e3xg3 d6-d4 c4xe4 e5xe3xe1
B:Wa1,Kb8,c3,f4,g4,g5,h5:Bb4,d4,d5,Ke1,e5,e6,g7	e1-e4 b8xb1 g7-g6 g5xg7 e6-f5 f4xf6 e4xh4xh7xf7xf3xa3	5	sacrifice sweep king
W:Wa1,b2,c4,d2,d3,d4,e1,e2,e3,e4,f1,f3,g3:Ba8,b8,c6,c7,d6,d7,e5,e6,f7,Kh1,h5,h8	e4-f5 e5xg5 g3-g4 g5xg3 f3xh3 h1xh4 d2-f4 h4xe4 e3xe5xe7xg7	5	sacrifice trap line
B:Wa4,a5,c3,c4,e2,e3,f1,g2,h2,h3:Ba8,b7,b8,c7,d5,d8,e5,e6,f4,h6	f4-f3 e3xg3 d5-d4 c4xe4 e5xe3xe1xg1	4	sacrifice breakthrough
W:Wa2,a3,a4,b2,b3,b4,c2,c3,d3,e1,e2,e3,e4,f2,f3,h2,h3,h4:Ba5,a6,a7,b5,b6,b7,c6,c7,d6,d7,e5,e6,f5,f7,f8,g5,g8,h8	e4-d5 d6xd4xd2 f2-f4 d2xf2 f4xf6xd6xd8	6	sacrifice breakthrough line	e4-d5 d6xd4xd2 b4-c5 b5xd5 f2-f4 d2xf2 f4xf6xd6xd8 f2xf4 d8xd4xg4xg7xe7xe4
W:Wa1,Ke2,Kf8,g3:Ba3,b3,b5,d6,Kh1,h6	a1-b2 b3xb1 e2-e6 d6xf6 f8xf1xa1xa5xh5xh8	5	sacrifice sweep king trap endgame
B:Wa1,b1,b2,b4,c2,c3,d1,d2,d3,e3,e4,f3,f5,g2,g3,h3,h4:Ba7,a8,b7,c6,c7,c8,d5,d6,d7,e6,e7,f8,g6,h5,h6,h7,h8	d7-d4 e4xc4 d5-d4 d3xd5xd7xf7 f8xf6xf4xf2xh2 h3xh1 h5xh3xf3xd3xb3xb5	5	sacrifice sweep line
B:Wa1,b1,c1,c3,c4,d1,d2,d3,d4,e3,e4,f3,f4,h2,h3:Ba7,a8,b7,b8,d6,e5,e6,e7,f5,f6,f7,g5,g6,h4,h5	d6-c5 c4xc6 h5-g4 h3xh5 f5-h3 h5xf5xd5 h3xh1 f4xh4 h1xh5xc5xc2xf2xf5	6	sacrifice sweep breakthrough king line	d6-c5 c4xc6 a7-b6 c6xa6 h5-g4 h3xh5 f5-h3 h5xf5xd5 h3xh1 f4xh4 h1xh5xc5xc2xf2xf5
W:Wb1,b2,c1,c2,c3,d1,d2,d3,d4,e1,e3,e4,f1,f2,f3,g1,h2,h3:Ba7,a8,b5,b7,c6,c7,d6,d7,d8,e6,e7,f5,f6,f7,g7,g8,h6,h8	e3-e5 f5xd5 d3-f5 d5xd3xb3 b2xb4xb6xb8 f6xf4xd4 b8xf8xf4xc4	5	sacrifice breakthrough king line
B:Wa1,b3,c1,c2,d2,d4,d5,f3,g3,g4,h2,h3,h4:Ba8,b5,b7,b8,c7,d6,d7,e6,e7,f5,f6,h5,h6	f6-f4 g4xe4 b5-c4 d4xb4 d6xd4xf4xf2	4	sacrifice line
W:Wa1,b5,c6,Kc8,d1,e1,f1:BKa4,a8,b7,e6,f6,Kh1	b5-b6 b7xb5 e1-f2 h1xe1xc1xc7 c8xc5xa5xa3	4	sacrifice king trap	b5-b6 b7xb5 e1-f2 h1xe1xc1xc7 c8xc5xa5xa2	b5-b6 b7xb5 e1-e2 h1xe1xc1xc7 c8xc5xa5xa2	b5-b6 b7xb5 e1-e2 h1xe1xc1xc7 c8xc5xa5xa3	b5-b6 b7xb5 e1-d2 h1xe1xc1xc7 c8xc5xa5xa3	b5-b6 b7xb5 e1-d2 h1xe1xc1xc7 c8xc5xa5xa2
W:Wa3,a4,c3,c4,d3,d4,e3,e7,h1,h2:Ba6,a7,b4,b6,c6,c7,Kf1,g6,h7,h8	d4-c5 b4xd4xd2 e7-d8 c6xc4xc2 d8xd1xg1xg7xb7xb1	5	sacrifice sweep breakthrough king trap
W:Wa1,a3,a4,c4,d1,e1,e2,h2:Ba5,a6,c6,c7,e4,f5,h4,h6	c4-c5 c6xc4 a3-b4 a5xa3 b4xd4xf4xf6	4	sacrifice
W:Wa2,b1,b2,b3,c1,c2,c3,d2,d3,e3,f2,f3,f4,g2,g3,g4,h1,h5:Ba8,b5,b6,b7,b8,c6,d5,d6,d7,e5,e6,e7,f5,f6,f8,g6,g7,h8	e3-e4 e5xe3 f4-e5 e6xe4 g4-g5 g6xg4 g3xg5xe5xc5xc7xa7 e3xg3xg1 h1xf1 a8xa6 d2-d4 e4xc4 c3xc5xa5xa7	5	sacrifice sweep trap line	e3-e4 e5xe3 f4-e5 e6xe4 g4-g5 g6xg4 g3xg5xe5xc5xc7xa7 e3xg3xg1 h1xf1 a8xa6 d3-d4 e4xc4 c3xc5xa5xa7	e3-e4 e5xe3 f4-e5 e6xe4 g4-g5 g6xg4 g3xg5xe5xc5xc7xa7 e3xg3xg1 h1xf1 a8xa6 b2-d4 e4xc4 c3xc5xa5xa7
W:Wa1,a2,a3,b2,c2,c3,c4,d2,d3,d4,e3,e4,g4,h3,h4,h5:Ba8,b5,b8,c5,c6,d5,d6,e5,e6,e7,e8,f4,f8,h6,h7,h8	h5-g6 h6xf6 e4-f5 e5xg5xg3 h3xf3xf5xf7xd7 d6xd8 d4xd6xb6xb4	5	sacrifice sweep	h5-g6 h6xf6 c2-f5 e5xg5xg3 h3xf3xf5xf7xd7 d6xd8 d4xd6xb6xb4
B:Wa1,Ke6,g3,g4,h3,h4:Be3,Kf8,h5,h6,h7	h7-g6 e6xe2 h6-g5 h4xh6xf6 f8xf4xh4xh2xb2	4	sacrifice sweep king trap	h7-g6 e6xe2 h6-g5 h4xh6xf6 f8xf4xh4xh2xc2	h7-g6 e6xe2 h6-g5 h4xh6xf6 f8xf4xh4xh2xd2
B:WKc2,c3,f5,g3,h3,h4:Be3,g6,Kh1,h5,h6	h5-g4 g3xg5xg7 h6-h5 h4xh6 h1xh4xh7xf7xf2xa2	5	sacrifice sweep king trap	h5-g4 g3xg5xg7 h6-h5 h4xh6 h1xh4xh7xf7xf2xb2
W:Wa1,a3,a4,b2,b3,b4,c2,c3,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b8,c6,c7,c8,d5,d6,d7,d8,e5,e7,f5,f6,f7,g7,h5,h6,h7	d3-d4 d5xd3 f3-e4 d3xf3 e4xe6xg6xg8	5	sacrifice breakthrough
W:Wa1,a2,a3,b2,b3,c4,d2,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba4,a5,a8,b5,b6,b7,b8,c6,d6,e6,e7,e8,f5,f7,f8,g6,g7,h8	f2-c5 b5xd5 d4-e5 e6xe4 e3xe5xc5xc7xa7	5	sacrifice sweep line
B:Wa1,b2,b4,c2,c3,c4,d3,d4,e1,e2,e3,e4,f1,f3,g1,g2,g3,h1:Ba7,b7,b8,c5,c6,c7,c8,d6,d7,d8,e5,e6,e7,e8,f6,f7,g7,g8	d6-d5 d4xd6xb6 b7xb5xb3xb1 a1xc1 c5-d4 d3xd5xf5 f6xf4xf2xd2xb2	5	sacrifice sweep breakthrough	d6-d5 d4xd6xb6 b7xb5xb3xb1 a1xc1 c5-b4 c4xa4 g7-d4 d3xd5xf5 f6xf4xf2xd2xb2
W:Wa1,a2,a3,c2,c3,d1,d3,d4,e3,f3,h4,h5:Ba4,a5,b3,b5,b6,b7,c5,c6,f5,f8,h7,h8	d4-d5 c5xe5 c3-b4 a4xc4 a3xc3xc5xc7xa7	5	sacrifice sweep	d4-d5 c5xe5 a3-b4 a4xc4 c3xc5xc7xa7
B:Wa1,a3,b1,b2,b3,c3,d1,d4,e1,e2,f1,f2,f3,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,g5,g7,g8,h8	g5-g4 g3xg5 c8-f5 g5xe5 e6xe4xc4xc2xa2xa4	5	sacrifice sweep line	g5-g4 g3xg5 d7-f5 g5xe5 e6xe4xc4xc2xa2xa4
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e3,f3,f4,g2,g3,h1,h2,h3,h4:Ba8,b6,b7,b8,c5,c6,c7,d5,d7,e5,e6,e8,f6,g6,g7,h6,h7,h8	e3-e4 e5xe3 c3-d4 e3xc3 d4xd6xd8xf8	5	sacrifice breakthrough
B:Wa1,Kb2,h4:BKa8,b4,g5	g5-g4 h4xf4 a8-b8 b2xb5 b8xb4xg4	7	sacrifice king trap endgame	g5-g4 h4xf4 a8-b8 b2xb5 b8xb4xh4
B:Wa3,b3,b4,c2,c3,d1,d2,e1,e2,e3,f2,f3,f4,g1,g2,h1:Ba8,c5,c6,c7,c8,d7,d8,e5,e6,e8,f6,f7,f8,g7,g8,h8	e6-e4 f4xd4 c5-c4 c3xc5 c6xc4xa4xa2	5	sacrifice line
W:Wa2,a3,a4,a5,b3,b4,b5,e1,e2,f1,f2,g2,h1,h2:Ba6,a7,a8,c5,c6,c7,c8,d5,e5,e6,f4,f6,f7,f8,g7	b3-c4 c5xc3 a3-c5 c6xc4 b4xd4xd6 e6xc6 f1-d3 c3xe3 e2xe4xe6xg6xg8xe8	6	sacrifice sweep breakthrough line
W:Wa1,c2,c3,d1,d2,d3,d4,e2,e3,e4,f1,h2,h3,h4,h5:Ba5,a6,a7,b4,c4,c5,c6,c7,d5,d6,e7,e8,f7,h6,h7,h8	e2-e5 d5xf5 d2-d5 c5xe5 c3xc5 c6xc4 e4xe6xc6xc8 c4xe4xe2 c8xf8xf6xf2xd2	5	sacrifice sweep breakthrough king line
W:Wa2,b2,c1,c2,d1,d2,d3,d4,e1,e2,e3,f1,f3,h1,h2,h3:Ba4,a7,a8,b7,c7,c8,d5,d6,d7,e5,e7,f6,f7,f8,g7,g8,h8	a2-a3 a4xa2 c2-e4 a2xc2 e4xe6xc6 c7xc5 d4xd6xd8xb8xb6	5	sacrifice sweep line
W:Wf4,g3,g4,h3,h4,Kh8:Bd4,f6,g5,g6,Kh1,h5,h6	g4-f5 g5xe5 f4-g5 g6xg4xg2 h3-g4 h5xh3 h8xh5xh2xd2xd5xf5xf7	6	sacrifice sweep king	g4-f5 g5xe5 f4-g5 g6xg4xg2 h3-g4 h5xh3 h8xh5xh2xd2xd5xf5xf8
W:Wa3,a4,c4,d5,Ke8,h1,h2:Ba5,a6,f2,f3,f6,g5,g6,h6,h8	h2-g3 f3xh3 c4-b5 a5xc5xe5 e8xe2xh2xh5xf5xf8	4	sacrifice sweep king	h2-g3 f3xh3 c4-b5 a5xc5xe5 e8xe2xh2xh5xf5xf7
W:Wa1,a2,a3,b2,b4,b5,c2,c3,c4,d2,d3,e3,f1,f2,g2,g3,h1:Ba6,a7,a8,c7,d5,d6,d7,d8,e6,e7,f5,f6,f7,g5,g7,g8,h8	b4-b6 a6xc6 c4-c5 c6xc4 c3xc5xe5 e6xe4xe2 g2-g4 e2xg2 g4xg6xe6xe8xc8xc6xe6	6	sacrifice sweep line	b4-b6 a6xc6 c4-c5 c6xc4 c3xc5xe5 e6xe4xe2 b5-a6 a7xa5 g2-g4 e2xg2 g4xg6xe6xe8xc8xc6xe6
B:Wa1,a4,b2,b3,b4,c2,c3,d2,d3,e1,e2,e3,f2,f3,g2,h1:Ba6,a7,b7,b8,c5,c6,d7,d8,e7,e8,f6,f7,f8,g7,h7,h8	c5-c4 c3xc5xc7 a7-a5 c7xa7 a5xa3xc3xc1 a7xa5 c1xg1xg4xa4xa6	4	sacrifice sweep breakthrough king line	c5-c4 c3xc5xc7 a7-a5 c7xa7 a5xa3xc3xc1 a7xa5 c1xg1xg4xa4xa8	c5-c4 c3xc5xc7 a7-a5 c7xa7 a5xa3xc3xc1 a7xa5 c1xg1xg4xa4xa7
B:Wa1,a3,a4,Kb1,c3,e3,f3,g2,g3:Ba5,a6,a8,c6,c7,e8,f7,f8,g5,h4,h8	a8-b7 b1xb8 f8-f6 b8xg8xg4 h4xf4xf2xh2	5	sacrifice trap line	a8-b7 b1xb8 e8-d7 b8xg8xg4 h4xf4xf2xh2	a8-b7 b1xb8 e8-e7 b8xg8xg4 h4xf4xf2xh2
B:Wa2,a3,b4,b5,c1,c3,c4,d1,d2,d4,e2,e3,e4,f1,f2,f3,g1,g2:Ba6,a7,c6,c7,c8,d6,d7,d8,e5,e6,e7,e8,f6,f7,f8,h5,h6,h7	d8-b6 b5xb7 d7-d5 b7xd7 d5xd3xb3xb5 d7xd5xf5 f6xf4xd4xb4	5	sacrifice line
W:Wa1,b1,b2,c1,c2,c3,d3,e1,e2,e3,f2,f3,f4,g3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,e5,e6,e7,f7,g7,g8,h5,h6,h7	e3-g5 h5xf5 f4xf6xf8xh8	2	sacrifice breakthrough line
B:Wa2,a3,a4,a5,b3,c3,c4,d2,e2,f3,g3,h1,h3,h4:Ba6,a7,a8,b6,d5,d8,e6,e7,e8,f5,h5,h6,h7,h8	f5-f4 f3xf5 d5-d4 c4xe4 h6-g5 h4xh6 g5xe5xe3xe1	6	sacrifice breakthrough	f5-f4 f3xf5 d5-d4 c4xe4 b6-b5 a5xc5 h6-g5 h4xh6 g5xe5xe3xe1	f5-f4 f3xf5 d5-d4 c4xe4 a6-b5 a5xc5 h6-g5 h4xh6 g5xe5xe3xe1
W:Wd4,e5,Kh6:BKa5,a8,b4	h6-h5 a5xf5 h5xb5xb1	2	sacrifice king trap endgame	h6-h5 a5xf5 h5xb5xb2	h6-h5 a5xf5 h5xb5xb3
W:Wd4,Kf8,Kh8:Ba8,Kb1,Kh1	f8-h6 h1xh7 h8xh1xa1	2	sacrifice king trap endgame
W:WKd6,d7:Ba7,Kd8	d6-d1 d8xd6 d1xd8	2	sacrifice king trap endgame	d6-d1 d8xd6 d1xd7
W:Wa3,a4,b2,b3,c2,c3,c4,d2,d3,e1,f4,g1,g2,h1:Ba8,b5,c5,c6,c7,c8,d5,d7,d8,e5,e6,f6,f7,g6,h8	d3-e4 e5xe3 f4-f5 f6xf4 c3-b4 c5xc3xc1 b4xb6xd6xf6xf8 c1xf1 f8xf3xd3xd6xh6	6	sacrifice sweep breakthrough king
B:Wa4,b4,d6,g4,g5:Bb6,Kg2,g7	g7-g6 g5xg7 g2xg5xg8	2	sacrifice king endgame
W:Wa1,a3,b7,c2,c3,d4,e5,h3,h4:Ba8,c6,c8,d6,f4,f7,g2,g5,h8	d4-d5 d6xd4 c2-c4 d4xb4 b7-b8 g2-h1 b8xg8xg4xc4xc7xg7	6	sacrifice sweep breakthrough king line
B:Wa1,a3,a4,b3,c3,d3,d4,e1,e4,f1,f2,g1,g2,g5,h1:Ba6,a7,a8,b6,c5,c6,d6,d7,e6,e7,f5,f6,f8,h5,h6	f6-f4 e4xg4 h6-h4 g5xe5 e6xe4xc4xc2	6	sacrifice line	f6-f4 e4xg4 f8-g7 g5xe5 e6xe4xc4xc2
W:Wa1,b1,b4,c1,c2,c3,d3,e3,e4,f3,f4,g2,g3,g4,h1,h2,h3,h4:Ba6,a8,c5,c6,d5,d6,d7,d8,e5,e6,e7,e8,f5,f6,f8,h5,h6,h8	b4-b5 c5xa5 e3-g5 e5xe3 g5xe5xc5xc7 d7xb7 c3-c4 e3xc3xc5 h3-f5 h5xh3 f5xf7xd7xd5xb5 a5xc5 h2xh4	5	sacrifice sweep line
W:Wa2,a3,c3,d1,d2,e1,f1,f3,h3,h4:Ba4,a5,a7,b5,b6,c4,c5,d4,e7,f5,h6	f3-e4 c4xc2xe2 e4xc4xc6xa6xa8	2	sacrifice sweep breakthrough
W:Wa4,b3,e5,f5,h1,h2,h3,h4:Ba6,Ke1,g6,h5,h6,h7	e5-f6 g6xe6 f5-g6 h6xf6 h4xh6xh8	4	sacrifice breakthrough	e5-f6 g6xe6 a4-a5 a6xa4 f5-g6 h6xf6 h4xh6xh8
B:Wa1,b1,c1,c3,c4,d1,d3,e3,e4,e5,f3,f4,f5,g3,g6,h2,h3,h4:Ba4,a5,a6,a8,c5,c6,c8,d6,d7,e6,e7,f6,f7,h5,h6,h7,h8	f7-d5 f5xf7 h6xf6xf8 h4xh6 d5xf5 f4xf6 e6xg6 h6xf6 c5-d4 d3xd5 d6xd4xf4xf2	5	sacrifice line
B:Wa2,a4,a5,a6,b2,b4,d2,d3,e1,e2,e3,f1,f2,f3,g2,h2:Ba8,b6,b7,c6,c7,c8,d6,d7,e5,e6,f5,f6,g6,g7,h6,h7	c6-b5 a6xc6 b5xb3xb1	6	sacrifice breakthrough
B:Wa1,c3,c4,d2,d3,e4,e5,f3,f4,f5,g2,g3,g4,h1:Ba3,a8,b6,b7,c5,c6,d5,d8,e6,e7,f6,f7,g6,h8	d5-d4 d3xd5xb5 b6xb4xd4 e4xc4 e6xe4 f4xd4 f6xf4xf2xh2	2	sacrifice
B:Wa1,Ke8,g4,Kg5,h1:Ba5,Ka6,a8,b5,h7,h8	h7-g6 g5xg8 h8xf8xd8	4	sacrifice trap
W:Wa1,a3,a4,b4,c1,c2,c3,e2,e3,f3,g3,h1,h2,h3,h4:Ba8,b6,b7,c5,c7,d5,d6,d7,e6,e7,f8,g6,h6,h7,h8	b4-b5 b6xb4 a4xc4xc6xc8	2	sacrifice breakthrough
B:Wa1,a3,c1,c2,e2,e4,f3,f4,h1,h2,h3,h4:Ba6,a8,b6,b7,c6,d4,e6,f6,h5,h6,h7,h8	f6-f5 f4xf6xd6 d4xf4xf2xd2xb2	2	sacrifice sweep
B:Wb1,b2,c1,c2,c3,d1,d2,d3,d4,e1,e2,e3,f1,f2,f4,h3,h4,h5:Ba6,a8,b6,b7,c6,c7,d6,d7,d8,e5,e6,e7,e8,f6,f7,f8,h6,h7	e5-e4 e3xe5 e6xe4xg4 h4xf4 h6xh4xh2	2	sacrifice
W:Wa2,a3,b4,c1,c3,c4,f3,g2,h1:Ba5,b6,d5,f4,f5,f6,f7,f8,g4	b4-c5 f4xf2xh2 c5xe5xg5xg3	2	sacrifice
B:Wa2,a3,c3,e4,h1,Kh6:BKa1,a5,f6,g4,g5	f6-e5 e4xe6 a5-a4 a3xa5 a1xa3xh3xh8	5	sacrifice king trap	f6-e5 e4xe6 a5-a4 a3xa5 a1xa3xh3xh7
W:Wa1,a2,a3,c1,c2,d2,e2,e3,f2,f3,f5,h2,h4,h5:Ba4,a5,a6,c4,c6,c7,d6,d7,e6,e8,f7,f8,h7,h8	f2-d4 c4xe4 e3xe5xe7xg7	2	sacrifice line
W:Wc1,c4,h5,h6:Be5,f6,h7,h8	h5-g6 h7xh5 g6xe6xe4	2	sacrifice endgame
W:Wa1,a3,b1,c1,c2,c3,d2,d3,e1,e2,e3,e4,f1,f2,f3,g2,g3,h1:Ba8,b6,b7,c5,c6,c7,c8,d7,e5,e6,e7,e8,f5,f7,f8,g7,g8,h8	e3-f4 e5xe3 f4xf6xd6xd8xb8 a8xc8 e2xe4	2	sacrifice sweep breakthrough
W:Wa1,a3,a4,a5,b4,c4,d5,e1,e3,f1,f2,f3,f4,h1,h2:Ba8,b7,b8,c6,c7,c8,e7,f7,Kg5,g6,g7,h3,h4	c4-b5 g5xc5 b5xd5	2	sacrifice trap
B:Wa2,a3,b3,b4,c2,d2,d3,d4,e1,e2,e3,f1,f2,f3,f4,g1,g2,h1:Ba6,a7,a8,c5,c6,c7,c8,d6,d8,e6,e7,f5,f6,f7,g6,g7,g8,h8	f5-e4 e3xe5 e6xe4xc4xa4 a3xa5 a6xa4	2	sacrifice
W:Wa2,a3,a4,a5,b4,c3,c4,d2,d3,e1,e2,e3,f2,f3,h1,h2,h3:Ba8,b6,b8,c7,c8,d5,d7,d8,e5,e6,e7,f5,f7,g5,h4,h5,h6	e2-g4 g5xg3 e3-d4 g3xe3 d4xd6xf6xf8	5	sacrifice breakthrough line
B:Wd5,e1,f1,h4,Kh8:BKa1,b3,f5,g5	f5-g4 h4xf4 g5-h4 h8xh3xa3 a1xa5xf5xf3	4	sacrifice king trap endgame
B:Wf1,Kh1,h6:BKa5,f5,g5	g5-h4 h1xh5xb5 a5xh5xh8	2	sacrifice king trap endgame	g5-h4 h1xh5xb5 a5xh5xh7
B:WKa5,Kg1:BKb2,f5,g5	b2-a1 g1xg6 a1xa6xh6	2	sacrifice king trap endgame
B:WKc1,Kh1:Bg4,g5,Kh8	g5-h4 h1xh5 h8xh1xa1	2	sacrifice king trap endgame	g5-h4 h1xh5 h8xh1xb1
B:Wa1,b1,b2,c2,c3,d3,d4,e3,e4,f2,f3,f4,g4,h2,h3,h4:Ba7,a8,c6,c7,c8,d5,d6,d7,e5,e6,f6,f8,g6,h6,h7,h8	f6-f5 f4xf6 c7-f4 f3xf5 e5xg5xg3 h3xf3 h6-g5 f6xh6 h7xh5xh3xh1	5	sacrifice breakthrough line	f6-f5 f4xf6 c7-f4 f3xf5 e5xg5xg3 h3xf3 e6-e5 e4xe6 h6-g5 f6xh6 h7xh5xh3xh1	f6-f5 f4xf6 c7-f4 f3xf5 e5xg5xg3 h3xf3 c8-f5 f6xf4 d7-f5 f4xf6 h6-g5 f6xh6 h7xh5xh3xh1
W:Wb1,b2,b3,c1,c2,c3,d3,e2,e3,e4,f2,f3,f4,g1,g3,h1:Bb5,b6,b7,b8,c5,c6,c7,d8,e7,f6,f7,f8,g6,g7,g8,h8	f3-d5 c5xe5 e4xe6xe8xc8xa8	2	sacrifice sweep breakthrough line
B:Wa2,a3,b2,b3,c2,c3,c4,e2,e3,e4,f3,f4,g1,h1:Ba4,a5,b5,b6,b7,c7,c8,e8,f6,f8,g6,g7,g8,h8	f6-f5 f4xf6xh6 b5-b4 b3xb5 b6xb4xd4xf4xf2xd2	4	sacrifice sweep
W:Wa1,a2,b2,c1,c2,c3,d1,d3,e3,e4,f1,f2,f3,f4,f5,g2,g3,h1:Ba5,a7,a8,b5,b6,c8,d5,d6,d7,d8,e7,f6,f7,f8,g6,g7,g8,h8	f5-e6 e7xe5 e4xe6xc6xa6xa4	2	sacrifice sweep
B:Wa1,a3,c4,d1,Kh7:Ba6,a7,d6,h2,h4	h2-h1 h7xh2 h1xh4xa4xa2	2	sacrifice breakthrough king trap endgame
W:Wa1,a3,Kb1:Ba5,a6,Kb8	a3-b4 b8xb3 b1xb7	2	sacrifice king trap endgame	a3-b4 b8xb3 b1xb8	a3-b4 b8xb3 b1xb4
W:Wb5,c7,e2,g4:BKb1,d8,g8	c7-b8 b1xb7 b8xe8xh8	2	sacrifice breakthrough king endgame
W:Wa1,a3,b1,b2,c3,c4,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h5:Ba7,a8,b7,c6,c7,c8,d6,d8,e6,e7,e8,f5,f6,f8,g5,g6,h7,h8	f3-f4 f5xf3 h5xf5xf7xd7xd5	2	sacrifice sweep
B:Wa1,a3,b1,d1,d4,f3,f4,g5,h1:Ba8,b5,b6,c5,c6,d6,f6,f7,h8	f7-f5 g5xe5 d6-d5 d4xd6 c6xe6xe4xg4	4	sacrifice line
B:Wa1,a2,c4,d1,f4,f5,g1,h5,h6:Ba8,b5,c7,c8,d6,f2,f6,f7,h8	d6-e5 f5xd5 h8-h7 h6xh8 f2-f1 h8xb8xb1 f1xf5xc5xc1xe1xh1xh8	5	sacrifice sweep breakthrough king	d6-e5 f5xd5 h8-h7 h6xh8 f2-f1 h8xb8xb1 f1xf5xc5xc1xe1xh1xh7	d6-e5 f5xd5 h8-h7 h6xh8 f2-f1 h8xb8xb1 f1xf5xc5xc1xe1xh1xh6	d6-e5 f5xd5 h8-h7 h6xh8 f2-e1 h8xb8xb1 e1xc1xc5xf5xf1xh1xh8	d6-e5 f5xd5 h8-h7 h6xh8 f2-e1 h8xb8xb1 e1xc1xc5xf5xf1xh1xh7	d6-e5 f5xd5 h8-h7 h6xh8 f2-e1 h8xb8xb1 e1xc1xc5xf5xf1xh1xh6
W:Wa1,b1,d1,d2,d3,e1,e3,e4,f3,f4,h1,h2,h3,h4:Ba4,a8,c6,c7,d5,d6,d7,e6,e7,e8,f6,g5,g6,h6,h7	h4-h5 h6xh4 h3xh5xf5xf7	2	sacrifice
W:Wa2,a3,b2,b3,d1,d3,d4,e2,e3,e4,f2,f3,f4,h4,h5:Ba4,a5,a6,a7,b6,c5,c6,c7,d6,d7,e8,f5,f6,g6,g8,h8	e4-d5 c5xe5 d4-c5 c6xc4 f3-e4 f5xf3xf1 e4xe6xc6xc8 f1xa1 c8xf8xf4xb4xb7xg7xg2	5	sacrifice sweep breakthrough king	e4-d5 c5xe5 d4-c5 c6xc4 f3-e4 f5xf3xf1 e4xe6xc6xc8 f1xa1 c8xf8xf4xb4xb7xg7xg3	e4-d5 c5xe5 d4-c5 c6xc4 f3-e4 f5xf3xf1 e4xe6xc6xc8 f1xa1 c8xf8xf4xb4xb7xg7xg4
B:Wa1,b1,b2,b4,c2,c3,c4,d1,d3,e1,e2,e3,f3,f4,h1,h2,h3,h4:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f5,f6,g5,g6,g8,h5,h6	f6-e5 f4xf6 c7-f4 f3xf5xd5 d6xd4xd2xf2 f6xd6xb6 b7xb5xb3xd3xf3	5	sacrifice sweep line	f6-e5 f4xf6 g5-f4 f3xf5xd5 d6xd4xd2xf2 f6xd6xb6 b7xb5xb3xd3xf3
B:Wa1,b3,c3,c4,d1,d4,e1,g3,g4,h1,h4,h5:Ba8,b8,c6,c8,d6,d7,e7,f5,f6,g6,h6,h7	g6-e4 d4xf4 f5xf3xh3 h4xh2 h6xh4xf4	2	sacrifice line
B:WKb7,c3:BKa1,f7	a1-a3 b7xg7 a3xg3xg8	2	sacrifice king trap endgame
B:Wc5,Kg1:BKf6,g6	f6-c3 g1xg7 c3xc7xh7	2	sacrifice king trap endgame
W:WKa1,c5:BKd6,h5	c5-b6 d6xa6 a1xa7	2	sacrifice king trap endgame	c5-b6 d6xa6 a1xa8
B:Wa2,b3,c3,e3,e4,e5,f1,f3,f6,h1,h2,h3:Ba4,a5,b5,c5,c8,d7,d8,e7,g7,h7,h8	c5-c4 c3xc5 b5xd5xf5xf7	2	sacrifice
W:Wa1,b1,b2,c1,c3,c4,d1,d2,d3,d4,e1,e2,e3,f1,f2,f3,h1,h3:Ba8,b6,c6,c7,c8,d5,d6,d8,e5,e6,e7,e8,f6,f7,f8,g7,g8,h8	d3-b5 d5xd3xb3 b5xb7xd7xd5xf5 f6xf4 b2xb4	2	sacrifice sweep line	d3-b5 d5xd3xb3 b5xb7xd7xd5xf5 f6xf4 f3xf5
W:Wa1,b1,b2,c1,c2,c3,d2,e1,e2,e3,f2,f5,h1,h2,h3:Ba8,b5,b7,c5,c6,c7,d7,e6,e7,f6,f7,g8,h5,h6,h8	c1-c4 f6xf4 c3-b4 c5xc3xc1 b4xb6xd6xf6xf8 c1xf1xf3xd3xd1 f8xf1xc1xc8	5	sacrifice sweep breakthrough king trap line
W:Wa1,a5,b1,c1,c2,d2,e1,e3,g2,h1,h2,h3:Bb5,b7,c5,c6,d5,d6,e5,e6,g8,h5,h6,h8	e3-e4 e5xe3 d2-d3 e3xc3 c2xc4 c5xc3 a5xc5xe5xe7	5	sacrifice	e3-e4 e5xe3 d2-d3 e3xc3 c2xc4 c5xc3 a5xc5xc7xa7
W:Wa3,b1,b3,c1,c2,c3,d3,e3,e4,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,b7,c5,d5,d6,d8,e7,f5,f6,f7,g6,g7,g8,h8	d3-d4 d5xd3 b3-c4 d3xb3 c4xc6xe6xe8xc8	5	sacrifice sweep breakthrough	d3-d4 d5xd3 e4-e5 f5xd5 b3-c4 d3xb3 c4xc6xe6xe8xc8
W:Wa5,a6,Kb1,e3,f1,g3:Bd2,e5,f5,f6,Kg8,h6,h7	b1-e1 g8xg2 e3-f4 f5xf3 e1xe6xg6xg1	5	sacrifice king trap	b1-e1 g8xg2 e3-e4 e5xe3 e1xe6xg6xg1	b1-e1 g8xg2 e3-e4 e5xe3 e1xe5xg5xg1	b1-e1 g8xg2 f1-e2 d2xf2 e3-e4 e5xe3 e1xe5xg5xg1	b1-e1 g8xg2 f1-e2 d2xf2 e3-e4 e5xe3 e1xe6xg6xg1	b1-e1 g8xg2 f1-e2 d2xf2 e3-f4 f5xf3 e1xe6xg6xg1
W:WKa8,Kb8,Kc8:BKf6,Kh1,Kh2	b8-b1 h1xa1 c8-a6 a1xa7 a8xa6xh6xh1	5	sacrifice king trap endgame
W:Wa1,c3,d2,d3,d4,e2,e3,e4,f3,f4,g2,g3,h1,h4:Ba8,b6,b7,b8,d8,e7,e8,f5,f6,f7,g4,g5,g6,g7,h6	d4-e5 f5xd5 d3-f5 g5xe5 g3xg5 g6xg4 e4xe6xg6xg8 g4xe4 e3xe5xc5	6	sacrifice breakthrough line	d4-e5 f5xd5 f3-f5 g5xe5 g3xg5 g6xg4 e4xe6xg6xg8 g4xe4 e3xe5xc5
W:Wa1,a2,a3,b2,c1,d1,d3,e2,e3,f2,f3,h3,h4:Ba5,a6,a8,c5,c6,d5,d6,d8,e5,e7,f8,g6,h8	d3-c4 c5xc3 f2-d4 d5xd3 f3-e4 d3xf3 e4xe6xe8xc8	6	sacrifice breakthrough line
W:Wa1,b1,b4,c1,c2,c3,c4,d1,d3,d4,e1,e3,e4,f2,f3,g1,g2,h1:Ba8,b7,b8,c5,c6,c7,c8,d5,d6,d7,e5,e6,e8,f6,f7,f8,g6,g8	b4-b5 c5xa5 e3-c5 e5xe3xg3 c5xe5xe7xg7xg5	5	sacrifice sweep line
W:Wa1,a3,a4,b3,b4,c2,c3,e1,e2,e3,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,c5,d5,d6,e5,e6,e7,e8,f6,f8,h7,h8	f2-d4 d5xd3 b3-b5 d3xb3 b5xd5xd7xf7xf5xd5	5	sacrifice sweep line
B:Wa1,a2,a3,b2,c2,c4,d2,d3,d4,e1,e2,e3,f3,f4,h1,h2,h3,h4:Ba5,a6,a8,b6,c6,c7,d5,d6,d7,e5,e6,e7,f6,g6,h5,h6,h7,h8	f6-f5 f4xf6 e5-f4 f3xf5 d6-c5 d4xd6xd8 c5xc3xc1 f6xd6 c1xf1xf8xb8	5	sacrifice breakthrough king trap	f6-f5 f4xf6 e5-f4 f3xf5 d6-c5 d4xd6xd8 c5xc3xc1 f6xd6 c1xf1xf8xc8	f6-f5 f4xf6 d6-c5 d4xd6xd8 c5xc3xc1 f6xd6 c1xf1xf8xc8	f6-f5 f4xf6 d6-c5 d4xd6xd8 c5xc3xc1 f6xd6 c1xf1xf8xb8
B:Wa1,a3,a4,c1,c2,c3,e1,e2,e3,f1,f2,f4,g3,h1:Ba8,b5,b6,b7,c5,c6,c7,e5,e6,f6,f7,g6,g7,h6	e6-e4 f4xd4 c7-c4 d4xb4 b5xb3xd3xf3xh3	5	sacrifice sweep line	e6-e4 f4xd4 c6-c4 d4xb4 b5xb3xd3xf3xh3
W:Wa3,a4,a5,b3,c3,c4,d1,d3,d4,e1,g1,h1,h3:Ba7,a8,b6,c6,c7,d5,d6,e5,e6,e7,e8,f4,h8	c4-c5 c6xc4xc2 a5-a6 a7xa5 a4xa6xc6xc8 c2-b1 c8xf8xf1 b1xb4xh4xh2 h1xh3	5	sacrifice breakthrough king trap	c4-c5 c6xc4xc2 e1-d2 c2xe2 d1-d2 e2xc2 a5-a6 a7xa5 a4xa6xc6xc8 f4-e3 c8xc1 e3xc3 c1xc8xf8
W:Wa3,a4,b1,b2,c1,c2,d1,d2,d3,e2,e3,g3,g4,h3,h4,h5:Ba5,a6,a7,b5,b6,b7,c5,d5,d6,e8,f7,f8,g6,g7,g8,h8	a3-b4 a5xa3 b4-a5 a6xa4 d1-b3 a3xc3 c2xc4xc6xa6xa8	5	sacrifice sweep breakthrough line	a3-b4 a5xa3 b4-a5 a6xa4 b1-b3 a3xc3 c2xc4xc6xa6xa8	a3-b4 a5xa3 b4-a5 a6xa4 b2-b3 a3xc3 c2xc4xc6xa6xa8
W:Wa1,a3,b1,c3,d1,d2,d3,e1,e2,e3,f4,h1,h3,h4:Ba8,b7,c5,c6,c7,c8,d6,e6,e7,f6,g6,h5,h6,h7	f4-f5 f6xf4 e3-e4 f4xd4 d3xd5xd7xf7	4	sacrifice	f4-f5 f6xf4 e2-e4 f4xd4 d3xd5xd7xf7	f4-f5 f6xf4 e1-e4 f4xd4 d3xd5xd7xf7
W:Wa4,a5,c2,c3,c4,d2,d3,d4,e1,e2,f1,g3,h1,h2,h3:Ba8,b8,c6,c7,c8,d5,d6,e5,e6,f5,g5,h4,h5,h6,h7	h3-g4 h4xf4 c2-e4 e5xe3 e2xe4xg4xg6 h6xf6 c3-e5 e6xe4 d4xf4 f5xf3xh3 h2xh4xh6xh8	5	sacrifice breakthrough line
W:Wa5,a6,c2,c3,c4,d2,d3,d4,e1,e2,e3,f2,g2,g4,h1:Ba8,b5,b6,b8,c5,c6,c8,d6,d7,e5,e6,f8,h5,h6,h7	g4-f5 e5xg5 c4-d5 c5xe5 a5xc5xc7xe7 e6xe8 a6xc6xe6xe4	5	sacrifice	g4-f5 e5xg5 d2-d5 c5xe5 a5xc5xc7xe7 e6xe8 a6xc6xe6xe4	g4-f5 e5xg5 d3-d5 c5xe5 a5xc5xc7xe7 e6xe8 a6xc6xe6xe4
W:Wa2,a3,a4,a5,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g3,h1:Ba7,a8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f5,f6,f7,g5,h5,h7	e1-h4 h5xh3 f3-g4 h3xf3 g4xg6 f6xh6 f2xf4xf6xf8	5	sacrifice breakthrough line
B:Wa2,b1,b2,b3,b4,c2,c4,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f6,f7,f8,g6,g8,h8	d7-b5 b4xb6 d6-c5 b6xd6 c5xc3xc1xa1xa3xc3 d3xb3 e6xc6	5	sacrifice sweep line	d7-b5 b4xb6 b8-b7 b6xb8 c8-c5 b8xe8 c5xc3xc1xa1xa3xc3 d3xb3 f8xd8
B:Wa3,a4,b3,b4,c3,c4,d2,d3,e1,e2,e3,e4,f1,f2,f3,g1,h1:Ba5,a6,a8,b6,b8,c7,c8,d5,d6,d7,e5,e6,e7,f6,f7,g6,h8	b6-b5 b4xb6 a6xc6 a4xa6 d5-d4 d3xd5xf5 f6xf4xd4xb4xb2	5	sacrifice sweep
B:Wa1,c2,f3,Kg2,h1,h2,h3:Ba2,a3,b4,b5,g5,h5,h6,h8	b4-c3 c2xc4 a3-b2 a1xa3 b2-c1 g2xg6 h6xf6	6	sacrifice breakthrough trap	b4-c3 c2xc4 a3-b2 a1xa3 b2-a1 g2xg8 a1xa4xf4xf1	b4-c3 c2xc4 a3-b2 a1xa3 b2-a1 g2xg8 a1xa4xf4xf2
W:Wa1,Ke8,f4,g4:BKb7,f6,g6,h8	a1-b2 b7xb1 g4-g5 g6xg4xe4 e8xe1xa1	4	sacrifice king trap endgame
`;export{e as default};
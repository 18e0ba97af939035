var e=`# Dama puzzles, version 1
B:Wa1,a3,a4,b1,b2,d2,d3,e2,e3,f2,f4,g1,h1:Ba6,a7,b8,c6,c8,d6,d7,d8,e8,f8,g8,h6,h8	c6-b5 a4xc6xe6 d7xf5xf3xd1	2	sacrifice breakthrough
B:Wa1,a3,a5,b5,e3,f2,f3,h1:Ba7,c8,d8,f5,f8,h3,h4,h7	a7-b6 a5xc7 c8xc6xa4xa2	2	sacrifice
W:Wa1,b1,b5,c1,c2,d1,d2,e1,e2,f1,f3,f4,g1,h1,h3:Ba8,b7,b8,c7,c8,d6,d7,e5,e7,e8,f7,f8,g7,g8,h7	b5-b6 e5xg3xe3 b6xd8xf6xh8xh6	2	sacrifice sweep
W:Wa2,a3,b3,c1,c3,d1,d3,e1,e2,f1,f2,g1,g2,h1:Ba5,a6,a7,a8,b6,d7,e7,e8,f5,f6,f8,g7,g8,h8	c3-b4 a5xc3xe3 e2xe4xg6xe6xc8	2	sacrifice sweep breakthrough
B:Wa3,a4,d3,d4,e1,f2,g1,h1,h3:Ba5,a6,d5,e6,f6,f8,g7,h7,h8	e6-f5 d4xd6 g7-e5 d6xf4 f5xf3xf1xd1	4	sacrifice breakthrough line	e6-f5 d4xd6 h8-e5 d6xf4 f5xf3xf1xd1	e6-f5 d4xd6 a5-b4 a3xc5 g7-e5 d6xf4 f5xf3xf1xd1	e6-f5 d4xd6 a5-b4 a3xc5 h8-e5 d6xf4 f5xf3xf1xd1	e6-f5 d4xd6 a5-b4 a3xc5 a6-a5 a4xa6 g7-e5 d6xf4 f5xf3xf1xd1
W:Wg1,h1,Kh8:BKa7,h6,h7	g1-f2 a7xg1 h1xf1	2	sacrifice trap endgame
W:WKa1,h1,h2:BKd6,h6,h7	h2-g3 d6xh2 h1xh3	2	sacrifice trap endgame
W:Wa1,a2,a3,d2,d3,d4,e2,e3,f1,h1,h2:Ba5,a7,b5,b6,d6,d8,e6,e7,e8,f7,h6,h8	a3-a4 a5xa3 a2xa4xc6xa6xa8	2	sacrifice sweep breakthrough
B:Wa2,a4,a5,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2:Ba6,a7,a8,c5,c6,c7,c8,d5,d6,d7,d8,e6,e7,e8,h6,h7,h8	c7-b6 a5xc7xe5 e6xe4xg2 f1xh3 c6-c4 d3xb5 c5xa5xa3xa1	5	sacrifice breakthrough line
W:Wa2,a3,b3,c1,d1,d2,e1,e2,e3,f1,f2,f3,h2,h3:Ba5,a6,a7,c5,c6,c7,d7,d8,e6,e7,e8,h6,h7,h8	b3-b4 a5xc3 d2xb4xd6xb8	2	sacrifice breakthrough
B:We3,f2,Kg2:BKh2,h8	h8-g7 g2xg8 h2xe2xe8xh8	2	sacrifice king trap endgame
B:Wa3,a4,c1,c2,c3,d2,e1,e2,h2,h3,h4:Ba6,a7,a8,c6,c7,d6,d7,e7,f5,f6,g6	g6-h5 h4xh6 e7-g5 h6xf4 f5xf3xd1xd3xb3xd1xb1	4	sacrifice sweep breakthrough line	g6-h5 h4xh6 e7-g5 h6xf4 f5xf3xd1xd3xb1xd1xf1	g6-h5 h4xh6 e7-g5 h6xf4 f5xf3xd1xd3xb3xd1xf1
W:Wa1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f3,f4,h1,h2,h3,h4:Ba5,a6,a7,c7,d5,d6,d7,d8,e6,e7,e8,f5,f6,f7,f8,h7,h8	e3-g5 f5xh5 h4xh6 h7xh5 f3-f5 e6xg4xe4 d3xf5 f6xf4 c3-b4 a5xc3 c2xc4xe6xc6xc8xe6xg8	6	sacrifice sweep breakthrough line
B:Wa2,a3,a4,b3,c3,d1,d2,d3,e1,e2,e3,f1,f3,g1,g3,h1:Ba8,b7,b8,c6,c7,c8,d7,d8,e7,e8,f8,h5,h6,h7,h8	h5-g4 f3xh5 h6xh4xf2xd4xb2xb4 a3xc5 c6xc4	2	sacrifice sweep
B:Wa3,b4,d1,d3,e1,e2,f3,f4,h1:Ba8,b6,b8,c5,c6,c7,d6,e8,h3	d6-d5 b4xd6xd4 c6-d5 d4xd6 c7xe5xg3xe3xc3	4	sacrifice sweep
B:Wa1,b1,c1,e1,e3,f2,f3,f4,g2,g4,h2,h3:Ba7,c5,c6,c8,d5,d6,d7,d8,e6,e7,f6,h7	f6-f5 f4xf6 e7xg5xg3xg1	2	sacrifice breakthrough
W:Wa3,b2,c1,c2,d1,d2,e4,e5,f1,f3,f4,g1,g4,h1:Ba8,b7,b8,c5,c6,c7,c8,d7,e7,e8,g6,g7,g8,h4,h7	e4-d5 c6xe4xg2 f1xh3xh5xf7 g8xe6xe4 f4xd4xb6xd8xd6xf8xh6xh8	5	sacrifice sweep breakthrough
B:Wa2,b1,c1,c3,c4,d2,e1,f1,f2,g1,g2,g4,h1:Ba6,a8,b8,e6,f6,f7,g6,g7,g8,h6,h8	e6-f5 g4xe6 f7xd5xb3xd3xd1	2	sacrifice sweep breakthrough
W:Wa3,a4,Ka8,f2:BKa1,d6,h3,h4	f2-g3 h3xf3 a8xh1xh6xc6	4	sacrifice king endgame	f2-g3 h3xf3 a8xh1xh6xa6	f2-g3 h3xf3 a8xh1xh6xb6
B:Wa1,b1,Kb2,c1,c4,d2,d3,e1,f1,f2,g1,g3,h1,h3:Ba8,c6,c7,d6,d7,d8,e6,e7,e8,f5,f6,f7,h7,h8	f5-e4 b2xg7 e4xc2xe2xg2xg4 g7xg2xb7 c7xa7	2	sacrifice sweep trap	f5-e4 b2xg7 e4xc2xe2xg2xg4 g7xg2xb7 a8xc6
B:Wf1,g1,Kh4:BKa8,c5,e6	c5-b4 h4xa4 a8xa1	2	sacrifice king trap endgame	c5-b4 h4xa4 a8xa2	c5-b4 h4xa4 a8xa3
B:WKa1,f4,h3:BKa8,c3,e6	a8-h1 a1xf6xa6 h1xh4xa4xa8	2	sacrifice king trap endgame	a8-h1 a1xf6xa6 h1xh4xa4xa7
W:Wa1,a2,b2,c1,c2,c3,d1,d4,f5,h1:Ba5,a7,c6,d7,d8,e7,e8,h4,h5,h7	f5-f6 e7xg5 d4-d5 c6xe4 c3-b4 a5xc3 b2xd4xf4xh6xh8	5	sacrifice sweep breakthrough
W:Wa1,a3,a4,a5,b3,b4,c5:Ba6,a7,d8,e6,e8,h2,h5	c5-d6 e6xc6 b4-b5 a6xc4xa2 a4-a6 a2xa4 a6xa8 a4xa6 a8xh1xh3xh7	6	sacrifice breakthrough king line	c5-d6 e6xc6 b4-b5 a6xc4xa2 a4-a6 a2xa4 a6xa8 a4xa6 a8xh1xh3xh8	c5-d6 e6xc6 b4-b5 a6xc4xa2 a4-a6 a2xa4 a6xa8 a4xa6 a8xh1xh3xh6
B:Wa1,a2,a3,a4,b3,c3,d1,e1,e2,e3,f1,g1,g3,h2,h3:Ba5,a6,a7,c6,c7,c8,d6,d7,d8,e5,e6,e7,h5,h6,h8	e5-d4 c3xe5 d6xf4xd2xf2xh4	2	sacrifice sweep
B:Wa2,b1,b2,c1,c2,c3,d1,d2,d3,d4,e2,f1,f2,g2,g3,g4,h1,h2:Ba7,b5,b6,b8,c6,c7,c8,d6,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	b5-b4 c3xa5 c7-e5 a5xc7xc5 e5xc3xe3xg1xe1xc3xa1xa3	5	sacrifice sweep line	b5-b4 c3xa5 c7-c5 a5xc7xe5 c5xe3xe1xg1xe3xc3xa1xa3
B:Wa1,a2,b2,d2,d3,e2,e3,e4,f1,f2,f3,g1,h1:Ba8,b8,e5,e6,f6,f7,f8,g5,g8,h4,h5,h8	g5-f4 e3xg5xe7xg7 e5xe3xg3xe1xe3xc3xe1 f1xd1 f8xh6	2	sacrifice sweep breakthrough	g5-f4 e3xg5xe7xg7 e5xe3xg3xe1xe3xc3xe1 f1xd1 g8xg6	g5-f4 e3xg5xe7xg7 e5xe3xg3xe1xe3xc3xe1 f1xd1 h8xf6	g5-f4 e3xg5xe7xg7 e5xe3xg3xe1xe3xc1xa3 a2xa4 f8xh6	g5-f4 e3xg5xe7xg7 e5xe3xg3xe1xe3xc1xa3 a2xa4 g8xg6	g5-f4 e3xg5xe7xg7 e5xe3xg3xe1xe3xc1xa3 a2xa4 h8xf6
W:Wa1,a2,c2,d2,d3,d4,e2,e3,h1,h2,h3:Ba5,a6,a7,a8,b5,b7,e7,e8,f7,g8,h8	e3-c5 b5xd5 d4xd6xf8xd8	2	sacrifice breakthrough line
W:Wa2,d2,d3,d4,e3,h2,h3:Ba8,b5,b7,c7,d7,e6,f6,g8	e3-c5 b5xd5 d4xd6xd8xb6xb8	2	sacrifice sweep breakthrough line
B:Wa2,b1,b2,c1,c2,c4,d1,d2,d3,d4,e1,e2,f1,g1,g3,h1:Ba6,a7,b6,b7,c6,c7,d6,d7,e7,e8,f7,f8,g7,g8,h8	d7-d5 c4xe6 e7xe5xc3xa1xa3	2	sacrifice sweep line
B:Wa3,a4,b1,c1,c2,c3,d1,d3,d4,e2,e3,g1,g3,h1:Ba6,a7,b6,b7,c5,c6,d7,e8,f5,f8,g8,h6,h8	f5-g4 g3xg5 h6xf4xd2xb4 a4xc4 c5xc3xe3xc5	2	sacrifice	f5-g4 g3xg5 h6xf4xd2xb4 a4xc4 c5xc3xe3xe1
B:Wa1,a2,c1,c2,d2,e2,e3,e4,f1,g2,g3,h2,h3:Ba6,a7,b5,b6,b8,c4,c7,e8,f7,f8,g8,h8	c4-c3 c2xc4 b5xd3xf3xd1xd3xf5	2	sacrifice sweep
B:Wa1,a4,b2,b3,c1,c3,d1,d2,d3,e1,e2,e3,e4,f1,f2,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f5,f6,f7,g6,g7,h8	f6-f4 e3xg5xe5 d6xf4xd4 c3xe5 e6xe4xc2xa2xc4	2	sacrifice sweep line
B:Wa1,a2,a3,a4,c3,d1,d2,d3,e1,e2,e3,e4,f1,f3,g1,g3,h1:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e5,e6,e7,e8,f7,h5,h6,h7	h5-g4 f3xh5 h6xh4xf2xd4xb2 a3xc1 e5xe3xc3	2	sacrifice sweep	h5-g4 f3xh5 h6xh4xf2xd4xf4
W:Wc1,d1,d4,e1,f1,g7:BKa1,a2,a3,b7,d8	g7-h8 a1xg7 h8xb8xb2xh8	2	sacrifice breakthrough king trap	g7-h8 a1xg7 h8xa8xg2xg8	g7-h8 a1xg7 h8xb2xb8xe8
B:Wa3,a4,a5,b1,b3,d2,e1,e3,f2,f3,f4,h1,h2:Ba8,c6,c7,c8,d5,d8,e6,e7,h4,h5,h6,h7	c7-b6 a5xc7xc5xe5 e6xe4xe2xg2xe4xg4	2	sacrifice sweep
B:Wa1,a4,b1,b2,b3,c1,c3,d2,d5,e1,f2,g1,h1,h3:Ba8,b7,c7,c8,d7,d8,e8,f7,g5,g7,h6,h7,h8	g5-g4 h3xf5 d7-e6 f5xd7 c8xe6xc4xa2xc2xe2xg2	4	sacrifice sweep
B:Wa1,b1,b2,c2,c3,c4,c5,d1,d2,d3,d4,e1,e2,f1,f2,f3,g2,h1:Ba8,b7,c7,c8,d5,d6,d7,d8,e5,e6,e7,e8,f6,f7,f8,g7,h7,h8	d5xb5 c4xa6 b7-b6 a6xc6 c7xc5xe3xg3xg1xe3xc1xa3	3	choice sweep	d5xb5 c4xa6 d8-b6 a6xc6 c7xc5xe3xg3xg1xe3xc1xa3	d5xb5 c4xa6 a8-a7 a6xa8xc6 c7xc5xe3xg3xg1xe3xc1xa3
B:Wa1,a2,b3,c1,d1,e3,f2,f3,f4,g3,g4,h2,h3:Ba5,c6,c7,d5,d6,d7,d8,e5,e6,e7,f6,h4,h8	d7-f5 h3xh5 f5xh3xh1	2	sacrifice breakthrough line
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,f1,f4,g1,g2,h2,h4:Ba6,a8,b8,c6,c7,d6,d7,d8,e7,e8,f6,f7,f8,g6,h6,h8	f6-g5 h4xf6 f7xf5xf3xh1xh3	2	sacrifice sweep
W:Wa1,a2,a3,c2,d1,d2,d3,d4,e1,e3,e4,h1,h2,h3:Ba6,a8,b7,c6,c7,d6,d7,d8,e6,e8,g6,h5,h6,h7	e3-e5 d6xf4 e4xg4 h5xf3 c2-e4 f3xd5 d4xd6xb6xb8xd6xf6	5	sacrifice sweep line
W:Wa1,a2,a3,b4,c3,c4,d1,d3,e3,h1,h2,h3:Ba5,a6,a7,a8,b6,d8,e6,e7,g6,h4,h5,h7	d3-b5 a5xc5 b4xd6xf6xh6xh8	2	sacrifice sweep breakthrough line
B:Wc5,e1,e2,f1,g1,g6,h6,h7:Ba5,a8,Kb7,b8,c7,h8	c7-d6 c5xe7 b7xg7xg2xc2	2	sacrifice king	c7-d6 c5xe7 b7xg7xg2xa2	c7-d6 c5xe7 b7xg7xg2xb2
B:Wa1,a2,b4,c1,c4,d3,d4,e4,g1:Ba6,a7,a8,d8,f5,g6,h4	a6-b5 b4xb6 a7xc5xc3xe3xe5xc3	2	sacrifice sweep
W:Wa1,b1,b2,b3,b4,c2,c3,d3,d4,g1,h1,h2:Ba8,c7,c8,d5,d6,d7,d8,e6,e8,f6,g5,h7,h8	b4-c5 d6xb4xd2 d4xd6xb8	2	sacrifice breakthrough
W:Wa1,a6,a7,Ka8,b1,c5,h1,h3:Bc7,c8,d7,d8,Ke1,Kf5,g5,h6,h8	c5-d6 d7xd5 a8xe4xh7xh4xe7xb7	5	sacrifice sweep king trap
W:Wa1,c2,d1,d2,d3,e3,g2,h1,h3,h4:Ba8,c7,d5,d6,e6,e7,g6,h5,h6,h7	h4-g5 g6xg4 h3xf5xd7xf7	5	sacrifice
W:Wa1,a2,a3,c2,d1,d2,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba5,a8,b5,b6,b7,b8,d7,d8,e6,e7,e8,f7,f8,g8,h8	a3-a4 a5xa3 a2xa4xc6xa6xc8	2	sacrifice sweep breakthrough
B:Wa1,c2,c4,d1,d2,e1,e2,f2,g4,h3,h4,h7:Ba3,a4,a5,a6,d7,e6,e7,e8,f7,f8,g8	e8-g6 h7xf5 d7-c6 f5xd7xb5 a5xc5xc3xc1xe3xg1	4	sacrifice sweep breakthrough line
B:WKa1,g4:Ba5,Ka8	a5-a4 a1xa5 a8xa4xh4	2	sacrifice king trap endgame
B:Wa1,a3,a4,b3,c3,d1,d2,d3,d4,e1,e2,e3,f1,g1,g2,h1,h4:Ba8,b5,b6,b7,c5,c6,c8,d6,d7,d8,e6,e7,e8,f7,g7,g8,h8	c6-c4 a4xc6xa6 c4xe4xc2xc4xa2xa4	2	sacrifice sweep line
W:Wa1,a2,a3,c1,c2,d1,d2,d3,e2,e3,e4,f3,f4,h1,h2,h3:Ba4,a5,a6,a7,b5,c7,d7,d8,e6,e7,e8,f6,f7,g7,h7,h8	e3-e5 f6xd4 d3xd5 e6xc4 c2-b3 a4xc2 c1xc3xc5 b5xd5 e4xc6xc8xe6xg8xg6 h7xf5 f4xf6	5	sacrifice sweep line
B:Wa2,d3,e3,e4,f3,g3:Bb6,c8,h5,h6,h7	h5-g4 f3xh5 h6xh4xf2xd4xd2	2	sacrifice sweep	h5-g4 f3xh5 h6xh4xf2xd4xf4
B:Wa2,a4,a5,b2,c2,c3,d1,d3,d4,e1,e2,f1,f2,g1,g2,h1:Ba8,b8,c6,c7,c8,d6,d7,d8,e7,f6,g6,h5,h6,h7,h8	d7-b5 a5xc5 d6xb4xd2 e1xc3 c6-b5 a4xc6 c7xc5xe3xe1xc1xa3xa1	5	sacrifice sweep breakthrough line	d7-b5 a5xc5 d6xb4xd2 e1xc3 c6-c5 d4xb6 c7xa5xa3xc1xe1xg3 g2xg4 h5xf3xd1xb3	d7-b5 a5xc5 d6xb4xd2 e1xc3 c6-c5 d4xb6 c7xa5xa3xc1xe1xe3
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,f1,f2,f3,f4,h1,h2,h3:Ba8,b8,c5,c6,c7,c8,d5,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h7	f3-f5 e6xg4xe4 d3xf5 f6xf4 c3-c4 d5xb3xb1xd3 d2xd4xb6xd8xf6xh8xh6	5	sacrifice sweep line
W:Wa1,b1,d1,e1,e2,f2,g2,h4,h5,h6:Ba4,a5,a6,a8,c7,c8,e5,f8,g7,g8,h8	h5-g6 g7xg5 h6xf4xd6xb8xd8	2	sacrifice sweep breakthrough
W:Wa1,b1,b2,c1,c2,d1,d3,d4,e1,e2,e3,f1,f3,g1,h1,h3,h4:Ba8,b4,b7,c6,d5,d6,d7,d8,e5,e6,e7,e8,f6,f7,f8,g7,g8,h8	b2-a3 e5xc3 a3xc5xe5xc7xa7 a8xa6 d3xb3	3	sacrifice sweep	b2-a3 e5xc3 a3xc5xe5xc7xa7 a8xa6 c2xc4
B:Wa1,a2,b3,c2,c3,d2,d4,e1,e2,f1,f2,f3,f4,h2,h3:Ba8,b6,b7,b8,c6,c7,c8,d6,f6,f7,f8,g7,h6,h7	d6-d5 d4xd6 c7xe5xg3xe3xc1	2	sacrifice sweep breakthrough
B:Wa1,a2,b3,d2,d3,e1,e3,f1,f3,h3:Ba6,a8,b6,b7,b8,c5,c7,f8,h7	c5-b4 b3xb5 a6xc4xe2xe4xg2	2	sacrifice sweep
B:Wa1,a2,b2,c1,c2,c3,d2,d4,e1,e2,f1,g1,h3,h5:Bb7,b8,c6,c7,c8,d7,d8,e6,f6,f8,g6,g7,g8,h7	c6-d5 h5xf7xf5 d5xd3xd1xb1xb3xd3xb1 a1xc1 e6xg4	2	sacrifice sweep breakthrough	c6-d5 h5xf7xf5 d5xd3xd1xb1xb3xd1xf3	c6-d5 h5xf7xf5 d5xd3xb3xb1xd3xd1xf3
W:Wa1,b1,d1,d2,e2,f1,f2,f3,g2,h2,h3,h6:Ba8,b7,c8,d4,d7,d8,e5,e6,e7,e8,f7,h7,h8	g2-g3 h7xh5 f3-g4 h5xf3 f2xf4xd6xf6xf8xd6	5	sacrifice sweep
B:Wa1,a3,b1,b3,c1,d1,d3,e1,e2,e3,f1,f3,g1,g2,g3,h1:Ba5,a8,b7,b8,c8,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8	a5-b4 b3xb5 d7-c6 b5xd7xf5 f6xf4xf2xd2xd4xf2xh2xf4	5	sacrifice sweep
W:Wa2,c1,c3,d1,d2,e1,g1,g4,h1:Ba8,b6,b8,c5,c6,c8,d7,e5,e7,h8	c3-d4 c5xe3 d2xf4xd6xd8xf6	2	sacrifice sweep
B:Wc3,d1,e2,h4,h5,h6:Ba4,d5,d6,e6,e7,h8	h8-h7 h6xh8 e7-e5 h8xd4 d5xd3xf1	4	sacrifice breakthrough trap line	h8-h7 h6xh8 e6-e5 h8xd4 d5xd3xf1
B:Wa3,a4,b3,b4,e3,g2,h1,h2:Ba6,a7,c8,d8,e8,h4,h5,h6	h4-h3 h2xh4 h5xh3xf1	2	sacrifice breakthrough
B:Wa1,b1,b2,c3,c4,d1,d2,d3,e1,e2,e3,f1,f2,f3,f4,g3,h2,h3:Ba8,b5,b7,b8,c5,c6,c7,d6,d7,d8,e5,e6,e7,f8,g6,g7,g8,h8	b7-d5 c4xa6 e5-d4 c3xe5 e6xe4xg4xg2xe4xc2xa2	5	sacrifice sweep line	b7-d5 c4xa6 c5-d4 e3xc5 c6xc4xc2xe4xg4xg2xe4
B:Wa1,a2,a5,c1,d1,d2,e1,f1,g2,g4,h2,h4:Ba7,a8,b7,d6,d7,d8,e6,e7,e8,h6,h7,h8	h6-h5 h4xh6 h7xh5xf3xh1xh3	2	sacrifice sweep
W:Wa1,a3,b1,c1,c2,d2,e1,e2,f2,g1,g2,h3:Ba5,a8,b7,b8,c7,d5,d6,d7,e5,e7,e8,h7,h8	a3-b4 a5xc3 c2xc4xe6xc6xc8xe6xe4	2	sacrifice sweep
W:Wa1,d3,e1,e2,e3,f1,f2,g4,h1,h2,h3:Bb5,c8,d8,e6,e7,e8,f6,g6,h6,h7,h8	g4-h5 h6xh4 h3xh5xf7xf5xd7xf7	2	sacrifice sweep
W:Wa2,e1,e2,e4,f1,h1,h2,h3,h4:Ba6,d8,e6,e7,e8,g6,h6,h7,h8	h4-h5 h6xh4 h3xh5xf7xd7xf5	2	sacrifice sweep
B:Wa1,b1,b2,b3,b6,c1,c3,d3,e1,e2,e3,f1,f2,f3,g1,g3,h2:Ba6,a8,b8,c6,d5,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6	d5-e4 e3xe5xc7xc5 a6xc6xc4xa2xc2xe4xg2xg4	2	sacrifice sweep
B:Wa2,a4,a5,a6,b4,c1,f1,g1,h1:Ba8,b6,c6,c7,c8,e4,h4,h5,h7	c6-d5 a6xc6 c7xc5xa3xa1	2	sacrifice breakthrough
W:Wa1,a3,a4,a5,b3,b4,c4,e3,h1,h2,h3:Ba6,a7,a8,c6,c8,d7,d8,e7,h5,h6,h7	h3-g4 h5xf3xd3xb5 b4xb6xd6xf8	2	sacrifice breakthrough
W:Wa2,a3,b1,c1,c2,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h3:Ba5,a7,b5,b7,b8,c6,c7,c8,d6,d8,e6,e7,e8,f6,f7,g8,h6	a3-b4 a5xc3 c2xc4xa6xa8	2	sacrifice breakthrough
W:Wa1,a3,a4,e2,e3,e4,f3,g2,h1:Ba5,a6,d8,e5,e6,f6,f7,h7,h8	a3-b4 a5xa3xc5 f3-d5 e6xc4 e4xe6xg6xe8xc8	4	sacrifice sweep breakthrough line	a3-b4 a5xa3xc5 g2-d5 e6xc4 e4xe6xg6xe8xc8	a3-b4 a5xa3xc5 h1-d5 e6xc4 e4xe6xg6xe8xc8
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,f4,g3,h1,h2,h3:Ba8,b5,b6,b7,c6,c8,d6,d7,d8,e5,e6,e7,e8,f7,f8,g7,g8,h8	f4-f5 e6xg4xg2xe4 d3xf5xd5 c6xe4 e3xe5xc7xa7xc5xa5	2	sacrifice sweep
B:Wa1,a3,a6,c1,c3,c4,d1,d2,e1,e2,e3,f2,h1,h2,h3:Ba8,c7,c8,d6,d7,d8,e7,e8,g5,h4,h5,h6,h7,h8	g5-g4 h3xf5 d6-e5 f5xd5 c7-b6 a6xc6 d7xb5xd3xf3xf1xd3xb3	5	sacrifice sweep	g5-g4 h3xf5 d6-e5 f5xd5 d8-b6 a6xc6 d7xb5xd3xf3xf1xd3xb3
B:Wa2,b2,b4,c1,c2,d1,d2,e1,e2,e4,f2,g1,h1,h5:Ba7,c6,c7,c8,d7,d8,e6,e7,e8,f7,f8,g8,h8	c6-d5 e4xc6 d7xb5xb3xb1xd3xf1xf3	2	sacrifice sweep
W:Wa1,b1,b2,c1,c2,c3,c4,d1,d3,f3,f4,g1,g2,g3,h2,h3:Ba8,b7,b8,c6,c7,d5,d7,e6,e7,e8,f6,f7,f8,g7,h5,h8	f3-f5 e6xg4xe4 c4xe6xg6xg8xe6xc8xa6	2	sacrifice sweep line
B:Wa1,b1,c1,d3,e2,f1,f4,g4,h3,h4:Ba5,a6,a7,b6,b7,e6,f6,f7,h8	e6-e5 f4xd6 a7-c5 d6xb4 a5xc3xe3xe1xg1	4	sacrifice sweep breakthrough line	e6-e5 f4xd6 b6-c5 d6xb4 a5xc3xe3xe1xg1
B:Wa1,a2,a3,b1,c1,d1,e3,f2,f6:Ba6,a7,a8,b6,c5,c6,d5,h4,h8	c6-e4 e3xe5 d5xf5xf7	2	sacrifice line
W:Wa1,b1,c1,c2,d1,d2,d3,e1,e2,e3,e4,f3,g1,g2,h1:Ba8,b6,b7,c6,c8,d6,d7,d8,e7,e8,f7,f8,g6,g8,h8	e4-f5 g6xe4 e3xe5xc7xc5xa7xc7	2	sacrifice sweep
B:Wa1,b1,c1,c2,d1,e1,e4,h3,h5:Bb6,c6,c7,d6,d7,e6,f6,h8	d7-f5 e4xg6 f6xh6xh4xh2	2	sacrifice line
W:Wa1,Ka2,c2:Ba4,a5,a7,b5,b7,g4	c2-b3 a4xc2 a2xg2xa8xa6xa4xd7xh3	2	sacrifice sweep king endgame	c2-b3 a4xc2 a2xa6xa8xc6xa4xd1xh5	c2-b3 a4xc2 a2xa6xa8xg2xg6xb1xb6
W:Wc3,Kh1:Ba3,Kb3	h1-h3 b3xd3 h3xc3	2	sacrifice king trap endgame
B:Wa1,b2,b4,c1,c2,c3,d1,d2,e1,e2,e4,f1,f3,h2,h3:Ba6,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,g7,g8,h6,h8	c6-d5 e4xc6 d7xb5xb3xd3xb1xb3	2	sacrifice sweep
W:Wa1,b1,b2,c1,c2,d1,e4,f2,f3,g1,g2,g3,h3:Ba8,b7,b8,c5,c6,c8,d8,e7,f8,g6,h5,h6,h8	e4-f5 g6xe4 f3xd5xb5xd7xf7	2	sacrifice sweep
B:Wa1,a2,a3,b3,c1,d1,e5,f2,f3,g2,g3,h3,h4:Ba6,a8,b6,c6,c7,c8,d7,e7,g5,g6,h5,h6,h8	e7-d6 h4xf6 d6xf4xh2xh4	2	sacrifice
W:Wa1,a3,b1,b2,c1,c2,d1,d2,d3,e2,e3,f1,f3,g1,g2,h1:Ba8,b7,b8,c7,c8,d7,d8,e5,e6,e7,e8,f5,f7,g6,g7,h8	d3-e4 f5xd3 d2xd4xf6xf8xh6xf6xd6xf8	2	sacrifice sweep breakthrough
B:Wa2,a3,a4,c2,c3,c6,d1,d3,d4,e2,e3,h1,h2,h3:Ba6,a7,a8,c8,d8,e5,e6,f5,g5,g6,h4,h5,h8	f5-f4 d4xf6xd6 f4xd2xd4xb2xd2xf2	2	sacrifice sweep
B:Wa2,a3,d3,d4,e4,f3,h1,h2,h3:Ba7,a8,c8,f5,g5,g6,h4,h5	g6-g4 e4xg6 g4xe2xc4xe4 g6xg4 h5xf3	2	sacrifice line	g6-g4 e4xg6 g4xe2xc4xe4 g6xg4 h4xf4
B:Wa1,a2,a3,Kc2:Ba4,a5,e4,Kh1	h1-h7 c2xf5 h7xe4	2	sacrifice king trap endgame	h1-h7 c2xf5 h7xd3	h1-h7 c2xf5 h7xc2
W:Wa2,c1,c2,c3,d2,d3,d4,e2,e3,h3,h4:Ba7,a8,b5,c6,c7,d5,d6,e6,e8,f7,f8,g8	d4-c5 c6xc4 c3xc5xe5xe7xc5xa5	2	sacrifice sweep
B:Wa1,b1,c1,c2,d1,d2,d3,d4,e1,e2,f1,f2,f3,g2,h2,h4:Ba5,a6,a7,a8,b7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	f6-g5 h4xf6xd6 e7xc5xe3xg3xg1xe3xc3	2	sacrifice sweep
B:WKa8,Kb8:Bc4,f7,Kh1,h8	c4-b3 b8xb2 f7-f6 b2xg7 h8xf6	5	sacrifice trap endgame
B:Wa1,a4,a5,b1,c1,c3,c4,d1,d2,d3,e3,e4,g1,h2,h3:Ba8,b8,c6,c7,d6,d7,e5,e6,f5,f6,f7,f8,g5,g6,g8	f6-h4 h3xh5 e5-f4 e4xg4 f5xh3xh1xf1	6	sacrifice breakthrough line
W:WKd1,e1,f2,h4,h5,h6:BKa2,e4,e8,f5,f8,h7,h8	h5-g6 a2xh2xh5xf7 d1-a4 h7xh5 a4xg4xd7xh7xh2	6	sacrifice sweep king trap	h5-g6 a2xh2xh5xf7 d1-a4 h7xh5 a4xg4xd7xh7xh1
B:We1,Kg8,h4,h5,h6:BKa8,d5,f8,h7,h8	f8-e7 g8xb3 h7-g6 h6xf6xd8 a8xg8xa2	5	sacrifice king trap endgame
B:Wa1,a3,a4,b1,b2,c1,d2,e1,e2,e3,f2,g4,h1,h2,h3:Ba8,b8,c6,c7,c8,d5,d6,d7,d8,e6,e7,e8,f6,h7,h8	c6-b5 a4xc6xe4 e7-g5 g4xg6 h7xf5xd3xf3xf1xd1xd3xf1	5	sacrifice sweep breakthrough line	c6-b5 a4xc6xe4 f6-g5 g4xg6 h7xf5xd3xf3xf1xd1xd3xf1	c6-b5 a4xc6xe4 d8-g5 g4xg6 h7xf5xd3xf3xf1xd1xd3xf1
W:Wa4,c3,d2,d3,e2,e3,e4,f1,f2,f3,h2,h3:Ba8,b6,b8,c6,d6,d7,d8,e6,e8,f6,h5,h8	d3-f5 f6xf4xd4xb2 d2-c3 b2xd4 e3xc5xc7xe7xe5xc7xa5	5	sacrifice sweep line
B:Wa1,b1,b2,c1,c2,d2,e2,e3,e4,f1,f3,f4,g3,g4,h2:Bc4,c6,c7,c8,d5,d7,d8,e6,e7,f6,f8,g7,g8,h8	d5-d4 e3xc5xc3 c8-f5 e4xg6 g7xg5xe3xe1xg1	5	sacrifice sweep breakthrough line	d5-d4 e3xc5xc3 d7-f5 e4xg6 g7xg5xe3xe1xg1
B:Wa1,a3,a4,b1,b4,e1,e2,e3,f2,h3:Bc5,c6,d4,d5,d6,e5,e6,f8,h8	e5-c3 b4xd2 d6-b4 a4xc4xe4 d5xf3xf1xd1xd3xf3xd1	5	sacrifice sweep breakthrough line
B:Wa1,b1,b2,c2,d1,d2,d3,g2,g3,g4,h1,h4:Ba8,b7,b8,c6,c7,c8,d8,e6,g6,h6,h7,h8	e6-f5 g4xe6 g6-f5 e6xg4 h6-h5 h4xh6 h7xh5xf3xh3xf1	7	sacrifice sweep breakthrough	e6-f5 g4xe6 a8-d5 e6xc4 b7-d5 c4xe6 g6-f5 e6xg4 h6-h5 h4xh6 h7xh5xf3xh3xf1
B:Wa4,a5,c4,c6,d2,e1,e2,f2,h2,h3:Ba6,a7,e7,g5,g6,h5,h6,h7,h8	e7-d6 c6xe6 h7-f5 e6xg4 h5xf3xf1xd1xd3xf1	5	sacrifice sweep breakthrough line	e7-d6 c6xe6 h7-f5 e6xg4 h5xf3xf1xd1xd3xb5 a4xc6 a6xa4
W:Wa1,b1,b2,c1,c2,c3,d2,d3,d4,e1,e2,e3,e4,f1,f3,g1,h1,h3:Ba8,b6,b8,c6,c7,d5,d6,d7,d8,e6,e8,f6,f7,f8,g5,g7,g8,h8	e2-g4 g5xg3 g1-g2 g3xg1 e3-c5 c6xc4xe2xg4 e4xc6xc8 g1xc5 c8xc4xh4xe7xe5xc7xa5	7	sacrifice sweep breakthrough king trap line
W:Wa2,a3,c1,c3,d1,e1,f3,f4,g4,h3,h4:Ba6,a7,b7,c5,c6,d5,d6,f6,f8,g6,h5,h6	f3-f5 h5xf3 f5xf7xh5xh7	2	sacrifice line
W:Wa2,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e4,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c5,c6,c7,d6,d8,e6,e7,e8,f5,f6,f8,g6,g7,g8,h8	h3-g4 f5xh3 b1-f5 f6xf4xd4 d3xd5xd7xf7xh7xf5xd7xb5xd5	5	sacrifice sweep line	h3-g4 f5xh3 c2-f5 f6xf4xd4 d3xd5xd7xf7xh7xf5xd7xb5xd5	h3-g4 f5xh3 h1-h2 h3xh1 c2-f5 f6xf4xd4 d3xd5xd7xf7xh7xf5xd7xb5xd5 h1xe4xc6xc2 d1xb3
W:Wa1,a2,b1,b2,c1,e3,f3,g2,g3,h1,h2,h3,h4:Ba5,a6,b7,b8,c4,c5,d6,e7,e8,f7,f8,g8,h6,h8	e3-d4 c5xe3 f3xd3xb5 a6xc4 h4-g5 h6xf4 g3xe5xc7xa7	5	sacrifice
B:Wa2,b4,d4,Kh1:Ba8,b8,Kc8	a8-b7 h1xa8 c8-h8 a8xc8 h8xa1xa3xf8xa8	4	sacrifice sweep king trap endgame	a8-b7 h1xa8 c8-h8 a8xc8 h8xa1xa3xf8xb8	a8-b7 h1xa8 c8-h8 a8xc8 h8xa1xa8xf8xa3
B:WKa8,Kb5:Bd7,Kh1,h5,h6	h5-g4 b5xe8 g4-f3 a8xg2 h1xa8xf8	5	sacrifice king trap endgame	h5-g4 b5xe8 g4-f3 a8xg2 h1xa8xg8	h5-g4 b5xe8 g4-f3 a8xg2 h1xa8xh8
W:Wa2,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h2,h3:Ba8,b7,b8,c5,c6,c7,c8,d5,d6,d8,e6,e7,e8,f5,f6,f7,g7,h8	h3-g4 f5xh3xh1 b2-a3 h1xe4 d3xf5xd7xb5 c5xa5 c3-b4 a5xc3 c2xc4xe6xg6xg8xe6xc6	8	sacrifice sweep trap
W:Wa1,a4,Kc1,g2:Ba6,a8,Kb8,f8	g2-g3 b8xh2 a4-b5 a6xc4 c1xc8xh8xh1	4	sacrifice king trap endgame
B:Wa1,a4,Kh2,h4:Ba6,Ka7,a8,f6	f6-e5 h2xb8 a8xc8	4	sacrifice trap endgame
B:Wa1,b1,b2,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,f4,g2,g3,h2:Ba8,b7,b8,c6,c7,d6,d7,d8,e5,e6,e7,e8,f6,f7,f8,g8,h6,h8	h6-g5 f4xh6 e7-g5 h6xf4 f6-d4 e3xc5xe7xg7 e5xe3xe1xg1xe3xc1xe1	7	sacrifice sweep breakthrough line
B:Wa2,b4,c1,e1,e2,e3,e4,f1,h1,h2,h3,h4:Ba6,a7,a8,b7,d8,f6,g6,h5,h6,h7,h8	f6-e5 e4xe6 g6-f5 e6xg4 h5xf3xd1xb1	5	sacrifice breakthrough	f6-e5 e4xe6 h7-f5 e6xg4 h5xf3xd1xb1
W:Wa1,c1,c2,c3,d1,d3,d4,e1,f1,h1,h3:Ba4,a6,b7,c7,d7,d8,e6,e7,e8,f7,h5,h7	h3-g4 h5xf3 c2-e4 f3xd5 d4xd6xf6xf8xd6xb8xb6	5	sacrifice sweep line
B:Wa1,c1,c2,Kf1,h3:Ba3,a4,c3,d7,d8,e8,h8	a4-a2 c2xc4 a2-b1	4	sacrifice breakthrough line
W:Wa1,c3,c4,d4,e1,f1,f2,g1,h1:Ba5,a6,d6,e7,f6,f8,g4,h6,h7,h8	c3-e5 d6xf4 f2-g3 f4xh2 h1xh3xf5xf7xd7	5	sacrifice sweep line
B:Wa1,a2,a3,c1,c2,d3,f4,g4,h3,h4,h5:Ba6,a7,a8,c5,e6,e7,f6,f7,h6,h7,h8	c5-b4 a3xc5 e7-e5 f4xd6 e6xc6xc4xe2	5	sacrifice line
W:Wa1,a3,b1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f3,f4,g1,g4,h1,h3:Ba5,a6,a7,b5,b7,c5,c7,d6,d7,d8,e6,e7,f6,f7,f8,g7,g8,h8	a3-a4 a5xa3 f4-f5 f6xf4xf2xd4xb2 c2xa2xa4xc6xc8xe8xc6xa8	5	sacrifice sweep breakthrough
B:Wa1,a2,b3,c2,c3,d2,e1,e2,f4,g3,g4,h2,h3,h4,h5:Ba4,a6,a7,b6,c6,c7,d7,d8,e6,e7,f7,f8,h6,h7,h8	a4-a3 a2xa4 f7-g6 h5xf7xd5xb7xb5 a6xc4xa2 a1xa3 h6-h5 h4xh6 h7xh5xf3xd1xd3xb3xd1xf1	5	sacrifice sweep breakthrough
B:Wa1,a2,d2,e1,g4,h2,h3,h5,h6:Ba6,b6,d7,d8,e5,f7,f8,h7,h8	e5-f4 g4xe4 h7-g6 h6xf6 f7xf5xd3xd1xf1	4	sacrifice sweep breakthrough
B:Wa1,b1,c1,d1,d3,e1,e2,e3,e4,f2,f3,f4,g1,g3,h1,h3:Ba6,a8,b8,c7,d6,d7,d8,e5,e6,e8,f6,f7,f8,g7,g8,h8	f6-g5 f4xh6 c7-f4 f3xf5xd5 d6xd4xd2xf4xh2xh4	5	sacrifice sweep line	f6-g5 f4xh6 b8-f4 f3xf5xd5 d6xd4xd2xf4xh2xh4
B:Wa1,a2,c1,d1,d2,d3,e1,e2,e3,f3,g3,g4,h3,h4:Ba5,a6,a7,c7,d6,d7,e5,e6,e8,f8,g8,h6,h7,h8	e6-e4 d3xf5xd5 d6xd4xf2xf4xh2	6	sacrifice sweep line
W:Wa1,a2,b2,c2,c3,d1,d2,d3,d4,e2,e3,f1,f3,f4,g1,g2,g3,h2:Ba8,b6,b7,c5,c6,c7,c8,d5,d6,d8,e5,e6,e8,f5,f6,f8,g8,h8	e3-g5 c5xe3xe1xc1xa3 g5xe7xc5xa7 a8xa6 f4xf6xd6xb6xb8xd6xd4xf6	5	sacrifice sweep line
B:Wa1,a3,b1,b3,c1,c3,c4,d1,d2,d3,e1,e3,e4,f2,f3,g2,h1,h2:Ba8,b6,b7,b8,c6,c8,d6,d7,d8,e5,e7,e8,f6,g6,g7,g8,h6,h8	c8-a6 e4xe6xc8 b6-a5 c8xc5 d6xb4xd4xb2xb4 a3xc5 e7-d6 c5xe7xg5 g6xg4xe2xe4xc2xe2	6	sacrifice sweep trap line
B:Wa1,b2,c2,c3,d1,f5,h2,h4,h5:Ba4,a5,a6,b5,c8,f7,h6,h7	b5-c4 c3xc5 a4-b3 b2xb4 a5xc3xc1xe1	5	sacrifice breakthrough
B:Wa2,a5,b4,c1,c2,c3,e2,e3,f4,h3,h4:Ba7,a8,c8,d7,d8,e6,h5,h6,h7	h5-g4 h3xf5 e6xg4xe4 e3xe5 a7-b6 a5xc7xe7 d8xf6xd4xb2xd2xf2	4	sacrifice sweep	h5-g4 h3xf5 e6xg4xe4 e3xe5 h6-g5 h4xf6 a7-b6 a5xc7xe7 h7-g6 f6xh6 d8xf6xd4xb2xd2xf2	h5-g4 h3xf5 e6xg4xe4 e3xe5 h6-g5 h4xf6 h7-g6 f6xh6 a7-b6 a5xc7xe7 d8xf6xd4xb2xd2xf2	h5-g4 h3xf5 e6xg4xe4 e3xe5 h7-h5 h4-g5 h6xf4xd6
B:Wa2,a3,a4,c3,d1,d3,d4,e1,e2,e3,e4,f1,f2,f3,h2,h7:Ba5,a6,a7,c6,c7,c8,d5,d6,d7,d8,e8,f7,h5,h6,h8	f7-g6 h7xf5 c7-e5 e4xe6xc4 d7-d5 c4xe6 d6xf6xf4xd2xb4 a3xc5xc7 a5xa3xa1 c7-b8 c8xa8	6	sacrifice sweep breakthrough trap line	f7-g6 h7xf5 c7-e5 e4xe6xc4 d7-d5 c4xe6 d6xf6xf4xd2xb4 a3xc5xc7 a5xa3xa1 c7-b8 a1xg7	f7-g6 h7xf5 c7-e5 e4xe6xc4 d7-d5 c4xe6 d6xf6xf4xd2xb4 a3xc5xc7 a5xa3xa1 c7-b8 a1xf6
W:Wa1,b2,c1,c2,c3,d1,d2,d3,d4,e1,e2,e3,e4,f2,f3,h1,h2,h4:Ba4,a5,a6,b7,b8,c6,c7,d6,d7,d8,e6,e7,f6,f7,f8,g7,g8,h8	h4-g5 f6xh4 b2-e5 d6xf4 f3xf5 e6xg4 c3-b4 a5xc3xe5 e4xe6xe8xc8xa8	7	sacrifice sweep breakthrough line
W:Wa1,b3,c3,d3,d4,e1,e2,e3,e4,f1,f3,f4,g1,h1,h3,h4:Ba6,a7,b6,c6,c7,c8,d5,d6,d7,d8,e6,e8,g8,h5,h6,h8	e3-g5 h5xf5 f4xf6 e6xg6 c3-e5 d6xf4xf2xd2 d4xd6xb8 d2xd4xf4 b8xb4xg4xg7xb7xg2	5	sacrifice sweep breakthrough king line	e3-g5 h5xf5 f4xf6 e6xg6 c3-e5 d6xf4xf2xd2 d4xd6xb8 d2xd4xf4 b8xb4xg4xg7xb7xd5
W:Wc2,Kh1,h4:Ba2,Kd4,f7	c2-d3 d4xd2 h4-g5 d2xh6 h1xh7xa7xa1	4	sacrifice king trap endgame
W:Wa1,b1,b2,b3,c2,c3,d3,e2,f1,f2,f3,g3,h3:Ba8,b8,c5,c6,c7,d5,e5,e6,e8,f7,g7,g8,h8	c2-e4 e5xe3xe1xg1xe3 b3-c4 d5xb3 b2xb4xd6xf6xf8xd8xb6xd6	5	sacrifice sweep line	c2-e4 e5xe3xe1xg1xe3 d3-d4 d5xd3 b3-a4 d3xb3 b2xb4xd6xf6xf8xd8xb6xd6
B:Wa1,a2,a3,b1,b2,d1,d3,g4,h2,h3,h4:Ba4,a5,a6,a7,b5,c8,d7,d8,e7,h7,h8	b5-b4 a3xc5 a4-a3 a2xa4 a5xa3xc1xe1	4	sacrifice breakthrough
W:Wa4,b6,Kg3:Ba8,f5,Kh6	g3-a3 h6xa6 a3-a1 a6xa3 a1xa5xg5	4	sacrifice king trap endgame	g3-a3 h6xa6 a3-a1 a6xa3 a1xa5xh5
B:Wa2,a3,b1,b3,c1,c2,d2,d3,e1,e2,e3,f1,f2,f3,g2,h3,h4:Ba8,b6,b7,c6,c7,d6,d7,d8,e5,e6,e7,f5,f6,f7,f8,g6,h8	g6-h5 h4xh6 d7-g4 f3xh5 e5-d4 d3xd5xd7xb5 b6xb4xb2 b1xb3 e7-g5 h6xf4 f5xf3xd3xb1xd1xf3xh1	7	sacrifice sweep breakthrough line	g6-h5 h4xh6 d7-g4 f3xh5 e5-d4 d3xd5xd7xb5 b6xb4xb2 b1xb3 d8-g5 h6xf4 f5xf3xd3xb1xd1xf3xh1
W:Wa2,a3,a4,a5,c1,c2,d1,d2,d3,e1,e2,e3,f2,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d7,d8,e7,e8,f7,g5,g8,h4,h5,h8	f2-g3 h4xf2xd4 d3xd5 c6xe4 h3-h4 h5xh3 h2xh4xf6xf8xd6xb8xb6	5	sacrifice sweep
W:Wa1,b2,b3,c1,c2,c3,c4,d1,d3,e1,e4,f1,f2,g1,h1:Ba8,b6,b8,c5,c6,c7,c8,d6,d8,e6,e8,g7,g8,h3,h6,h8	d3-b5 b6xb4xd4xf4 f2-e3 f4xd2xb4 b3xb5xd5xd7xb7xd5xf7xh7xh5	6	sacrifice sweep line
B:Wa1,a6,d1,d2,e2,e3,f1,f2,f3,g3,h1,h2:Bc7,c8,d7,d8,e8,g5,h3,h4,h5,h6,h7	h5-g4 f3xh5xf5 h3xf3xd3 e2xc4 d8-b6 a6xc6 c7xc5xc3xe1xg1xe3	5	sacrifice sweep line	h5-g4 f3xh5xf5 h3xf3xd3 e2xc4 h4-h3 h2xh4 d8-b6 a6xc6 c7xc5xc3xe1xg1xe3
B:Wa1,a2,b3,c1,c2,c3,d2,d4,e2,e3,e4,f2,f3,g1,g2,g3,h1:Ba5,a8,b5,b8,c7,c8,d6,d7,d8,e6,e7,e8,f7,g7,g8,h6,h8	e6-d5 e4xc6xa4xa6 c7-b6 a6xc6xe6 f7xd5xd3xd1xb1xd3xf1xh3	6	sacrifice sweep
W:WKc8,f5,h3:BKa4,h7,h8	h3-g4 a4xh4 f5-g6 h7xf5 c8xh3xh6	4	sacrifice king trap endgame	h3-g4 a4xh4 f5-g6 h7xf5 c8xh3xh5
W:Wa1,b1,b3,c1,c2,c4,d1,d3,d4,e1,e2,e3,f1,f2,f3,g1,g2,h2:Ba6,a7,a8,b7,c6,c7,d5,d6,e6,e7,e8,f5,f6,f7,f8,g7,g8,h8	f1-b5 c6xa4 c2-e4 a4xc2 e4xc6xc8 c2xe4 e3xe5xc7	5	sacrifice breakthrough line
B:Wa2,c1,c2,d2,e1,e2,f1,h2,h3,h6:Ba7,a8,b7,e8,f4,f7,f8,g8,h8	f4-e3 d2xf4 e8-g6 h6xf6 f7xf5xf3xd1xb1xd3	4	sacrifice sweep line
B:Wb1,b3,c1,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h2:Ba6,b7,b8,c6,c7,c8,d6,d7,e7,e8,f7,f8,g5,g8,h6,h8	g5-f4 e3xg5 h6xf4 f3xf5 d6-e5 f5xd5 c6xe4xc2xc4xa2	5	sacrifice sweep	g5-f4 e3xg5 h6xf4 f3xf5 c7-e5 f5xd5 c6xe4xc2xc4xa2	g5-f4 e3xg5 h6xf4 f3xf5 b8-e5 f5xd5 c6xe4xc2xc4xa2
B:Wa1,b1,b2,b4,c1,c2,c3,d1,d2,d3,e2,e3,e4,f2,f3,g1,g2,h2:Ba7,b6,b7,b8,c6,c7,c8,d6,d7,e5,e6,e7,f6,f7,f8,g7,g8,h8	f6-d4 d3xd5xf5 e6xg4 f3xh5 d6-c5 b4xd6xd8xf6 f7xf5xd3xf3xf1xh1xh3xf1xd3xb3	5	sacrifice sweep line	f6-d4 d3xd5xf5 e6xg4 f3xh5 b6-b5 b4xb6xd8xf6 f7xf5xd3xf3xf1xh1xh3xf1xd3xb3
B:Wa1,c1,c2,c3,d1,d3,d4,e2,e3,f1,f3,f4,g1,g2,g3,h1:Ba6,a8,b8,c8,d5,d6,d7,e6,e7,e8,f6,f8,g5,g6,h6,h8	d6-e5 f4xd6xd8 g5-h4 d4xd6 h4xf2xf4xd2xd4xb2xd2xf2xh2 h1xh3 e6xc6	6	sacrifice sweep
B:Wa1,b1,b3,c1,c2,c3,c4,d1,d3,d4,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b6,c6,c7,c8,d6,d7,d8,e7,f5,f6,f7,f8,g6,g7,g8,h8	f5-g4 f3xh5 g6-g5 h5xf5 f6xf4xd2xb2xb4xd2	5	sacrifice sweep
B:Wa1,a2,Ka3,c1,c3,d2,e1,e4,f3,h1,h2,h3,h5:Bb6,c6,c7,c8,d5,d6,d7,d8,e6,e7,e8,f8,h8	e6-f5 e4xg6 d5-d4 c3xe5 d6xf4xf2 e1xg3 e7-d6 a3xe7 d8xf6xh6xh4xf2	6	sacrifice sweep trap
W:Wa1,b1,c1,c2,d1,d3,d4,e2,e3,e4,f3,f4,h3,h4:Ba4,a5,a7,b5,b6,c8,d7,d8,e8,f8,g8,h6,h7,h8	e3-c5 b5xd5 e4xc6xa6xa8	2	sacrifice breakthrough line
W:Wa3,b1,c2,c3,d1,d2,e1,e3,f1,g4,h1,h2,h3:Ba6,a7,a8,b7,b8,e6,e7,e8,f6,f8,g6,g8,h8	g4-g5 f6xh4 h3xh5xf7xd7xf5	2	sacrifice sweep
B:Wa1,a3,b1,c1,c2,d1,d3,e2,e3,e4,f1,f2,f3,f4,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h7	e6-f5 e4xg6xe6 e7xe5xg3xe1	2	sacrifice breakthrough
W:Wa1,a3,b1,b2,b3,c2,c3,c4,d3,d4,e1,e2,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e5,e7,e8,f6,f7,g5,g6,g7,g8	c2-c5 d6xb4xd2 d3xd1 e5xc3xc5 f3-f4 g5xe3 f2xd4xb6xd6xf8xh8	5	sacrifice sweep breakthrough line	c2-c5 d6xb4xd2 d3xd1 e5xc3xc5 f3-f4 g5xe3 f2xd4xb6xd6xf8xh6	c2-c5 d6xb4xd2 d3xd1 e5xc3xc5 e2-g4 g5xg3xe3 f2xd4xb6xd6xf8xh8	c2-c5 d6xb4xd2 d3xd1 e5xc3xc5 d1-g4 g5xg3xe3 f2xd4xb6xd6xf8xh8
W:Wa1,a2,a3,b3,b4,c2,c3,d3,e1,e2,f1,g1,h1,h3,h4:Ba6,a7,a8,b8,c8,d6,d7,d8,e6,e8,f6,f7,g6,h6,h7	b4-b5 a6xc4 c3xc5xe7xg7xg5xe7xe5	2	sacrifice sweep	b4-b5 a6xc4 c3xc5xe7xg7xg5xe7xc7	b4-b5 a6xc4 c3xc5xe7xg7xe5xe7xc7
W:Wa2,a3,a4,c2,c3,d1,d2,e1,e2,f1,g2,g3,h1,h2,h5:Ba7,a8,b6,b8,d5,d6,e5,e6,e7,f6,f7,f8,h6,h7,h8	h5-g6 f7xh5 g3-g4 h5xf3 g2xe4xc6xa6 a7xa5 a4xa6	6	sacrifice
B:Wa1,a2,b1,c1,d3,d4,e3,f1,f2,f3,g1,g2,h1,h5:Ba5,a6,c6,c7,c8,d6,d7,d8,e6,e7,f7,f8,g7,h8	c7-e5 d4xf6 e7xg5 h5xf5 e6xg4xe2xe4xc2	2	sacrifice sweep line
W:Wa1,a2,b1,c1,f3,g3,g4,h3,h4,h5:Ba6,c5,c7,d5,d6,d7,d8,e7,h6,h7,h8	g3-g5 h6xf4xf2 h5-g6 h7xf5 g4xe6xe8xc8xc6xe6xc4xc6xe8	4	sacrifice sweep breakthrough line
B:Wa2,a3,b4,c1,c2,c3,d1,d2,d3,e1,e2,e3,e4,f2,f3,g1,g2,h2:Ba5,a6,a8,b6,b8,c6,d5,d6,d8,e5,e6,e7,f6,f7,f8,g6,g8,h8	d6-f4 f3xf5xd7xb5xb7 d5xf3xf1xh1xh3xf1 e1xg1 a6xc8	4	sacrifice sweep breakthrough line
W:Wa1,b1,b2,c1,d1,d2,d3,e2,h2,h3,h4:Ba7,b7,c5,c6,c8,d6,d8,e6,e7,g8,h6,h7	h4-g5 h6xf4 e2-f3 f4xf2 c1-e3 f2xd4 d3xd5xd7xf7xd5xb5xd7	6	sacrifice sweep line
B:Wa2,b1,c1,d2,e1,e2,e3,f2,g1,g2,h1,h3:Bb8,c8,d7,d8,e7,e8,f7,g4,g5,h5,h6,h8	g5-h4 h3xf5 h4-g3 f2xh4 h5xh3xf1xd1xd3xf3xd1	5	sacrifice sweep breakthrough	g5-h4 h3xf5 f7-g6 f5xh7 h4-g3 f2xh4 h5xh3xf1xd1xd3xf3xd1	g5-h4 h3xf5 f7-g6 f5xh7 h5-h3 h7xh5 h3xf1xf3xd3xd1xf1xd3	g5-h4 h3xf5 e8-g6 f5xh7 h4-g3 f2xh4 h5xh3xf1xd1xd3xf3xd1	g5-h4 h3xf5 e8-g6 f5xh7 h5-h3 h7xh5 h3xf1xf3xd3xd1xf1xd3	g5-h4 h3xf5 e8-g6 f5xh7 f7-g6 h7xf5 h4-g3 f2xh4 h5xh3xf1xd1xd3xf3xd1
B:Wa1,a4,b1,b2,c1,c2,c3,d3,e1,e2,e3,f1,f2,f3,f4,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e5,e7,e8,f5,f6,f7,g6,g7,h8	g7-g5 f4xh6 d8-g5 h6xf4 f5-g4 g3xg5xg7 e5xg3xg1 g7xe5 d6xf4xd2xd4 c3xe5 g1xa7xa3xg3xd6	5	sacrifice sweep breakthrough king line	g7-g5 f4xh6 d8-g5 h6xf4 f5-g4 g3xg5xg7 e5xg3xg1 g7xe5 d6xf4xd2xb4 a4xc4 g1xd4xd1xb3xd5xg2	g7-g5 f4xh6 g6-e4 f3xd5 d6xd4xd2xf4xh2
B:Wa1,b1,b3,c1,c2,c3,d2,d3,d4,e1,e2,e3,f1,f3,f4,g1,g2,h1:Ba8,b5,b6,b8,c6,c7,c8,d5,d6,d7,d8,e7,f6,f7,f8,g7,g8,h8	b6-b4 c3xa5xc5xe5 d6-c5 d4xb6xd6 f6xd4xf2xh2 h1xh3 c7xe5xg3xe3xc3xa3	5	sacrifice sweep line
B:Wa5,b1,b2,c1,c2,d2,d3,d4,e1,e2,f1,g1,h1:Ba8,b6,c7,d6,d7,d8,e7,e8,f6,f7,f8,g7,g8	c7-e5 a5xc7 e5xc3xa1 c7xe5 f6xd4	2	sacrifice breakthrough line
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,e4,f1,f3,f4,g3,h1:Ba8,b7,b8,c6,c8,d6,d7,d8,e5,e6,e7,f5,f6,f8,g6,g7,g8,h8	d1-g4 f5xh3 d3-f5 e6xg4xg2 e4xe6xe8 g2xe4xg4 e8xh5xf3xf7xc7xc5xe7xh7xh2	5	sacrifice sweep breakthrough king line	d1-g4 f5xh3 d3-f5 e6xg4xg2 e4xe6xe8 g2xe4xg4 e8xh5xh2xc7xe7xh4xc4xc7xa7	d1-g4 f5xh3 b1-f5 e6xg4xg2 e4xe6xe8 g2xe4xg4 e8xh5xf3xf7xc7xc5xe7xh7xh2	d1-g4 f5xh3 b1-f5 e6xg4xg2 e4xe6xe8 g2xe4xg4 e8xh5xh2xc7xe7xh4xc4xc7xa7
W:Wa1,b1,c1,c2,d1,d2,g3,h1,h2,h3:Ba6,a8,b8,c7,c8,d8,e4,e8,g6,h6,h8	g3-f4 e4xg4 h3xf5xh7xh5	2	sacrifice
W:Wa1,b1,c1,d1,d2,d3,h5:Ba6,a7,c8,d6,e5,f5,f7,g6	d3-e4 e5xe3 d2xf4xf6xf8	2	sacrifice breakthrough	d3-e4 e5xe3 d2xf4xf6xh6
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,d4,e3,e4,f2,f3,g1,g4,h1,h3:Ba6,a8,b6,b7,c6,c7,d5,d6,d7,d8,e5,e6,e8,f6,f8,g7,g8,h8	d7-f5 e4xg6 g7xg5xg3xe1	2	sacrifice breakthrough line
W:Wa1,b2,b3,b4,c1,c2,c3,d2,d3,e3,e4,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c8,d6,d7,e5,e6,e7,f5,f6,f7,f8,g5,g6,g7,h8	b4-b5 c6xa4 g2-d5 e6xc4xe2xg2 e4xe6xe8xg8xe6xc6xe8 g2xe4xe2 e8xh5xd1	5	sacrifice sweep breakthrough king line	b4-b5 c6xa4 h1-d5 e6xc4xe2xg4 e4xe6xe8xg8xe6xc6xe8
W:Wa1,b2,b3,c1,d2,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,d5,d6,d7,d8,e7,e8,g7,g8,h4,h5,h8	e2-g4 h4xf4 e3xg5 h5xf5 f3-f4 f5xf3 g2xe4xc6xe6xc8	5	sacrifice sweep breakthrough line
W:Wa1,b1,c1,c2,c3,d1,d2,d3,d4,e2,g3,h3:Ba6,a7,a8,b5,b6,d7,d8,e6,e8,f8,h7,h8	d4-d5 e6xc4 c3xc5xa5xc7xe7	2	sacrifice sweep
W:Wa1,a2,c1,c2,c3,d1,d3,d4,e3,f3,h3:Ba5,a6,a7,a8,b5,c7,d7,d8,e8,h5,h8	d4-c5 b5xd5 c3-b4 a5xc3 c2xc4xe6xc8xc6	5	sacrifice sweep
W:Wa1,a2,c1,c2,c4,d1,d3,d4,h4,h5:Ba3,a4,a5,a6,b4,b5,d7,e7,e8,h8	d4-c5 b4xd4xd2xb2 a2xc2 b5xd5 d1-b3 a3xc3 c2xc4xe6xc8	5	sacrifice breakthrough line
B:Wa2,a3,b1,b2,c1,c2,d2,d3,d4,e1,e3,e4,f1,f3,g1,g2,h1:Ba8,b7,b8,c7,c8,d8,e6,e7,f5,f6,f7,f8,g6,g7,g8,h8	f7-f4 e3xg5xe5 g7-h6 e5xg7xg5 h6xf4xf2xh2 h1xh3 e6-d5 d4xd6 c7xe5xe3xc3xa1	7	sacrifice sweep breakthrough line
B:Wa2,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f3,g1,g3,g4,h1,h3:Ba7,a8,b6,b7,c6,c7,d6,d7,d8,e6,e7,e8,f5,f7,f8,g7,g8,h8	f5-e4 f3xd5 d6xd4xf2xh4xh2	5	sacrifice sweep	f5-e4 f3xd5 d6xd4xf2xh4xf4
W:Wa1,b1,b2,c1,c2,d1,d2,f3,g4,h3,h4:Ba8,b7,d7,d8,e6,f6,g5,g6,h6,h7,h8	f3-h5 g5xg3 h5xf7xf5 e6xg4 h3xf3xh5	2	sacrifice line	f3-h5 g5xg3 h5xf7xf5 e6xg4 h4xf4xh2
B:Wa1,b1,b2,c1,c2,c3,d2,d3,d4,e1,e2,e3,e4,f1,f3,g1,g2,h1:Ba8,b6,b8,c6,c8,d5,d6,d7,d8,e5,e6,e7,e8,f6,f7,f8,g7,g8	d5-c4 d3xb5xb7xd5xf5 f6xf4xf2xh2 h1xh3 e6-d5 e4xc6xe6 f7xd5xd3xf3xd1xd3xb3xd1	5	sacrifice sweep breakthrough	d5-c4 d3xb5xb7xd5xf5 f6xf4xf2xh2 h1xh3 f8-c5 d4xb6 e7-c5 b6xd4 e6-d5 e4xc6xe6 f7xd5xd3xf3xd1xd3xb3xd1
B:Wa1,b1,b2,c1,c2,c4,d1,d3,e1,e2,e3,g1,g2,h1,h4:Ba6,a7,a8,b6,c8,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8	e6-d5 c4xe6xg6 f7xh5xh3xf1	2	sacrifice breakthrough
B:Wa1,a2,a3,c2,c3,d1,d3,e1,e3,h1,h3,h4:Ba6,a7,a8,d8,e5,e6,e8,f5,f6,f7,h5,h6	e6-g4 h4xf4xd6 f5-g4 h3xf5 f6xf4xd2xd4xb2xd2	5	sacrifice sweep line
`;export{e as default};
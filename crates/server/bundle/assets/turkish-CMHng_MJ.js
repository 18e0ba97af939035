var e=`# Dama puzzles, version 1
B:Wa3,b2,b3,b4,c2,c3,d2,d3,e2,e3,f3,g2,g3,g4,h2,h4:Ba6,a7,b5,c5,c6,c7,d5,d6,e6,e7,f7,g5,g6,g7,h6,h7	g5-h5 b4xb6 h5xh3xh1	2	sacrifice breakthrough
B:Wa2,a3,a4,b2,b3,c3,d3,e2,e4,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,a7,b5,c5,c6,d5,d6,d7,e6,e7,g6,g7,h5,h6,h7	d5-d4 d3xd5 c5xe5xe3xe1	5	sacrifice breakthrough
B:Wa2,a3,a4,b2,b3,d3,e2,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,a7,b5,c5,c6,d6,d7,e6,g6,g7,h5,h6,h7	b5-b4 b3xb5xd5 d6xd4xd2xf2xh2	2	sacrifice sweep
W:Wa2,a3,a4,b3,d4,e3,f2,f3,f4,g3,g4,h3,h4:Ba5,a6,a7,b5,c6,c7,d6,e5,f6,g5,g6,h6,h7	f4-f5 f6xf4 f3xf5xd5xd7xb7	2	sacrifice sweep
W:Wa3,a4,b3,c3,d4,e3,e4,f2,f4,g3,g4,h3,h4:Ba5,a6,a7,b5,c5,c7,d6,e5,e6,f7,g6,h5,h6	d4-d5 d6xd4 e4xc4xc6xc8	2	sacrifice breakthrough
B:Wa3,a4,b3,c3,d3,d4,f4,g3,h3,h4:Ba7,b5,b6,c5,c6,c7,d6,f6,h5,h6	c5-c4 c3xc5xa5 b6-b5 a5xc5 c6xc4xe4xg4xg2	4	sacrifice sweep
B:Wa3,b3,b4,c3,d3,e4,f5,g4,h3,h4:Ba6,b6,b7,c5,c6,d5,e6,g6,h5,h6	g6-g5 g4xg6 h6xf6xf4xd4xd2	2	sacrifice sweep
B:Wa3,b2,b3,b4,c2,d4,e2,e3,f2,f3,f4,g3,h2,h3,h4:Ba5,a6,a7,b6,c6,c7,d7,e7,f5,f6,g5,g6,h5,h6,h7	a5-a4 a3xa5 a6xa4xc4xe4xg4xg2	2	sacrifice sweep
B:Wa3,a4,b3,b4,c2,e2,e4,f2,f3,g3,g4,h2,h3,h4:Ba5,a6,a7,b6,d6,d7,f5,f6,f7,g5,g6,h5,h6,h7	f5-f4 f3xf5 g5xe5xe3xe1	2	sacrifice breakthrough
B:Wa3,a4,b3,c3,c4,d3,e3,f2,f3,f4,g3,g4,h2,h3:Ba6,b5,b6,b7,d7,e6,e7,f5,f6,g5,g6,g7,h5,h6	b5-b4 b3xb5 b6xb4xd4xd2	2	sacrifice
W:Wa2,a3,b2,b4,c2,d2,d3,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c4,c6,c7,d7,e6,e7,f6,f7,g6,g7,h5,h7	b4-a4 c4xe4 a4xa6xa8	2	sacrifice breakthrough
W:Wa2,a3,a4,b2,b3,e2,f2,g3,g4,h2,h3:Ba5,a6,a7,b6,c6,c7,Kd1,g7,h6	e2-d2 d1xd4xh4 h3xh5xh7xf7	2	sacrifice trap
W:Wa2,a3,a4,b2,b3,d3,f2,g3,h2,h3,h4:Ba5,a6,a7,Kb1,b5,c6,c7,h5,h6	b2-c2 b1xb4 a4xc4	2	sacrifice trap
B:Wa2,a3,a4,b3,c2,d2,d3,e2,e4,f2,f3,g2,g3,g4,h2,h3:Ba5,a6,b5,b6,c6,c7,d6,d7,e6,e7,f5,f7,g5,g6,h5,h7	f5-f4 f3xf5 g5xe5xe3xc3xc1	2	sacrifice sweep breakthrough
W:Wa2,a3,a4,b2,b3,d2,d3,e4,f3,g2,g3,h2,h3,h4:Ba5,a6,a7,b6,c6,d5,d7,e6,f5,f7,g5,g6,h5,h6	e4-e5 e6xe4 f3-f4 e4xg4 h4xf4xf6xf8	4	sacrifice breakthrough
W:Wa2,a3,a4,b3,c3,d2,e4,f2,f3,g2,g3,h3,h4:Ba5,a6,a7,b5,c6,d7,e5,e6,f6,g5,g6,h5,h6	a4-b4 e5xe3 b4xb6xd6xd8	2	sacrifice breakthrough
W:Wa3,a4,b2,b3,c3,d4,e3,e4,f4,g2,g3,h3,h4:Ba5,a6,a7,b5,b6,c5,c6,e7,f6,g5,g6,h5,h6	d4-d5 c5xe5 e4xe6xe8	2	sacrifice breakthrough
W:Wa3,a4,b3,c2,c3,d4,e3,e4,f4,g2,g3,h3,h4:Ba5,a6,b5,b6,c5,c7,d6,e6,f5,f6,g6,h5,h6	d4-c4 f5xf3xd3 c4xc6xc8	2	sacrifice breakthrough
B:Wa3,a4,b3,c2,c4,d4,f3,g3,g4,h2,h3,h4:Ba5,a6,b5,b6,b7,c6,e6,f6,g5,g6,h5,h6	b5-b4 b3xb5 a5xc5xc3xc1	2	sacrifice breakthrough
B:Wa2,a3,b2,b3,b4,c3,d2,d3,d4,e3,f2,g3,g4,h2,h3,h4:Ba5,a6,b6,b7,c5,c6,d5,d6,e6,e7,f4,f7,g7,h5,h6,h7	b7-a7 g4xe4 a5-a4 a3xa5 a6xa4xc4xc2xe2xg2	5	sacrifice sweep
W:Wa3,a4,b2,b3,b4,c3,e3,f2,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c6,d5,d6,e6,f5,f7,g6,h5,h6,h7	g4-g5 g6xg4 g3xg5xe5xc5xc7	2	sacrifice sweep
W:Wa3,a4,b3,b4,c2,d5,e3,f3,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c6,e5,e7,f5,f6,g7,h5,h6,h7	f3-f4 f5xf3xd3 d5xf5xf7xd7	2	sacrifice
W:Wa2,a3,a4,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d6,d7,e6,f5,f7,g6,g7,h6,h7	a4-a5 a6xa4xc4 c3xc5xe5xe7	3	sacrifice
W:Wa2,a3,a4,b3,c2,c4,d2,d3,e2,e3,f4,g2,g3,g4,h3,h4:Ba6,a7,b5,b6,c6,d5,d6,d7,e5,e6,f6,g5,g6,g7,h6,h7	a4-a5 a6xa4 a3xa5xc5xc7xe7	2	sacrifice sweep
W:Wa2,a3,a4,b2,b3,b4,d3,e2,e3,e4,f3,f4,g3,g4,h3,h4:Ba5,a6,b6,b7,c6,d5,e6,e7,f5,f6,f7,g5,g6,g7,h5,h6	e4-e5 e6xe4 e3xe5xc5xc7xa7	2	sacrifice sweep
W:Wa2,a3,b4,c4,d3,g3,g4,h3,h4:Ba5,a6,d6,e5,e7,f6,g5,g6,h6	g3-f3 g5xg3xe3xc3 b4-b5 a5xc5 c4xc6xe6xe8	4	sacrifice breakthrough
B:Wa3,a4,c3,c5,d4,g3,g4,h3,h4:Ba5,a6,b6,d6,e5,f5,g5,g6,h6	e5-d5 c5xe5 f5xd5xd3xb3 a3xc3 a5xa3	2	sacrifice
B:Wa2,a3,b2,b3,c2,c3,c4,d3,d4,e2,e3,f3,g2,g3,h3,h4:Ba5,a6,b6,c5,c6,c7,d5,d7,e6,e7,f5,f6,g5,g6,h6,h7	c7-b7 d4xd6xd8 c6-d6 d8xd5xb5 b6xb4xd4xd2xf2xh2	5	sacrifice sweep trap	c7-b7 d4xd6xd8 e7-d7 d8xd5xb5 b6xb4xd4xd2xf2xh2	c7-b7 d4xd6xd8 e6-d6 d8xd5xb5 b6xb4xd4xd2xf2xh2
W:Wa2,a3,a4,b2,b3,c2,c3,d2,d3,e2,e3,e4,f3,g3,g4,h3:Ba5,a6,b5,c5,c6,c7,d7,e5,e6,e7,f5,f6,g5,g6,h6,h7	f3-f4 f5xf3 d3-d4 f3xd3xd1 a4-b4 e5xe3xe1 b4xb6xd6xd8 d1xd7 d8xd1xf1xf7xd7xa7	8	sacrifice sweep breakthrough king trap	f3-f4 f5xf3 d3-d4 f3xd3xd1 a4-b4 e5xe3xe1 b4xb6xd6xd8 d1xd7 d8xd1xf1xf7xd7xb7
B:Wa2,a3,b2,b3,c2,c3,c4,d2,d3,e2,e3,e4,f3,g3,g4,h3:Ba5,a6,b5,b6,c5,c6,c7,d5,e6,f5,f6,g6,g7,h5,h6,h7	h5-h4 h3xh5 h6xh4xf4xd4xb4	2	sacrifice sweep
B:Wa2,a3,b2,b3,c2,c3,c4,d3,d4,d5,e3,f3,g2,g3,h3,h4:Ba5,a6,b5,b6,b7,c5,c6,e5,e6,f5,f6,f7,g6,h5,h6,h7	f5-g5 d5xf5 f6xf4xf2xh2	2	sacrifice
W:Wa2,a3,c3,c4,c5,f3,h4:Ba5,a6,b7,d6,e4,f5,h6	c5-b5 a5xc5 c4xc6xe6	2	sacrifice
W:Wb2,Kd8,e5:Ba7,c4,Kd1,h6	e5-d5 d1xd7 d8xd4xa4xa8	2	sacrifice king trap endgame
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g3,g4,h3,h4:Ba5,a7,b5,b7,c5,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	a5-a4 a3xa5 c5-d5 a5xc5 d5xd3xd1	4	sacrifice breakthrough
B:WKa6,d5:BKb1,f6	b1-b5 a6xg6 b5xg5xg8	2	sacrifice king trap endgame	b1-b5 a6xg6 b5xg5xg7
W:WKa7,c6:Bg3,Kh7	c6-c7 h7xb7 a7xg7xg1	2	sacrifice king trap endgame	c6-c7 h7xb7 a7xg7xg2
B:WKc1,Kh1:Bh2,Kh3	h3-h8 h1xh3 h8xh1xa1	2	sacrifice king trap endgame	h3-h8 h1xh3 h8xh1xb1
B:Wa2,a3,a4,b2,b3,b4,d2,d4,e3,e4,f2,f3,g2,g3,g4,h3:Ba5,a6,a7,b6,b7,c6,c7,d6,e7,f5,f6,f7,g5,g6,h5,h6	f5-f4 f3xf5 f6xf4xh4xh2	2	sacrifice
B:Wa2,a3,a4,b2,b3,b4,c3,c4,e2,e4,f3,g2,g3,g4,h3:Ba5,a6,a7,b6,b7,c6,d5,f5,f6,f7,g5,g6,g7,h5,h6	f5-f4 f3xf5 f6xf4xh4xh2xf2xd2	2	sacrifice sweep
B:Wa2,a3,a4,b2,b3,b4,d3,e2,e3,e4,f3,g3,g4,h3,h4:Ba5,a6,b6,b7,c6,d5,d6,f5,f6,f7,g5,g6,h5,h6,h7	f5-f4 f3xf5 f6xf4xd4xd2xf2	2	sacrifice sweep
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e3,e4,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,f6,f7,g5,g6,g7,h5,h7	f4-f5 f6xf4xd4 b4-c4 d4xb4 a4xc4xc6xc8	4	sacrifice breakthrough
B:Wa2,a3,a4,b3,b4,c2,d2,e3,f3,f4,g2,g3,g4,h2,h3,h4:Ba5,a6,a7,b6,c5,d5,d6,d7,f5,f6,f7,g5,g6,g7,h5,h6	c5-c4 b4xd4 d5xd3xd1	2	sacrifice breakthrough
B:Wa2,a3,a4,b3,b4,c3,d4,e3,f2,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,b7,d7,e5,e6,e7,f5,f6,g5,g6,g7,h5,h6	e5-e4 e3xe5 e6xe4xc4xc2	2	sacrifice
W:Wa2,a3,b2,b4,c2,d2,d3,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b7,c4,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	g4-h4 c4xa4 h4xh6xh8	2	sacrifice breakthrough
W:Wa2,a3,b2,b4,c2,d2,d3,e2,f2,f5,g2,h2,h4:Ba6,a7,b7,c6,c7,d5,d7,e4,e6,f7,g6,g7,h7	f5-g5 g6xg4 h4xf4xd4xd6xb6xb8	2	sacrifice sweep breakthrough	f5-g5 g6xg4 h4xf4xd4xd6xf6xf8
B:Wa2,a3,a4,c2,c3,d2,d3,e2,f2,g4,h2,h3,h5:Ba6,a7,b6,c5,c7,d5,d6,e4,e5,e6,f6,g7,h7	e4-f4 g4xe4 e5xe3xe1	2	sacrifice breakthrough
W:Wa2,a3,a4,b2,c3,d2,d3,e3,h2,h5:Ba6,a7,c5,c6,d5,d6,e4,e5,f5,h7	h5-h6 e4xe2xc2 h6xh8	2	sacrifice breakthrough
W:Wa2,a3,b2,b3,c2,c3,d3,e2,e3,e4,f2,f3,g2,h2,h3,h4:Ba6,a7,b6,b7,c5,c7,d7,e5,e6,e7,f7,g5,g6,g7,h6,h7	h4-h5 h6xh4 h3xh5xf5xd5xb5 b6xb4 b3xb5	2	sacrifice sweep
B:Wa2,a3,b2,b3,b4,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f6,g5,g7,h6,h7	g5-g4 g3xg5xe5 e6xe4xc4xc2	3	sacrifice
B:Wa2,a3,a4,c2,c3,c4,d3,d4,e2,e4,f2,f3,g2,h2,h3:Ba6,a7,b6,b7,c5,c6,d5,d6,f4,f5,f7,g5,g7,h5,h7	g7-g6 e4xg4 g5xg3xe3xe1	2	sacrifice breakthrough
W:Wa3,a4,b2,b3,c2,c3,d2,d3,e4,f2,f3,f4,g2,g3,h2,h3:Ba6,a7,b5,b6,b7,c7,d5,d6,e6,e7,f5,f6,f7,g6,h5,h7	e4-e5 e6xe4xg4 g3xg5xe5xc5xa5	2	sacrifice sweep
B:Wa3,a4,b2,b3,c2,c4,d3,e2,f2,f3,g2,g3,g4,h2,h3,h4:Ba5,a6,a7,b5,b6,b7,d5,d6,e6,e7,f6,g5,g6,g7,h5,h6	b5-b4 b3xb5 a5xc5xc3xe3xe1	2	sacrifice sweep breakthrough
B:Wa3,b2,b3,b4,c3,e3,e4,f3,g2,g3,g4,h2,h3,h4:Ba5,a6,a7,b6,c5,c7,d6,e6,f6,g5,g6,g7,h5,h6	a5-a4 a3xa5 a6xa4xc4xc2xa2	2	sacrifice sweep
B:Wa3,a4,b2,b3,b4,d2,e3,f2,f4,g3,g4,h3,h4:Ba5,a6,a7,b5,b6,d4,d5,d6,g5,g6,g7,h5,h6	d4-c4 b4xd4 d5xd3xf3xf1	2	sacrifice breakthrough
B:Wa3,b2,b3,b4,c3,d2,d3,d4,e2,e3,f2,g2,g3,h2,h3,h4:Ba5,a6,a7,b5,b6,c7,d6,d7,e5,e6,f5,f7,g6,g7,h6,h7	a5-a4 a3xa5xc5 b6-b5 b4xb6 a6xc6xc4xc2xa2	4	sacrifice sweep
W:Wa2,a4,b2,b3,b4,c2,d2,d3,e3,f2,f3,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c6,d6,d7,e5,e6,e7,f6,g5,g7,h6,h7	f4-f5 f6xf4 f3xf5xd5xb5	2	sacrifice
W:Wa3,a4,b2,b3,b4,c3,d2,d3,e4,f3,g2,g3,h3,h4:Ba5,a6,a7,b6,c5,c6,c7,d6,e7,g6,g7,h5,h6,h7	b4-b5 b6xb4 b3xb5xd5xd7xb7	2	sacrifice sweep	b4-b5 b6xb4 b3xb5xd5xd7xf7
B:Wa2,a3,a4,b3,c3,c4,e2,e4,f3,f4,g3,g4,h3,h4:Ba5,a6,b6,b7,c5,c6,c7,d6,f5,f6,g6,g7,h6,h7	f6-e6 f4xf6 g6-g5 g4xg6xg8 e6xg6 g8xg5xb5 b6xb4xd4xf4xf2xd2	4	sacrifice sweep trap	f6-e6 f4xf6 g7-f7 f6xf8 e6-f6 f8xf5xb5 b6xb4xd4xf4xf2xd2	f6-e6 f4xf6 g7-f7 f6xf8 g6-f6 f8xf5xb5 b6xb4xd4xf4xf2xd2	f6-e6 f4xf6 g7-f7 f6xf8 g6-g5 g4xg6 h6xf6 f8xf5xb5 b6xb4xd4xf4xf2xd2
W:Wa3,a4,b2,b3,c3,c4,d3,f4,g3,g4,h2,h5:Ba5,a6,b6,c6,c7,d5,d7,e6,f6,g7,h6,h7	c4-d4 h6xh4 d4xd6xd8	2	sacrifice breakthrough
W:Wa3,a4,b4,c3,e3,f3,f4,g3,g4,h4,h5:Ba5,a6,b6,c5,e5,f5,f6,f7,g6,h6,h7	b4-b5 b6xb4 a4xc4xc6	2	sacrifice
B:Wa4,b3,c5,f3,g4,h3,h4:Ba6,b5,b6,d5,f6,h5,h6	b5-a5 c5xe5 a5xa3xc3	2	sacrifice
B:Wa2,a3,b2,b4,c2,c4,d2,e3,Kh8:Ba5,a6,a7,b6,c6,c7,d6,d7,e7,f6,h6	d6-d5 h8xh5xb5xb7 c6-b6 b7xb5 a5xc5xc3xc1	5	sacrifice breakthrough trap	d6-d5 h8xh5xb5xb7 a6-b6 b7xb5 a5xc5xc3xc1
B:Wa2,a3,a4,b3,b4,Kb8,c3,d2,e3:Ba6,a7,b5,b6,c6,c7,d5,e6,e7,f6,g6	b5-c5 b8xb5 c5xa5	2	sacrifice trap
W:Wa2,a3,a4,b3,b4,c2,d3,e2,e3,e4,f2,f3,f4,g4,h2,h3:Ba6,a7,b5,b6,c6,c7,d5,d7,e5,e6,e7,f6,g6,g7,h5,h6	a4-a5 a6xa4xc4 e4-d4 c4xe4 f4xd4xd6xd8	5	sacrifice breakthrough
B:Wa2,a3,a4,b3,b4,c3,d2,d4,e3,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,b7,c6,d6,e5,e6,e7,f6,f7,g5,g6,h5,h6	e5-e4 e3xe5 e6xe4xc4xc2xe2	2	sacrifice sweep
W:Wa3,a4,b2,b3,b4,c3,d2,e3,e4,f2,f3,f4,g3,g4,h3,h4:Ba5,a6,b5,b6,b7,c5,d6,e5,e6,e7,f6,g5,g6,g7,h5,h6	f4-f5 f6xf4xd4 e3-e4 e5xe3 f3xd3xd5xd7xf7xh7	4	sacrifice sweep
B:Wa2,a4,b3,c2,c4,d2,d3,g2,h3,h5:Ba6,a7,b5,c6,c7,d6,d7,e6,g6,h7	g6-g5 h5xf5 e6-e5 f5xd5 d6xd4xb4xb2	5	sacrifice
W:Wa2,a3,a4,c3,d2,d3,h3,h4,h5:Ba6,a7,c6,d5,d6,e5,e7,g6,h7	h5-h6 h7xh5 h4xh6xf6	2	sacrifice
B:Wa3,a4,b2,c3,d2,d3,g3,h4,h5:Ba6,a7,c5,d5,e6,e7,f4,h6,h7	f4-f3 g3xe3 c5-c4 c3xc5xe5 e6xe4xe2xc2xa2	4	sacrifice sweep
B:Wc4,d2,d3,d5,f2,Kh8:BKa1,e4,h3	a1-h1 h8xh2 h1xh5xc5xc2xe2xg2	2	sacrifice sweep king trap endgame	a1-h1 h8xh2 h1xh5xc5xc2xe2xh2	a1-h1 h8xh2 h1xh3xc3xc5xf5xf1
W:Wa2,a3,a4,b3,b4,c2,d2,d3,d4,e3,f3,g2,g3,h2,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d6,d7,e5,e6,f6,g5,g6,h6,h7	h4-h5 h6xh4 h3xh5xf5xf7	2	sacrifice
W:Wa3,a4,b2,b3,b4,c4,d3,e3,f2,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,b7,d5,d6,e5,e7,f6,f7,g5,g6,h5,h6,h7	f4-f5 f6xf4 g4xe4xe6xc6 b6xd6 b4xb6xb8	2	sacrifice breakthrough	f4-f5 f6xf4 g4xe4xe6xe8
W:Wa3,a4,b2,b3,b4,d3,e2,e3,e4,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,a7,b6,c5,d6,d7,e5,e6,e7,f6,g5,g6,g7,h5,h6	b4-b5 b6xb4 b3xb5xd5xf5xf7xh7	2	sacrifice sweep
B:Wa3,a4,b2,b3,c2,c3,d4,f3,f4,g3,h2,h3,h4:Ba5,a6,a7,b5,b6,b7,d6,f6,g5,g6,g7,h6,h7	g5-g4 g3xg5 g6xg4xe4xc4 c3xc5 b5xd5	2	sacrifice
B:Wa3,a4,b2,b3,b4,c2,e4,f3,f4,g3,h2,h3,h4:Ba5,a6,a7,b6,c5,c6,d5,f5,f6,g6,g7,h6,h7	d5-d4 e4xc4 c5xc3xc1	2	sacrifice breakthrough
W:Wa3,a4,b3,b4,c3,e3,f3,f4,h3,h4,h5:Ba6,b5,b6,b7,c5,c6,d4,e5,g6,h6,h7	c3-c4 c5xc3 b3xd3xd5xf5 b5xb3 a3xc3	2	sacrifice
W:Wb3,c3,c4,Kd8,g5,h4:Ba6,b6,e6,Kg1,h6,h7	d8-g8 g1xg7 g8xg6xd6	2	sacrifice king trap
W:Wa3,a4,b3,b4,c2,c3,d3,d4,e2,e3,g2,g3,g4,h2,h3,h4:Ba5,a6,a7,b5,b6,c6,c7,d5,d6,f5,f6,f7,g5,g6,h5,h6	g3-f3 g5xg3xg1 f3-g3 g1xg4xc4 c3xc5xe5xg5xg7xe7	4	sacrifice sweep trap	g3-f3 g5xg3xg1 h2-g2 g1xg4xc4 c3xc5xe5xg5xg7xe7
B:Wa3,a4,b3,c4,d3,e3,e4,f3,g2,g3,g4,h3,h4:Ba5,a6,a7,b5,b6,d5,e6,f5,f6,g5,g6,h5,h6	d5-d4 d3xd5 e6-e5 e4xe6 f6xd6xd4xb4xb2	4	sacrifice sweep
B:Wa3,b2,c2,c3,Kc5,d2,e2,f2,g2,g3,h2,h3:Ba6,a7,b6,b7,e6,e7,f5,f6,g5,g7,h6,h7	b6-b5 c5xa5 a6xa4xa2	2	sacrifice trap
W:Wa3,a4,b2,b4,c2,c4,d3,d4,e2,e3,f4,g2,g3,g4,h2,h3:Ba5,a6,a7,b6,b7,c6,d6,d7,e6,f5,f6,f7,g6,h5,h6,h7	c4-c5 c6xc4xe4 e3xe5xg5xg7xe7xc7	2	sacrifice sweep
B:Wa3,a4,b2,b3,c2,c4,d3,e2,e3,e4,f2,f3,f4,g4,h2,h3:Ba5,a6,a7,b5,b7,c7,d6,d7,e5,e7,f5,f6,g6,g7,h5,h6	f6-e6 f4xf6 b5-b4 b3xb5 a5xc5xc3xc1	5	sacrifice breakthrough
B:Wa3,a4,b2,b3,c4,d3,d4,e3,e4,f2,g2,g3,h2,h3,h4:Ba5,a6,a7,b5,b6,b7,e5,e6,f5,f6,g5,g6,g7,h5,h6	b5-b4 b3xb5 a5xc5xc3 d3xb3 g5-g4 h4xf4 f5xf3xf1	4	sacrifice breakthrough	b5-b4 b3xb5 a5xc5xc3 d3xb3 g5-g4 h4xf4 f5xf3xd3
B:Wa3,b3,b4,c3,d2,d4,e3,f2,f3,f4,g3,h3,h4:Ba5,a7,b5,b6,d6,e5,e6,f5,f6,g5,g6,h5,h6	a5-a4 a3xa5xc5 d6-d5 d4xd6 e6xc6xc4xc2xe2xg2	4	sacrifice sweep
W:Wa3,a4,b3,c3,d3,d4,e3,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b7,c5,d6,e6,f5,f6,g5,g6,h5,h6	a4-b4 f5xf3 b4xb6xb8	2	sacrifice breakthrough
B:Wa3,b3,b4,c3,e3,e5,f3,f4,g3,g4,h3:Ba6,b5,b6,b7,c5,c6,f6,g5,g6,h5,h6	f6-f5 f4xf6 g6xe6xe4xe2 g4xg6 h6xf6	2	sacrifice
W:Wa3,a4,b3,c3,d4,e4,f3,g3,g4,h3,h4:Ba5,a6,b5,b7,c5,c6,f5,f6,g6,h5,h6	b3-b4 b5xb3xd3 e4-e5 f5xd5 d4xd6xb6xb8	4	sacrifice breakthrough
B:Wa2,a3,b2,b3,b4,c2,c3,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba5,a6,a7,b7,c6,c7,d6,d7,e6,e7,f7,g5,g6,g7,h6,h7	a5-a4 a3xa5 a6xa4xc4xe4 e3xe5 e6xe4	2	sacrifice
B:Wa2,a3,a4,b3,c2,c3,c4,d4,e2,e3,f2,g2,g3,h2,h3,h4:Ba5,a6,a7,b7,c6,c7,d6,d7,e5,f5,f6,g5,g6,g7,h5,h6	g5-g4 h4xf4 f5xf3xf1	2	sacrifice breakthrough
B:Wa2,a3,a4,b3,b4,c3,c4,d2,d3,e3,e4,f3,g2,g3,h3,h4:Ba5,a6,a7,b5,b6,b7,c6,d5,e6,f5,f6,f7,g5,g6,h5,h6	d5-d4 d3xd5 f5-e5 d5xf5 f6xf4xf2xh2	4	sacrifice
B:Wa3,b2,b3,c2,c3,c4,d5,e4,f3,g2,g3,h3,h4:Ba5,a6,b6,b7,c6,f6,g5,g6,g7,h5,h6	c6-c5 c4xc6 b6xd6xd4xf4xf2xh2	2	sacrifice sweep
B:Wa3,a4,b3,c3,d3,d4,f2,g3,h3,h4:Ba5,a6,a7,c6,f4,g5,g6,g7,h5,h6	f4-e4 d4xf4 g5-g4 g3xg5 h5xf5xf3xf1	5	sacrifice breakthrough
B:Wa3,a4,c4,e3,h2,h3,h4:Ba7,e6,f4,g4,g7,h5,h6	g4-g3 h3xf3xf5 h5xh3xh1	2	sacrifice breakthrough
W:Wb2,b3,c2,c4,d2,d3,e2,f2,f3,f4,g4,h2,h3,h4:BKa2,a6,b6,d6,e5,e6,e7,f7,g6,h5,h6,h7	c2-c3 a2xc2 d2xb2	2	sacrifice trap
B:Wa3,b2,b3,b4,c2,c3,d2,d4,e3,f2,f3,f4,g2,g3,h2,h3:Ba6,a7,b5,b6,b7,c5,d6,d7,e6,e7,f6,f7,g6,g7,h5,h6	c5-c4 c3xc5xa5 a6xa4xc4xe4xe2	2	sacrifice sweep	c5-c4 c3xc5xa5 a6xa4xc4xe4xg4 g3xg5 g6xg4	c5-c4 c3xc5xa5 a6xa4xc4xe4xg4 g3xg5 h5xf5
B:Wa3,a4,b2,b3,c3,c4,d2,d3,d4,f2,f3,f4,g2,g3,h2,h3:Ba5,a6,a7,b6,c5,c6,c7,d7,e6,f5,f6,f7,g6,g7,h5,h6	c6-d6 c4xc6xc8 d6-c6 c8xc5xg5 g6xg4xe4xc4xc2xa2	4	sacrifice sweep trap	c6-d6 c4xc6xc8 b6-c6 c8xc5xg5 g6xg4xe4xc4xc2xa2	c6-d6 c4xc6xc8 d7-c7 c8xc5xg5 g6xg4xe4xc4xc2xa2
W:Wa3,a4,b2,b4,c2,c3,c4,d3,d4,f2,g2,g3,h2,h3,h4:Ba5,a6,b6,b7,c5,c6,c7,d6,e7,f6,g5,g6,g7,h5,h6	b4-b5 b6xb4 a3-b3 a5xa3 b3xb5xd5xd7xf7xh7	4	sacrifice sweep
B:Wa3,a4,b2,b3,b4,c3,d3,d4,e4,f2,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c6,d5,e7,f5,f6,f7,g5,g6,h5,h6,h7	f5-f4 d4xd6 f4xd4xd2	2	sacrifice
W:Wa2,a3,a4,b2,d2,d3,e2,e3,e4,f3,f4,g3,h2,h3,h4:Ba6,b5,b6,c6,c7,d5,d6,e6,e7,f6,f7,g7,h5,h6,h7	a4-a5 a6xa4 a3xa5xc5xe5	2	sacrifice
W:Wa2,a3,a4,b2,b3,e2,e3,e4,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,b7,c5,c6,d5,d7,e6,f6,g6,h5,h6,h7	e4-e5 d5xf5 g4-g5 g6xg4xe4 e3xe5xe7xc7xa7	4	sacrifice sweep
W:Wa3,a4,b2,b3,c2,c3,d3,d4,e2,e4,f3,g2,g3,h2,h3,h4:Ba6,a7,b5,b6,c6,d5,d6,d7,e6,e7,f5,f7,g6,h5,h6,h7	e4-e5 e6xe4xc4 c3xc5xe5xg5xg7	2	sacrifice sweep
B:Wa3,a4,b3,c3,d4,e3,f3,g2,g3,g4,h3:Ba5,a6,b6,c5,c6,e6,f5,g5,h5,h6,h7	h5-h4 g4xg6 h4xh2xf2	2	sacrifice
B:WKa8,c3,d3,e4,g2,h3,h4:Bd5,d6,Kf1,g5,g6,h5,h6	d5-d4 d3xd5xd7 g5-g4 h4xf4 f1xf7xc7xc2xh2xh4xb4	4	sacrifice sweep king	d5-d4 d3xd5xd7 g5-g4 h4xf4 f1xf7xc7xc2xh2xh4xc4	d5-d4 d3xd5xd7 g5-g4 h4xf4 f1xf7xc7xc2xh2xh4xd4
B:Wd4,Kf8,h2,h3:BKc1,f6,h5,h6	c1-f1 f8xf5 f1xf7	2	sacrifice king trap endgame	c1-f1 f8xf5 f1xf8	c1-f1 f8xf5 f1xf6
B:WKa5:Bg5,h5	g5-f5 a5xg5 h5xf5	2	sacrifice trap endgame
B:Wa3,a4,b2,b3,c2,c3,d3,d4,e2,e4,f3,g3,g4,h2,h3,h4:Ba5,a6,b6,b7,c5,c6,c7,d6,e6,e7,f5,f6,f7,g6,h6,h7	c5-c4 d4xb4 f5-f4 f3xf5 f6xf4xd4xd2xf2	5	sacrifice sweep
B:Wa3,a4,b2,b3,b4,d2,d3,d4,e2,e4,g2,g3,g4,h2,h3,h4:Ba5,a6,b5,b6,b7,c5,c7,d6,e6,e7,f4,f7,g5,g6,h6,h7	f4-f3 g3xe3 g5xg3xg1	2	sacrifice breakthrough
B:Wa2,a3,a4,b4,d2,d3,f2,g2,g3,g4,h3,h4:Ba5,a6,a7,c4,c6,e5,f6,g5,g6,g7,h5,h6	g5-f5 b4xd4 e5-e4 d4xf4 f5xf3xf1	5	sacrifice breakthrough
W:Wa3,b2,b3,b4,e3,f2,g3,h3,h4:Ba6,b5,b6,c4,d4,e6,g5,h5,h6	b2-a2 c4xa4 a3xa5xa7	2	sacrifice
B:Wa2,a3,a4,b2,b3,c2,d2,e2,e3,e4,f2,f3,g2,g4,h2,h4:Ba5,a6,a7,b7,c7,d5,d6,d7,e5,e6,e7,f5,g6,g7,h6,h7	f5-f4 f3xf5 e5xg5xg3xg1	2	sacrifice breakthrough
W:Wa2,a3,a4,b4,d3,e4,f3,f4,g2,g3,g4,h3,h4:Ba6,b7,d5,d6,d7,e6,e7,f5,f6,g6,g7,h5,h6	g4-g5 g6xg4 g3xg5xe5xc5	2	sacrifice
W:Wa2,a3,a4,d4,e2,e3,e4,f4,g3,g4,h3:Ba6,a7,b5,c5,d6,e7,f6,g6,g7,h5,h6	d4-d5 d6xd4 e4xc4xc6	2	sacrifice
W:Wa2,a3,a4,d3,d4,e3,e4,f6,g4,h3,h4:Ba5,a6,b6,c5,d6,e6,e7,g5,g6,h6,h7	h4-h5 h6xh4xh2 f6xh6xh8 g5xg3 h8xh1	2	sacrifice breakthrough king
B:Wa3,b3,b4,c3,d3,d4,g3,g4,h4:Ba5,a6,b6,e5,e6,f5,f6,g6,h6	e5-e4 d4xf4 f5xf3xh3	2	sacrifice
B:Wa3,c3,c4,e3,g3,g4,h4:Ba6,c5,d6,f5,f6,g6,h6	h6-h5 c4xc6xe6 h5xh3xf3xd3xb3 a3xc3 f6xd6	2	sacrifice sweep
W:Wa2,a3,a4,b3,c3,d4,e2,e3,e4,f2,f3,g3,g4,h3,h4:Ba5,a6,a7,b5,b6,c5,c7,d6,e5,e6,f6,g6,g7,h5,h6	d4-d5 d6xd4xf4 f3xf5xf7xh7	2	sacrifice
B:Wa3,a4,b3,c2,c3,d3,e2,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,b7,d5,e6,f5,f6,g5,g6,g7,h5,h6	d5-d4 d3xd5 b5-c5 d5xb5 b6xb4xb2xd2xf2xh2	4	sacrifice sweep
W:Wa2,a3,a4,b3,c3,d3,d4,e3,f2,f3,f4,g3,h3,h4:Ba6,a7,b5,b7,d5,d6,e5,e6,f5,f6,g5,g6,h5,h6	e3-e4 e5xe3 a4-a5 a6xa4 a3xa5xc5xe5xe7	4	sacrifice sweep
W:Wa3,a4,b2,b3,b4,c3,e4,f3,g2,g3,h3,h4:Ba5,a6,b6,b7,c6,d5,e6,f5,f6,g6,h5,h6	e4-e5 e6xe4 f3-f4 f5xf3 g3xe3xe5xc5xc7xa7	4	sacrifice sweep
B:Wa3,b2,c4,d3,d5,f3,g2,g3,h3,h4:Ba5,a6,a7,c6,f5,g5,g6,h5,h6	f5-f4 f3xf5 g5xe5xc5xc3xe3	2	sacrifice sweep
W:Wa2,a4,b3,b4,c2,c3,d2,e2,e3,f4,g2,g3,g4,h2,h3:Ba6,a7,b6,b7,c5,c6,c7,e5,e7,f6,f7,g5,g6,g7,h6	f4-f5 f6xf4xh4 h3xh5xf5xd5xb5	2	sacrifice sweep
W:Wa3,a4,b3,b4,c2,c4,d4,e2,e3,f3,g3,g4,h2,h3,h4:Ba5,a6,b6,b7,c6,c7,d6,e6,f5,f6,f7,g6,h5,h6,h7	c4-c5 c6xc4xe4 e3xe5xg5xg7xe7	2	sacrifice sweep
B:Wa3,b2,b3,c4,c5,e3,f2,f3,g3,g4,h2,h3,h4:Ba5,a6,a7,d7,e5,e6,f6,f7,g5,g6,h5,h6,h7	a5-b5 c5xa5 a6xa4xa2xc2	2	sacrifice
W:Wa3,a4,b2,b5,c5,d3,d4,g2,g3,h2,h3,h4:Ba5,a6,a7,d6,d7,f6,f7,g5,g6,g7,h5,h6	b5-b6 a6xc6xc4xe4 a4xa6xa8	2	sacrifice breakthrough
B:Wa2,a4,b3,b4,c3,d2,d3,e2,e3,e4,f3,f4,g2,h3,h4:Ba6,b5,b6,b7,c5,d5,d6,e5,e6,g4,g6,g7,h5,h6,h7	e5-f5 f4xf6 b5-a5 h4xf4 a5xa3xa1	5	sacrifice breakthrough
B:Wa2,a3,a4,c2,c3,c4,d3,d4,e2,e3,f3,f6,g2,h3:Ba5,a6,b4,b6,b7,d5,d6,e6,g6,g7,h5,h6,h7	d6-c6 d4xd6 b4xd4xd2xf2xh2	2	sacrifice sweep
B:Wc2,c4,e3,f4,h3,Kh4:Ba6,a7,b6,g7,Kh1	g7-h7 h4xh8 h1xh4xe4xe2xa2	2	sacrifice sweep king	g7-h7 h4xh8 h1xh4xe4xe2xb2
B:Wa2,a3,b2,b3,c2,c4,d3,e2,e3,e4,f3,g2,g3,g4,h2,h4:Ba5,a6,a7,b7,c6,c7,d6,d7,e5,f6,f7,g5,g6,g7,h6,h7	g5-h5 e4xe6 h5xh3xh1	2	sacrifice breakthrough
B:Wa3,a4,b3,c3,c4,d2,d3,e4,f2,f3,g3,g4,h2,h3,h4:Ba5,a6,b5,b6,c6,d5,d6,d7,f6,g5,g6,g7,h5,h6,h7	d5-d4 d3xd5 d6xd4xb4xb2	2	sacrifice
W:Wa2,a3,a4,b3,b4,c3,c4,d3,e2,e4,f3,g3,g4,h2,h3,h4:Ba5,a6,a7,b7,c5,c6,d5,d6,e6,f5,f6,f7,g6,h5,h6,h7	e4-e5 e6xe4 d3-d4 d5xd3 c3xe3xe5xg5xg7xe7 c5xc3 b3xd3	5	sacrifice sweep
W:Wa3,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f4,g4,h2,h3,h4:Ba6,b6,b7,c6,c7,d5,d6,d7,e5,e7,f6,f7,g6,h5,h6,h7	b4-b5 b6xb4xd4 f4-e4 d4xf4 g4xe4xe6xe8	4	sacrifice breakthrough
B:Wa2,a3,a4,b4,c3,d2,d3,e3,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b6,b7,c5,e5,e6,e7,f5,f6,f7,g5,g6,h5,h6	c5-c4 b4xd4 e5-e4 e3xe5 e6xe4xc4xc2xe2	4	sacrifice sweep
B:Wa3,a4,b3,c3,d4,e2,e3,f2,f3,f4,g3,h3,h4:Ba5,a6,b5,b6,b7,c5,f5,f6,g5,g6,g7,h5,h6	g5-g4 g3xg5xe5 f6-f5 f4xf6 g6xe6xe4xc4xc2	4	sacrifice sweep
B:Wa3,a4,b3,c3,d4,e3,f2,f3,f4,g3,h3,h4:Ba5,a6,b5,b6,b7,c6,e5,f6,g5,g6,h5,h6	e5-e4 e3xe5 f6-f5 f4xf6 g6xe6xe4xc4xc2	4	sacrifice sweep
W:Wa2,a3,a4,b2,c2,c3,d3,e2,e3,f2,f3,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c6,c7,d7,e5,e6,f6,g5,g6,g7,h5,h7	f4-f5 f6xf4 f3xf5xd5xb5 b6xb4 a4xc4	2	sacrifice
W:Wa2,a3,a4,b3,c2,c3,e2,e3,f2,f3,f4,g2,g3,h2,h3:Ba6,a7,b5,b6,c6,c7,d5,d7,e5,e6,f7,g6,g7,h5,h6	f4-f5 e5xg5 a4-a5 a6xa4 a3xa5xc5xe5xe7	5	sacrifice sweep
B:Wa2,a3,a4,b2,b3,b4,d3,e2,e3,g2,g3,g4,h3,h4:Ba5,a6,a7,b5,b6,b7,d6,e4,f5,f6,g5,g6,h5,h6	f5-f4 e3xe5 f4-f3 g3xe3 g5xg3xg1	4	sacrifice breakthrough
B:Wa2,c3,d2,d3,d4,e3,e4,f3,h3,h4:Ba4,c5,c6,d5,e6,f5,f6,g6,h5,h6	a4-a3 d4xd6xb6 a3xa1	2	sacrifice breakthrough
W:Wa2,b3,c4,d2,d3,e3,h3,h4:Ba4,b5,c5,c6,e6,g6,h5,h6	b3-a3 c5xc3 a3xa5xc5xc7	2	sacrifice
W:Wa2,a3,a4,b3,c3,c4,g3,g4,h2,h3,h4:Ba5,a6,b6,c5,c6,e5,f6,f7,g5,g6,h6	h4-h5 h6xh4xf4 g3-g4 g5xg3 h3xf3xf5xd5xb5xb7	4	sacrifice sweep
W:Wa3,b3,b4,c3,e4,g4,h3,h4:Ba5,b5,b6,d6,f4,g6,h5,h6	b4-a4 f4xd4 a4xa6xc6xe6	2	sacrifice
B:Wa3,Ka8,Kb8:Bb5,g5,Kh1	b5-a5 a8xa4 g5-g4 a4xh4 h1xh8xa8xa2	5	sacrifice king trap endgame	b5-a5 a8xa4 g5-g4 a4xh4 h1xh8xa8xa1
W:Wa2,a3,a4,b2,c3,d2,d3,d4,e3,f2,f3,f4,g4,h2,h3,h4:Ba5,a6,a7,b6,b7,c5,c7,d6,e6,f6,f7,g5,g6,g7,h6,h7	d4-c4 g5xg3 c4xc6xc8	2	sacrifice breakthrough
B:Wa3,a4,b2,c2,c3,d2,d3,e3,e4,f3,f4,g2,g4,h4,h5:Ba5,a6,a7,b6,b7,c7,d5,e5,e6,f5,f6,f7,g6,h6,h7	f5-g5 h5xf5 e5xg5xg3xg1	2	sacrifice breakthrough
W:Wa2,a3,a4,b3,b4,d2,e3,f5,g3,g4,h3,h4:Ba5,a6,a7,b6,b7,c5,e6,f6,f7,h5,h6,h7	g4-g5 f6xf4 g5-g6 h6xf6 h4xh6xh8	4	sacrifice breakthrough
W:Wa2,a3,a4,b2,c2,c4,d2,d3,e2,e3,f2,g2,g3,g4,h2,h3:Ba6,a7,b4,b7,c6,c7,d5,d7,e5,e7,f6,f7,g6,g7,h5,h7	g4-h4 b4xd4 h4xh6xh8	2	sacrifice breakthrough
B:Wa4,b3,c3,c4,d2,d3,e2,e3,f3,g2,g3,g4,h2,h3:Ba6,b5,b6,b7,c6,d7,e5,e6,f6,f7,g6,g7,h5,h6	b5-b4 b3xb5 b6xb4xd4 d3xd5xf5 f6xf4xf2	3	sacrifice
W:Wa3,a4,b2,c3,c4,d4,e2,e3,f2,f3,g4,h2:Ba5,a6,b5,b7,c6,d6,e6,f5,f6,f7,h4,h7	a3-b3 a5xa3 c4-b4 h4xf4 b4xb6xb8	5	sacrifice breakthrough
W:Wa3,a4,b3,c3,c4,d4,f3,g2,h2,h3:Ba5,a6,b5,b6,c6,f5,f7,g4,h5,h6	b3-b4 b5xb3xd3 f3-e3 d3xf3 g2-g3 g4xg2 h2xf2xf4xf6xf8	6	sacrifice sweep breakthrough
W:Wa3,a4,b3,b4,c3,e3,e4,f2,f3,f4,g3,g4,h3,h4:Ba5,a6,b5,b6,c7,d6,e5,e6,f6,f7,g5,g6,h5,h6	f4-f5 f6xf4xd4 e3-e4 e5xe3 f3xd3xd5xd7xb7	4	sacrifice sweep
B:Wa3,b3,c3,c6,d3,Ke8,h3:Bb5,d5,e5,Kf5,g6,h6	g6-f6 e8xe4 f6-e6 e4xe7 d5-d4 d3xd5 f5xc5xc7xg7	6	sacrifice king trap	g6-f6 e8xe4 f6-e6 e4xe7 d5-d4 d3xd5 f5xc5xc7xf7	g6-f6 e8xe4 f6-e6 e4xe7 d5-d4 d3xd5 f5xc5xc7xh7
B:Wa2,a3,a4,b3,c3,c4,d3,d4,e2,e3,f3,f4,g2,g3,g4,h3:Ba5,a6,b6,b7,c5,c6,c7,d6,d7,e6,f6,g5,g6,g7,h5,h6	d6-d5 d4xd6xd8 e6-d6 d8xd5xb5 b6xb4xd4xd2xf2xh2	4	sacrifice sweep trap	d6-d5 d4xd6xd8 c7-d7 d8xd5xb5 b6xb4xd4xd2xf2xh2
B:Wa2,a3,b2,b3,b4,c3,c4,d2,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a6,a7,b7,c6,c7,d5,d7,e6,e7,f5,f6,g6,g7,h6,h7	d5-d4 c4xe4 a5-a4 a3xa5 a6xa4xc4xc2	4	sacrifice
W:Wa2,a3,a4,b2,b3,b4,c3,d4,e2,e3,f2,f3,g3,g4,h3,h4:Ba5,a6,a7,b6,b7,d5,d6,d7,e6,f5,f7,g5,g6,g7,h6,h7	g4-f4 d5xd3 f4xf6xf8	2	sacrifice breakthrough
B:Wa2,a3,a4,b3,b4,c2,c3,c5,d4,e3,f2,f3,g3,g4,h3,h4:Ba5,a6,a7,b6,b7,d6,e5,e6,e7,f6,f7,g5,g6,g7,h5,h6	e5-d5 c5xe5 e6xe4xe2xg2	2	sacrifice
W:Wa2,a3,b2,c2,d2,d4,e3,f2,f3,f4,g3,g4,h3,h4:Ba5,a7,b4,b5,b6,d6,d7,e5,f6,f7,g6,g7,h6,h7	d4-c4 b4xd4 f4-e4 d4xf4 g4xe4xe6xc6xa6xa8	5	sacrifice sweep breakthrough
B:Wa2,a3,Ka7,b2,c3,f2,f3,g3,h3,h4:Bb5,b6,d7,e6,g6,g7,Kh1,h6,h7	d7-e7 a7xf7 g7xe7	2	sacrifice trap
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e4,f2,f3,g2,g3,g4,h2:Ba5,a7,b5,b7,c6,c7,d5,d7,e6,e7,f6,f7,g7,h5,h6,h7	d5-d4 d3xd5 b5-c5 d5xb5 a5xc5xc3xc1	5	sacrifice breakthrough
B:Wa2,a3,b3,b4,c2,c3,d3,d4,e3,f2,f3,f4,g3,h2,h3,h4:Ba5,a7,b5,b6,b7,c5,c6,d6,d7,e7,f6,g5,g6,h5,h6,h7	b6-a6 b4xb6xb8 c5-b5 b8xb4 a5-a4 a3xa5 a6xa4xc4xe4xg4xg2xe2	6	sacrifice sweep trap
B:Wa2,a3,a4,b3,c2,c3,d3,f2,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,b7,c6,d5,e6,e7,f6,g5,g6,h5,h6,h7	d5-d4 d3xd5 b5-c5 d5xb5 b6xb4xb2xd2	5	sacrifice
B:Wa2,a3,a4,b2,d2,d3,d4,e3,e4,f3,f4,g2,h2,h3,h4:Ba6,a7,b5,b6,c5,c7,d6,e6,e7,f5,f6,f7,g6,h5,h6	c5-c4 d4xb4 b5xb3xb1	2	sacrifice breakthrough
W:Wa3,a4,b2,b3,d2,d4,e3,e4,f3,f4,g2,g4,h2,h3:Ba5,a6,a7,c6,c7,d6,e5,e6,e7,f6,f7,h4,h5,h6	g4-g5 h5xf5 h3xh5xh7	2	sacrifice
W:Wa3,a4,c2,c3,d3,d4,e3,e4,f3,f4,g2,g4,h2,h3:Ba5,a6,b7,c6,c7,d6,d7,e5,e6,f6,g7,h4,h5,h6	g4-g5 h5xf5 h3xh5xh7xf7	2	sacrifice
W:Wa3,a4,b3,b4,c3,c4,e2,e3,e4,f2,g3,g4,h3,h4:Ba5,a6,b5,b6,b7,c6,d5,d6,e6,f6,f7,h5,h6,h7	g4-g5 h5xf5 e4-e5 e6xe4 e3xe5xc5xc7xa7	4	sacrifice sweep
W:Wa3,a4,b3,b4,c3,d4,e3,f2,f4,g3,g4,h2,h3,h4:Ba5,a6,b5,b6,c5,c7,d6,e5,e6,f6,f7,g6,h5,h6	d4-d5 d6xd4 e3-e4 e5xe3 f4-f5 f6xf4 g4xe4xc4xc6xc8	6	sacrifice sweep breakthrough
W:Wa3,a4,b3,b4,c3,d4,e3,f3,f4,g3,g4,h2,h3,h4:Ba6,b5,b6,b7,c5,c6,d6,e5,e6,f6,g6,g7,h5,h6	d4-d5 d6xd4 c3-c4 c5xc3 b3xd3xd5xf5xf7xh7 b5xb3 a3xc3	4	sacrifice sweep
B:Wa2,a3,a4,b2,b3,c2,d2,e2,f2,f3,f4,g2,g3,h2,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d6,d7,e5,f6,f7,g5,g6,h5,h7	h7-g7 h4xh6 e5-e4 f4xd4 d5xd3xd1	5	sacrifice breakthrough
B:We4,f3,g2,h3,h4,Kh8:BKa8,b6,e6,f5,h5,h6	h5-g5 h8xh5 g5-g4 h4xf4xf6xd6 b6-b5 h5xa5 a8xa4xf4xf2xh2xh6xa6	6	sacrifice sweep king trap	h5-g5 h8xh5 g5-g4 h4xf4xf6xd6 b6-b5 h5xa5 a8xa4xf4xf2xh2xh6xb6	h5-g5 h8xh5 g5-g4 h4xf4xf6xd6 b6-b5 h5xa5 a8xa4xf4xf2xh2xh6xc6
W:Wf3,g5,Kh1:Ba5,e6,Kg8	h1-h6 g8xg3xa3 h6xa6xa4xa1	2	sacrifice king trap endgame	h1-h6 g8xg3xa3 h6xa6xa4xa2
W:Wf6,g6:BKa6	g6-h6 a6xg6 h6xf6	2	sacrifice trap endgame
W:Wa2,a3,b2,b3,c2,c3,d2,e2,e3,e4,f3,f4,g3,g4,h3,h4:Ba5,a7,b5,b7,c5,c6,d5,d6,d7,e6,e7,g5,g6,g7,h6,h7	h4-h5 h6xh4xh2 e4-e5 d5xf5 f4xf6xh6xh8	5	sacrifice breakthrough
W:Wa3,a4,b2,b3,b4,c3,d2,d4,e2,f2,f3,g2,g3,g4,h3,h4:Ba5,a6,a7,b6,b7,c7,d7,e5,e6,f5,f6,f7,g5,g6,g7,h6	d4-d5 e5xc5 b4-b5 b6xb4 a4xc4xc6xc8	4	sacrifice breakthrough
W:Wa3,a4,b2,c3,d4,e2,f3,g2,g3,g4,h2,h3,h4:Ba5,a6,a7,b7,c7,e5,f6,f7,g5,g6,g7,h5,h6	a3-b3 a5xa3 c3-c4 a3xc3 d4-d5 e5xc5 c4xc6xc8	5	sacrifice breakthrough
B:Wa3,a4,b3,b4,c2,c3,c4,d4,f2,f3,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,b7,d6,e4,e5,f5,f6,f7,g5,g6,h5,h6	e4-e3 f3xd3 e5-e4 d4xf4 f5xf3xf1	4	sacrifice breakthrough
W:Wa3,a4,b3,c2,c3,d3,e2,f3,g2,g3,g4,h3,h4:Ba5,a6,a7,c6,e4,e6,f5,f6,f7,g5,g6,h5,h6	d3-d4 e4xc4 c3xc5xc7	2	sacrifice
B:Wa3,a4,b4,c2,c3,d3,e2,f3,g2,g3,g4,h3,h4:Ba5,a6,a7,c6,d5,e6,f5,f6,f7,g5,g6,h5,h6	d5-d4 d3xd5 f5-e5 d5xf5 f6xf4xf2xd2xb2	4	sacrifice sweep
W:Wa2,a3,c3,c4,f4,g3,h3,h4:Ba5,a6,b5,e5,f6,g5,g7,h6	f4-f5 f6xf4 g3-g4 g5xg3 h3xf3xf5xd5	5	sacrifice
B:Wa2,a3,a4,b2,b3,b4,c3,c4,d3,f2,f3,f4,g3,g5,h3,h4:Ba5,a6,a7,b6,c5,c6,d5,e3,e6,f5,f6,f7,g7,h5,h6,h7	f7-e7 g5xe5 e6xe4xg4xg2xe2	2	sacrifice sweep
B:Wa2,a3,a4,b2,b3,b4,c3,d3,e4,f2,f3,f4,g3,h3,h4:Ba5,a6,a7,b6,c5,c6,d5,e3,e6,f5,f6,g6,g7,h6,h7	d5-d4 d3xd5xb5xb7 a7xc7 f3xd3 f5xf3xf1	2	sacrifice breakthrough
W:Wa3,a4,Ka8,c3,f3,g3,g4,h3,h4:Bc2,c6,d5,e4,e6,f2,f5,g6,g7,h6,h7	f3-f4 f5xf3 g3xe3xe5xc5xc7	2	sacrifice sweep
W:Wa3,a4,g4,h3,Kh8:BKa2,e6,Kf3,g6	h3-g3 f3xh3 h8xh2	2	sacrifice king trap endgame	h3-g3 f3xh3 h8xh1
W:Wa2,a3,a4,b2,b3,c3,d3,d4,e2,e3,e4,f2,f3,g3,h3,h4:Ba6,a7,b5,b7,c6,d5,d6,d7,e6,e7,f5,f6,g6,g7,h5,h6	a4-a5 a6xa4 a3xa5xc5xe5xg5 g6xg4xg2 f2xh2	2	sacrifice sweep
W:Wa2,a3,a4,b3,b4,c2,c3,d2,d3,e4,f3,f4,g2,g3,h3,h4:Ba5,a6,a7,b5,b6,c6,d5,e6,e7,f5,f6,f7,g6,g7,h5,h6	e4-e5 e6xe4xg4 g3xg5xe5xc5xc7	2	sacrifice sweep
W:Wa2,a3,a4,b3,b4,d2,e3,e4,f2,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b6,c5,c6,c7,d6,e5,e6,f6,f7,g5,g6,g7,h5,h6	f4-f5 f6xf4xd4 e3-e4 e5xe3 f3xd3xd5xb5xb7xd7	4	sacrifice sweep
B:Wa3,a4,b2,b4,d2,d3,d4,e3,f3,f4,g3,g4,h2,h3,h4:Ba5,a6,b6,b7,c6,d5,e6,e7,f5,f6,f7,g5,g6,h5,h6	a5-b5 d4xd6 b5xb3xb1	2	sacrifice breakthrough
B:Wa3,b2,b3,b4,c4,d3,e3,e4,f2,f3,f4,g3,g4,h3,h4:Ba6,a7,b5,b6,c6,d5,e5,e6,f5,f6,f7,g5,g6,h5,h6	d5-d4 d3xd5 e5xc5xc3 b3xd3 b5xb3xb1	2	sacrifice breakthrough
B:Wa2,a3,b3,b4,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h3,h4:Ba5,a6,a7,b7,c5,c6,d6,d7,e6,e7,f5,f7,g5,g6,g7,h6	a5-a4 a3xa5 a6xa4xc4xe4 e3xe5 f5xd5	2	sacrifice	a5-a4 a3xa5 a6xa4xc4xe4 e3xe5 e6xe4
W:Wa2,a3,c2,c4,d3,d4,e2,e3,f2,f3,g2,g3,h3,h4:Ba5,a6,a7,b5,b6,d7,e5,e6,f5,f7,g5,g6,g7,h6	c4-c5 b5xd5 d4xd6xf6xf8	2	sacrifice breakthrough
B:Wa2,a3,c2,d3,e3,e4,f3,g4,h2,h5:Ba4,a5,a6,b5,d5,e5,f5,f6,g6,h7	g6-h6 e4xe6xg6 h6xh4xf4xf2	2	sacrifice
W:Wa2,a3,e3,e6,f3,g6,h2,h5:Ba4,a5,b6,Ke1,e5,h7	g6-h6 e1xe4 h6xh8	2	sacrifice breakthrough
B:Wc3,g3,h3,Kh6:BKa1,a6,e5	a6-b6 h6xa6 a1xa7	2	sacrifice king trap endgame	a6-b6 h6xa6 a1xa8
B:Wc3,Kg3,h5,Kh8:BKa1,a3,Kb6	b6-b8 h8xa8xa2 a1xa3xd3xh3xh8	2	sacrifice sweep king trap endgame	b6-b8 h8xa8xa2 a1xa3xd3xh3xh7	b6-b8 h8xa8xa2 a1xa3xd3xh3xh6
B:Wa2,b2,b3,b4,c2,c3,d2,d4,e2,e3,f2,f4,g2,g4,h2,h4:Ba5,a6,a7,b6,b7,c7,d7,e5,e6,e7,f6,f7,g6,g7,h6,h7	e5-e4 e3xe5 e6xe4xc4xa4	2	sacrifice
W:Wa3,a4,b2,b3,b4,d3,e5,f2,f3,f4,g3,g4,h2,h3,h4:Ba5,a6,b5,b6,b7,c5,c7,d6,e7,f6,g5,g6,g7,h5,h6	e5-e6 e7xe5 f4-f5 f6xf4 g4xe4xe6xc6xc8	4	sacrifice sweep breakthrough
W:Wa3,a4,Ka8,f2,g3,g4,h2,h3,h4:Ba5,a6,b5,b7,c2,c6,e3,f7,g6,g7,h5,h6	a3-b3 a5xa3xc3 a8xa2xe2xe6xb6xb3xf3xf8	2	sacrifice sweep king
B:Wa2,a3,b4,c2,c3,c4,d3,d4,e3,f2,f3,g2,g4,h3,h4:Ba4,a6,a7,b6,c7,d6,d7,e5,e6,f5,f6,f7,g6,h6,h7	f5-g5 a3xa5 g5xg3xg1	2	sacrifice breakthrough
W:Wa2,a3,a4,c3,d2,d3,e3,e4,f3,f4,g2,g4,h3,h4:Ba5,a6,a7,b6,c5,d7,e6,f5,f6,f7,g6,h5,h6,h7	g4-g5 g6xg4 h3-g3 h5xh3 g3xg5xe5xe7xc7	4	sacrifice sweep
B:Wa3,a4,b3,c3,d3,d4,e5,g2,g3,h3,h4:Ba5,a6,a7,b6,c5,c6,f6,g5,g7,h5,h6	h6-g6 h4xh6 f6-e6 h6xf6xd6 c6xe6xe4xc4xc2	5	sacrifice sweep
B:Wa2,a3,b2,c2,c4,d2,d4,e2,e3,f3,f4,g2,g4,h2,h4:Ba4,a7,b6,b7,c7,d6,d7,e5,e6,f6,f7,g6,g7,h6,h7	e5-d5 a3xa5 d5xd3xd1	2	sacrifice breakthrough
W:Wa2,a3,b2,b4,c3,d4,e4,f2,f3,f4,g3,g4,h3,h4:Ba5,a7,b6,c5,d6,d7,e6,e7,f6,g6,g7,h5,h6,h7	b4-b5 b6xb4 c3-c4 c5xc3 d4-d5 d6xd4 e4xc4xa4xa6xa8	6	sacrifice sweep breakthrough
B:Wa3,a4,b4,c2,c3,c4,d3,e2,e3,f3,g3,g4,h2,h3,h4:Ba5,a6,b6,b7,c6,d5,e6,f5,f6,f7,g5,g6,h5,h6,h7	d5-d4 c4xe4 f5-f4 f3xf5 f6xf4xd4xd2xb2	4	sacrifice sweep	d5-d4 c4xe4 f5-f4 f3xf5 f6xf4xd4xd2xf2
W:Wa3,a4,b2,b3,b4,c3,c4,e2,e3,f3,g2,g3,g4,h3,h4:Ba5,a6,b6,c5,c6,c7,d6,f5,f6,f7,g5,g6,h5,h6,h7	b4-b5 b6xb4xd4 c3-c4 c5xc3 b3xd3xd5xd7xb7	4	sacrifice sweep
W:Wa3,b2,b3,b4,c2,c3,c4,d2,d3,d4,e4,g2,g3,h3,h4:Ba5,a6,a7,b6,c5,c6,d5,d6,e7,f6,g5,g6,h5,h6,h7	e4-e5 d5xf5 b4-b5 b6xb4 b3xb5xd5xd7xf7	4	sacrifice sweep
W:Wa3,a4,b2,b3,b4,c3,c4,d2,d3,e3,g2,g3,g4,h3,h4:Ba5,a6,b6,c5,c6,c7,d6,e5,e6,e7,g5,g6,h5,h6,h7	b4-b5 b6xb4xd4 d3xd5xd7xb7	2	sacrifice	b4-b5 b6xb4xd4 d3xd5xd7xf7
B:Wa3,b2,b3,b4,c2,c3,d2,d4,e2,f2,f3,f4,g3,h2,h3,h4:Ba6,a7,b5,b6,b7,c5,d6,d7,e6,e7,f5,f6,g7,h5,h6,h7	c5-c4 c3xc5xa5 a6xa4xc4xe4xg4xg2	2	sacrifice sweep
B:Wa2,a3,b2,b4,c2,c3,d2,d4,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b7,c5,c6,c7,d6,d7,e5,e6,f6,f7,g6,g7,h6,h7	c5-c4 c3xc5 c6xc4xe4xg4 g3xg5 g6xg4	2	sacrifice
B:Wa2,a3,a4,b3,c4,d3,e4,f3,g4,h2,h3,h4:Ba5,a6,b5,b6,b7,d6,f6,g6,g7,h5,h6	b5-b4 b3xb5 a5xc5xc3xe3xg3 h3xf3 h5xh3xh1	2	sacrifice sweep breakthrough	b5-b4 b3xb5 b6xb4xd4xf4xf2
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,g2,g3,g4,h3,h4:Ba5,a7,b5,b7,c6,c7,d5,d7,e6,e7,f5,f7,g6,g7,h6,h7	f5-f4 g4xe4 d5-d4 d3xd5 b5-c5 d5xb5 a5xc5xc3xc1	6	sacrifice breakthrough
W:Wa2,a3,a4,b2,b3,c3,d3,d4,e3,e4,f3,g2,g3,g4,h3,h4:Ba5,a6,b5,b7,c5,c6,d5,d6,e7,f5,f6,g6,g7,h5,h6,h7	c3-c4 c5xc3 g4-g5 g6xg4 g3xg5xe5xc5xc7xa7	4	sacrifice sweep
W:Wa2,a3,a4,b2,b3,c4,d3,d4,e3,e4,f3,g3,g4,h2,h3,h4:Ba5,a6,a7,b5,c6,d5,d6,e5,e6,f6,f7,g5,g6,h5,h6,h7	c4-c5 c6xc4 d4xb4xb6 a6xc6 a4xa6xa8	2	sacrifice breakthrough
B:Wa2,a3,b3,c5,d3,d4,e3,f2,f3,f4,g3,g4,h3,h4:Ba5,a6,a7,b5,d5,d6,e6,f6,f7,g5,g6,h5,h6,h7	f7-e7 c5xe5 e6xe4xe2xg2	2	sacrifice
B:Wa3,a4,c5,d3,e4,g4,h2,h3,h4:Ba5,a6,b5,d5,d6,e6,g6,h5,h6	g6-g5 c5xe5xe7 g5xg3 h3xf3 h5xh3xh1	2	sacrifice breakthrough
W:Wd5,Kd8,h2,h3,h4:Ba5,Kc1,f5,g6,h5,h6	d5-e5 f5xd5 d8xd1xa1xa7	2	sacrifice king trap	d5-e5 f5xd5 d8xd1xa1xa8	d5-e5 f5xd5 d8xd1xa1xa6
W:Wd6,Kg8,h2,h3:Ba3,Kd1,h5,h6	g8-d8 d1xd7 d8xd1	3	sacrifice king trap endgame
B:WKa1,h2,h3:Bg6,Kh1,h5	h5-h4 h3xh5 h1xh3xh8	5	sacrifice king endgame	h5-h4 h3xh5 h1xh3xh7
B:Wa2,a3,a4,b2,b3,c3,c4,d2,f2,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,b7,c5,d6,d7,e4,f6,f7,g6,g7,h5,h6,h7	c5-d5 f4xd4 d5xd3xd1	2	sacrifice breakthrough
W:Wa2,a3,a4,b2,b3,c3,d4,e2,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,b7,d6,d7,e6,f5,f6,f7,g6,h5,h6,h7	d4-d5 d6xd4 g4-g5 g6xg4xe4 f3-f4 f5xf3 g3xe3xe5xe7xc7xa7	5	sacrifice sweep
W:Wa2,a3,a4,c3,d4,e3,e4,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b6,c5,c6,d7,e5,e6,f5,f6,f7,g6,h5,h6	d4-d5 b6-b5 c3-c4 c5xc3 a2-b2 e5xc5 g4-g5 g6xg4 g3xg5xe5xe7xg7	7	threat sweep	d4-d5 b6-b5 c3-c4 c5xc3 a2-b2 e5xc5 g4-g5 g6xg4 g3xg5xe5xe7xc7
W:Wa3,a4,b3,c4,d3,f4,g4,h3,h4:Ba6,b5,b6,d5,e5,f6,g5,g6,h6	c4-c5 g5xg3 c5xa5xa7	2	sacrifice
B:Wb5,c3,f4,h3,h4:Ba6,d5,d6,e5,h6	e5-e4 f4xd4 d5xd3xb3	2	sacrifice endgame
B:Wa4,Kd1,f4,g4:Ba6,g6,Kg8	g6-g5 g4xg6 g8xg1xa1xa5	2	sacrifice king trap endgame
B:Wa2,a3,a4,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,g4,h3:Ba5,a6,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,h5,h6,h7	h5-h4 h3xh5 h6xh4xf4 f3xf5xd5 d6xd4xb4xb2	2	sacrifice
W:Wa3,a4,b2,b3,b4,c3,d2,e2,e3,e4,f2,f3,g3,g4,h3,h4:Ba5,a6,b6,c5,c6,c7,d5,d6,e7,f6,f7,g5,g6,h5,h6,h7	e4-e5 d5xf5 b4-b5 b6xb4 b3xb5xd5xd7xb7	4	sacrifice sweep
W:Wa3,a4,b2,b3,b4,e3,e4,f2,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c5,c7,d6,e7,f6,f7,g5,g6,h5,h6,h7	f4-f5 f6xf4xd4 b4-c4 d4xb4 a4xc4xc6xe6xe8	4	sacrifice sweep breakthrough
W:Wa3,b3,b4,c3,c4,d3,d4,e2,e4,g2,g3,h3,h4:Ba5,a6,b5,b6,b7,c5,c6,f5,g5,g6,g7,h5,h6	e4-e5 f5xd5 d4xd6 c6xe6 c4xc6 b6xd6 b4xb6xb8	2	sacrifice breakthrough
W:Wa3,a5,c2,c3,c4,d3,d4,e2,f2,g2,h2,h3,h4:Ba7,b5,b6,b7,c5,c6,f6,f7,g5,g6,g7,h6,h7	d4-d5 c5xe5 a5xc5xc7 b7xd7 h4-h5 h6xh4 h3xh5xf5xd5	4	sacrifice
W:We2,Kf1,f5,h2:Bb2,e6,g3,h5,h6,h7	f5-g5 h5xf5 f1xf6xb6xb1	2	sacrifice king endgame
B:WKa1,Kc5,Kd8:BKb2,Kh1,h6,h7	b2-d2 d8xd1 h1xc1xc8	2	sacrifice king trap endgame	b2-d2 d8xd1 h1xc1xc7	b2-d2 d8xd1 h1xc1xc6
B:WKa7,Kd8:BKh1,h6,h7	h7-g7 a7xh7xh2 h1xh8xa8	2	sacrifice king trap endgame	h7-g7 a7xh7xh2 h1xh8xb8	h7-g7 a7xh7xh2 h1xh8xc8
B:WKg4,Kh1:BKh5,h6,h7	h5-h4 h1xh5 h6xh4xf4	2	sacrifice trap endgame
B:Wa2,a3,a4,b4,c2,c4,d2,d3,e3,e4,f3,g2,g3,g4,h2,h3:Ba5,a6,a7,b6,c6,c7,d5,d7,e6,f5,f7,g5,g6,g7,h5,h6	d5-d4 d3xd5 f5-f4 f3xf5 g5xe5xc5xc3xc1	5	sacrifice sweep breakthrough
W:Wa3,a4,b2,b4,c3,d4,e3,g2,g3,h2,h3,h4:Ba5,a6,a7,b6,c5,d6,f6,f7,g5,g7,h5,h6	b4-b5 b6xb4 a4xc4xc6xe6xg6xg8	2	sacrifice sweep breakthrough
B:Wa2,a3,a4,b3,c4,d3,f2,g3,h2,h3,h4:Ba5,a6,a7,b5,c6,e6,e7,f5,g5,h5,h6	b5-b4 b3xb5 a5xc5xc3xe3	2	sacrifice
W:Wa3,b3,c3,c4,f4,g3,h3,h4:Ba6,b6,c5,c6,e5,f6,g5,h6	f4-f5 f6xf4 g3-g4 g5xg3 h3xf3xf5xd5xb5xb7	4	sacrifice sweep
W:Wa3,a4,b2,b3,c2,c3,d4,f2,f4,g2,g3,g4,h2,h3,h4:Ba5,a6,a7,b5,b7,c5,d6,d7,e5,f6,f7,g5,g6,h5,h6	f4-f5 f6xf4 g4xe4xe6xc6	2	sacrifice
B:Wa3,b3,b4,c3,d5,e2,f3,g3,g4,h3,h4:Ba5,b5,b6,c5,e5,f6,g5,g6,g7,h5,h6	g7-f7 d5xf5 f6xf4xf2xd2	2	sacrifice
B:Wa3,a4,c3,d4,e3,f4,g3,h3,h4:Ba5,a6,b5,c5,d6,e5,h5,h6,h7	e5-e4 e3xe5 c5-d5 e5xc5 b5xd5xd3xb3 a3xc3 a5xa3	5	sacrifice
W:We3,Kh4:BKa4,c5	e3-e4 a4xf4 h4xc4xc6	2	sacrifice king trap endgame	e3-e4 a4xf4 h4xc4xc7	e3-e4 a4xf4 h4xc4xc8
B:Wa3,b2,b3,b4,c2,d2,d3,d4,e2,e3,f3,f4,g2,g3,h2,h3:Ba5,a6,a7,b7,c6,c7,d6,d7,e5,e6,f6,f7,g7,h5,h6,h7	a5-a4 a3xa5 a6xa4xc4xe4xg4 g3xg5 h5xf5	2	sacrifice sweep
B:Wa3,b2,b3,b4,c2,c4,d2,d3,e2,f2,f3,f4,g2,g5,h2,h3:Ba5,a6,b6,b7,c6,c7,d5,d7,e7,f5,f6,f7,g7,h5,h6,h7	d5-c5 g5xe5 c5xc3xe3xg3xg1	2	sacrifice sweep breakthrough
B:Wa3,a4,b2,b3,c3,d2,d3,d4,e3,f2,f3,g3,g4,h2:Ba5,a6,b5,b7,c5,c6,c7,d6,e7,f5,f6,f7,g6,h7	a6-b6 a4xa6 c5-c4 c3xc5xa5 b6-b5 a5xc5 c6xc4xe4xe2xc2xa2	6	sacrifice sweep
B:Wa2,a3,a4,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,g4,h2:Ba5,a6,a7,b7,c6,c7,d6,d7,e5,e6,f5,f7,g6,g7,h6,h7	f5-f4 f3xf5xd5 d6xd4xb4xb2	2	sacrifice
B:Wa3,b2,b3,b4,c2,c3,d2,d3,d4,e2,f2,f4,g2,g4,h2,h4:Ba5,a6,b6,b7,c5,c7,d5,d6,e6,e7,f6,f7,g6,g7,h6,h7	c5-c4 c3xc5xe5 e6xe4xc4xa4xa2	2	sacrifice sweep
W:Wa3,a4,b2,b3,c3,d2,e2,e3,e4,f2,f3,f4,g4,h2,h3,h4:Ba5,a6,b7,c5,c6,c7,d5,e6,e7,f5,f6,f7,g6,g7,h6,h7	e4-e5 e6xe4 f4xd4xd6xb6xb8	2	sacrifice sweep breakthrough
W:Wa3,a4,b2,b3,d2,e2,e3,f4,f5,h3,h4:Ba5,a6,b5,b6,c5,d7,e6,f7,g6,h6,h7	f5-g5 g6xg4xe4 e3xe5xe7xc7	2	sacrifice
B:Wa3,a4,b2,b3,d2,e3,e5,h3,h4:Ba5,a6,b6,c5,c6,d6,e7,g7,h6	h6-h5 h4xh6 g7-g6 h6xf6 d6-e6 f6xd6 c6xe6xe4xe2xc2xa2	7	sacrifice sweep
B:Wa3,b3,d4,e3,e5,f4,g4,h4:Ba6,b6,c5,c6,d6,f7,g6,h6	d6-d5 d4xd6 c6xe6xe4xe2	2	sacrifice
B:Wa3,b3,d4,e3,g5,h5:Ba5,b5,c5,d6,f6,h7	f6-f5 g5xe5 c5-d5 e5xc5 b5xd5xd3xf3	4	sacrifice
B:Wa3,a4,b3,b4,d3,e2,e3,e4,f3,g3,g4,h2,h3,h4:Ba5,a6,a7,b5,b6,e5,e6,f5,f6,f7,g5,g6,h5,h6	f5-f4 f3xf5xd5 e6-e5 e4xe6 f6xd6xd4xd2xf2	4	sacrifice sweep
B:Wa2,a3,a4,c2,c3,c4,d2,d3,e3,e4,f2,f3,g2,g3,g4,h3:Ba6,a7,b6,b7,c5,c6,d6,d7,e5,e6,f5,f7,g5,g6,h6,h7	f5-f4 f3xf5xd5xb5 b6xb4xd4xf4xh4xh2	2	sacrifice sweep
W:Wa2,a3,a4,b4,c2,c3,c4,d3,e4,f2,f3,g2,g3,h3,h4:Ba6,a7,b6,b7,c5,c6,d5,d7,e6,f5,f7,g6,g7,h5,h6	e4-e5 e6xe4 c4-d4 e4xc4 b4xd4xd6xd8	5	sacrifice breakthrough
W:Wa2,a3,b3,c2,c3,c4,d3,d4,e2,e3,f2,f3,g4,h2,h3,h4:Ba5,a6,b5,b7,c6,c7,d6,d7,e5,e6,f6,f7,g5,g6,h6,h7	c4-b4 g5xg3 b4xb6xb8	2	sacrifice breakthrough
B:Wa3,b3,c2,c3,c4,d3,e2,e3,f3,h2,h3,h4:Ba5,a6,b5,b6,b7,e5,e6,f5,f7,g6,h6,h7	f5-f4 f3xf5xd5 b5-c5 c4xc6 b6xd6xd4xd2xb2	5	sacrifice sweep	f5-f4 f3xf5xd5 b5-c5 c4xc6 b6xd6xd4xd2xf2
B:Wa3,b2,b3,b4,d3,d4,e3,g3,h2,h3,h4:Ba5,a6,a7,b5,b6,e6,f5,f6,g5,h6,h7	a5-a4 a3xa5xc5 b6-b5 b4xb6 a6xc6xc4xe4xe2	4	sacrifice sweep
B:Wa2,a3,a4,b3,c4,d2,d3,d4,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,a7,b5,b6,b7,c6,d6,d7,e5,f6,f7,g6,g7,h5,h6	e5-e4 e3xe5 b5-b4 b3xb5 a5xc5xc3xe3xe1	5	sacrifice sweep breakthrough
B:Wa2,a3,d2,d3,d4,f3,f4,g3,h3:Ba5,b4,b5,c5,d6,e6,g5,h5,h6	a5-a4 a3xa5 c5-c4 a5xc5 c4xe4xg4xg2	5	sacrifice
B:Wa2,a3,a4,b3,b4,c2,c3,c4,e3,e4,f3,g3,g4,h2,h3,h4:Ba5,a6,b6,c5,c6,d6,d7,e7,f5,f6,f7,g5,g6,h5,h6,h7	b6-b5 b4xb6 f5-f4 f3xf5 f6xf4xd4xb4xb2xd2	4	sacrifice sweep
B:Wb3,e3,f2,g3,Kh1:Bc2,d6,e6,f7,h5,h6,h7	h5-h4 h1xh5 h6xh4	2	sacrifice trap
B:Wa2,a3,a4,b3,c2,c4,d3,e3,e4,f2,f3,g2,g4,h2,h3,h4:Ba5,a6,a7,b5,b6,c7,d5,d7,e5,e6,f6,f7,g6,g7,h5,h6	d5-d4 d3xd5xf5 f6xf4xd4xb4xb2xd2	2	sacrifice sweep
W:Wa3,a4,c2,c3,c4,d3,d4,d5,f3,g2,g4,h3:Ba5,a6,b3,b5,b6,c6,d6,d7,e6,f5,h6,h7	c4-c5 c6xc4xe4 f3-f4 d6xd4xd2xb2 f4xf6xd6xd8 b3xd3 d8xd2xa2	5	sacrifice breakthrough king	c4-c5 c6xc4xe4 g4-f4 d6xd4xd2xb2 f4xf6xd6xd8 b3xd3 d8xd2xa2
W:Wa3,a4,b2,b4,c3,c4,d2,d4,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c6,c7,d7,e5,e7,f6,f7,g5,g6,h5,h6	f4-f5 f6xf4 d4-e4 f4xd4 c4xe4xe6xe8	5	sacrifice breakthrough
W:Wa4,b2,b3,b4,c2,c3,c4,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba6,a7,b6,c5,c6,c7,d5,d7,e6,f5,f6,f7,g6,g7,h5,h6	a4-a5 a6xa4 c4-d4 a4xc4xe4 f4xd4xd6xd8	4	sacrifice breakthrough
W:Wa2,a3,b2,b3,c2,c3,c4,d3,e2,e3,e4,f3,f4,g4,h3,h4:Ba5,b5,b6,c5,c6,d5,d7,e5,e6,e7,f6,f7,g6,g7,h6,h7	g4-g5 g6xg4 e4-d4 g4xe4 d4xd6xd8	5	sacrifice breakthrough
B:Wa2,c7,d3,e2,e5,g3,h2:Bg5,h4,Kh8	h4-h3 h2xh4 h8xh3xe3xe7xa7xa1	2	sacrifice sweep king endgame	h4-h3 h2xh4 h8xh2xd2xd7xa7xa1
B:Wa2,a3,c3,d3,e2,e4,f3,f4,f5,g3,g4,h2,h4:Ba4,a5,b5,c5,d5,e6,e7,f6,f7,g6,g7,h6,h7	d5-e5 f5xd5 c5xe5xe3xe1	2	sacrifice breakthrough
B:Wa2,a3,b3,c2,d3,e4,h3,h4:Ba4,a5,c4,d5,f6,h5,h6,h7	d5-d4 d3xd5 a4-b4 b3xb5 a5xc5xe5xe3	5	sacrifice
W:Wa2,a3,b3,e3,f4,g4,h3,h4:Ba4,a5,c4,d4,e5,h5,h6,h7	f4-e4 d4xf4 g4xe4xe6	2	sacrifice
B:Wa2,a4,b2,b4,c3,d2,d3,d4,e2,e4,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c6,c7,d5,e6,e7,f6,f7,g7,h5,h6,h7	c5-b5 d4xd6 b5xb3xb1	2	sacrifice breakthrough
W:Wa3,a4,b2,b3,b4,c4,d2,d3,e3,e4,f2,f3,g3,g4,h3,h4:Ba5,a6,b6,b7,c6,d7,e5,e6,e7,f5,f6,g5,g6,g7,h5,h6	f3-f4 f5xf3xf1 g3-f3 f1xf4xd4 d3xd5xf5xf7xh7 g5xg3 h3xf3 h5xh3 h7-h8	5	sacrifice sweep breakthrough trap
B:Wa2,a3,a4,b2,b4,d2,d3,e2,e3,e4,f3,f4,g4,h2,h3:Ba5,a6,a7,b6,c6,c7,d5,d6,e6,e7,f6,g6,g7,h4,h7	a5-b5 h3xh5 b5xb3xb1	2	sacrifice breakthrough
W:Wa2,a3,a4,b2,Kd8,f2:Ba5,a6,a7,Kb1,b7,e6	d8-b8 b1xb6 a4-b4 b6xb2xg2 b8xb6xg6xg1	5	sacrifice king trap
W:WKa1,a2,a3,a4,b2,g3:Ba5,a6,a7,b7,g5,Kh6	a3-b3 a5xa3xc3 b2-c2 c3xc1 a1xh1xh8	4	sacrifice king trap
W:WKa1,a3,a4,b2,d2,g4:Ba5,a6,b7,f6,Kh1,h5	a3-b3 a5xa3xc3 a1xa7xh7xh3xa3	3	sacrifice sweep king	a3-b3 a5xa3xc3 a1xa7xf7xf3xa3
W:WKa8,b2,c2:Ba6,a7,Kh2	b2-a2 h2xb2 a2xc2	2	sacrifice trap endgame
W:Wb2,c2,Kh8:Ba5,b4,Kc1	h8-c8 c1xc3 c8xc1	2	sacrifice king trap endgame	h8-c8 c1xc3 c8xc2
B:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e4,f2,f3,g3,g4,h2,h3:Ba7,b5,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h6	b5-b4 b3xb5 b6xb4xd4xf4xh4	2	sacrifice sweep
W:Wa3,a4,b2,b3,c3,c4,d3,e4,f2,f3,f4,g3,g4,h2,h3,h4:Ba5,a6,b6,c5,c6,c7,d5,e6,e7,f5,f6,f7,g6,g7,h5,h6	e4-e5 e6xe4 f4xd4xd6 c6xe6 c4xc6xc8	2	sacrifice breakthrough
B:Wa2,b2,b3,b4,c2,c4,d2,d3,e2,e3,e4,f2,g2,g4,h2,h4:Ba5,a6,a7,b6,c6,d5,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	b6-b5 b4xb6 d5-d4 d3xd5 d6xd4xb4 b6xd6xd8 e7-d7 d8xd4xa4 a5xa3xc3xc1	6	sacrifice breakthrough trap	b6-b5 b4xb6 d5-d4 d3xd5 d6xd4xb4 b6xd6xd8 e6-d6 d8xd4xa4 a5xa3xc3xc1
B:Wa2,a3,b3,b4,c2,c3,c4,d4,e2,e3,g2,g3,g4,h3:Ba5,a6,a7,b6,c6,c7,d6,e6,e7,g5,g6,g7,h6,h7	c6-c5 c4xc6xc8 d6-c6 c8xc5xh5 h6xh4xh2xf2xd2xb2 a2xc2 a5-a4 a3xa5 a6xa4xc4xe4xe2	6	sacrifice sweep trap	c6-c5 c4xc6xc8 b6-c6 c8xc5xh5 h6xh4xh2xf2xd2xb2 a2xc2 a5-a4 a3xa5 a6xa4xc4xe4xe2
W:Wa2,a3,a4,b4,c2,c3,c4,d4,e4,f3,f4,g4,h3,h4:Ba6,a7,b5,b6,c6,c7,d6,e6,e7,f6,g6,g7,h5,h6	d4-d5 b5xb3xd3 d5xd7xf7xh7	2	sacrifice
B:Wa2,a3,a4,b4,c3,d4,e5,f3,f4,g4,h3,h4:Ba5,a6,a7,b6,c6,c7,e7,f6,g6,g7,h5,h6	b6-b5 b4xb6xd6 f6-e6 d6xf6 g6xe6xe4xc4xc2	5	sacrifice sweep
B:WKa8,b3,c3,c4,g7,h3:BKa5,a6,a7,b5,c6,f6	c6-c5 c4xc6 b5-b4 b3xb5 a5xc5xc7xh7xh1	5	sacrifice sweep king	c6-c5 c4xc6 b5-b4 b3xb5 a5xc5xc7xh7xh2
W:Wc3,d4,Ke3,Kf8:Ba6,b5,b7,c6,g5,Kh1	f8-f5 g5xe5 e3xe7xa7xa5xc5xc8	2	sacrifice sweep king endgame	f8-f5 g5xe5 e3xe7xa7xa5xc5xc7
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e3,f2,f3,f4,g3,h2,h3,h4:Ba5,a6,a7,b6,b7,c7,d5,d6,e6,e7,f6,f7,g5,g7,h6,h7	a5-a4 a3xa5 a6xa4xc4 c3xc5xe5 e6xe4xg4xg2xe2	2	sacrifice sweep
B:Wa2,a3,b3,b4,c3,d2,d3,e3,e4,f2,f3,g2,g3,g4,h3,h4:Ba5,a6,a7,b5,b6,c6,c7,d5,e5,e6,f6,f7,g6,h5,h6,h7	a5-a4 a3xa5xc5 c6xc4xc2xe2 f2xd2 d5-d4 d3xd5xf5 f6xf4xf2xh2	4	sacrifice
B:Wa3,a4,b3,c3,d3,d4,e3,e4,f2,f3,g4,h3,h4:Ba6,a7,b6,c5,c6,d5,d6,e5,e6,f5,g6,h5,h6	f5-f4 f3xf5 e5xg5xg3 h3xf3 h5xh3	2	sacrifice
W:Wa3,a4,b3,c3,d4,e3,h2:Ba6,a7,b6,c5,e5,f4,g6	e3-e4 e5xe3 c3-c4 c5xc3 b3xd3xf3xf5	4	sacrifice
W:Wa3,a4,b3,d4,e3,h2:Ba6,a7,c5,e5,f4,h4	e3-e4 e5xe3 d4-c4 c5xc3 b3xd3xf3xf5	4	sacrifice
W:Wa3,a4,b3,c3,d2,e3,f2,g2,g3,g4,h3:Ba7,b5,b6,c6,c7,e5,e6,f5,g6,h5,h6	e3-e4 e5xe3 g4-g5 g6xg4 g3xg5xe5xe7	4	sacrifice
W:Wa3,a4,b3,e3,e4,g3,h3:Ba6,b5,c4,d7,f6,h5,h6	b3-b4 b5xb3 a3xc3xc5	2	sacrifice
B:WKb2,h3:BKa1,b5	a1-h1 b2xb6 h1xh6xa6	2	sacrifice king trap endgame
B:WKf1,g3:BKd8,f4	d8-f8 f1xf5 f8xf3xh3	2	sacrifice king trap endgame
B:Wa3,a4,b2,b3,c2,d3,d4,e2,e4,f2,f3,f4,g2,g3,h2,h3:Ba5,a6,a7,b5,b6,c6,c7,d5,e6,e7,f5,f6,g5,h5,h6,h7	f5-e5 d4xd6 e5xe3xc3xc1	2	sacrifice breakthrough
B:Wa3,b2,c3,d3,e3,f4,g3,h3,h4:Ba5,a6,a7,c5,e6,f6,g6,h5,h6	c5-c4 c3xc5 a5-b5 c5xa5 a6xa4xa2xc2	4	sacrifice
B:Wa3,a4,c2,d3,e3,e5,g3,g4,h3:Ba6,a7,b4,b5,c4,f6,g6,h5,h6	c4-c3 a4xc4 c3xc1	2	sacrifice breakthrough
W:Wa3,a4,b2,b3,c3,c4,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,b6,b7,c5,c6,c7,d6,e5,e6,e7,f6,g6,g7,h5,h6	e3-e4 e5xe3xe1 d3-e3 e1xe4xb4 b3xb5xd5xd7xf7xh7	4	sacrifice sweep trap	e3-e4 e5xe3xe1 f3-e3 e1xe4xb4 b3xb5xd5xd7xf7xh7	e3-e4 e5xe3xe1 d2-e2 e1xe4xb4 b3xb5xd5xd7xf7xh7
B:Wa3,a4,b3,b4,c2,c3,c4,d2,d4,e3,f2,g2,g3,h2,h3,h4:Ba6,a7,b5,b6,b7,c6,c7,e5,e6,e7,f6,g5,g6,g7,h5,h6	e5-e4 e3xe5 e6xe4 d4xf4 g5-g4 g3xg5 h5xf5xf3xf1	4	sacrifice breakthrough
B:Wa3,a4,b2,b3,b4,c3,c4,d2,d3,d4,f4,g2,g3,g4,h2,h3:Ba5,a6,a7,b6,b7,c6,d6,e4,e6,e7,f6,g5,g6,h5,h6,h7	c6-c5 c4xc6 e4xc4xc2xa2	2	sacrifice	c6-c5 c4xc6 e4xc4xc2xe2
B:Wa2,b3,b4,c3,c4,d2,d3,e3,e4,f2,f4,h2,h3,h4:Ba6,b5,b6,b7,c6,d6,d7,e5,f7,g5,g6,g7,h5,h6	g5-g4 e4xe6 g4xe4xe2xg2 h2xf2 d6xf6	4	sacrifice
B:Wa2,b3,b4,c2,c3,c4,d3,d5,e4,f3,h2,h3,h4:Ba5,a6,b6,b7,c6,e6,f6,f7,g5,g6,h5,h6,h7	e6-e5 e4xe6 f6xd6xd4xd2xb2	2	sacrifice sweep
B:Wa2,a3,b2,b3,b5,c2,c3,e3,e4,f2,f3,f4,g2,g3,h3,h4:Ba5,a6,b7,c5,c7,d5,e5,e6,e7,f5,f6,f7,g5,g6,g7,h6	c5-c4 c3xc5 d5-d4 e4xc4 g5-g4 g3xg5 g6xg4xe4xe2 f2xd2 e5-d5 c5xe5xg5 a5xc5xc3xc1	6	sacrifice breakthrough	c5-c4 c3xc5 d5-d4 e4xc4 e5-d5 c5xe5 a5xc5xc3xc1
W:Wa2,a3,b4,b5,c3,d2,d3,e2,e3,e4,f3,f4,g2,h3,h4:Ba5,a6,b7,c5,c6,d5,d7,e5,e6,f5,f6,f7,g4,g5,h6	c3-c4 c5xc3 d3xb3 a5xc5 e4-d4 g4xe4xc4xa4 a3xa5xa7xc7xe7xg7	5	sacrifice sweep
B:Wb2,c2,c3,c4,d2,d3,d4,e3,e4,f4,g2,g3,h3,h4:Ba5,b7,d5,d6,e5,e6,e7,f6,f7,g4,g5,h5,h6	g5-f5 g3xg5 f5xf3 e3xg3 e5xe3 d3xf3 d5xd3xb3xb1	2	sacrifice breakthrough
B:Wb2,b3,b4,d2,d3,e2,e3,e4,f2,f4,h3,h4:Bb6,d5,d6,e5,e6,e7,f6,g4,g6,h5,h6	f6-f5 f4xf6 e5-f5 h4xf4 f5xf3xf1	5	sacrifice breakthrough
W:Wb3,b4,c2,c3,d2,d3,e2,e3,e4,g2,g4,h2,h3,Kh8:BKa1,a6,a7,b6,b7,c5,c7,d6,e6,e7,f6,g7,h5,h6	g4-g5 h5xf5 h8xh5xd5xd7xf7xf5xb5	2	sacrifice sweep king
W:WKa8,d2,d3,e2,e3,e4,Kf8,h2,h3,h4:BKa1,Kb1,b6,b7,d6,d7,e7,f5,f6,h6,h7	e4-e5 f5xd5 f8xf5xa5 a1xa7 a8xa6xc6xe6xe8	2	sacrifice sweep king trap
B:Wa3,b2,b3,b4,c2,c4,d2,d3,d4,e2,f2,f3,g3,g4,h2,h3:Ba5,a6,b6,b7,c6,c7,d5,d6,d7,e7,f5,f7,g5,h5,h6,h7	d5-c5 g4xg6 c5xc3xe3xe1	2	sacrifice breakthrough
W:Wa3,a4,b2,b3,b4,c2,c5,d3,e2,g3,h2,h3,h4:Ba5,a6,b6,c7,d6,e6,e7,f6,g5,g6,h5,h6,h7	c5-c6 c7xc5 b4-b5 b6xb4 b3xb5xd5xd7xf7	5	sacrifice sweep
W:Wa2,a3,a4,b5,c3,c5,d4,e2,g3,h2,h3,h4:Ba5,a6,b7,d6,e5,e7,f5,f6,g6,g7,h5,h6	c5-d5 a5xc5 d5xd7xf7xh7	2	sacrifice
B:Wb4,Kb8:Ba5,a6,d6,h5	a6-b6 b8xb5 a5xc5	2	sacrifice trap endgame
B:WKg8,Kh6:BKa4,a5,a6	a6-b6 h6xa6 a4-a1 a6xa2 a1xa8xh8	4	sacrifice king trap endgame
B:WKd5,Kh1:BKa1,a6,b5	a6-b6 d5xa5 a1xa8	5	sacrifice king trap endgame	a6-b6 d5xa5 a1xa7
W:Wa2,a3,b2,b3,c2,c3,d4,e3,e4,f4,g3,h4:Ba5,a7,b5,b6,c5,c6,c7,e6,f6,g5,g7,h6	h4-h5 h6xh4 f4-g4 h4xf4 e4xg4xg6xg8	5	sacrifice breakthrough
B:Wa3,Ka6,h4:BKb8,g6,h6	g6-f6 a6xg6 h6xf6	2	sacrifice trap endgame
W:Wa3,a4,b2,b4,c2,c4,d3,e2,e3,f4,g2,g3,h2,h3,h4:Ba5,a6,a7,b6,d5,d7,e6,f5,f6,f7,g5,g6,g7,h5,h6	c4-d4 f5xf3 d4xd6xd8	2	sacrifice breakthrough
B:Wa3,a4,c3,c4,d3,d4,e4,f2,f3,g3,g4,h2,h3,h4:Ba5,a6,b6,c6,d5,d6,f5,f6,f7,g5,g6,h5,h6,h7	f5-f4 f3xf5 g5xe5xe3 d3xf3 d5xd3xb3 a3xc3 a5xa3	2	sacrifice
B:Wa3,a4,b4,d3,e3,e7,f2,f3,f4,h2,h3,h4:Ba5,a6,c5,d2,d6,f5,g3,h5,h6,h7	c5-c4 b4xd4 d2-d1 f4xf6 d6-d5 d4xd6 d1xd4xd7xf7xf5	6	sacrifice sweep breakthrough king	c5-c4 b4xd4 d2-d1 f4xf6 d6-d5 d4xd6 d1xd4xd7xf7xf4 f3xf5 a5-b5 h3xf3 h5xh3xh1	c5-c4 b4xd4 d2-d1 f4xf6 d6-d5 d4xd6 d1xd4xd7xf7xf4 f3xf5 h7-g7 h3xf3 h5xh3xh1	c5-c4 b4xd4 d6-d5 d4xd6 d2-d1 f4xf6 d1xd4xd7xf7xf5	c5-c4 b4xd4 d6-d5 d4xd6 d2-d1 f4xf6 d1xd4xd7xf7xf4 f3xf5 h7-g7 h3xf3 h5xh3xh1	c5-c4 b4xd4 d6-d5 d4xd6 d2-d1 f4xf6 d1xd4xd7xf7xf4 f3xf5 a5-b5 h3xf3 h5xh3xh1
B:Wa2,a3,b3,b5,c2,c3,c4,d3,d4,e2,e3,g2,h2,h3,h4:Ba5,a6,b7,c5,c6,c7,d5,d6,e6,e7,f5,f6,g5,h6,h7	c6-b6 c4xc6xc8 b6xb4xb2xd2xf2 g2xe2 b7-c7 c8xc5xe5 e6xe4xc4xc2	5	sacrifice sweep trap
W:Wa2,a3,a4,b2,b3,b4,c3,d3,e3,e4,f3,g2,g3,h2,h3,h4:Ba5,a6,a7,b6,c5,d5,d6,d7,e6,e7,f6,g5,g6,g7,h5,h6	e4-e5 e6xe4xe2 b4-b5 b6xb4 a4xc4xc6xe6xe8	4	sacrifice sweep breakthrough
W:Wa3,a4,b3,c3,d3,d5,f3,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c6,d7,f5,f6,g5,g6,h5,h6	b3-b4 b5xb3 d3-d4 b3xd3 d5-e5 f5xd5 d4xd6xd8	6	sacrifice breakthrough
W:Wa3,a4,b3,b4,e3,f4,g3,h3,h4:Ba6,b5,b6,d6,e5,f6,g5,g6,h6	f4-f5 f6xf4 g3-g4 g5xg3 h3xf3xf5xd5xd7	4	sacrifice sweep
W:Wa3,a4,c3,d4,f4,g3,h3:Ba6,b6,c5,d6,f5,f6,h6	d4-c4 f5xf3 c4xc6xe6xg6 h6xf6 g3xe3	2	sacrifice
W:Wa3,b5,h4,Kh8:BKa1,a6,c6,d6,g6	h8-h5 a1xa5xc5 h5xa5xa8	2	sacrifice king trap endgame	h8-h5 a1xa5xc5 h5xa5xa7
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,e4,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	b5-b4 b3xb5 c6-c5 b5xd5 d6xd4xf4xf2	5	sacrifice
W:Wa3,b2,b3,c2,c3,c4,d2,d4,e2,e3,f2,f3,f4,g3,h2,h3:Ba6,b6,b7,c5,c6,c7,d6,d7,e5,e7,f6,f7,g5,g7,h5,h6	f4-f5 f6xf4 f3xf5xd5xb5 b6xb4 c4xa4	2	sacrifice	f4-f5 f6xf4 f3xf5xd5xb5 b6xb4 b3xb5
W:Wa2,a3,b2,b3,c3,c4,d3,d4,e3,e4,f4,g2,g3,h2,h3,h4:Ba5,a6,b6,c5,c6,c7,d6,e6,e7,f5,f6,f7,g6,g7,h5,h6	c4-b4 f5xf3 b4-b5 b6xb4 b3xb5xd5xd7xb7	4	sacrifice sweep
B:Wa2,a3,b2,b3,c2,c3,c4,d4,e2,e3,f4,g2,g3,g4,h2,h4:Ba5,a7,b5,b6,c5,c6,c7,d6,d7,e5,f6,f7,g6,g7,h6,h7	a5-a4 a3xa5 c5-d5 a5xc5 d5xd3xf3xh3xh1	5	sacrifice sweep breakthrough
W:Wa2,a4,b2,b3,c2,c3,c4,d2,e2,f2,f3,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c6,d6,d7,e5,e7,f6,f7,g5,g7,h5,h7	a4-a5 a6xa4 c4-b4 a4xc4 f4-f5 f6xf4 f3xf5xd5xb5 b6xb4 c3xc5xc7	5	sacrifice
B:Wa3,a4,b2,b3,b4,c3,c4,d3,d4,f2,g2,g3,g4,h2,h3,h4:Ba5,a6,a7,b5,b6,c6,c7,d6,e5,e6,f5,f7,g5,g6,h5,h6	g6-f6 g4xg6 e5-e4 d4xf4 f5xf3xf1	4	sacrifice breakthrough
B:Wa2,a3,b3,b4,c3,c4,d2,d3,e2,f3,f5,g3,g4,h2,h3,h4:Ba5,a6,a7,b6,b7,c6,d5,d6,d7,e5,f7,g5,g6,g7,h5,h6	d5-d4 c4xe4xe6 d6xf6xf4xf2 e2xg2 a5-a4 a3xa5 a6xa4xc4xc2xe2	5	sacrifice sweep
W:Wa2,a3,a4,b3,b4,c2,c4,d3,d4,f3,g3,g4,h2,h3,h4:Ba5,a6,a7,b6,b7,c6,d5,d6,e6,f5,f6,f7,g6,h5,h6	c4-c5 c6xc4xe4 f3-f4 f5xf3 g3xe3xe5xe7xg7	4	sacrifice sweep
W:Wa2,a3,a4,b3,b4,c3,c4,e3,f4,g3,g4,h3,h4:Ba5,a6,a7,b6,c6,c7,d6,e5,f6,g5,g6,g7,h6	c4-c5 c6xc4xc2 f4-f5 f6xf4 g4xe4xe6xc6xc8	5	sacrifice sweep breakthrough
W:Wa3,a4,b2,b3,c3,c4,d4,f2,f3,g2,g3,g4,h2,h3,h4:Ba5,a6,a7,b6,c5,c6,c7,d6,e6,g5,g6,g7,h5,h6,h7	d4-d5 d6xd4xb4 b3xb5xb7xd7	2	sacrifice
W:Wa3,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d5,d6,e6,e7,f6,f7,g6,g7,h5,h7	f4-f5 f6xf4 e3-e4 f4xd4 b4-c4 d4xb4 a4xc4xc6xc8	6	sacrifice breakthrough
B:Wa4,b3,b4,c4,d3,e3,e4,f2,f3,g3,h3,h4:Ba7,b6,c6,d5,e5,e6,f5,f7,g5,g6,h5,h6	d5-d4 d3xd5 e5xc5xc3xa3	2	sacrifice
B:Wa2,a4,b3,b4,e3,e4,f3,h3,h4:Ba6,b5,b6,d6,e5,f6,g5,g6,h6	b5-a5 e4xe6xc6 a5xa3xa1	2	sacrifice breakthrough
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,e4,f2,f4,g2,g3,h2:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h5,h7	a5-a4 a3xa5 b6-b5 a5xc5xe5 g5-f5 e5xg5 h5xf5xf3xh3xh1	5	sacrifice sweep breakthrough
B:Wa2,a3,a4,b3,c2,d3,e2,e3,e4,f4,g2,g3,h3,h4:Ba5,a6,a7,b5,d5,d6,e5,e6,f6,g5,g6,g7,h5,h6	g5-g4 g3xg5 h5xf5xf3 e3xg3 e5xe3xc3xc1	2	sacrifice breakthrough
B:Wa3,a4,b2,b3,c3,d2,d4,e3,f3,g2,g3,h3,h4:Ba5,a6,a7,b5,c5,c6,e5,f6,g5,g6,g7,h5,h6	e5-e4 e3xe5 g5-g4 g3xg5 h5xf5xd5xd3xd1	6	sacrifice sweep breakthrough
W:Wa3,a4,c2,d2,d3,d4,f4,g3,g4,h2,h3,h4:Ba6,b5,b7,c6,c7,d6,e4,g6,g7,h5,h6,h7	d3-c3 e4xc4 c3xc5xa5xa7	2	sacrifice
B:Wa2,a4,b2,b3,b4,d2,d3,e2,e3,e4,f2,f3,f4,g4,h2,h4:Ba6,a7,b5,b6,c5,c6,d5,d6,d7,e6,f6,f7,g6,g7,h6,h7	d5-d4 d3xd5 d6xd4 e4xc4 c5xc3xa3xa1	2	sacrifice breakthrough
W:Wa3,a4,b2,b3,b4,c3,e4,f2,f3,f4,g3,g4,h3,h4:Ba5,a6,b6,b7,c5,c6,c7,d5,e6,g6,g7,h5,h6,h7	e4-e5 e6xe4 f4xd4xd6 c6xe6 b4-b5 b6xb4 a4xc4xc6xc8	4	sacrifice breakthrough
W:Wa3,a4,b2,b3,b4,c3,e4,f2,f3,f4,g3,g4,h3,h4:Ba5,a6,a7,b6,c5,c6,d5,d6,f6,g6,g7,h5,h6,h7	e4-e5 d5xf5 b4-b5 b6xb4 b3xb5xd5xd7	4	sacrifice
B:Wa3,a4,b3,b4,c2,e4,f2,f4,f5,g3,g4,h3,h4:Ba5,a6,b5,b6,b7,c6,d5,e6,g6,g7,h5,h6,h7	d5-d4 e4xc4 e6-e5 f5xd5 b5-c5 d5xb5 a5xc5xc3xc1	6	sacrifice breakthrough
W:Wa3,a4,b2,b3,b4,d2,d3,d4,e2,f2,f3,g3,g4,h3,h4:Ba5,a6,b5,b6,b7,c4,c6,d5,d6,e7,g5,g6,g7,h5,h6	f3-e3 c4xe4 e3xe5xc5xc7xa7	2	sacrifice sweep
W:Wa3,a4,b3,e3,f2,f3,f4,g3,g4,h3,h4:Ba6,b5,b6,b7,d4,e6,f6,g5,g6,h5,h6	f4-e4 d4xf4 f3xf5xf7	2	sacrifice
W:Wb3,b4,d4,e3,f3,h3:Ba6,c4,d6,e5,f5,h5	d4-e4 c4xa4 e4xe6xc6	2	sacrifice
W:Wa2,a4,b3,b4,c2,c3,d2,d3,e2,f2,f3,f4,g2,g3,h3,h4:Ba6,a7,b5,b6,b7,c7,d5,d6,e6,e7,f5,f6,f7,g6,h6,h7	a4-a5 a6xa4xc4 c3xc5xe5xg5xg7	2	sacrifice sweep
W:Wb4,c4,c5,d4,e3,h2,h3:Ba6,b7,d6,e7,f4,f5,h5	d4-d5 d6xd4 c4xe4xg4	2	sacrifice
B:Wa3,b4,c2,c3,d3,e2,e3,e4,f2,f4,g2,g3,h3:Ba5,a6,a7,d5,d6,d7,e6,f6,g5,g6,g7,h5,h6	e6-e5 e4xe6xc6 a5-a4 a3xa5 a6xa4xc4 c3xc5xe5 g5-f5 e5xg5 h5xf5xf3xf1	6	sacrifice breakthrough
B:Wa3,b3,b4,c2,c3,c4,e4,f3,f4,g3,g4,h3:Ba5,a6,b5,b6,c6,d3,e6,f6,g5,g6,g7,h6	b5-c5 c3xe3 c5xc3xc1	2	sacrifice breakthrough
B:Wa3,b3,b4,c3,e3,e5,h3:Ba5,a6,b6,c5,g5,h6,h7	c5-d5 e5xc5 b6-b5 b4xb6 a6xc6xc4xc2	4	sacrifice
B:Wa3,Ka8,b4,e3,e4:Ba5,a6,b6,g7,Kh8	a5-b5 a8xa5xg5xg8 h8xa8xa1	2	sacrifice king trap endgame	a5-b5 a8xa5xg5xg8 h8xa8xa2
B:WKb4,e4,f5:Bc5,Kd1,g7	c5-c4 b4xd4 d1xd5xg5	2	sacrifice king trap endgame	c5-c4 b4xd4 d1xd5xh5
B:WKa2,b7,f5:Bb3,d7,Kh8	b3-b2 a2xd2xd8 h8xb8xb5xg5	2	sacrifice king trap endgame	b3-b2 a2xd2xd8 h8xb8xb5xh5
B:WKe1,h7:BKa5,g7	a5-a1 h7xf7 a1xf1xf8	2	sacrifice king trap endgame
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f3,f4,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c6,c7,d5,d7,e6,f6,f7,g6,g7,h6,h7	a4-a5 a6xa4 b3-b4 a4xc4 e4-d4 c4xe4 f4xd4xd6xd8	6	sacrifice breakthrough
W:Wa2,a3,a4,b2,b3,c3,d3,d4,e4,g3,h2,h4,h5:Ba5,a6,b5,b7,c7,d6,d7,e5,e6,e7,g6,g7,h7	a4-b4 e5xe3 b4xb6xb8	2	sacrifice breakthrough
B:Wa3,a4,b2,d4,e4,f5,h3:Ba5,a6,c4,e7,g6,h5,h6	g6-g5 d4xb4 g5xe5xe3	2	sacrifice
W:Wa3,Ka4,a6:BKa1,b7,f5,h6	a4-a5 a1xa4 a5xh5xh7xa7	2	sacrifice king endgame
B:Wa3,a4,b3,b4,c2,c3,d3,d4,e4,f3,g2,g3,g4,h2,h3,h4:Ba5,a6,b6,b7,c5,c7,d6,e6,f5,f6,f7,g5,g6,h5,h6,h7	c5-c4 c3xc5 f5-f4 f3xf5 g5xe5xe3xc3xc1	4	sacrifice sweep breakthrough
W:Wa2,a3,a4,b2,f3,f4,f5,h3,h4:Ba5,a6,b4,c4,e6,f7,g7,h5,h6	f5-g5 h5xf5 f4xf6xf8	2	sacrifice breakthrough	f5-g5 h5xf5 f4xf6xd6
B:Wa3,b2,b3,b4,c2,c3,d3,d4,e2,e4,f3,g2,g3,h2,h3,h4:Ba5,a6,a7,b6,b7,c5,c7,d6,e6,f5,f6,f7,g6,g7,h6,h7	c5-c4 c3xc5 f5-e5 e4-f4 d6-d5 d4xd6 e6xc6xc4xa4xa2	6	sacrifice sweep
W:Wa2,a3,a4,b4,c2,c3,d3,d4,e2,e3,f4,g3,h2,h3,h4:Ba5,a6,a7,b6,b7,c5,d5,d6,e6,f6,f7,g6,g7,h6,h7	f4-f5 f6xf4 h4-g4 f4xh4 h3xh5 h6xh4 b4-b5 b6xb4 a4xc4xc6 d6xb6 d4xd6xf6xh6xh8	5	sacrifice sweep breakthrough	f4-f5 f6xf4 h4-g4 f4xh4 h3xh5 h6xh4 g3-g4 h4xf4 b4-b5 b6xb4 a4xc4xc6 d6xb6 d4xd6xf6xh6xh8	f4-f5 f6xf4 h4-g4 f4xh4 h3xh5 h6xh4 h2-h3 h4xh2 b4-b5 b6xb4 a4xc4xc6 d6xb6 d4xd6xf6xh6xh8	f4-f5 f6xf4 b4-b5 b6xb4 a4xc4xc6 d6xb6 d4xd6xf6xf8
B:Wa3,a4,b3,b4,c2,c3,d2,e3,f2,f4,g3,g4,h3,h4:Ba5,a6,a7,b6,c5,c6,d4,d6,f7,g6,g7,h5,h6,h7	b6-b5 b4xb6 d6-d5 b6xd6 d4-e4 e3xe5 d5xf5xf3xf1	6	sacrifice breakthrough	b6-b5 b4xb6 d6-d5 b6xd6 d4-d3 d2xd4 d5xd3xf3xf1
B:Wa2,a3,a4,b3,c2,c4,d2,d3,e3,e4,f3,f4,g2,g3,h2,h3:Ba5,a6,a7,b6,c6,c7,d5,d7,e6,f5,f6,g5,g6,h5,h6,h7	d5-d4 d3xd5 e6-e5 e4xe6 f6xd6xd4xb4xb2 f4xf6 g6xe6	4	sacrifice sweep
B:Wa3,a4,b3,b4,c3,d2,d4,e2,e3,g2,h2,h3,h4:Ba5,a6,a7,b5,b6,b7,d6,e5,f6,g5,g7,h5,h6	h6-g6 h4xh6 f6-f5 h6xf6 e5-e4 e3xe5 f5xd5xd3xd1	6	sacrifice breakthrough
W:Wa2,a3,b3,b4,c2,c4,d3,d4,e3,f2,f3,f4,g2,g4,h2:Ba5,a6,a7,b6,c6,c7,d6,d7,e6,e7,f5,f6,g7,h4,h6	g4-g5 f5xh5 f4-g4 h4xf4 f3xf5xf7xh7	5	sacrifice
W:Wa2,a3,b4,c2,c3,c4,d3,d4,e3,f2,g3,h2:Ba5,a6,b6,b7,c6,c7,d6,d7,e5,f7,g5,h4	g3-g4 g5xg3 e3-e4 e5xe3 d3xf3xh3xh5	5	sacrifice
W:Wa2,a3,b4,c2,c3,c4,e4,f4,g3,h3:Ba5,a6,a7,b6,c6,d5,d7,f7,g7,h5	h3-h4 h5xh3xf3 e4-e5 d5xf5 f4xf6xf8	4	sacrifice breakthrough
B:Wa3,b4,d4,e5,h4,h5:Ba5,a6,c5,d6,h6,h7	d6-d5 d4xd6 c5-b5 b4xb6 a6xc6xe6xe4	4	sacrifice	d6-d5 d4xd6 a5-b5 b4xb6 a6xc6xe6xe4
B:WKa8,Kh4:BKa3,a4,d4	a3-a1 h4xb4 a4xc4	5	sacrifice trap endgame
W:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f7,g6,g7,h5,h6,h7	a4-a5 a6xa4 c4-d4 a4xc4 d4xd6xf6xf8	4	sacrifice breakthrough
W:Wa2,a3,b2,b3,c2,d2,d3,e2,e3,Ke8,f3,h2,h3,h4:Ba5,a6,a7,b6,b7,c6,d6,d7,f6,Kg1,g6,g7,h6,h7	f3-g3 g1xg4 h4xf4	5	sacrifice trap
W:Wa2,a3,b3,c2,c3,c4,d3,e4,f3,f4,g2,h3,h4:Ba5,a6,a7,b6,c6,d5,d7,e6,f5,f6,f7,h5,h6	h3-g3 h5xh3 e4-e5 e6xe4xg4 g3xg5xe5xc5xc7xe7xg7	5	sacrifice sweep
B:Wa2,a3,a4,c2,d3,d4,e3,e4,f3,g3,h3,h4:Ba5,a6,a7,b5,c5,d6,e6,f5,f6,g6,h5,h6	e6-e5 e4xe6xc6 b5-b4 a4xc4 c5xc3xc1	4	sacrifice breakthrough
W:WKa8,Kd5,f5:BKa1,g6,Kh3	f5-g5 g6xg4 d5-a5 a1xa7 a8xa4xh4xh1	5	sacrifice king trap endgame	f5-g5 g6xg4 d5-a5 a1xa7 a8xa4xh4xh2
B:Wa2,a3,a4,b2,b3,c2,d3,e3,e4,f2,f3,f4,g2,g3,g4,h3:Ba5,a6,b5,b6,b7,c7,d5,e5,e6,f5,f6,f7,g6,g7,h5,h6	b5-b4 b3xb5 b6xb4 a4xc4 d5-d4 d3xd5 e5xc5xc3xc1	4	sacrifice breakthrough
B:Wa3,a4,b2,b3,b4,Kc8,d3,f4,h3,h4:Ba6,a7,b5,b6,c6,e6,e7,g5,g6,g7,h5,h6	e6-f6 c8xc5xa5 g5-f5 a5xg5 h5xf5xf3	5	sacrifice trap
B:Wa2,a3,a4,b3,b4,c3,c4,e2,f2,f4,g2,g3,g4,h3:Ba5,a6,b5,b6,b7,c6,e4,e5,f6,g5,g6,g7,h5,h6	g5-f5 f4xd4 e5-e4 d4xf4 f5xf3xf1	5	sacrifice breakthrough
B:Wa3,a4,b3,c2,c3,d3,e2,f3,g2,g3,h3,h4:Ba5,a6,b6,b7,c6,d5,f6,g5,g6,h5,h6,h7	d5-d4 d3xd5 c6-c5 d5xb5 b6xb4xb2xd2xf2xh2	4	sacrifice sweep
W:Wa2,a3,a4,b3,c3,c4,d3,e2,f2,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c6,d5,d6,d7,e6,f6,f7,g6,g7,h5,h6,h7	g4-g5 g6xg4xe4 d3-d4 d5xd3 c3xe3xe5xe7xc7	5	sacrifice sweep
B:Wa3,a4,b2,b3,c4,d3,e2,e3,e4,f3,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c6,c7,e5,e6,f6,f7,g5,g6,h5,h6,h7	c6-c5 c4xc6xc8 b6-c6 c8xc5xf5 f6xf4xd4xd2xf2xh2	4	sacrifice sweep trap
W:Wa2,a3,a4,b3,b4,d3,e3,f2,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c5,c7,e5,e6,e7,f6,g5,g6,g7,h5,h6	b3-c3 b5xb3 f4-f5 f6xf4 f3xf5xd5xb5xb7xd7xf7xh7	4	sacrifice sweep	b3-c3 b5xb3 a2-b2 b3xb1 f4-f5 f6xf4 f3xf5xd5xb5xb7xd7xf7xh7
B:Wa3,a4,b2,b3,b4,c4,e2,f3,f4,g3,g4,h4:Ba5,a6,b6,b7,c6,d5,e5,f6,f7,g6,h6,h7	g6-g5 g4xg6xe6 d5-d4 c4xe4 e5xe3xe1	5	sacrifice breakthrough
B:Wb4,f5,g4,Kg8,h4:BKa1,b6,g6,h6	a1-g1 g8xg5 b6-b5 b4xb6 h6-g6 g5xg7 g1xg5xb5xb7xh7xh3	7	sacrifice sweep king trap endgame	a1-g1 g8xg5 b6-b5 b4xb6 h6-g6 g5xg7 g1xg5xb5xb7xh7xh2	a1-g1 g8xg5 b6-b5 b4xb6 h6-g6 g5xg7 g1xg5xb5xb7xh7xh1
W:Wa2,a3,a4,d3,e4,f3,g3,g4,h3,h4:Ba6,a7,c4,c6,e6,f5,g6,g7,h5,h6	e4-d4 c4xe4 f3-f4 f5xf3 g3xe3xe5xe7	5	sacrifice
B:Wa3,a4,b3,c2,c3,c4,d3,d4,f2,f3,f4,g2,g3,h2,h3,h4:Ba5,a6,b5,b6,b7,c6,d5,d6,d7,f6,f7,g5,g6,g7,h5,h6	g5-g4 g3xg5 g6xg4xe4 d4xf4 b5-b4 b3xb5 b6xb4xd4xd2xb2	4	sacrifice sweep	g5-g4 g3xg5 g6xg4xe4 d4xf4 h6-g6 h4xh6 b5-b4 b3xb5 b6xb4xd4xd2xb2
B:Wa2,a3,b2,b3,c2,c3,d2,d3,d4,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b7,c5,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	a5-a4 a3xa5 c5-b5 a5xc5 c6xc4xe4xe2	4	sacrifice
B:Wa3,a4,b2,b3,b4,c2,c4,d3,e2,f2,f3,g2,g3,g4,h3,h4:Ba5,a6,a7,b6,c6,d5,d6,d7,e6,e7,f5,g5,g6,h5,h6,h7	d5-d4 d3xd5 d6xd4 c4xe4 f5-f4 f3xf5 g5xe5xe3xe1	4	sacrifice breakthrough
B:Wa2,a3,b3,c2,c3,c4,d3,d4,d5,e4,f3,g2,h2,h3:Ba5,a6,a7,b6,b7,c6,d6,d7,f5,f7,g5,h5,h7	c6-c5 c4xc6xe6 f5-e5 d5xf5 g5xe5xe3xg3xg1	5	sacrifice sweep breakthrough
W:Wa4,b4,b5,c4,f3,g2,g3,h2,h3,h4:Ba6,b7,d5,d6,d7,e6,g5,g6,h5,h6	a4-a5 a6xa4 c4-c5 a4xc4 c5xe5xe7xc7xa7	4	sacrifice sweep
B:Wa2,a3,a4,b2,b3,d2,d3,d4,e3,f2,f3,f4,g3,h2,h3,h4:Ba5,a6,b6,b7,c5,c7,d5,d6,e5,f5,f6,f7,g5,g6,h6,h7	e5-e4 e3xe5 d6-c6 d4xd6 c6xe6xe4xg4xg2xe2xc2	4	sacrifice sweep
B:Wa2,a3,b2,b3,b4,c3,c4,d3,d4,e2,f2,f3,g2,g4,h2,h3:Ba5,a6,a7,b6,b7,c6,d6,d7,e5,e6,f5,f7,g6,g7,h5,h7	c6-c5 c4xc6 a5-a4 a3xa5 a6xa4xc4xc2 c6xa6xa8 h5-g5 b2xd2 g5xg3xe3xc3xa3xa1	6	sacrifice sweep breakthrough	c6-c5 c4xc6 a5-a4 a3xa5 a6xa4xc4xc2 c6xa6xa8 f5-g5 b2xd2 g5xg3xe3xc3xa3xa1
B:Wa3,b2,b3,b4,c2,c3,d2,d3,e2,f2,f3,f4,g2,g4,h2,h3:Ba6,b6,b7,c5,c6,c7,d5,d7,e6,e7,f5,f7,g6,g7,h5,h7	g6-g5 f4xf6xd6xd8 g5xg3xe3xe1 d8xd4 c5-c4 c3xc5 c6xc4xa4xa2	5	sacrifice breakthrough
W:Wa2,a3,a4,b2,b3,c3,d2,d3,e3,f2,f3,g3,g4,h2,h3:Ba5,a6,b5,b6,c5,c6,d6,d7,e5,e7,g5,g6,g7,h6,h7	b3-b4 b5xb3xb1 c3-b3 b1xb4xh4 h3xh5xf5xd5xb5xb7	5	sacrifice sweep trap	b3-b4 b5xb3xb1 a2-b2 b1xb4xh4 h3xh5xf5xd5xb5xb7
B:Wa3,a4,b3,c4,d3,d4,e2,e3,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,b7,c6,d6,e5,e7,f6,g6,h5,h6	e5-e4 e3xe5 e7-e6 e5xe7 b5-b4 b3xb5 a5xc5xc3xe3xe1	4	sacrifice sweep breakthrough	e5-e4 e3xe5 b5-b4 b3xb5 a5xc5xc3xe3xe1	e5-e4 e3xe5 f6-f5 e5xg5xg7 e7-f7 g7xe7 b5-b4 b3xb5 a5xc5xc3xe3xe1
B:Wa3,a4,b2,b4,c2,c3,d2,d4,e2,e3,f3,f4,g2,g3,g4,h3:Ba5,a6,b6,b7,c5,c6,c7,d6,d7,e5,f5,f6,f7,h5,h6,h7	c5-c4 c3xc5 c6xc4xe4 f4xd4 h5-h4 h3xh5 h6xh4xf4xf2xh2	4	sacrifice sweep	c5-c4 c3xc5 c6xc4xe4 f4xd4 e5-d5 g4-h4 d5xd3xd1
B:Wa3,b2,b3,b4,c3,d3,d4,e2,e3,e4,g2,g3,g4,h2,h3,h4:Ba5,a6,a7,b5,b6,b7,d6,e5,e6,f6,f7,g5,g6,h5,h6,h7	a5-a4 a3xa5xc5 d6-d5 d4xd6 e6xc6xc4xc2xa2 e4xe6 f6xd6	4	sacrifice sweep
W:Wa3,c5,d2,d3,e3,h2,h4:Ba5,b6,c7,f4,f5,f6,h7	c5-c6 c7xc5 e3-e4 f4xd4 d3xd5xb5xb7	5	sacrifice
B:Wa2,a3,b3,b4,c2,c3,d2,d3,e4,f2,f3,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c5,c6,c7,d6,e6,e7,f5,g5,g6,h5,h6,h7	a5-a4 a3xa5xa7 c5-c4 c3xc5xa5 c7-b7 a7xc7 f5-f4 f3xf5 g5xe5xe3xc3xa3xa1	8	sacrifice sweep breakthrough	a5-a4 a3xa5xa7 c7-b7 a7xc7 c5-c4 c3xc5xa5 f5-f4 f3xf5 g5xe5xe3xc3xa3xa1
B:Wa3,a4,b2,b3,c2,d2,d3,e2,f3,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c4,c7,f5,f6,f7,g5,g6,h5,h6,h7	c4-d4 d3xd5 f5-e5 d5xf5 f6xf4xf2xh2	4	sacrifice
B:Wa2,a3,b2,c3,c4,d2,f2,f3,f4,g2,g3,g4,h3,h4:Ba4,a7,b6,c5,c6,d5,d6,e6,f6,g6,g7,h5,h6,h7	e6-e5 a3xa5 e5-e4 f4xd4 d5xd3xb3xb1	4	sacrifice breakthrough
B:Wa2,a4,b2,b3,b4,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e6,e7,f6,g5,g7,h6,h7	g5-g4 g3xg5 e5-f5 g5xe5 e6xe4xc4xc2	5	sacrifice
W:Wa2,a3,b3,c2,c4,d3,e2,e3,e4,f3,f4,g4,h4,h5:Ba4,a5,a6,a7,b6,d5,d7,e5,e6,f5,f6,f7,h6,h7	c4-b4 a4xc4 e4-d4 c4xe4 f4xd4xd6xd8	5	sacrifice breakthrough
W:Wa3,a4,b2,b3,b4,c3,d2,d3,e2,e4,f2,f3,f4,g2,g3,h2:Ba6,b5,b6,b7,c5,c7,d5,d6,e6,e7,f7,g5,g7,h4,h6,h7	f4-g4 h4xf4xd4 b4-c4 d4xb4 a4xc4xc6xc8	5	sacrifice breakthrough
W:Wa2,a3,a4,b2,b3,c3,d2,d3,e2,e4,f2,g4:Ba6,a7,b5,b6,c5,c7,d6,d7,Kh4,h7	b2-c2 h4xf4xb4xb2 c3-b3 b2xb4 a4xc4xc6xc8	5	sacrifice breakthrough trap	b2-c2 h4xf4xb4xb2 a3-b3 b2xb4 a4xc4xc6xc8
W:Wa2,a3,a4,b4,c2,c3,d3,e2,e3,e4,f2,f3,g4,h2,h3,h4:Ba5,a6,b5,b6,b7,c6,d5,d6,e7,f6,f7,g6,g7,h5,h6,h7	e4-f4 b5xb3 g4-g5 g6xg4xe4 e3xe5xc5xc7xa7	5	sacrifice sweep
B:WKe8,f2,f3,f4,g3,h2,h3,h4:Ba6,a7,d5,d7,f6,g5,g6,g7,h5,h6	d7-e7 e8xe5xa5 a6xa4	5	sacrifice trap
B:Wa2,a3,b2,b3,b4,c2,c3,d3,e2,e3,e4,f3,g3,g4,h3,h4:Ba5,a6,b5,b6,b7,c5,d5,d6,d7,e6,f5,g6,g7,h5,h6,h7	f5-f4 f3xf5 d5-e5 f5xd5 d6xd4xd2xf2	4	sacrifice
W:Wa3,a4,b3,c3,d4,e3,f2,f3,g3,g4,h3,h4:Ba5,a6,b5,b6,b7,d6,f6,g5,g6,g7,h5,h6	d4-d5 d6xd4 e3-e4 d4xf4 f3xf5xf7xh7	4	sacrifice
W:Wa2,a4,b2,b4,c2,c3,d4,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d7,f6,f7,g6,g7,h4,h5,h7	g3-g4 h4xf4 f3xf5 f6xf4 d4-e4 f4xd4 b4-c4 d4xb4 a4xc4xc6xc8	6	sacrifice breakthrough
W:Wa2,a3,b2,b3,b4,c3,d2,d3,e2,e3,e4,f2,g3,g4,h3,h4:Ba5,a6,b6,c5,c6,c7,d5,d6,e6,e7,f6,f7,g6,g7,h6,h7	e4-e5 e6xe4 e3xe5 d5xf5 b4-b5 b6xb4 b3xb5xd5xd7xb7	5	sacrifice sweep
W:Wa2,a3,a4,b3,c2,c3,c4,d3,d4,e4,g3,h3,h4:Ba5,a6,b6,c5,c6,d5,d6,e6,e7,f5,g6,h6,h7	h4-h5 h6xh4xh2 e4-e5 e6xe4 d4xf4xf6xh6xh8	4	sacrifice sweep breakthrough
B:Wa3,b2,b4,c3,d4,e3,g3,h3,h4:Ba5,a6,c6,e5,e6,f5,g5,h6,h7	a5-b5 b4xb6xd6xf6 e5-e4 e3xe5 f5xd5xd3xb3xb1	5	sacrifice sweep breakthrough
B:Wa2,a5,b3,b4,c2,c3,c4,e2,e3,f3,g2,g3,g4,h3,h4:Ba7,b6,b7,c5,c6,d6,d7,e5,f5,f6,g6,g7,h5,h6,h7	b6-b5 b4xb6xb8 a7-b7 b8xb5xd5 d6xd4xb4xb2xd2xf2xh2	5	sacrifice sweep trap
B:Wa3,a4,b3,b4,d3,e2,f3,g2,g3,g4,h3,h4:Ba5,a6,a7,b5,b6,e4,f5,g5,g6,h5,h6,h7	e4-e3 e2xe4 f5-f4 f3xf5 g5xe5xe3xc3 b3xd3 b5xb3 a3xc3 a5xa3	4	sacrifice
B:Wa3,a4,c2,c3,d3,d4,e2,e3,f3,f4,h3,h5:Ba6,a7,c6,d6,d7,e6,f5,f6,f7,g5,g6,h7	g5-g4 f4xh4 f5-g5 h5xf5 f6xf4xf2xd2xb2	5	sacrifice sweep
B:Wa3,b2,b3,b4,c3,d2,d4,e2,e3,f2,f3,g3,g4,h3,h4:Ba5,a6,a7,b5,b6,b7,d6,e6,e7,f5,f6,g5,g6,h5,h6	a5-a4 a3xa5xc5 d6-d5 d4xd6 e6xc6xc4xc2xa2	4	sacrifice sweep
W:Wa2,a3,a4,b4,c2,c3,d3,d4,e2,e3,f3,f4,g4,h2,h3,h4:Ba5,a6,b6,b7,c5,c6,d5,d6,d7,f5,f6,f7,g6,h5,h6,h7	a3-b3 a5xa3xa1 b3-a3 a1xa4xc4xe4 e3xe5xg5xg7xe7xc7xa7	4	sacrifice sweep trap
B:Wa3,a4,b3,b4,c4,d3,d4,f2,f3,f4,g3,g4,h2,h3,h4:Ba5,a6,a7,b6,c6,c7,d6,e4,e7,f6,f7,g6,h5,h6,h7	g6-g5 g4xg6xe6xe8 e4xg4xg2xe2 e8xe1 d6-d5 d4xd6 c6xe6 e1xe7xb7xb5 a5xc5xc3xe3xg3 h3xf3 h5xh3xh1	5	sacrifice sweep breakthrough trap	g6-g5 g4xg6xe6xe8 e4xg4xg2xe2 e8xe1 d6-e6 e1xe7xb7xb5 a5xc5xc3xe3xg3 h3xf3 h5xh3xh1
B:Wa3,a4,b3,c4,d4,e3,e5,g4,h3,h4:Ba5,a6,b5,b6,d6,e7,f6,g6,h5,h6	d6-d5 e5xc5 b5xd5xd3xf3	5	sacrifice
W:Wa2,a4,Ka8,b3,d3,g3:Ba6,a7,c7,g5,g7,Kh5,h6	g3-h3 h5xh1 a4-a5 a6xa4 a8xa5xh5xh7xf7xa7xa3	4	sacrifice sweep king
W:Wa2,a3,b3,b4,c2,c3,c4,d2,e3,e4,f2,f3,g2,g3,h3,h4:Ba5,a6,b6,b7,c6,d5,d6,d7,e6,f5,f6,f7,g6,g7,h6,h7	c4-c5 c6xc4xa4 b3-b4 a4xc4 c3xc5xe5xe7xc7xa7	5	sacrifice sweep
W:Wa2,a3,a4,b2,b3,b4,d2,d4,e4,f2,g2,g3,g4,h2,h3,h4:Ba5,a6,a7,b6,b7,c7,d6,d7,e6,e7,f4,f6,f7,g6,h5,h6	b4-b5 a5xc5 d4-c4 f4xd4xb4 a4xc4xc6xc8	5	sacrifice breakthrough
W:Wa2,a3,a4,b2,b3,b4,d3,d4,f3,g2,g3,g4,h2,h3,h4:Ba6,a7,b5,b6,b7,c6,d6,e5,e6,f5,f7,g5,g6,h5,h6	a4-a5 a6xa4xc4xe4 g4-f4 e4xg4 h4xf4xf6xf8	4	sacrifice breakthrough
B:Wa2,a4,b3,b5,c4,d3,d4,f3,g2,g3,g4,h2,h3,h4:Ba6,a7,b7,d6,d7,e5,f5,f6,f7,g5,g6,g7,h5,h6	f5-f4 g4xe4xe6xc6 b7-b6 b5xb7 a7xc7xc5xc3xa3xa1	4	sacrifice sweep breakthrough	f5-f4 g4xe4xe6xc6 g5-g4 h4xf4 b7-b6 b5xb7 a7xc7xc5xc3xa3xa1
B:Wa2,a3,c2,c3,c4,e2,g2,h3,h4:Ba5,a6,b7,d5,e5,e6,f4,h7	f4-g4 h4xf4 d5-d4 c4xe4 e5xe3xe1	4	sacrifice breakthrough
B:Wa3,b2,b3,b4,c3,d3,e2,e3,f2,f3,f4,g3,g4,h3,h4:Ba5,a6,b5,b6,c5,c6,c7,d5,d6,d7,g6,g7,h5,h6,h7	c5-c4 c3xc5xe5 d6-d5 e5xc5 c6xc4xa4xa2xc2	4	sacrifice sweep
B:Wa2,a3,a4,b3,c2,c3,d3,d4,e2,e3,e4,f2,g2,g3,g4,h3:Ba5,a6,b6,b7,c5,c6,c7,d7,e6,e7,f6,f7,g6,h5,h6,h7	c5-c4 d4xb4 h5-h4 h3xh5 h6xh4xf4xd4xd2xb2	5	sacrifice sweep
W:Wa5,b5,e4,f3,g2,g3,h3,h4:Ba7,c6,d7,e6,f5,g5,h5,h6	b5-c5 c6xc4 e4-d4 c4xe4 f3-f4 f5xf3 g3xe3xe5xe7xc7	6	sacrifice sweep	b5-c5 c6xc4 e4-d4 c4xe4 a5-a6 a7xa5 f3-f4 f5xf3 g3xe3xe5xe7xc7 a5-a4 c7-c8	b5-c5 c6xc4 a5-a6 a7xa5 e4-d4 c4xe4 f3-f4 f5xf3 g3xe3xe5xe7xc7 a5-a4 c7-c8
W:Wa3,a4,b2,b3,c2,c3,d3,d4,e2,e3,f3,f4,g2,g4,h2,h4:Ba5,a6,a7,b7,c7,d5,d6,d7,e5,f5,f6,f7,g6,g7,h6,h7	h4-h5 h6xh4 f4-e4 h4xf4xf2xd2 e4xe6xc6xc8	4	sacrifice breakthrough
W:Wa3,a4,b4,c4,c5,d4,f3,f4,g2,g3,h3,h4:Ba5,a6,b6,b7,e5,e6,f6,f7,g5,g6,g7,h6	b4-b5 b6xb4 d4-d5 b4xd4 d5xf5xh5xh7	5	sacrifice
W:Wa3,a4,b4,c4,c5,d4,f3,g3,g4,h3,h4:Ba5,a6,a7,b6,d7,e5,e6,g5,g6,g7,h6	b4-b5 b6xb4 d4-d5 b4xd4 d5xf5xh5xh7xf7	4	sacrifice sweep
W:Wa3,a4,b4,c5,d4,d5,e4,g3,h3,h4:Ba5,a6,c6,c7,d7,e6,f5,g5,h6,h7	g3-f3 c6xc4 e4-f4 c4xe4xg4 h4xf4xf6xd6xd8	5	sacrifice sweep breakthrough
B:Wa2,a3,b2,b3,b4,c2,c3,d3,d4,e4,f4,g2,g3,h2,h3,h4:Ba5,a6,a7,b5,b6,c5,c6,d6,d7,e6,f6,g5,g6,h5,h6,h7	e6-e5 e4xe6 a5-a4 a3xa5 a6xa4xc4xe4xg4	4	sacrifice sweep
W:Wa2,a3,b2,b3,c3,c4,d2,d3,e3,e4,f2,h2,h3,h4:Ba5,a6,a7,b5,b6,c5,c6,c7,d6,f5,f6,g5,g7,h6	e4-e5 f5xd5 h4-h5 h6xh4 h3xh5xf5xf7xh7	5	sacrifice sweep
B:Wa3,b2,b3,b4,c2,c3,d3,d4,e3,f3,g3,h3,h4:Ba5,a6,a7,b5,c5,d5,d6,e5,e6,f6,g5,g6,h6	c5-c4 b4xb6 c4xe4xe2	5	sacrifice
W:Wa2,a3,a4,b2,b3,c3,e3,f4,g3,h3,h4:Ba5,a6,a7,b6,c5,c6,e5,f6,g5,g6,h6	f4-f5 f6xf4 e3-e4 e5xe3 c3-c4 c5xc3 b3xd3xf3xf5xh5xh7	5	sacrifice sweep	f4-f5 f6xf4 g3-g4 g5xg3 h3xf3xf5xd5xb5xb7
W:Wa2,a3,a4,b3,c3,e3,f4,g3,h3,h4:Ba5,a6,b7,c5,d4,e5,f6,g6,h5,h6	e3-e4 e5xe3 f4-e4 d4xf4 c3-c4 c5xc3 b3xd3xf3xf5xf7	6	sacrifice sweep
W:Wa3,a4,b3,c3,d2,d3,e3,f4,h2:Ba5,a6,b6,c5,c6,f6,g6,h5,h7	f4-f5 f6xf4 e3-e4 f4xd4 d3xd5xb5xb7	4	sacrifice
W:Wa2,b3,b5,c2,c3,c4,d3,d4,e2,f2,f3,f4,g2,h3,h4:Ba4,a6,b7,c6,c7,d6,e5,e6,f5,f6,f7,g6,g7,h6,h7	b5-b6 b7xb5 b3-b4 b5xb3 c3xa3xa5xa7	5	sacrifice
W:Wf3,g3,g4,h3,h4,Kh8:BKb1,f6,f7,g7,h5,h6,h7	g4-g5 h5xf5 h4-h5 h6xh4xh2 h8xh6xh1xa1	4	sacrifice king trap
W:Wf4,g4,h3,h4,Kh8:BKb1,e5,f6,h5,h6,h7	g4-g5 h5xf5xf3 h4-h5 h6xh4xh2 h8xh6xe6xe3xh3xh1xa1	5	sacrifice sweep king trap
W:Wa3,a4,b2,b3,b4,e2,f2,f3,f4,f7,g2,g4,h2:Ba6,a7,b7,Kc1,c5,c6,d5,d6,d7,e6,e7,g7,h7	b3-c3 c1xc4 b4xd4	4	sacrifice trap
B:Wa2,a3,a4,b2,c2,c3,c4,d3,e2,e3,e4,f3,g2,g3,h3,h4:Ba5,a6,b6,b7,c6,c7,d6,e6,e7,f5,f6,f7,g5,g6,g7,h6	h6-h5 h4xh6 f5-f4 f3xf5xh5 g6-g5 h5xf5 f6xf4xd4xd2xf2xh2	6	sacrifice sweep
W:Wa2,a3,a4,b2,b3,c3,d2,d3,e3,e4,f2,f3,g4,h2,h3,h4:Ba6,a7,b5,b6,c5,c7,d5,d6,e6,e7,f5,f6,g6,h5,h6,h7	c3-c4 c5xc3 a4-a5 a6xa4 a3xa5xc5xe5xg5xg7 c3xa3xa1 b2-a2 a1xa4xf4 f3xf5xf7xd7xb7	6	sacrifice sweep trap
B:Wa3,a4,b3,c2,c5,d2,d4,e3,g2,g3,h2,h3,h4:Ba5,a6,b7,d6,d7,e5,e6,f4,f7,g5,h5,h6,h7	f4-e4 d4xf4 g5-g4 g3xg5 h5xf5xf3xd3xd1	5	sacrifice sweep breakthrough
B:Wa3,a4,b3,c3,d3,d4,e3,e4,f2,f3,g4,h2,h3:Ba6,a7,b6,b7,d5,d6,e6,f5,f6,g6,h5,h6,h7	d6-c6 d4xd6 h5-h4 h3xh5 h6xh4xf4xd4xd2	5	sacrifice sweep
W:Wa3,a4,b3,b4,c4,d3,d4,e4,f3,g3,g4,h2,h3,h4:Ba6,b5,b6,c6,d5,d6,d7,e6,f6,g5,g6,g7,h5,h6	c4-c5 c6xc4 d3-e3 d5xd3 e3xc3xc5xa5xa7	4	sacrifice sweep
W:Wa3,a4,b4,c4,d4,f3,g3,g4,h2,h3,h4:Ba5,a6,b6,c7,e5,f6,f7,g5,g6,h5,h6	a3-b3 a5xa3xc3 d4-d5 e5xc5 c4xc6xc8	4	sacrifice breakthrough
B:Wa4,b3,b4,c3,c4,e4,f3,g4,h5:Ba6,b6,c5,c6,d6,f5,f6,g6,h7	f5-e5 e4xe6 g6-h6 e6xg6 h6xh4xf4xf2	4	sacrifice
W:Wa3,a4,b2,b3,b4,c3,f3,g2,g3,g4,h3:Ba5,a6,b5,b6,c6,d7,e4,e6,g6,h5,h7	h3-h4 h5xh3 f3-e3 h3xf3xd3 c3xe3xe5xe7xc7	4	sacrifice sweep
B:Wa2,a3,b2,b3,c2,c3,d2,e2,e3,e4,f2,f4,g2,g3,h2,h4:Ba5,a7,b5,b7,c5,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	a5-a4 a3xa5 c5-c4 c3xc5xe5 g5-h5 a5xc5 h5xh3xf3xd3xd1	6	sacrifice sweep breakthrough
B:Wa3,a4,b3,b4,c3,d2,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b6,c5,c6,c7,d6,e5,f6,g6,g7,h5,h6	b6-b5 b4xb6 d6-d5 b6xd6 e5-e4 f4xd4 d5xd3xd1	5	sacrifice breakthrough
W:Wa3,b2,b3,c2,c3,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,c5,c6,c7,d6,d7,e5,e6,e7,f7,g6,g7,h6,h7	h4-h5 h6xh4 g3-g4 h4xf4 f3xf5xd5xb5xb7	4	sacrifice sweep
W:Wa3,a4,b2,b3,b4,c3,c4,d4,e2,e3,g2,g3,h2,h3,h4:Ba6,a7,b6,c5,c6,c7,d6,e6,e7,f6,g5,g6,g7,h5,h6	b4-b5 c5xa5 d4-d5 d6xd4xb4 b3xb5xb7xd7xf7xh7	4	sacrifice sweep
B:Wb3,Kc8,g3,g4,h2,h3,h4:Ba5,Kd1,d6,g6,h5,h6	g6-g5 g4xg6 h6xf6 h4xh6 f6-g6 h6xf6 d6-e6 f6xd6 d1xd8xb8xb1	6	sacrifice king trap	g6-g5 g4xg6 h6xf6 h4xh6 f6-g6 h6xf6 d6-e6 f6xd6 d1xd8xb8xb2
B:Wa3,a4,a5,c2,d3,d4,e2,e4,f2,f3,g4,h2,h3,h4:Ba6,a7,c5,c6,d6,e6,e7,f5,f6,f7,g6,g7,h6,h7	c5-c4 d4xb4 f5-f4 f3xf5 f6xf4xd4xd2xb2	5	sacrifice sweep
W:Wa3,a4,b2,b3,b4,c3,e2,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b6,b7,c6,d5,d7,f5,f6,f7,g6,g7,h5,h6	g4-g5 g6xg4xe4 f3-f4 f5xf3 g3xe3xe5xc5xc7xa7	4	sacrifice sweep
W:Wa3,a4,b2,b3,b4,c2,c4,d2,d4,e3,g2,g3,g4,h2,h3,h4:Ba5,a6,a7,b6,b7,c6,d6,d7,e5,e6,f5,f6,f7,g6,h5,h6	e3-e4 e5xe3 g4-g5 g6xg4 g3xg5xe5xe7xg7	4	sacrifice sweep
W:Wa4,a5,c5,d4,e3,h2,h3:Ba7,b6,c7,e5,f4,f5,h5	d4-e4 f4xd4 c5-b5 b6xb4 a4xc4xe4xe6	4	sacrifice	d4-e4 f4xd4 a5-b5 b6xb4 a4xc4xe4xe6
W:Wa3,a4,b4,c3,d3,f3,g2,g3,h3,h4:Ba6,b5,b6,c6,d5,f5,f6,g6,h5,h6	h4-g4 b5xb3 g4-g5 g6xg4 g3xg5xe5xc5xc7	5	sacrifice sweep
B:Wa3,a4,b3,b4,c2,c4,d2,d3,e2,g2,g3,g4,h2,h3,h4:Ba5,a6,a7,b5,b6,b7,d6,d7,e6,f5,f7,g6,g7,h6,h7	b5-c5 c4xc6 e6-e5 c6xe6 f5-f4 g4xe4 e5xe3xc3xc1	6	sacrifice breakthrough
W:Wa3,a4,b3,b4,c3,d5,e4,f2,f3,f4,g3,h3,h4:Ba5,a6,b5,b6,d6,d7,f5,f6,f7,g5,g6,h5,h6	e4-e5 d6xd4 e5-e6 f6xd6 f4xf6xf8	4	sacrifice breakthrough	e4-e5 d6xd4 g3-g4 g5xg3xe3 e5xg5xg7xe7xc7
W:Wa3,a4,b3,b4,c3,d3,e4,g2,g3,g4,h3:Ba5,a6,b5,b6,d7,e6,f6,f7,g6,h5,h6	e4-e5 e6xe4 g4-f4 e4xg4 g3xg5xg7xe7xc7	4	sacrifice sweep
W:Wa2,a3,a4,b2,b3,b4,c2,d3,e3,e4,f2,f3,g4,h3,h4:Ba6,a7,b5,b6,c5,c7,d5,d6,e6,e7,f6,g7,h5,h6,h7	b4-c4 c5xc3xc1 b2-c2 c1xc4xf4 f3xf5xf7xd7xb7 a7xc7 a4-a5 a6xa4 a3xa5xc5xe5xe7	6	sacrifice sweep trap	b4-c4 c5xc3xc1 d3-c3 c1xc4xf4 f3xf5xf7xd7xb7 a7xc7 a4-a5 a6xa4 a3xa5xc5xe5xe7	b4-c4 c5xc3xc1 b3-c3 c1xc4xf4 f3xf5xf7xd7xb7 a7xc7 a4-a5 a6xa4 a3xa5xc5xe5xe7
W:Wa3,a4,b3,b4,c2,c3,c4,e4,f3,g3,h2,h3,h4:Ba6,b5,b6,b7,c6,c7,d6,f5,g5,g7,h5,h6,h7	e4-e5 f5xd5 c4-c5 c6xc4 c3xc5xa5xa7	4	sacrifice
B:Wa3,a4,b2,b3,c3,d2,e2,e3,e4,f4,g2,g3,g4,h3,h4:Ba5,a6,a7,b5,b6,b7,c5,d5,f6,f7,g5,g6,g7,h5,h6	c5-c4 c3xc5xe5 b5-b4 a4xc4 g5-f5 e5xg5 h5xf5xf3xd3xd1	4	sacrifice sweep breakthrough	c5-c4 c3xc5xe5 g5-f5 e5xg5 h5xf5xf3xd3xd1
B:Wa3,a4,b3,c2,c3,c4,d3,e3,f2,f3,f4,g3,g4,h3,h4:Ba5,a6,b5,b7,c5,c6,d5,d6,f6,f7,g5,g6,g7,h5,h6	b5-b4 b3xb5 a6-b6 a4xa6 b6xb4xd4xd2xb2	4	sacrifice sweep
B:Wa2,a3,c3,c4,d2,d3,d4,e3,f2,f4,h2,h3:Ba4,a5,c5,c6,c7,d7,e6,e7,f6,g7,h5,h6	a5-b5 a3xa5 b5-b4 c4xa4 c5-b5 a5xc5 c6xc4xe4xe2xc2	6	sacrifice sweep
W:Wa2,a3,a4,b3,b4,c2,d2,d3,e3,e4,f2,f3,f4,g2,h3,h4:Ba6,a7,b5,b6,b7,c5,d5,d6,d7,e6,f7,g5,g6,g7,h6,h7	b4-c4 c5xc3xc1 a4-a5 a6xa4 a3xa5xc5xe5xe7xc7 c1xc8 d2-c2 c8xc1 f4-f5 g5xe5 e4xe6xc6xa6xa8	6	sacrifice sweep breakthrough	b4-c4 c5xc3xc1 a4-a5 a6xa4 a3xa5xc5xe5xe7xc7 c1xc8 f4-f5 g5xe5 e4xe6xc6xa6xa8	b4-c4 c5xc3xc1 d3-c3 c1xc8 d2-c2 c8xc1 a4-a5 a6xa4 a3xa5xc5xe5xe7xc7 c1xc8 f4-f5 g5xe5 e4xe6xc6xa6xa8	b4-c4 c5xc3xc1 b3-c3 c1xc5 d2-c2 c5xc1 a4-a5 a6xa4 a3xa5xc5xe5xe7xc7 c1xc8 f4-f5 g5xe5 e4xe6xc6xa6xa8
B:Wa3,a4,b2,b3,b4,c3,d2,f2,f4,g3,g4,h3,h4:Ba5,a6,b5,b6,c5,c6,c7,d4,d7,g6,h5,h6,h7	d4-e4 f4xd4 c5-c4 c3xc5 b5xd5xd3xd1	5	sacrifice breakthrough
B:Wa3,b2,b3,b4,d2,d3,e4,f2,f3,g3,g4,h3,h4:Ba6,b5,b6,c5,c6,d5,e6,f5,g6,g7,h5,h6,h7	f5-f4 f3xf5 d5-e5 f5xd5 c5xe5xe3xc3 b3xd3 b5xb3xb1	5	sacrifice breakthrough
W:Wa2,a3,b2,b3,b4,c2,c3,d3,e3,e4,g2,g4,h2,h3,h4:Ba5,a7,b5,b6,c5,c6,d5,d7,e5,e6,e7,g6,g7,h6,h7	d3-d4 d5xd3xf3 b4-a4 e5xe3 a4xa6xa8	6	sacrifice breakthrough
B:Wa3,a4,b2,c3,c4,d3,d4,e3,f3,f4,g2,g3,h2,h3,h4:Ba6,b4,b6,c5,c6,c7,d5,d6,d7,e6,f7,g6,g7,h5,h6	a6-a5 a4xa6 h5-g5 c4xa4 g5-g4 g3xg5 g6xg4xe4xc4xc2xa2	6	sacrifice sweep
B:Wa3,b3,b4,c3,e5,g3,g4,h3,h4:Ba5,a6,b6,d6,d7,f6,g5,g6,h6	d6-d5 e5xc5 b6-b5 b4xb6 a6xc6xc4xc2	4	sacrifice
W:Wa2,a3,b2,b4,c2,c3,d2,d4,e2,e4,f2,f4,g2,g3,h2,h3:Ba5,a6,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	b4-b5 b6xb4 d4-c4 b4xd4 e4xc4xc6xc8	4	sacrifice breakthrough
W:Wa3,Ka8,b4,e2:Ba5,a6,g7,Kh2	a3-b3 h2xa2 b4-b5 a5xc5 a8xa5xg5xg8	5	sacrifice king endgame
B:Wa4,b4,b5,c3,c4,d3,d4,e4,f2,f3,g3,g4,h2,h3,h4:Ba6,a7,b6,c7,d5,d6,d7,e6,f5,f6,f7,g5,g6,h5,h6	f5-f4 f3xf5 g5xe5xe3 d3xf3 d5xd3xb3	5	sacrifice
W:Wa2,a3,a4,b4,d2,d3,e2,f3,f4,g3,g4,g5,h2:Ba5,a6,a7,b7,c6,c7,d6,e6,f6,f7,h4,h5,h7	g5-g6 f6xh6 g4-g5 h5xf5 f4xf6xf8	5	sacrifice breakthrough	g5-g6 f6xh6 b4-b5 a5xc5 g4-g5 h5xf5 f4xf6xf8
W:Wa3,a4,b3,b4,c3,c6,d4,f2,f3,f4,g3,g4,h3,h4:Ba6,b5,b6,b7,c5,d6,e5,e6,f5,f6,f7,g6,h5,h6	d4-d5 d6xd4 f4-e4 b6xd6 b4xb6xb8 d4xf4 g4xe4 e5xe3 f3xd3	5	sacrifice breakthrough	d4-d5 d6xd4 f2-g2 b6xd6 b4xb6xb8
W:Wa2,a3,a4,b2,c2,c4,d2,d4,e2,e3,e4,f2,g3,g4,h2,h3:Ba6,b5,b6,b7,c6,c7,d6,d7,e6,e7,f4,f6,g6,g7,h5,h6	e3-f3 f4xh4 g3-g4 h4xf4 f3xf5xf7xh7	5	sacrifice
W:Wa2,a3,b3,d4,e4,f3,h3,h4:Ba4,a5,b5,c5,f6,g5,g7,h6	h4-g4 g5xg3xe3 d4-d5 c5xe5 e4xe6xg6xg8	5	sacrifice breakthrough
W:Wa2,a3,a4,b2,b3,b4,d2,d3,e3,e4,f2,f3,g3,g4,h3,h4:Ba5,a6,a7,b5,b6,c5,c6,c7,e5,e6,e7,f6,g6,g7,h5,h6	b3-c3 b5xb3xb1 c3-b3 b1xb4xf4 f3xf5xd5xb5xb7xd7xf7xh7	4	sacrifice sweep trap	b3-c3 b5xb3xb1 a2-b2 b1xb4xf4 f3xf5xd5xb5xb7xd7xf7xh7	b3-c3 b5xb3xb1 a4-b4 b1xb5 a2-b2 b5xb1 c3-b3 b1xb4xf4 f3xf5xd5xb5xb7xd7xf7xh7	b3-c3 b5xb3xb1 a4-b4 b1xb5 a2-b2 b5xb1 a3-b3 b1xb4xf4 f3xf5xd5xb5xb7xd7xf7xh7
B:Wa3,a4,b3,b4,e2,e4,f3,f4,g3,g4,h3:Ba5,a6,b5,b6,c6,d5,f5,f6,g6,h5,h6	g6-g5 g4xg6xe6 d5-e5 f4xf6 e5xe3xe1	6	sacrifice breakthrough
B:Wa3,a4,b2,b3,c3,c4,d3,e2,e3,e4,f3,g3,g4,h2,h3,h4:Ba5,a6,a7,b6,b7,c6,d6,d7,e5,f5,f6,g6,g7,h5,h6,h7	a5-b5 e4xe6 b5-b4 b3xb5 b6xb4xd4xd2xf2	5	sacrifice sweep	a5-b5 e4xe6 d7-e7 e6xe8 f5-e5 e8xe4 b5-b4 b3xb5 b6xb4xd4xf4xf2xd2
W:Wa3,a4,b3,b4,c3,c4,d3,d4,f2,f5,g2,g3,g4,h3,h4:Ba6,a7,b5,b6,c6,c7,d5,d6,d7,e6,e7,f7,g6,h5,h6	f5-f6 f7xf5 g4-g5 g6xg4 g3xg5xe5xc5xa5	5	sacrifice sweep
W:Wa2,a3,a4,b2,c3,c4,d3,e3,e4,f2,f3,f4,g2,g3,g4,h3:Ba6,a7,b6,b7,c5,c6,d5,d7,e6,e7,f5,f6,g6,g7,h5,h6	c3-b3 c5xc3 g4-g5 g6xg4 g3xg5xe5xc5xc7	5	sacrifice sweep
B:Wa3,b3,b4,c2,c3,d4,e3,e4,f2,f3,f4,g2,g3,h3,h4:Ba5,a6,b5,b6,b7,c5,e5,e6,e7,f7,g5,g6,h5,h6,h7	g5-g4 g3xg5xg7 c5-c4 c3xc5 b5xd5xd3 e3xc3 e5xe3xg3xg1	5	sacrifice breakthrough
W:Wa3,a4,b3,c4,d3,f3,g2,g3,g4,h2,h3,h4:Ba6,b6,c5,c6,d5,d6,f5,g5,g6,g7,h6,h7	f3-f4 c5xc3xe3 f4xf6 g6xe6 g4xg6xg8	2	sacrifice breakthrough
W:Wa3,a4,c2,c3,d3,e2,e3,e4,f2,f3,f4,g3,g4,h3,h4:Ba5,a6,b5,d5,d6,d7,e6,e7,f5,f6,f7,g5,g6,h5,h6	a3-b3 a5xa3 e4-e5 e6xe4 e3xe5xc5xa5xa7	4	sacrifice sweep
B:Wa3,b2,c3,e2,e3,e4,f2,f3,f4,g3,g4,h3,h4:Ba5,c5,c6,c7,e5,e6,e7,f6,f7,g5,g6,h5,h6	a5-a4 a3xa5 c5-b5 a5xc5 c6xc4xc2xa2	4	sacrifice
B:Wa3,b3,b4,d4,e3,g3,h4:Ba6,b5,d6,e5,f6,g6,h6	e5-d5 b4xb6 d5xd3xf3xh3	2	sacrifice
B:Wa2,a3,a4,b2,b4,c4,d3,d4,e4,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d7,f5,f6,f7,g4,g5,h5,h7	f5-f4 f3xf5 g5xe5xe3xc3 g3xg5 h5xf5	2	sacrifice
W:Wa3,a4,a5,b3,c3,d4,e3,f3,g2,g3,h2,h3:Ba7,b6,b7,d6,d7,f5,f6,f7,g4,g5,h5,h7	a5-a6 a7xa5 a4xa6xc6xe6xg6	2	sacrifice sweep
B:Wa4,a5,b3,c4,d4,d5,e4,f3,g2,g3,h2,h3:Ba6,a7,b6,c6,d7,e6,f5,f6,g5,h4,h5,h7	e6-e5 e4xe6xg6 f5-f4 f3xf5 g5xe5xc5xc3xa3	4	sacrifice sweep
B:Wa3,c4,d3,d4,d5,e4,g2,h2,h3:Ba6,a7,d7,e6,e7,f5,g5,h4,h5	f5-e5 d5xf5 g5xe5xe3xc3	2	sacrifice
B:Wa4,c4,c5,d4,g3,h2,h3:Ba6,a7,c7,d6,e5,h4,h5	e5-d5 c5xe5 h4-g4 g3xg5 h5xf5xd5xd3	5	sacrifice
B:Wa5,b5,c5,f2,f4,h3:Ba7,b7,d6,f6,g5,h5	d6-d5 c5xe5 g5-f5 e5xg5 h5xf5xf3xf1	5	sacrifice breakthrough
W:Wa3,a4,b3,b4,c2,c3,c4,d2,d3,e4,f2,f3,g2,g3,h3,h4:Ba5,a6,a7,b6,b7,c6,d5,d6,d7,e6,f5,f6,g5,g6,h6,h7	e4-e5 e6xe4 c4-d4 e4xc4 c3xc5xc7xe7	5	sacrifice
W:Wa2,a3,b2,b3,b4,c3,c4,d2,e2,e3,f2,f3,g4,h2,h3,h4:Ba5,a6,b6,b7,c6,c7,d6,d7,e5,e6,f6,g5,g6,g7,h5,h6	b4-b5 b6xb4xd4 c3-d3 g5xg3 d3xd5xf5xf7xh7	6	sacrifice sweep
B:Wa2,a3,a4,b3,b4,d2,d3,e2,f2,f3,g3,h3,h4:Ba5,a6,a7,b5,b6,c5,c6,d4,e6,e7,g7,h5,h6	c5-c4 d3xd5 c4-c3 b3xd3 b5xb3 a3xc3 a5xa3xa1	4	sacrifice breakthrough
B:Wa3,a4,b2,b3,b4,c3,d2,f3,f4,g3,h3,h4:Ba5,a6,b5,b6,c5,c6,c7,e5,e6,g7,h5,h6	e5-e4 f4xd4 c5-c4 c3xc5 b5xd5xd3xd1	4	sacrifice breakthrough
`;export{e as default};
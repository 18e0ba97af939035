var e=`# Dama opening book, version 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	0 1 2	c3-c4 103 380 90	e3-e4 90 376 84	a3-a4 99 358 88	h3-h4 96 316 72	b3-b4 103 287 92	f3-f4 88 303 78	d3-d4 92 280 80	g3-g4 90 282 73
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	0 8 22	h6-h5 24 91 17	b6-b5 11 70 20	g6-g5 19 56 17	c6-c5 22 48 11	f6-f5 15 48 17	d6-d5 8 45 6
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	0 169 273	h3-h4 0 16 3	c3-c4 4 10 1	b3-b4 2 10 2	f3-f4 2 9 0
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	0 169 183	d5-c5 2 10 2	h6-h5 2 7 2	g6-g5 2 7 2	c6-c5 0 8 2
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c6,c7,d7,e6,e7,f6,f7,g6,g7,h6,h7	0	f3-f4 1 4 0	h3-h4 1 2 2	g3-g4 0 4 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	1 5 6	b6-b5 17 73 13	a6-a5 16 57 19	h6-h5 24 48 10	f6-f5 18 37 15	d6-d5 8 43 11	e6-e5 7 24 5
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	1 52 63	d3-d4 7 18 5	h3-h4 4 18 5	a3-a4 2 19 2	f3-f4 4 18 1
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	1 98 103	b5-a5 2 7 3	a6-a5 1 8 1	d6-d5 3 5 2	f6-f5 0 3 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a6,a7,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	1 187 298	d3-d4 1 3 2	c3-c4 0 3 1	f3-f4 1 1 0
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a6,a7,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	1	e6-e5 2 3 1	f6-f5 0 1 1	c6-c5 0 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	143	d3-d4 3 8 1	f3-f4 0 5 3	c3-c4 1 6 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	145	e6-e5 2 7 2	d6-d5 2 2 0	f6-f5 0 2 2
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	138 145	h2-h3 1 3 1	f3-f4 1 3 0	c4-b4 1 2 1
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	2 13 16	a6-a5 21 83 24	d6-d5 20 54 12	g6-g5 13 53 11	b6-b5 15 45 13	f6-f5 13 45 7	c6-c5 14 36 5
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	2 75 96	g3-g4 5 22 10	f3-f4 7 21 4	h2-h3 5 20 6	b3-b4 4 20 4
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h3,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	2 75	a7-a6 1 8 2	c6-c5 3 4 1	g6-g5 0 7 1	b6-b5 1 1 2
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h3,h4:Ba5,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	2	d3-d4 1 4 0	g3-g4 2 0 1
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	3 10 14	a6-a5 20 76 18	h6-h5 21 69 23	g6-g5 18 66 15	b6-b5 14 71 10	d6-d5 11 56 11	f6-f5 19 42 13
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	3 10 14	a3-a4 1 24 5	g3-g4 4 14 4	h3-h4 3 9 2	b3-b4 3 9 0
B:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	3 14 36	h6-h5 1 12 1	b6-b5 2 7 3	d5-c5 1 9 0	g6-g5 1 6 2
W:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c6,c7,d7,e6,e7,f6,f7,g6,g7,h6,h7	3	c2-c3 1 4 0	b3-c3 0 3 0	c4-b4 0 2 0
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	4 12 27	h6-h5 12 61 17	b6-b5 13 59 15	a6-a5 14 51 10	f6-f5 11 42 16	g6-g5 29 25 12	c6-c5 13 42 10
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	4 27 49	a3-a4 4 21 5	g3-g4 6 13 8	f3-f4 0 13 4	b3-b4 2 14 0
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	4	b6-b5 0 7 1	a6-a5 0 3 1	c6-c5 0 2 1	h7-h6 0 1 1
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	4	g3-g4 0 5 0	a3-a4 0 4 0	c3-c4 0 2 1
B:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	4	g6-g5 0 4 0	e6-e5 0 2 1	h7-h6 0 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	5 18 204	c3-c4 0 14 4	a3-a4 3 10 2	h3-h4 2 11 2	b3-b4 3 8 3
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	5 270	h6-h5 1 5 2	d5-d4 1 3 0	c6-c5 1 1 0	e6-e5 0 1 0
B:Wa2,a4,b2,b4,c2,c3,d2,e2,e3,f2,f3,g2,h2:Ba6,a7,b6,b7,c6,c7,d7,e7,f7,g6,g7,h4,h7	5	c6-c5 0 3 3	h7-h6 0 4 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	13 98 137	a3-a4 9 22 6	c3-c4 1 13 4	g3-g4 2 5 2	d3-d4 3 5 1
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	13 58 74	g6-g5 3 17 4	e6-e5 4 9 2	b5-a5 3 9 1	f6-f5 2 7 2
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	13 137	g3-g4 1 5 3	d3-d4 1 6 2	a2-a3 2 4 1
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	13 103	f7-f6 1 4 3	f5-g5 0 2 3	b7-b6 0 2 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	6 143 152	h3-h4 5 20 3	g2-g3 3 13 6	b3-b4 5 13 3	f3-f4 3 11 7
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	6 173	a7-a6 3 9 0	h6-h5 3 4 3	f6-f5 3 4 0	b6-a6 1 4 2
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	6 232	h3-h4 2 7 2	b4-a4 2 3 0	g4-h4 2 1 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	6 232	c6-c5 2 10 0	a7-a6 2 9 1	f7-f6 1 5 2
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f6,g6,g7,h6,h7	6	b4-a4 0 4 1	h2-h3 1 0 1	b2-b3 0 1 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	9 19 25	c6-c5 12 73 17	h6-h5 5 60 21	a6-a5 19 49 15	b6-b5 22 50 9	g6-g5 16 39 8	d6-d5 14 32 8
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	25 86 147	b3-b4 4 18 6	h3-h4 10 12 3	c3-c4 1 12 5	g3-g4 4 7 1
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	147 152 160	e6-e5 3 8 4	b6-b5 2 5 2	h6-h5 1 3 1	d6-d5 1 2 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	147	h3-h4 2 3 2	g4-h4 1 3 2	b3-b4 0 2 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	7 15 48	h6-h5 25 61 12	d6-d5 16 56 18	f6-f5 17 46 16	a6-a5 16 41 17	e6-e5 14 40 17	g6-g5 15 43 12
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	7 209 221	a3-a4 8 18 3	b4-a4 3 9 6	h3-h4 2 10 2	f3-f4 2 6 1
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	7 45	a6-a5 2 7 0	c6-c5 2 4 3	h6-h5 3 3 1	g7-g6 1 4 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	7 259	b4-a4 3 4 1	h3-h4 1 6 1	f4-g4 0 3 0
B:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	7	a7-a6 1 4 1	a5-b5 2 0 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	90 104 113	h3-h4 4 26 7	g3-g4 7 16 6	f3-f4 5 16 5	b3-b4 4 18 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	104 113 135	g6-g5 2 11 3	f6-f5 0 9 3	d6-d5 1 4 0	b6-b5 1 2 1
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	175 220	b3-b4 2 5 2	d3-d4 1 6 1	h2-h3 0 4 0
B:Wa2,a3,b2,b3,c2,c4,d2,d4,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	175	a7-a6 1 3 0	g7-g6 0 3 1	b6-b5 0 2 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	8 34 58	b3-a3 4 20 8	h3-h4 3 20 3	g3-g4 3 12 7	a2-a3 1 18 2
B:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	8 202	b5-a5 2 8 1	b5-c5 2 6 2	c6-c5 0 6 1	a6-b6 0 0 4
W:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b7,c5,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	8	g3-g4 1 4 0	d3-d4 0 1 2	h3-h4 1 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	9 47 80	a3-a4 4 12 6	h3-h4 2 10 1	g3-g4 5 5 0	b3-b4 3 5 1
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	9 177	a6-a5 2 2 0	e6-e5 1 2 0	h6-h5 1 1 0	c6-c5 1 0 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	9	b3-b4 0 3 1	g4-h4 2 1 0	h3-h4 1 0 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	10	a6-a5 0 4 1	b6-b5 2 2 0	f6-f5 1 2 0	g6-g5 0 1 1
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	10	b3-b4 1 7 0	g3-g4 0 0 1	h2-h3 0 1 0
B:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	10 40	g6-g5 2 8 0	f6-f5 2 2 0	e6-e5 0 2 0
W:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	10	c2-c3 1 4 0	h2-h3 2 3 0	b2-b3 1 3 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	11 21 56	g6-g5 19 67 19	f6-f5 12 72 18	c6-c5 14 71 15	h6-h5 18 70 10	a6-a5 15 61 14	b6-b5 12 35 8
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	11 91 116	h3-h4 9 20 3	b3-b4 4 17 8	a3-a4 3 17 4	e2-e3 3 13 4
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	11 272	a6-a5 4 6 0	b6-b5 3 5 0	g5-h5 1 4 2	c6-c5 1 5 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	11	b3-b4 3 3 1	c3-c4 1 4 0	h2-h3 3 1 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	11	c6-c5 3 2 0	g7-g6 1 2 1	a7-a6 0 1 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	11	b2-b3 1 3 0	h2-h3 2 0 0	f3-f4 1 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	67 219 239	d4-d5 25 6 8	h3-h4 0 9 2	e3-e4 3 5 1	a3-a4 1 5 1
B:Wa2,a3,b2,b3,c2,c3,d2,d5,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	219 239	d6xd4 25 6 8
W:Wa2,a3,b2,b3,c2,c3,d2,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d4,d7,e6,e7,f6,f7,g5,g7,h6,h7	219 239	e3-e4 25 6 8
B:Wa2,a3,b2,b3,c2,c3,d2,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d4,d7,e6,e7,f6,f7,g5,g7,h6,h7	219 239	d4xf4 25 6 8
W:Wa2,a3,b2,b3,c2,c3,d2,e2,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d7,e6,e7,f4,f6,f7,g5,g7,h6,h7	219 239	f3xf5xh5 25 6 8
B:Wa2,a3,b2,b3,c2,c3,d2,e2,f2,g2,g3,h2,h3,h5:Ba6,a7,b6,b7,c6,c7,d7,e6,e7,f6,f7,g7,h6,h7	219 239	h6xh4 25 6 8
W:Wa2,a3,b2,b3,c2,c3,d2,e2,f2,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d7,e6,e7,f6,f7,g7,h4,h7	219 239	h3xh5 25 6 8
B:Wa2,a3,b2,b3,c2,c3,d2,e2,f2,g2,g3,h2,h5:Ba6,a7,b6,b7,c6,c7,d7,e6,e7,f6,f7,g7,h7	219 239	g7-g6 11 3 6	a6-a5 14 3 2
W:Wa2,a3,b2,b3,c2,c3,d2,e2,f2,g2,g3,h2,h5:Ba6,a7,b6,b7,c6,c7,d7,e6,e7,f6,f7,g6,h7	239	a3-a4 7 0 6	h2-h3 4 3 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	89 182 203	a3-a4 7 9 7	g3-g4 6 15 1	h3-h4 2 16 1	b4-a4 2 6 7
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	141 184 222	g6-g5 4 7 5	h6-h5 2 8 6	c6-c5 2 8 1	f7-f6 3 2 1
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g5,g7,h6,h7	184	c3-c4 3 2 4	e3-e4 1 4 1	h3-h4 0 1 0
B:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g5,g7,h6,h7	184	h6-h5 1 3 4	g5-h5 3 0 2	d6-d5 0 2 0
B:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	90 320	d6-d5 1 6 0	h6-h5 2 5 0	a7-a6 1 5 0	g6-g5 0 2 0
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	12 51 64	a3-a4 3 17 6	b3-b4 4 12 4	h3-h4 1 10 3	g3-g4 3 3 3
B:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	12 51	h6-h5 1 5 4	g6-g5 1 6 0	f7-f6 1 3 1	b6-b5 0 3 1
W:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	12	d2-d3 1 2 2	b3-b4 0 2 1	g3-g4 0 1 1
B:Wa2,a4,b2,b4,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	12	c6-c5 0 4 1	g6-g5 0 2 1	f7-f6 0 1 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	144 167 201	g6-g5 6 17 3	e6-e5 9 4 2	d6-d5 1 8 1	b6-b5 1 4 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	151 201	g3-g4 2 4 1	c3-c4 0 6 0	b3-b4 0 4 1
B:Wa2,a3,b3,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	244	f6-g6 1 5 1	g7-g6 0 5 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f6,g6,g7,h6,h7	13	g2-g3 1 2 1	a2-a3 0 1 1	d3-d4 0 1 1
W:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	14 36 273	b3-b4 0 11 0	b3-c3 2 7 0	g3-g4 1 1 1
B:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	14	h7-h6 1 11 2	d5-c5 0 5 0	g6-g5 0 4 0
W:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h6	14 161	g3-g4 0 6 2	e3-e4 0 5 0	c2-c3 2 1 0
B:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h6	14 161	d5-c5 0 3 1	d7-d6 1 3 0	e6-e5 0 2 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	15 66 88	a3-a4 5 19 8	g3-g4 6 8 3	h3-h4 2 7 3	f3-f4 1 6 3
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	15 88 294	c6-c5 0 7 3	g6-g5 2 5 3	h6-h5 3 5 2	f6-f5 0 2 0
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	15	g3-g4 0 2 3	b4-c4 0 3 0	h3-h4 0 2 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	16 20 23	a3-a4 7 20 4	b3-b4 3 14 5	g3-g4 6 12 1	h2-h3 4 8 2
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	16 23 38	g6-g5 4 13 4	b6-b5 1 10 2	c6-c5 1 10 0	e6-e5 1 3 1
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	16 23	c3-c4 1 4 1	g3-g4 0 3 1	e3-e4 0 3 0
B:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	16	b5-a5 2 2 1	f6-f5 0 3 1	g6-g5 1 2 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	17 69 77	a3-a4 7 22 8	b3-b4 5 16 6	g3-g4 6 16 4	d3-d4 3 15 5
B:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	17 162	b6-b5 3 11 3	d6-d5 2 7 0	h7-h6 1 2 3	e6-e5 1 2 2
W:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	17 162	a2-a3 0 7 2	g3-g4 2 6 0	f3-f4 1 4 2
B:Wa3,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	17	h7-h6 0 3 1	e6-e5 0 3 0	g6-g5 0 1 1
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	18 24 26	a6-a5 2 9 2	c6-c5 3 5 1	f6-f5 2 4 0	b6-b5 1 5 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	18 204	b3-b4 4 9 2	e3-e4 1 5 4	f3-f4 1 1 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	18	a7-a6 0 3 2	d5-e5 0 3 1	b6-b5 1 1 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	19 39 85	h3-h4 8 17 6	g3-g4 7 10 2	a3-a4 3 15 1	c3-c4 4 8 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	19 101 189	a6-a5 2 3 4	g6-g5 1 7 0	d6-d5 2 3 2	b5-a5 3 4 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	19 189	g3-g4 2 3 1	a3-a4 0 1 1
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h3,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	20	g6-g5 0 5 0	c6-c5 2 2 1	a6-a5 1 0 1	b6-b5 1 1 0
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h3,h4:Ba6,a7,b6,b7,c5,c7,d5,d7,e5,e7,f6,f7,g5,g7,h6,h7	20	b2-b3 3 4 0	a2-a3 0 0 1
B:Wa2,a4,b3,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h3,h4:Ba6,a7,b6,b7,c5,c7,d5,d7,e5,e7,f6,f7,g5,g7,h6,h7	20	g7-g6 1 3 0	f6-g6 3 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	21 125 163	a3-a4 5 19 4	g3-g4 6 20 2	b3-b4 4 20 3	d3-d4 3 11 1
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	21	g6-g5 1 4 0	b6-b5 1 3 1	a6-a5 0 3 0	h7-h6 1 1 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	22 108 112	b3-b4 10 23 5	c3-c4 4 14 5	h3-h4 4 11 4	f3-f4 1 8 3
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	22 41 111	b6-b5 2 10 2	g5-h5 3 8 2	c6-c5 1 7 3	d6-d5 4 2 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	22 41	h2-h3 3 6 1	g3-h3 0 2 1
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	22 315	d6-d5 0 3 1	b6-b5 0 1 2	c6-c5 0 1 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b5,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	23	f6-f5 1 2 2	b5-a5 0 4 0	e6-e5 0 2 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f5,f7,g6,g7,h6,h7	24	a3-a4 0 5 0	e3-e4 3 1 0	b3-b4 1 3 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	228 293	h6-h5 1 2 1	e5-f5 0 2 1	a6-a5 0 1 1	d6-d5 0 1 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	25 165 166	b6-a6 4 6 2	a7-a6 1 6 4	h6-h5 0 10 1	g6-g5 2 6 2
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a6,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	25	g3-g4 1 3 1	f2-f3 0 1 3	h3-h4 0 2 0
B:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba5,a6,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	25	h7-h6 0 5 0	d6-d5 2 1 0
W:Wa2,a3,a4,b3,c3,c4,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,a7,b6,c6,c7,d5,d6,e5,e6,f6,f7,g6,g7,h5,h6	25	b3-b4 1 7 0
B:Wa2,a3,a4,b4,c3,c4,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,a7,b6,c6,c7,d5,d6,e5,e6,f6,f7,g6,g7,h5,h6	25	a7-b7 1 8 0
W:Wa2,a3,a4,b4,c3,c4,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,b6,b7,c6,c7,d5,d6,e5,e6,f6,f7,g6,g7,h5,h6	25	a2-b2 1 8 0
B:Wa3,a4,b2,b4,c3,c4,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,b6,b7,c6,c7,d5,d6,e5,e6,f6,f7,g6,g7,h5,h6	25	c7-d7 1 7 0	g7-h7 0 1 0
W:Wa3,a4,b2,b4,c3,c4,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,b6,b7,c6,d5,d6,d7,e5,e6,f6,f7,g6,g7,h5,h6	25	b2-c2 1 7 0
B:Wa3,a4,b4,c2,c3,c4,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,b6,b7,c6,d5,d6,d7,e5,e6,f6,f7,g6,g7,h5,h6	25	b7-c7 1 7 0
W:Wa3,a4,b4,c2,c3,c4,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,b6,c6,c7,d5,d6,d7,e5,e6,f6,f7,g6,g7,h5,h6	25	c4-d4 1 7 0
B:Wa3,a4,b4,c2,c3,d2,d3,d4,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,b6,c6,c7,d5,d6,d7,e5,e6,f6,f7,g6,g7,h5,h6	25	d7-e7 0 6 0	e5-f5 1 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b5,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	26 98	a3-a4 1 5 1	h2-h3 2 2 1	c3-c4 1 3 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b5,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	26	c4-b4 1 1 1	h2-h3 1 1 1	f3-f4 0 2 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g4,h2,h4:Ba5,a7,b5,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	26	d7-d6 1 6 2	a7-a6 1 4 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g4,h2,h4:Ba5,a7,b5,b7,c6,c7,d5,d6,e6,e7,f6,f7,g6,g7,h6,h7	26	c4-b4 0 6 1	e3-e4 1 0 1
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	27 49 118	a6-a5 3 5 5	g6-h6 2 5 2	h7-h6 1 2 1	b6-b5 0 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	27	g4-h4 0 3 4	c3-c4 2 4 0	b3-b4 1 3 1
B:Wa2,a3,b2,b3,c2,c4,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	27 77	b6-b5 2 5 0	h7-h6 0 3 0	a7-a6 0 1 0
W:Wa2,a3,b2,b3,c2,c4,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	27 77	d2-d3 1 4 0	e3-e4 4 1 0	g2-g3 1 2 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	28 41 100	a3-a4 6 16 3	h2-h3 4 16 1	g3-h3 3 11 5	b3-b4 0 10 2
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	28 245	a6-a5 0 8 1	g5-h5 1 7 1	c6-c5 1 4 0	d6-d5 0 1 2
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	28	b2-b3 0 8 2	h2-h3 1 6 3	c3-c4 0 2 1
B:Wa2,a3,b3,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	28	a7-a6 0 4 0	e6-e5 0 2 1	c6-c5 0 2 1
B:Wa2,a3,b3,b4,c3,c4,d2,d3,e3,e4,f2,f3,g2,g3,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d7,e6,e7,f5,f6,g5,g6,h6,h7	28 90 220	g5-h5 0 10 0
W:Wa2,a3,b3,b4,c3,c4,d2,d3,e3,e4,f2,f3,g2,g3,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d7,e6,e7,f5,f6,g6,h5,h6,h7	28 90 220	g3-g4 0 10 0
B:Wa2,a3,b3,b4,c3,c4,d2,d3,e3,e4,f2,f3,g2,g4,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d7,e6,e7,f5,f6,g6,h5,h6,h7	28 90 220	f5-g5 0 11 0
W:Wa2,a3,b3,b4,c3,c4,d2,d3,e3,e4,f2,f3,g2,g4,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d7,e6,e7,f6,g5,g6,h5,h6,h7	28 90 220	f3-g3 0 11 0
B:Wa2,a3,b3,b4,c3,c4,d2,d3,e3,e4,f2,g2,g3,g4,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d7,e6,e7,f6,g5,g6,h5,h6,h7	28 90 220	f6-f5 0 11 0
W:Wa2,a3,b3,b4,c3,c4,d2,d3,e3,e4,f2,g2,g3,g4,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d7,e6,e7,f5,g5,g6,h5,h6,h7	28 90 220	f2-f3 0 11 0
B:Wa2,a3,b3,b4,c3,c4,d2,d3,e3,e4,f3,g2,g3,g4,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d7,e6,e7,f5,g5,g6,h5,h6,h7	28 90 220	d7-d6 0 11 0
W:Wa2,a3,b3,b4,c3,c4,d2,d3,e3,e4,f3,g2,g3,g4,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d6,e6,e7,f5,g5,g6,h5,h6,h7	28 90 220	d2-c2 0 8 0	e4-f4 0 2 0	d2-e2 0 1 0
B:Wa2,a3,b3,b4,c2,c3,c4,d3,e3,e4,f3,g2,g3,g4,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d6,e6,e7,f5,g5,g6,h5,h6,h7	28 90	c7-d7 0 8 0
W:Wa2,a3,b3,b4,c2,c3,c4,d3,e3,e4,f3,g2,g3,g4,h3,h4:Ba5,a6,b6,b7,c6,d5,d6,d7,e6,e7,f5,g5,g6,h5,h6,h7	28 90	c4-d4 0 8 0
B:Wa2,a3,b3,b4,c2,c3,d3,d4,e3,e4,f3,g2,g3,g4,h3,h4:Ba5,a6,b6,b7,c6,d5,d6,d7,e6,e7,f5,g5,g6,h5,h6,h7	28 90	c6-c5 0 8 0
W:Wa2,a3,b3,b4,c2,c3,d3,d4,e3,e4,f3,g2,g3,g4,h3,h4:Ba5,a6,b6,b7,c5,d5,d6,d7,e6,e7,f5,g5,g6,h5,h6,h7	28 90	a2-b2 0 8 0
B:Wa3,b2,b3,b4,c2,c3,d3,d4,e3,e4,f3,g2,g3,g4,h3,h4:Ba5,a6,b6,b7,c5,d5,d6,d7,e6,e7,f5,g5,g6,h5,h6,h7	28 90	b7-a7 0 8 0
W:Wa3,b2,b3,b4,c2,c3,d3,d4,e3,e4,f3,g2,g3,g4,h3,h4:Ba5,a6,a7,b6,c5,d5,d6,d7,e6,e7,f5,g5,g6,h5,h6,h7	28 90	b2-a2 0 7 0	b4-c4 0 1 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h3,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	100 168 170	a6-a5 0 7 0	f6-f5 1 4 0	b6-b5 2 3 0	c6-c5 1 2 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	29 37 70	h3-h4 5 25 3	g3-g4 2 22 3	b3-b4 3 14 8	a3-a4 2 12 3
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	29 164	a6-a5 1 6 3	h6-h5 1 4 2	c5-b5 1 3 1	g6-g5 0 1 2
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	29 299	a3-a4 2 5 0	b4-a4 1 3 2	g3-g4 1 4 0
B:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	29	g6-g5 3 2 1	c7-c6 0 3 1
W:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	29	d3-d4 2 2 1	f4-g4 1 1 1	c3-b3 0 1 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	30 126 233	h3-h4 6 21 0	g3-g4 8 12 3	b3-b4 4 6 6	a2-a3 4 9 2
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	30	g6-g5 1 3 1	h6-h5 1 4 0	b6-b5 2 2 0	f6-f5 0 0 1
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	31 53 83	a3-a4 8 17 6	b3-b4 3 18 5	f3-f4 3 15 4	h3-h4 4 16 0
B:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	31 53 83	b6-b5 4 8 4	h6-h5 1 9 5	d6-d5 4 8 2	g5-h5 3 6 0
W:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	31	f3-f4 2 5 1	h3-h4 1 3 2	b3-a3 1 2 1
B:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	31	b5-a5 1 4 0	h6-h5 0 2 1	g5-h5 1 2 0
W:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	31 43	c2-c3 0 5 1	a2-a3 0 3 1	f4-g4 0 2 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	32 55 110	a3-a4 11 10 3	g4-h4 7 13 2	b3-b4 6 12 2	g2-g3 0 13 3
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	32 315	h7-h6 5 6 1	h5-g5 1 4 0	g6-h6 1 3 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h6	32	c3-c4 2 2 1	b3-b4 2 2 0	a3-a4 1 2 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	33 87 180	a3-a4 5 10 4	b3-b4 3 11 3	h2-h3 3 13 0	g3-g4 2 11 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	33	f5-g5 2 10 1	a6-a5 0 5 2	d6-d5 2 5 0	b6-b5 1 1 2
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f7,g5,g6,g7,h6,h7	33	f3-g3 1 3 1	g2-g3 1 3 0	g4-f4 0 4 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	34 63 81	h6-h5 3 13 5	b5-a5 1 9 2	e6-e5 1 5 2	f6-f5 0 4 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	34 81 92	f3-f4 6 9 1	b3-a3 1 10 4	a2-a3 2 6 2
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	34 181 238	b7-b6 4 10 0	h7-h6 3 6 1	c6-c5 2 6 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b5,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	34	a2-a3 2 5 0	f2-f3 0 3 0	d3-d4 0 2 0
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e3,e4,f3,f4,g4,h2,h3,h4:Ba6,a7,b5,b6,c5,c6,d5,d6,e6,e7,f6,f7,g6,h5,h6,h7	34 315	h7-g7 0 7 0	f7-g7 0 0 1
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	35 130 216	g3-g4 5 17 5	a3-a4 1 14 6	f3-f4 1 16 3	h3-h4 6 12 1
B:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	35 130	h6-h5 1 4 1	f6-f5 0 5 1	b5-a5 0 3 3	b7-b6 0 2 1
W:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	35	g3-g4 2 4 0	f3-f4 0 3 1	a2-a3 0 2 2
B:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	35	h7-h6 2 4 1	b7-b6 0 3 3	f6-f5 1 4 0
W:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h6	35 118	d2-d3 2 2 1	a2-a3 0 4 0	g2-g3 1 0 1
B:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	36	g6-h6 1 3 3	d5-c5 1 1 3	b6-b5 0 3 1
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	37 231 285	g6-g5 1 12 1	b6-b5 3 10 1	a6-a5 2 9 1	e6-e5 0 4 3
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	37 281	a3-a4 1 6 1	g3-h3 0 5 0	b3-b4 0 4 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	37 45	a6-a5 1 3 1	g7-g6 0 3 1	g5-h5 0 1 1
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	38 178	a2-a3 3 6 1	g3-h3 3 5 2	b3-b4 2 4 1
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	38	g5-h5 1 2 1	c6-c5 1 3 0	b6-b5 1 1 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	39 85 179	h6-h5 3 11 0	b5-a5 2 7 2	a6-a5 4 6 1	e6-e5 2 4 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h4:Ba5,a6,a7,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	39 85	c3-c4 3 2 1	f2-f3 0 2 1	d3-d4 1 1 1
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g4,h2,h4:Ba5,a6,a7,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	39	a5-a4 2 1 2	e7-e6 2 0 0	e5-f5 0 2 0
B:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	40	a6-a5 2 3 0	d5-c5 0 3 0	g6-g5 1 1 0	h6-h5 0 2 0
W:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	40 320	h3-h4 3 5 0	b4-a4 0 2 0	g3-g4 0 2 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h3,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	41	b6-b5 1 5 0	c6-c5 2 1 0	d6-d5 0 0 1
B:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	182	f5-g5 1 2 2	c6-c5 1 1 2	h6-h5 0 1 2	g6-g5 0 2 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	71 171 296	e4-e5 7 17 2	a3-a4 1 8 2	h3-h4 4 4 3	e2-e3 0 6 1
W:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	42	b3-c3 1 3 1	g3-g4 1 2 1	h3-h4 0 2 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	54 94 95	a3-a4 8 17 4	b4-a4 5 17 3	f3-f4 6 14 3	g3-g4 6 13 2
B:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	119 287	c6-c5 2 5 1	d6-d5 1 4 1	f6-f5 0 5 1	g6-g5 2 3 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	62 84 106	a3-a4 4 22 6	h3-h4 6 14 6	g3-g4 3 13 3	e3-e4 3 7 3
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	106	h6-h5 2 2 2	d5-e5 1 2 0	g6-g5 0 1 1	a6-a5 0 2 0
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	108 264 290	h6-h5 7 16 5	c6-c5 6 7 2	d6-d5 4 10 0	g5-h5 1 8 1
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	95 108 290	c3-c4 8 4 4	f3-f4 0 11 2	e3-e4 2 9 1
B:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	53 95 156	e6-e5 5 2 3	g7-g6 3 4 2	d6-d5 3 2 2
W:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g5,g7,h5,h7	156	f3-f4 3 2 3	a2-a3 1 2 1	d3-d4 1 0 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	43 102 129	g3-g4 7 27 4	a2-a3 7 27 2	f3-f4 5 20 5	b3-b4 5 17 6
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	43 230 256	b6-b5 2 12 4	c6-c5 1 9 3	e6-e5 2 9 2	g6-g5 2 4 2
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	43 150 280	a2-a3 1 7 3	c3-c4 0 6 1	g3-g4 2 5 0
B:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	43 280	g6-g5 0 7 1	e6-e5 1 4 0	h7-h6 0 3 2
B:Wa3,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	43	h7-h6 0 3 0	g7-g6 0 2 1	b5-a5 0 2 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	44 99 174	a3-a4 10 9 6	b3-b4 3 13 3	h3-h4 3 10 5	d3-d4 2 5 1
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	44 99	h6-h5 5 9 3	c6-c5 4 4 2	b6-b5 2 2 2	f7-f6 0 1 1
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	44	f3-g3 1 5 1	h3-h4 3 1 1	g4-h4 1 1 1
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	44 251	f7-f6 7 0 0	b6-b5 1 2 2	f5-g5 1 1 0
W:Wa2,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2:Ba7,b6,b7,c4,c5,c7,d6,d7,e6,e7,f4,f5,f6,g6,g7,h7	44 279	d3-d4 15 0 0
B:Wa2,b2,c2,c3,d2,d4,e2,e3,f2,f3,g2,h2:Ba7,b6,b7,c4,c5,c7,d6,d7,e6,e7,f4,f5,f6,g6,g7,h7	44 279	c4xe4 15 0 0
W:Wa2,b2,c2,c3,d2,e2,e3,f2,f3,g2,h2:Ba7,b6,b7,c5,c7,d6,d7,e4,e6,e7,f4,f5,f6,g6,g7,h7	44 279	e3xe5xg5 17 0 0
B:Wa2,b2,c2,c3,d2,e2,f2,f3,g2,g5,h2:Ba7,b6,b7,c5,c7,d6,d7,e6,e7,f4,f6,g6,g7,h7	44 279	g6xg4 17 0 0
W:Wa2,b2,c2,c3,d2,e2,f2,f3,g2,h2:Ba7,b6,b7,c5,c7,d6,d7,e6,e7,f4,f6,g4,g7,h7	44 279	f3xf5xf7 17 0 0
B:Wa2,b2,c2,c3,d2,e2,f2,f7,g2,h2:Ba7,b6,b7,c5,c7,d6,d7,e6,e7,g4,g7,h7	44 279	g7-g6 17 0 0
W:Wa2,b2,c2,c3,d2,e2,f2,f7,g2,h2:Ba7,b6,b7,c5,c7,d6,d7,e6,e7,g4,g6,h7	44 279	f7-f8 17 0 0
B:Wa2,b2,c2,c3,d2,e2,f2,Kf8,g2,h2:Ba7,b6,b7,c5,c7,d6,d7,e6,e7,g4,g6,h7	44 279	g4-h4 17 0 0
W:Wa2,b2,c2,c3,d2,e2,f2,Kf8,g2,h2:Ba7,b6,b7,c5,c7,d6,d7,e6,e7,g6,h4,h7	44 279	a2-a3 17 0 0
B:Wa3,b2,c2,c3,d2,e2,f2,Kf8,g2,h2:Ba7,b6,b7,c5,c7,d6,d7,e6,e7,g6,h4,h7	44 279	g6-h6 17 0 0
W:Wa3,b2,c2,c3,d2,e2,f2,Kf8,g2,h2:Ba7,b6,b7,c5,c7,d6,d7,e6,e7,h4,h6,h7	44 279	a3-a4 17 0 0
B:Wa4,b2,c2,c3,d2,e2,f2,Kf8,g2,h2:Ba7,b6,b7,c5,c7,d6,d7,e6,e7,h4,h6,h7	44 279	c7-c6 17 0 0
W:Wa4,b2,c2,c3,d2,e2,f2,Kf8,g2,h2:Ba7,b6,b7,c5,c6,d6,d7,e6,e7,h4,h6,h7	44 279	e2-e3 17 0 0
B:Wa4,b2,c2,c3,d2,e3,f2,Kf8,g2,h2:Ba7,b6,b7,c5,c6,d6,d7,e6,e7,h4,h6,h7	44 279	a7-a6 17 0 0
W:Wa4,b2,c2,c3,d2,e3,f2,Kf8,g2,h2:Ba6,b6,b7,c5,c6,d6,d7,e6,e7,h4,h6,h7	44 279	f2-e2 17 0 0
B:Wa4,b2,c2,c3,d2,e2,e3,Kf8,g2,h2:Ba6,b6,b7,c5,c6,d6,d7,e6,e7,h4,h6,h7	44 279	b7-a7 17 0 0
W:Wa4,b2,c2,c3,d2,e2,e3,Kf8,g2,h2:Ba6,a7,b6,c5,c6,d6,d7,e6,e7,h4,h6,h7	44 279	f8-a8 17 0 0
B:Wa4,Ka8,b2,c2,c3,d2,e2,e3,g2,h2:Ba6,a7,b6,c5,c6,d6,d7,e6,e7,h4,h6,h7	44 279	h7-g7 17 0 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	105 214 256	a3-a4 2 14 6	c3-c4 1 14 7	b3-b4 1 16 4	g3-g4 1 16 4
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	54 105 299	a6-a5 0 11 3	e6-e5 2 7 2	c6-c5 3 8 0	g6-g5 2 4 2
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h5,h7	293	a3-a4 1 4 2	b4-a4 1 3 1	g3-g4 1 2 0
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h5,h7	293	d6-d5 1 3 1	c6-c5 0 3 1	h7-h6 1 0 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	160 225	h3-h4 3 4 2	g4-h4 2 5 1	c3-c4 1 2 0
B:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	97 215	h7-h6 2 8 1	b6-b5 1 5 2	c6-c5 0 4 2	g6-g5 1 4 0
B:Wa3,a4,b2,b3,c3,c4,d3,d4,e2,e3,f3,g2,g3,g4,h2,h3:Ba6,a7,b5,b6,c6,c7,d6,d7,e5,e6,f5,f6,g6,g7,h5,h6	65 79 118	f5-g5 2 8 3
W:Wa3,a4,b2,b3,c3,c4,d3,d4,e2,e3,f3,g2,g3,g4,h2,h3:Ba6,a7,b5,b6,c6,c7,d6,d7,e5,e6,f6,g5,g6,g7,h5,h6	65 79 118	f3-f4 2 19 3
B:Wa3,a4,b2,b3,c3,c4,d3,d4,e2,e3,f4,g2,g3,g4,h2,h3:Ba6,a7,b5,b6,c6,c7,d6,d7,e5,e6,f6,g5,g6,g7,h5,h6	65 79 118	d7-e7 2 16 1	e5-f5 0 4 2	a7-b7 0 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	45 61 207	b3-b4 6 12 3	c3-c4 4 10 2	a3-a4 2 11 2	h3-h4 4 6 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	45	h3-h4 1 3 3	b2-b3 1 1 1	a3-a4 0 1 1
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	46 109 250	h3-h4 1 20 2	d4-c4 4 8 5	a3-a4 5 10 2	g3-g4 3 4 1
B:Wa2,a3,b2,b3,c2,c3,c4,d2,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	46	c7-c6 0 2 3	d6-c6 2 3 0	b6-c6 1 1 2	c5-b5 1 2 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	47 80	h6-h5 2 8 4	b6-b5 2 5 1	g6-g5 2 4 0	c6-c5 0 4 1
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	47	b3-b4 1 4 1	g3-g4 1 4 0	f2-f3 0 0 3
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	48 131 165	h3-h4 6 13 6	b4-a4 2 10 6	f3-f4 3 10 3	g3-g4 5 8 2
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	48 131 198	e6-e5 2 12 1	g6-g5 1 8 5	a7-a6 6 4 3	f6-f5 1 9 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	48	g3-g4 1 5 1	b4-a4 1 6 0	f3-f4 0 2 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	48	f6-f5 0 7 1	a7-a6 1 4 0	d6-d5 0 1 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e5,e7,f5,f7,g6,g7,h6,h7	48	b4-a4 0 3 0	h2-h3 0 2 1	b2-b3 0 2 0
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	49	g4-h4 0 4 2	e3-e4 1 1 0	f3-f4 1 0 0
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	49	g7-g6 0 4 0	a6-a5 0 1 2	b6-b5 0 2 0
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,h2,h3,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	49	g2-g3 0 3 3	b3-b4 0 0 2	c3-c4 0 1 0
B:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	209 221	h6-h5 2 3 1	g5-h5 1 3 1	c6-c5 0 2 2	d6-d5 0 1 2
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	50 59 138	h3-h4 2 9 0	b3-b4 2 4 4	c3-c4 2 6 1	a3-a4 1 5 0
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e5,e7,f6,f7,g6,g7,h6,h7	50 185	d5-d4 2 4 1	h6-h5 0 2 0	f6-f5 1 0 0
W:Wa2,a4,b2,b4,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g5,g7,h5,h7	51	c3-c4 0 4 0	b2-b3 0 2 1	e3-e4 1 1 0
B:Wa2,a4,b2,b4,c2,c4,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g5,g7,h5,h7	51 69 217	e6-e5 0 9 3	f7-f6 0 1 1
W:Wa2,a4,b2,b4,c2,c4,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f5,f7,g5,g7,h5,h7	51 69	d2-d3 0 7 1	c2-c3 0 2 2
B:Wa2,a4,b2,b4,c2,c4,d3,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f5,f7,g5,g7,h5,h7	51	e7-e6 0 3 1	f7-f6 0 4 0
W:Wa2,a3,a4,b4,c3,c4,d3,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e6,f5,f6,g5,h5,h6,h7	51 184	a4-a5 7 9 5
B:Wa2,a3,a5,b4,c3,c4,d3,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e6,f5,f6,g5,h5,h6,h7	51 184	a6xa4 7 9 5
W:Wa2,a3,b4,c3,c4,d3,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba4,a7,b6,b7,c6,c7,d6,d7,e5,e6,f5,f6,g5,h5,h6,h7	51 184	a3xa5 7 9 5
B:Wa2,a5,b4,c3,c4,d3,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba7,b6,b7,c6,c7,d6,d7,e5,e6,f5,f6,g5,h5,h6,h7	51 184	b6-a6 7 9 5
W:Wa2,a5,b4,c3,c4,d3,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b7,c6,c7,d6,d7,e5,e6,f5,f6,g5,h5,h6,h7	51 184	b4-a4 7 9 5
B:Wa2,a4,a5,c3,c4,d3,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b7,c6,c7,d6,d7,e5,e6,f5,f6,g5,h5,h6,h7	51 184	d7-e7 7 0 2	b7-b6 0 5 3	c6-b6 1 4 0
W:Wa2,a4,a5,c3,c4,d3,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,c6,c7,d6,d7,e5,e6,f5,f6,g5,h5,h6,h7	51	c3-b3 0 3 1	c4-b4 0 2 1	d4-e4 0 0 1
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	52 65 234	h6-h5 5 15 6	f6-f5 2 9 1	a6-a5 2 5 3	e6-e5 3 6 0
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	52	a3-a4 0 4 0	h3-h4 2 1 0	d2-d3 1 1 0
W:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	53 83	a2-a3 0 5 2	b3-b4 1 3 2	f3-f4 0 1 1
W:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g6,h5,h7	53	e3-e4 3 3 1	d3-d4 0 1 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	54 165	f4-g4 0 10 0	b2-b3 0 6 2	g3-g4 0 5 2
B:Wa2,a3,b3,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	54	h7-h6 0 3 1	a7-a6 0 2 1	g6-g5 0 1 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g3,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	55	a6-a5 0 3 2	g6-h6 0 4 0	b6-b5 0 3 1	d6-d5 0 3 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	56 57 76	d3-d4 4 22 4	a3-a4 3 19 4	h3-h4 4 17 4	f3-f4 3 13 3
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	56 200	h6-h5 0 7 1	g6-g5 2 4 0	a6-a5 0 2 1	b6-b5 1 0 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	56	a3-a4 0 3 1	b3-b4 0 3 0	g3-g4 0 1 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	57 242	g6-g5 1 6 0	a6-a5 1 4 2	f6-f5 2 2 2	b6-b5 0 5 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	57 242	a3-a4 1 4 1	b3-b4 1 4 0	g3-h3 0 3 0
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	57	g7-g6 0 6 0	d7-d6 1 2 0
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f6,f7,g5,g6,h6,h7	57	h2-h3 0 5 0	e2-e3 0 3 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	58 74 111	h2-h3 1 15 3	a2-a3 3 7 1	d3-d4 1 5 2
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h3,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	58 170	c6-c5 1 6 2	g7-g6 0 7 0	b7-b6 1 4 1
W:Wa3,a4,b2,b3,c2,c3,d3,d4,e3,e4,f2,f3,g2,g3,h3,h4:Ba6,a7,b5,b6,c5,c6,d6,d7,e6,e7,f5,f6,g5,g6,h6,h7	58	e4-f4 0 10 0	g2-h2 0 2 0
B:Wa3,a4,b2,b3,c2,c3,d3,d4,e3,f2,f3,f4,g2,g3,h3,h4:Ba6,a7,b5,b6,c5,c6,d6,d7,e6,e7,f5,f6,g5,g6,h6,h7	58	b5-a5 0 10 0
W:Wa3,a4,b2,b3,c2,c3,d3,d4,e3,f2,f3,f4,g2,g3,h3,h4:Ba5,a6,a7,b6,c5,c6,d6,d7,e6,e7,f5,f6,g5,g6,h6,h7	58	e3-e4 0 8 0	b3-b4 0 2 0
B:Wa3,a4,b2,b3,c2,c3,d3,d4,e4,f2,f3,f4,g2,g3,h3,h4:Ba5,a6,a7,b6,c5,c6,d6,d7,e6,e7,f5,f6,g5,g6,h6,h7	58	b6-b5 0 8 0
W:Wa3,a4,b2,b3,c2,c3,d3,d4,e4,f2,f3,f4,g2,g3,h3,h4:Ba5,a6,a7,b5,c5,c6,d6,d7,e6,e7,f5,f6,g5,g6,h6,h7	58	f4-g4 0 8 0
B:Wa3,a4,b2,b3,c2,c3,d3,d4,e4,f2,f3,g2,g3,g4,h3,h4:Ba5,a6,a7,b5,c5,c6,d6,d7,e6,e7,f5,f6,g5,g6,h6,h7	58	c6-b6 0 8 0
W:Wa3,a4,b2,b3,c2,c3,d3,d4,e4,f2,f3,g2,g3,g4,h3,h4:Ba5,a6,a7,b5,b6,c5,d6,d7,e6,e7,f5,f6,g5,g6,h6,h7	58	d4-c4 0 8 0
B:Wa3,a4,b2,b3,c2,c3,c4,d3,e4,f2,f3,g2,g3,g4,h3,h4:Ba5,a6,a7,b5,b6,c5,d6,d7,e6,e7,f5,f6,g5,g6,h6,h7	58	d6-d5 0 8 0
W:Wa3,a4,b2,b3,c2,c3,c4,d3,e4,f2,f3,g2,g3,g4,h3,h4:Ba5,a6,a7,b5,b6,c5,d5,d7,e6,e7,f5,f6,g5,g6,h6,h7	58	c4xc6 0 8 0
B:Wa3,a4,b2,b3,c2,c3,c6,d3,e4,f2,f3,g2,g3,g4,h3,h4:Ba5,a6,a7,b5,b6,d5,d7,e6,e7,f5,f6,g5,g6,h6,h7	58	b6xd6 0 8 0
W:Wa3,a4,b2,b3,c2,c3,d3,e4,f2,f3,g2,g3,g4,h3,h4:Ba5,a6,a7,b5,d5,d6,d7,e6,e7,f5,f6,g5,g6,h6,h7	58	g2-h2 0 3 0	f2-e2 0 3 0	c2-d2 0 2 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	59 185 312	e5-e4 5 0 4	h6-h5 2 4 2	d6-d5 1 4 1	a6-a5 0 4 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h5,h7	59	a3-a4 0 4 0	b4-a4 2 0 1	g4-h4 0 0 1
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	60 142 155	c3-c4 5 14 0	b3-b4 1 16 2	h3-h4 4 11 4	g3-g4 4 10 4
B:Wa2,a3,b2,b3,c2,c4,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	60	h6-h5 1 6 0	g6-g5 1 4 0	b6-b5 3 1 0	a7-a6 0 3 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	61 134 207	h6-h5 1 7 2	b6-b5 1 7 1	c6-c5 1 4 1	g7-g6 0 1 1
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	61 241	h3-h4 2 4 1	b3-b4 0 2 0	f2-f3 0 1 0
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	61	h6-h5 2 2 0	f6-g6 1 2 0	g7-g6 0 0 1
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	62 159	d5-d4 1 8 5	h6-h5 3 7 1	e6-e5 2 2 0	a6-a5 0 4 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d4,d7,e6,e7,f6,f7,g6,g7,h6,h7	62	d3xd5 1 8 5
B:Wa2,a3,b2,b4,c2,c3,d2,d5,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d7,e6,e7,f6,f7,g6,g7,h6,h7	62	e6-e5 1 8 5
W:Wa2,a3,b2,b4,c2,c3,d2,d5,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d7,e5,e7,f6,f7,g6,g7,h6,h7	62	d5xf5 1 8 5
B:Wa2,a3,b2,b4,c2,c3,d2,e2,e3,f2,f3,f5,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d7,e7,f6,f7,g6,g7,h6,h7	62	f6xf4xh4 1 8 5
W:Wa2,a3,b2,b4,c2,c3,d2,e2,e3,f2,f3,g2,h2,h3:Ba6,a7,b6,b7,c6,c7,d7,e7,f7,g6,g7,h4,h6,h7	62	h3xh5 1 8 5
B:Wa2,a3,b2,b4,c2,c3,d2,e2,e3,f2,f3,g2,h2,h5:Ba6,a7,b6,b7,c6,c7,d7,e7,f7,g6,g7,h6,h7	62	h6xh4 1 8 5
W:Wa2,a3,b2,b4,c2,c3,d2,e2,e3,f2,f3,g2,h2:Ba6,a7,b6,b7,c6,c7,d7,e7,f7,g6,g7,h4,h7	62	c3-c4 1 4 2	a3-a4 0 4 3
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	63 120	h3-h4 0 5 1	g4-h4 1 0 1
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	235 243	a6-a5 3 8 2	g6-h6 1 4 2	b6-b5 1 3 0	h7-h6 1 1 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	249	g2-g3 1 10 1	f3-f4 2 5 1	b3-b4 2 2 2
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g3,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	317	b6-b5 1 7 0	h7-h6 0 6 0	a7-a6 0 2 1
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g3,g4,h2,h3:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	311	f3-f4 2 2 0	e3-e4 1 3 0	c4-b4 0 2 0
B:Wa2,a3,b2,b4,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	64	g6-g5 1 5 0	h6-h5 1 3 1	a6-a5 1 2 2	c6-c5 1 2 1
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	65	a3-a4 2 4 0	c3-c4 1 5 0	h3-h4 1 0 1
B:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	65 130	h6-h5 0 4 1	f7-f6 2 2 0	b7-b6 0 1 0
W:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	65 130 262	c3-c4 1 4 1	g2-g3 0 4 1	a2-a3 0 2 0
B:Wa2,a4,b2,b3,c2,c4,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	65 262	b7-b6 0 3 0	f7-f6 1 2 0	h7-h6 0 2 1
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	66	e5-e4 1 4 2	f6-f5 1 1 1	d6-d5 0 1 0	a6-a5 0 1 0
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	67	g5-h5 0 4 1	c6-c5 0 3 1	f6-f5 0 1 0	a6-a5 0 1 0
W:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g5,g7,h6,h7	67 74	d2-d3 0 7 0	h2-h3 0 5 0	a2-a3 1 2 0
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	139 157	g6-g5 1 6 3	a6-a5 2 6 0	h6-h5 1 5 1	b6-b5 0 5 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	68	b3-b4 1 3 0	e3-e4 2 2 0	a3-a4 0 1 1
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	68 133	f6-f5 1 2 1	a6-a5 0 3 0	e6-e5 0 2 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f5,f7,g6,g7,h6,h7	68 133	a3-a4 1 2 0	e3-e4 0 2 1	b4-a4 1 1 0
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f5,f7,g6,g7,h6,h7	68	e6-e5 1 4 0	c7-c6 1 3 0	f5-g5 0 3 0
B:Wa2,a3,b2,b3,c2,c4,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	69 77	a6-a5 0 7 2	g6-g5 0 5 3	b6-b5 1 3 0	h7-h6 2 0 0
W:Wa2,a3,b2,b3,c2,c4,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	69	b3-b4 0 3 1	a3-a4 0 1 2	f3-f4 0 1 0
B:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	193	g7-g6 0 5 1	b5-a5 1 2 1	f6-f5 0 4 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	70 286	h6-h5 0 4 3	b6-b5 1 4 0	g6-g5 1 3 0	e6-e5 0 1 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	70 256	g3-g4 0 8 0	b3-b4 0 3 4	a2-a3 1 2 2
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	70	e6-e5 1 1 1	b6-b5 0 2 1	g6-g5 1 2 0
W:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e5,e7,f6,f7,g6,g7,h5,h7	70 230	d3-d4 0 2 2	b3-b4 0 1 1	f2-f3 1 1 0
B:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	188	b6-a6 1 5 3	a7-a6 1 5 1	a5-b5 0 0 2
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	71	g6-g5 1 2 1	b5-a5 0 4 0	f6-f5 0 2 0	h6-h5 0 0 1
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	72 79 217	g3-g4 5 11 5	b3-b4 3 14 3	a3-a4 6 10 4	h3-h4 5 7 1
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	72 79	h6-h5 4 4 1	a6-a5 1 3 2	f5-g5 0 4 1	b6-b5 0 0 1
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	72	d3-d4 1 4 1	h3-h4 1 1 1	b3-b4 1 1 0
B:Wa2,a3,b2,b3,c2,c4,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	72 255	f5-g5 1 1 1	b6-b5 1 1 1	h6-h5 0 2 0
B:Wa2,a3,b2,b4,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	73	a6-a5 0 5 0	g6-g5 2 3 0	c6-c5 0 4 0	f6-f5 0 2 0
W:Wa2,a3,b2,b4,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	73 155	f3-f4 0 5 1	g3-g4 0 4 0	b4-a4 0 2 0
B:Wa2,a3,b2,b4,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	73	a7-a6 0 5 0	c6-c5 0 1 1	h7-h6 1 1 0
B:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	74	f6-f5 0 3 0	c6-c5 0 1 2	b5-a5 1 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h3,h4:Ba5,a6,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	75	b3-b4 1 1 2	c3-c4 0 4 0	g3-g4 0 3 0
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	261	f6-f5 1 6 1	b6-b5 0 6 1	a6-a5 0 7 0	g6-g5 0 1 0
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	313	c3-c4 1 8 2	f3-f4 2 4 2	a2-a3 0 2 0
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	129 254 269	c6-c5 2 11 0	g6-g5 1 6 1	b6-b5 2 6 0	f6-f5 2 4 1
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	76 196 275	h6-h5 1 9 1	f6-f5 2 3 1	b6-b5 0 4 1	g6-g5 0 3 1
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	76	h3-h4 1 5 0	g3-g4 1 3 1	d3-d4 1 2 0
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	92	h7-h6 1 4 1	f6-f5 1 3 1	e6-e5 0 2 0
W:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h6	197	f3-f4 1 2 0	e3-e4 1 1 1	c3-c4 0 3 0
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h6	197 238	b7-b6 1 2 2	c6-c5 2 2 0	d6-d5 0 2 0
W:Wa2,a3,b2,b3,c2,c4,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	77	f3-f4 1 5 1	g3-g4 0 5 0	b3-b4 0 3 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	78 158 172	b3-b4 2 19 5	h3-h4 8 13 5	c3-c4 3 17 1	g3-g4 2 12 3
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	78 158	b6-b5 0 5 1	h6-h5 1 3 2	f6-f5 1 2 0	d6-d5 0 2 0
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e4,f2,f4,g2,g4,h2,h4:Ba5,a7,b5,b7,c5,c6,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	78	a7-a6 1 2 2	c5-d5 1 2 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	79	a3-a4 1 2 1	b3-b4 2 1 0	g4-h4 1 1 0
W:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	79 162	a2-a3 1 3 1	g2-g3 0 3 0	c4-b4 0 0 1
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	300	g3-g4 2 3 1	a2-a3 1 4 0	f3-f4 1 2 1
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	80	b3-a3 1 2 1	h3-h4 1 3 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	237 288	h6-h5 1 9 0	a6-a5 1 8 0	g6-g5 1 7 0	e6-e5 1 6 0
W:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h5,h7	280	g3-g4 1 3 2	a2-a3 0 2 0	f4-g4 0 2 0
B:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	81	g6-h6 1 5 0	b5-a5 0 3 2	c6-c5 0 2 2
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	82	b3-b4 4 6 0	g3-g4 1 5 0	e3-e4 0 6 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	82	f6-f5 2 5 1	e6-e5 0 6 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f5,f7,g6,g7,h6,h7	82	b3-b4 1 4 0	a2-a3 0 2 1	e3-e4 1 1 0
B:Wa3,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	83	d6-d5 0 4 2	f6-f5 0 3 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	84 133 248	a6-a5 4 13 5	g6-g5 4 4 2	c6-c5 1 6 1	f6-f5 0 5 3
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	84	b4-a4 2 3 1	a3-a4 1 1 2	g3-h3 1 1 1
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	84 183	d5-c5 1 3 3	g5-h5 2 4 1	c6-c5 2 4 0
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c6,c7,d7,e6,e7,f6,f7,g5,g7,h6,h7	84	e3-e4 0 3 2	h2-h3 0 2 2	f3-f4 1 0 1
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	206	a7-a6 2 6 0	h6-h5 0 5 0	g6-g5 0 5 0	b6-b5 1 1 1
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	114 197	b6-b5 6 12 2	h7-h6 4 10 2	c6-c5 4 8 2	d6-d5 4 7 1
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	270	c3-c4 1 5 3	e3-e4 3 3 0	g4-h4 1 4 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba5,a6,a7,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	85	h3-h4 1 4 1	c3-c4 1 1 1	g4-h4 0 2 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h4:Ba5,a6,a7,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	85	e6-e5 2 3 1	c6-c5 0 2 0	d6-d5 1 0 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	86 149 154	a7-a6 1 11 4	h6-h5 3 7 5	g6-g5 2 6 0	d6-d5 0 4 1
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a6,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	86 274	g3-g4 0 6 0	b3-b4 0 2 3	h3-h4 1 3 1
W:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a6,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	86 149	h3-h4 0 2 3	f4-g4 0 2 0	b2-b3 1 0 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h3,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	87	a6-a5 2 4 0	b6-b5 0 6 0	g6-g5 0 2 0	c6-c5 1 1 0
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g5,g7,h6,h7	88	f3-f4 1 3 2	h3-h4 1 2 0	c3-c4 0 0 1
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e5,e7,f6,f7,g5,g7,h6,h7	88 213	d3-d4 2 1 1	h2-h3 0 2 1	b2-b3 1 1 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	89 180 203	a6-a5 2 9 1	d6-d5 1 7 1	c6-c5 1 6 1	g6-g5 1 5 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	89	b4-a4 0 4 1	a3-a4 3 2 0	c3-b3 0 1 0
B:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	89	c7-c6 1 3 1	b6-b5 0 1 1	g6-g5 0 1 0
W:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	90	h3-h4 0 7 1	f3-f4 0 3 0	b4-a4 0 1 1
B:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	90 220	a7-a6 0 7 2	g7-g6 0 6 2	d6-d5 2 1 0
W:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a6,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	90	c2-c3 0 4 1	h2-h3 0 3 1	b2-b3 0 2 0
B:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h3,h4:Ba5,a6,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	90 168	f6-f5 0 3 1	d6-d5 0 2 0	g7-g6 0 2 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	91 289	g5-h5 3 5 1	h6-h5 0 6 1	c6-c5 0 4 1	b6-b5 0 2 1
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	91	b3-b4 2 2 0	a2-a3 0 3 0	d3-d4 1 0 1
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	96 117 124	f6-f5 3 14 3	b6-b5 3 11 3	e6-e5 0 11 3	d6-d5 4 6 4
W:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	92	f3-g3 0 3 0	c3-c4 1 2 0	g2-g3 0 0 2
B:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	93 156	a6-a5 0 9 2	d6-d5 1 5 1	h6-h5 2 2 2	f6-f5 0 2 0
W:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	93	a3-a4 2 2 1	h3-h4 0 3 0	e3-e4 0 1 0
B:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	93 140 304	d5-c5 1 8 1	g5-h5 3 7 0	h6-h5 2 1 0
W:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c6,c7,d7,e6,e7,f6,f7,g5,g7,h6,h7	93	d3-c3 1 3 0	c2-c3 0 4 0	c4-d4 0 1 1
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	94 110 122	g6-h6 5 9 1	a6-a5 2 8 1	c6-c5 4 3 1	d6-d5 1 5 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	94	f3-f4 3 3 1	g4-h4 2 3 0	g4-f4 0 3 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	94 245	d6-d5 0 7 0	c6-c5 2 3 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g7,h5,h6,h7	94 245	b4-a4 1 5 0	a3-a4 0 6 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	126 195 233	g6-g5 1 19 0	d6-d5 4 7 0	b6-b5 2 6 0	f6-f5 3 3 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	195 213 233	g3-h3 2 13 0	b3-b4 0 6 2	h2-h3 0 7 1
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	195	f6-f5 1 6 0	g5-h5 0 6 0	g5-f5 1 1 0
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	95 102 252	c6-c5 6 13 4	g6-g5 3 8 2	h7-h6 3 6 2	d6-d5 1 7 2
W:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h5,h7	95 304	f3-f4 2 4 1	e3-e4 3 2 1	a2-a3 0 1 0
B:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h5,h7	95	d7-d6 3 2 0	d5-c5 0 3 0	c6-d6 1 0 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	96	b3-b4 1 9 1	d3-d4 1 6 3	c3-c4 1 4 1
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	96	c6-c5 3 3 5	b6-b5 1 4 0	f5-g5 0 3 0
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c5,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	96 261	b3-b4 2 3 1	d4-c4 0 4 2	e3-e4 2 1 2
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	115 193 212	h3-h4 10 18 6	f3-f4 0 22 0	a3-a4 0 19 1	g3-g4 4 12 3
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	291	h6-h5 2 4 2	a6-a5 2 2 1	f6-f5 0 4 0	e6-e5 0 2 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	235 291	a3-a4 2 3 1	g2-g3 1 3 1	g4-h4 0 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	195 208 231	a3-a4 4 14 0	f3-f4 1 10 3	b3-b4 6 6 1	g3-g4 3 6 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	248	g3-g4 3 6 4	b2-b3 1 3 1	b4-a4 0 4 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	204 248	f6-f5 3 10 2	e6-e5 3 5 3	a7-a6 1 1 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f5,f7,g6,g7,h6,h7	204	b2-b3 3 4 0	e3-e4 1 4 1	h2-h3 0 3 1
W:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	97	a2-a3 0 3 1	b3-b4 0 3 0	f3-f4 1 0 0
W:Wa2,a3,b2,b3,c3,c4,d2,d3,e2,e3,f3,f4,g4,h2,h3,h4:Ba5,a6,a7,b5,c6,c7,d5,d6,e5,e6,f6,f7,g6,g7,h6,h7	98 160	f3-g3 2 1 2	d2-c2 0 2 0	e2-f2 0 0 1
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	99	b3-b4 3 3 2	f3-g3 1 3 1	g4-h4 1 3 0
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	99	h7-h6 3 1 1	c6-c5 0 3 2	g6-h6 2 2 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h3,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	100 168	b3-b4 0 5 0	c3-c4 0 4 1	d3-d4 0 5 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h3,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	100	e6-e5 1 5 0	c6-c5 0 5 0	a7-a6 0 1 3
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	101	g3-h3 0 4 1	a3-a4 1 1 0	h2-h3 0 2 0
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	102 252 268	f3-f4 2 8 1	b2-b3 0 5 3	g3-g4 5 2 1
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	102 268 299	g6-g5 2 8 4	c5-b5 2 6 0	e6-e5 0 2 1
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b6,b7,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	102	c3-b3 1 4 0	b2-b3 1 2 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	103	a3-a4 0 1 2	c3-c4 0 3 0	d3-d4 1 0 1
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	104 113 135	d3-d4 0 8 2	h2-h3 0 2 1	g3-g4 1 0 1
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	104 253	d6-d5 1 3 0	b6-b5 0 2 2	f5-g5 2 0 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	105	f4-g4 1 4 1	b4-a4 2 2 1	a3-a4 2 1 1
B:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	105	g7-g6 2 2 1	c6-c5 0 2 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	106	a3-a4 1 3 1	e2-e3 0 2 0	h3-h4 0 1 1
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h5,h7	106 246	e2-e3 1 5 1	f3-f4 1 2 1	c3-c4 1 3 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	107 121 153	e4-f4 3 20 6	a3-a4 2 21 6	b3-b4 4 18 2	h3-h4 3 13 4
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	107 190 276	a6-a5 2 7 1	b6-b5 1 3 2	g6-g5 0 3 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	107	c3-c4 2 7 1	b3-b4 2 2 0	h2-h3 0 1 1
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	107	b6-b5 1 3 1	d6-d5 1 2 0	f7-f6 0 2 0
B:Wa2,a3,b2,b4,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	155	h6-h5 0 6 1	a7-a6 1 5 1	b6-a6 0 4 0	f6-f5 0 1 0
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	108 207	c6-c5 3 9 3	d6-d5 1 4 0	g5-f5 0 3 1
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	108 268 299	f2-f3 3 7 4	a2-a3 4 5 1	b2-b3 0 7 2
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f3,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	108	c5-b5 3 2 2	d6-d5 0 3 1	e6-e5 0 2 1
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	290	d6-d5 1 8 1	c6-c5 2 4 0	f6-f5 1 4 0
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	109 301	f6-f5 2 1 1	a6-a5 1 1 0	h6-h5 0 2 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	110	a3-a4 3 0 0	g4-h4 1 1 1	b2-b3 0 2 0
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	111	f6-f5 1 6 0	g7-g6 1 1 1	c6-c5 1 0 0
W:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g5,g7,h6,h7	111	e3-e4 0 4 0	d3-d4 0 3 0	h2-h3 1 1 0
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g5,g7,h6,h7	111 190	f7-f6 0 4 0	c6-c5 0 2 1	g7-g6 1 1 0
W:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	112 140 211	b3-b4 2 7 0	h3-h4 0 4 3	c4-d4 3 3 1
B:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	112 211	b6-b5 0 3 2	d5-c5 0 1 1	g5-h5 0 0 1
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h3,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	113 263	a7-a6 0 4 0	b7-b6 1 2 1	f7-f6 0 1 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	114 309	b3-b4 5 5 2	g2-g3 3 5 1	a2-a3 2 3 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g3,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	114	d6-d5 2 1 1	b6-b5 1 3 0	h7-h6 0 1 0
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g3,g4,h2,h3:Ba6,a7,b5,b7,c5,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	114 254	c7-c6 3 4 0	h7-h6 0 1 0
W:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g3,g4,h2,h3:Ba6,a7,b5,b7,c5,c6,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	114 254	f2-g2 1 4 0	f2-f3 2 1 0
B:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h6	161	f6-f5 0 2 5	d6-d5 1 1 0	e6-e5 0 1 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	115 193 212	a6-a5 3 11 3	g6-g5 3 11 0	f6-f5 1 6 4	b5-a5 4 3 3
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	115	g3-g4 2 4 3	c4-b4 1 6 0	h2-h3 1 3 1
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	116	c6-c5 2 3 3	a6-a5 1 6 1	d6-d5 1 5 1	h6-h5 0 3 3
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	116	a3-a4 0 2 1	e2-e3 1 1 1	h3-h4 1 0 1
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	132	d6-d5 2 2 0	f5-g5 0 2 2	g6-g5 0 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	117 124 138	c3-c4 1 5 1	d3-d4 0 6 1	b3-b4 0 5 1
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	117 138	a7-a6 0 2 1	d6-d5 0 3 0	b6-b5 1 1 0
W:Wa3,a4,b2,b3,c3,c4,d3,d4,e2,e3,f4,g2,g3,g4,h2,h3:Ba6,a7,b5,b6,c6,c7,d6,e5,e6,e7,f6,g5,g6,g7,h5,h6	118	f4-e4 2 12 1	d4-e4 0 4 0
B:Wa3,a4,b2,b3,c3,c4,d3,d4,e2,e3,e4,g2,g3,g4,h2,h3:Ba6,a7,b5,b6,c6,c7,d6,e5,e6,e7,f6,g5,g6,g7,h5,h6	118	a7-b7 2 12 1
W:Wa3,a4,b2,b3,c3,c4,d3,d4,e2,e3,e4,g2,g3,g4,h2,h3:Ba6,b5,b6,b7,c6,c7,d6,e5,e6,e7,f6,g5,g6,g7,h5,h6	118	g4-h4 2 12 1
B:Wa3,a4,b2,b3,c3,c4,d3,d4,e2,e3,e4,g2,g3,h2,h3,h4:Ba6,b5,b6,b7,c6,c7,d6,e5,e6,e7,f6,g5,g6,g7,h5,h6	118	b5-a5 2 12 1
W:Wa3,a4,b2,b3,c3,c4,d3,d4,e2,e3,e4,g2,g3,h2,h3,h4:Ba5,a6,b6,b7,c6,c7,d6,e5,e6,e7,f6,g5,g6,g7,h5,h6	118	c4-b4 2 7 0	b3-b4 0 5 1
B:Wa3,a4,b2,b3,b4,c3,d3,d4,e2,e3,e4,g2,g3,h2,h3,h4:Ba5,a6,b6,b7,c6,c7,d6,e5,e6,e7,f6,g5,g6,g7,h5,h6	118	f6-f5 2 7 0
W:Wa3,a4,b2,b3,b4,c3,d3,d4,e2,e3,e4,g2,g3,h2,h3,h4:Ba5,a6,b6,b7,c6,c7,d6,e5,e6,e7,f5,g5,g6,g7,h5,h6	118	c3-c4 2 6 0	b2-a2 0 1 0
B:Wa3,a4,b2,b3,b4,c4,d3,d4,e2,e3,e4,g2,g3,h2,h3,h4:Ba5,a6,b6,b7,c6,c7,d6,e5,e6,e7,f5,g5,g6,g7,h5,h6	118	c7-d7 2 6 0
W:Wa3,a4,b2,b3,b4,c4,d3,d4,e2,e3,e4,g2,g3,h2,h3,h4:Ba5,a6,b6,b7,c6,d6,d7,e5,e6,e7,f5,g5,g6,g7,h5,h6	118	b2-a2 2 6 1
B:Wa2,a3,a4,b3,b4,c4,d3,d4,e2,e3,e4,g2,g3,h2,h3,h4:Ba5,a6,b6,b7,c6,d6,d7,e5,e6,e7,f5,g5,g6,g7,h5,h6	118	g6-f6 2 6 1
W:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	119	f3-f4 2 2 0	g3-g4 0 2 1	d3-d4 0 1 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	120	f6-f5 1 5 0	b5-a5 0 3 2	e5-f5 1 1 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,f2,f3,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	121 153	f7-f6 2 6 2	g6-f6 0 6 3	e6-f6 1 6 0	f5-g5 0 2 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,f2,f3,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f6,g6,g7,h6,h7	121	a3-a4 2 3 1	h3-h4 0 3 0	b3-b4 0 0 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	122 277	g2-g3 2 7 2	b2-b3 2 3 0	f3-f4 1 2 2
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g3,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	122	a7-a6 1 5 1	h7-h6 1 3 2	f6-f5 1 1 1
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	123 240	h6-h5 5 7 2	a6-a5 1 7 1	b6-b5 0 6 2	g7-g6 1 5 1
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	123	h3-h4 0 6 1	f2-f3 1 4 1	a3-a4 0 3 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h6	197	a2-a3 3 4 1	b3-b4 0 4 0	c3-c4 1 2 1
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	124	f6-f5 1 5 0	b6-b5 0 1 2	a7-a6 0 2 0
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	124	d2-d3 1 3 2	c3-c4 2 2 0	f3-f4 2 2 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	125 246	d6-d5 1 9 1	g6-g5 0 7 2	c6-c5 3 2 1	h7-h6 1 1 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	125 196	d3-d4 1 5 1	g3-g4 2 3 1	b3-b4 1 3 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	125	h7-h6 1 3 0	c7-c6 2 0 1	b6-b5 0 1 1
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	126	g3-g4 1 3 0	a2-a3 0 3 0	d3-d4 1 0 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	127 145 249	h6-h5 2 9 2	b6-b5 3 2 2	f6-f5 2 3 0	d6-d5 0 2 2
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	127 145	g4-h4 3 2 0	c4-b4 1 1 2	h3-h4 1 1 1
B:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	217	d6-d5 1 5 1	a6-a5 2 4 1	g6-g5 0 3 1	h6-h5 0 2 0
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	268 282	c5-b5 1 0 4	g6-g5 2 3 0	h6-h5 1 2 1	f6-f5 0 1 1
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a6,a7,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	128	b3-a3 1 6 1	a2-a3 0 2 0	a4-b4 0 1 1
W:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	129	b3-b4 1 2 1	c3-c4 0 2 0	f3-f4 0 2 0
W:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	130	g3-g4 0 3 1	b3-a3 0 3 1	h3-h4 0 2 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	131	g3-g4 2 8 0	b2-b3 1 6 2	h2-h3 0 4 0
B:Wa2,a3,b3,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	131	c6-c5 1 3 0	a7-a6 0 1 2	g6-g5 0 2 0
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	132	f6-f5 0 7 1	h6-h5 0 6 0	g6-g5 1 2 1	e6-e5 0 3 0
W:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	132	b2-a2 0 4 0	h3-h4 0 1 1	g3-g4 0 2 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	133	g3-g4 0 4 1	a3-a4 1 2 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	134	b3-a3 1 2 1	h3-h4 0 4 0	a2-a3 0 3 0
B:Wa2,a3,b2,b3,c2,c4,d2,d4,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	135	a7-a6 0 5 0	b6-b5 0 1 3	g6-g5 0 3 1
B:Wa2,a3,b2,b3,c2,c4,d2,d4,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	135	f7-f6 1 5 1	f5-g5 1 2 1	a7-a6 0 2 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	136 159	g4-h4 3 6 1	a3-a4 1 3 0	f3-f4 0 3 1
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	136	e3-e4 4 2 0	g2-g3 2 1 1	a2-a3 0 1 1
B:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	137	g6-g5 1 7 0	b5-a5 0 1 2	b7-b6 0 1 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	138	a6-a5 1 5 0	b6-b5 1 2 0	e5-f5 0 1 0	f6-f5 0 1 0
B:Wa2,a3,b2,b3,c3,c4,d3,d4,e2,e3,f3,g2,g3,g4,h3,h4:Ba5,a6,b5,b7,c6,c7,d6,d7,e5,e6,f6,g5,g6,g7,h6,h7	138 175 274	g5-h5 0 9 1
W:Wa2,a3,b2,b3,c3,c4,d3,d4,e2,e3,f3,g2,g3,g4,h3,h4:Ba5,a6,b5,b7,c6,c7,d6,d7,e5,e6,f6,g6,g7,h5,h6,h7	138 175 274	e2-f2 0 9 1
B:Wa2,a3,b2,b3,c3,c4,d3,d4,e3,f2,f3,g2,g3,g4,h3,h4:Ba5,a6,b5,b7,c6,c7,d6,d7,e5,e6,f6,g6,g7,h5,h6,h7	138 175 274	b7-b6 0 8 0	b7-a7 0 1 1
W:Wa2,a3,b2,b3,c3,c4,d3,d4,e3,f2,f3,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c6,c7,d6,d7,e5,e6,f6,g6,g7,h5,h6,h7	138 274	f3-f4 0 8 0
B:Wa2,a3,b2,b3,c3,c4,d3,d4,e3,f2,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c6,c7,d6,d7,e5,e6,f6,g6,g7,h5,h6,h7	138 224 274	e5-f5 0 10 0
W:Wa2,a3,b2,b3,c3,c4,d3,d4,e3,f2,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c6,c7,d6,d7,e6,f5,f6,g6,g7,h5,h6,h7	138 224 274	f2-f3 0 8 0	f4-e4 0 2 0
B:Wa2,a3,b2,b3,c3,c4,d3,d4,e3,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c6,c7,d6,d7,e6,f5,f6,g6,g7,h5,h6,h7	138 274	d7-e7 0 9 0	f5-g5 0 2 0
W:Wa2,a3,b2,b3,c3,c4,d3,d4,e4,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c6,c7,d6,e6,e7,f6,g5,g6,g7,h5,h6,h7	138 274	d3-e3 1 8 0
B:Wa2,a3,b2,b3,c3,c4,d4,e3,e4,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c6,c7,d6,e6,e7,f6,g5,g6,g7,h5,h6,h7	138 274	e7-f7 0 8 0	c7-b7 1 0 0
W:Wa2,a3,b2,b3,c3,c4,d4,e3,e4,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c6,c7,d6,e6,f6,f7,g5,g6,g7,h5,h6,h7	138 274	g2-f2 0 8 0
B:Wa2,a3,b2,b3,c3,c4,d4,e3,e4,f2,f3,f4,g3,g4,h3,h4:Ba5,a6,b5,b6,c6,c7,d6,e6,f6,f7,g5,g6,g7,h5,h6,h7	138 274	c7-b7 0 8 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	151	a6-a5 1 6 1	g6-g5 0 3 0	e6-e5 1 0 0	b6-b5 0 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	139 318	b3-b4 2 3 1	a3-a4 1 2 2	h3-h4 1 2 0
B:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	139 318	b6-b5 0 2 2	h6-h5 1 0 1	g7-g6 0 2 0
W:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g7,h5,h6,h7	140	f3-f4 2 1 1	a2-a3 1 3 0	e3-e4 0 4 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	141 184 192	h3-h4 6 17 5	b3-b4 4 16 6	c3-c4 4 8 4	g3-g4 1 7 2
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	141	h3-h4 2 2 2	a2-a3 0 5 0	g3-g4 0 2 0
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	142 255	h6-h5 0 5 0	f6-f5 2 1 2	b6-b5 1 2 1	e6-e5 1 2 1
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	142	c3-c4 1 3 1	h3-h4 2 2 1	g4-h4 0 2 2
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	143	e6-e5 4 6 0	f6-f5 3 5 1	c6-c5 0 0 1
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	143	g2-g3 2 2 2	e3-e4 3 3 0	c3-c4 2 4 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	144 284	b3-b4 2 3 1	g3-g4 4 0 1	c3-c4 3 1 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d5,d7,e5,e7,f6,f7,g6,g7,h6,h7	144	e5-f5 0 4 0	e7-e6 0 2 0	d7-d6 0 2 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g4,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	145 160	a7-a6 1 5 0	b7-b6 5 0 1	e5-f5 1 3 0
B:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	146 161	a6-a5 1 9 3	h7-h6 4 1 3	e6-e5 0 4 0	d6-d5 0 2 0
W:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	146	f3-f4 0 7 1	g3-g4 2 5 1	b2-b3 1 2 1
B:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	146	a7-a6 1 5 0	e6-e5 0 5 0	g6-g5 0 3 1
B:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a6,a7,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	188 202	h6-h5 0 7 4	b7-b6 2 1 1	f6-f5 1 2 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	147 284	e5-f5 3 1 0	b6-a6 1 1 2	b6-b5 2 1 1
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	148	a6-a5 0 4 1	f7-f6 0 3 1	b6-b5 1 3 0	g6-g5 0 0 1
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	148	g3-g4 1 2 1	b3-b4 1 2 0	c3-c4 0 1 2
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	309	h6-h5 6 5 1	d6-d5 1 4 0	f6-f5 1 3 1	b6-b5 0 0 1
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	149	h3-h4 0 8 0	c2-c3 2 3 1	b3-b4 1 2 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	150 306	h6-h5 1 6 0	b5-a5 1 3 1	c6-c5 1 4 0	g6-g5 0 2 0
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	150 254 306	c6-c5 1 5 1	g6-g5 0 6 1	h7-h6 2 2 1
W:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	150 254	d3-d4 1 3 1	g3-g4 1 3 0	f2-f3 0 1 1
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	151	e6-e5 1 4 1	b6-b5 2 1 0	a7-a6 1 0 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	152	c3-c4 0 4 1	g4-h4 1 1 1	b3-b4 0 1 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	152	a7-a6 1 2 2	c6-c5 0 2 2	h7-h6 0 4 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,f2,f3,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f6,f7,g7,h6,h7	153	b3-b4 0 4 1	a3-a4 0 0 2	h3-h4 0 2 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	154	b3-b4 1 6 0	g3-g4 2 3 1	f2-f3 0 0 6
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	154	b6-b5 3 4 1	d6-d5 0 5 1	h7-h6 1 3 1
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	183 264 304	h3-h4 2 6 1	c3-c4 2 7 0	f3-f4 2 4 1
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	169	e3-e4 1 6 0	h2-h3 2 4 0	a2-a3 1 3 0
B:Wa2,a3,b2,b4,c2,c3,d2,d4,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	155	a7-a6 0 4 1	h7-h6 0 2 1
B:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g5,g7,h5,h7	156	e7-e6 1 1 1	g7-g6 2 1 0	h7-h6 0 0 2
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e4,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	157	h3-h4 1 4 0	b3-b4 1 1 0	d4-c4 0 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	158	b3-b4 1 4 2	c3-c4 1 3 0	g4-h4 2 1 1
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	159	h7-h6 1 3 1	g6-h6 1 3 0	h5-g5 1 0 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	302	b6-b5 0 7 2	c6-c5 1 7 0	f7-f6 0 5 2	h6-h5 1 2 2
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	160	d6-d5 3 7 3	e6-e5 1 4 6	c6-c5 0 2 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	160 284	c3-c4 4 4 1	d3-d4 0 2 6
W:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h6	161	a3-a4 1 1 3	b4-a4 3 0 0
B:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	162	e6-e5 3 2 0	h7-h6 0 4 1	f6-f5 1 3 0
B:Wa3,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	162	h7-h6 0 3 0	b5-a5 1 1 1	f7-f6 1 1 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	163	a6-a5 3 5 1	c6-c5 1 5 1	d6-d5 0 6 0	g6-h6 2 4 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	164	b4-a4 1 2 1	g3-g4 0 2 2	h3-h4 0 2 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,g2,g3,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	165	a7-a6 0 4 0	c6-c5 0 3 0	h7-h6 0 3 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a6,a7,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	166	c3-c4 0 4 1	b4-a4 2 1 1	e3-e4 2 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	167 223 244	h2-h3 2 8 2	b3-b4 2 9 1	c3-c4 3 3 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	167	b6-b5 1 5 0	a7-a6 1 3 0	d6-d5 1 3 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	167 224	d3-d4 0 6 0	h2-h3 1 1 0	c2-c3 0 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba6,a7,b5,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	285	g3-g4 3 5 1	d3-d4 0 5 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h3,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	168	a7-a6 0 3 0	b6-b5 0 2 1	g7-g6 0 3 0
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	169	h3-h4 0 4 0	g3-g4 0 2 2	f3-f4 0 2 0
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	169	g6-g5 1 7 0	c5-b5 1 4 0	e6-e5 3 1 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h3,h4:Ba6,a7,b5,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	170	a2-a3 0 3 2	e3-e4 0 3 0	d3-d4 1 0 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	171	a6-a5 2 2 0	b5-a5 1 0 2	c6-c5 1 1 0	f6-f5 0 1 1
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	172 283	h6-h5 0 7 2	a7-a6 1 4 1	g6-g5 0 5 1	b6-a6 1 3 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	172 314	g3-g4 0 9 1	f3-f4 1 4 3	b4-a4 0 5 1
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	172	h7-h6 1 5 1	c6-c5 0 5 1	a7-a6 0 3 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	172	e2-e3 0 4 0	f3-f4 0 1 1	g2-g3 0 2 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	174 229 232	h6-h5 5 13 0	a6-a5 3 7 2	c6-c5 1 7 2	d6-d5 0 1 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	229	g4-h4 2 8 0	a3-a4 1 3 0	b4-a4 2 2 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a6,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	173	g4-h4 1 6 0	h3-h4 2 3 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	174	h3-h4 0 3 1	d3-d4 0 2 1	a3-a4 1 2 0
W:Wa2,a3,b2,b3,c2,c3,d2,e2,f2,g2,g3,h2,h5:Ba5,a7,b6,b7,c6,c7,d7,e6,e7,f6,f7,g7,h7	219	h2-h3 10 1 2	e2-e3 4 2 0
B:Wa2,a3,b2,b3,c3,c4,d3,d4,e2,e3,f3,f4,g2,g3,h3,h4:Ba5,a6,b5,b7,c6,c7,d6,d7,e5,e6,f6,f7,g5,g6,h6,h7	175	f7-g7 0 8 0
W:Wa2,a3,b2,b3,c3,c4,d3,d4,e2,e3,f3,f4,g2,g3,h3,h4:Ba5,a6,b5,b7,c6,c7,d6,d7,e5,e6,f6,g5,g6,g7,h6,h7	175	b2-c2 0 7 0	f4-g4 0 1 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	176 191 267	d5-c5 1 9 2	a6-a5 2 8 2	h6-h5 1 5 4	f6-f5 0 6 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	176	a3-a4 0 1 3	g4-h4 1 2 0	c4-d4 0 2 1
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	199 314	a6-a5 1 11 3	g6-g5 2 7 0	c6-c5 1 2 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	199	b4-a4 0 5 1	a3-a4 2 4 0	f3-f4 0 1 2
B:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	199 221	c6-c5 0 6 2	d6-d5 1 2 0	h7-h6 2 1 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	177 256	a2-a3 1 3 0	b3-b4 0 3 0	f2-f3 1 0 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h4:Ba5,a7,b5,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	189	c3-c4 2 6 2	e3-e4 2 2 1	f2-f3 1 2 1
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	178	e6-e5 2 3 1	g5-h5 1 1 0	f6-f5 0 1 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	179	a3-a4 1 8 0	g4-h4 2 4 0	c3-c4 1 3 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f5,f7,g6,g7,h6,h7	180	a3-a4 1 5 1	b2-b3 0 3 2	b4-a4 0 4 1
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b5,b6,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	181	a2-a3 0 7 0	g2-g3 1 3 0	g4-h4 3 0 0
W:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	182	g3-g4 0 2 2	d3-d4 0 3 0	e3-e4 0 1 1
B:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	182	d6-d5 2 1 1	c6-c5 0 1 1	h7-h6 0 2 0
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g7,h5,h6,h7	183	c6-c5 0 5 0	d7-d6 1 2 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h4:Ba5,a7,b5,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	231 285	d3-d4 4 5 1	e3-e4 0 2 0
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f4,g2,g4,h2,h4:Ba5,a7,b5,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	231 285	c7-c6 2 2 2	c5-d5 2 1 0	a7-a6 0 3 0
W:Wa2,a4,a5,c3,c4,d3,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b7,c6,c7,d6,e5,e6,e7,f5,f6,g5,h5,h6,h7	184	e2-d2 4 0 0	c3-b3 3 0 1	c4-b4 0 0 1
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	258	a6-a5 1 6 1	g6-g5 0 3 2	h6-h5 0 4 0	e6-e5 0 3 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	208	a6-a5 4 4 0	f6-f5 2 1 0	g6-g5 0 1 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e5,e7,f6,f7,g6,g7,h6,h7	185	a3-a4 3 4 1	f3-f4 0 1 0	h3-h4 0 1 0
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	186	e6-e5 1 4 1	f6-f5 2 1 2	a7-a6 1 4 0	b6-b5 0 2 1
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	186	d2-d3 2 5 1	c3-c4 1 3 1	g3-g4 2 1 0
B:Wa2,a3,b2,b3,c2,c3,d3,d4,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	186	f6-f5 1 3 1	g6-g5 0 2 0	c6-c5 1 0 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba5,a6,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	259	h2-h3 1 4 2	b2-b3 0 5 0	b4-a4 1 1 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a6,a7,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	187 212 298	f6-f5 1 1 2	e6-e5 0 3 1
W:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba5,a6,a7,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	188 202	h3-h4 0 7 0	b2-b3 2 4 1	g3-g4 1 2 3
W:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a6,a7,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	188 202	b2-b3 0 3 4	f3-f4 0 5 2	g4-h4 0 2 0
B:Wa2,a3,a4,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a6,a7,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	188	b7-b6 0 1 2	d6-d5 0 2 1	h7-h6 0 1 1
W:Wa2,a3,a4,b4,c2,c3,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,a7,b6,c6,c7,d5,d6,e5,e7,f6,f7,g6,g7,h5,h6	188	g4-h4 3 2 4	a2-b2 0 1 0
B:Wa2,a3,a4,b4,c2,c3,d2,d3,e2,e3,f3,f4,g3,h2,h3,h4:Ba5,a6,a7,b6,c6,c7,d5,d6,e5,e7,f6,f7,g6,g7,h5,h6	188	e7-e6 3 2 4
W:Wa2,a3,a4,b4,c2,c3,d2,d3,e2,e3,f3,f4,g3,h2,h3,h4:Ba5,a6,a7,b6,c6,c7,d5,d6,e5,e6,f6,f7,g6,g7,h5,h6	188	a2-b2 1 2 4	g3-g4 2 0 0
B:Wa3,a4,b2,b4,c2,c3,d2,d3,e2,e3,f3,f4,g3,h2,h3,h4:Ba5,a6,a7,b6,c6,c7,d5,d6,e5,e6,f6,f7,g6,g7,h5,h6	188	g6-g5 1 3 4
W:Wa3,a4,b2,b4,c2,c3,d2,d3,e2,e3,f3,f4,g3,h2,h3,h4:Ba5,a6,a7,b6,c6,c7,d5,d6,e5,e6,f6,f7,g5,g7,h5,h6	188	b2-b3 1 3 4
B:Wa3,a4,b3,b4,c2,c3,d2,d3,e2,e3,f3,f4,g3,h2,h3,h4:Ba5,a6,a7,b6,c6,c7,d5,d6,e5,e6,f6,f7,g5,g7,h5,h6	188	a7-b7 1 3 4
W:Wa3,a4,b3,b4,c2,c3,d2,d3,e2,e3,f3,f4,g3,h2,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d6,e5,e6,f6,f7,g5,g7,h5,h6	188	c3-c4 1 3 4
B:Wa3,a4,b3,b4,c2,c4,d2,d3,e2,e3,f3,f4,g3,h2,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d6,e5,e6,f6,f7,g5,g7,h5,h6	188	e5-f5 1 3 4
W:Wa3,a4,b3,b4,c2,c4,d2,d3,e2,e3,f3,f4,g3,h2,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d6,e6,f5,f6,f7,g5,g7,h5,h6	188	e2-f2 1 3 4
B:Wa3,a4,b3,b4,c2,c4,d2,d3,e3,f2,f3,f4,g3,h2,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d6,e6,f5,f6,f7,g5,g7,h5,h6	188	g7-g6 1 3 4
W:Wa3,a4,b3,b4,c2,c4,d2,d3,e3,f2,f3,f4,g3,h2,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d6,e6,f5,f6,f7,g5,g6,h5,h6	188	f4-g4 1 3 4
B:Wa3,a4,b3,b4,c2,c4,d2,d3,e3,f2,f3,g3,g4,h2,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d6,e6,f5,f6,f7,g5,g6,h5,h6	188	c7-d7 0 2 4	f7-g7 1 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e3,e4,f3,f4,g4,h2,h3,h4:Ba5,a6,a7,b5,c5,c6,d5,d6,e6,e7,f6,f7,g6,g7,h6,h7	189 200	d2-e2 6 4 1
B:Wa2,a3,b2,b3,c2,c3,d3,e2,e3,e4,f3,f4,g4,h2,h3,h4:Ba5,a6,a7,b5,c5,c6,d5,d6,e6,e7,f6,f7,g6,g7,h6,h7	189 200	c6-b6 7 5 1	e7-d7 0 0 1
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	289	a2-a3 0 8 2	b3-a3 0 2 1	b3-b4 0 3 0
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	289	f6-f5 0 4 1	c6-c5 0 3 1	d6-d5 0 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	190 276	a3-a4 1 2 2	c3-c4 0 1 1	e4-f4 0 1 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	190	e6-f6 1 1 2	g6-g5 0 2 1	b7-b6 0 2 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g5,g7,h6,h7	190	e2-e3 0 6 0	a2-a3 1 3 1
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c6,c7,d7,e6,e7,f6,f7,g6,g7,h6,h7	191	c2-c3 0 5 1	c4-b4 1 2 1	d3-c3 0 2 0
B:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	250	h6-h5 2 4 2	b6-b5 0 4 0	g6-g5 2 1 0	c5-d5 1 1 0
W:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	250	b3-b4 1 4 1	a2-a3 1 2 1	g3-g4 0 2 2
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	192 226 279	g6-g5 3 10 2	b6-b5 2 8 4	e6-e5 1 7 1	c6-c5 5 2 2
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f5,f7,g6,g7,h6,h7	192	d3-d4 1 2 1	a2-a3 0 3 0	b3-b4 0 2 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	193	a3-a4 0 8 0	g3-h3 3 3 0	h2-h3 0 3 0
W:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g5,g7,h6,h7	193 218	h2-h3 0 4 0	c2-c3 0 4 0	a2-a3 0 0 1
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	194	b6-b5 2 5 1	f6-f5 2 3 1	g6-g5 3 2 1	d6-d5 1 3 2
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	194	c3-c4 4 3 1	d3-d4 0 3 0	e2-e3 0 1 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	194	a7-a6 3 1 1	g6-g5 1 1 0	f6-f5 0 1 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a6,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	198	g3-g4 2 3 2	f3-f4 2 1 1	h2-h3 2 0 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a6,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	198	f6-f5 2 4 0	b7-a7 1 2 1	e6-e5 1 0 1
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f5,f7,g5,g7,h6,h7	195	b3-b4 1 3 0	a2-a3 0 2 1	d3-d4 0 2 0
W:Wa3,a4,b2,b3,c2,c3,d2,d3,e4,f2,f3,f4,g3,g4,h2,h3:Ba6,a7,b5,b6,c5,c6,d5,d6,e6,e7,f6,f7,g6,g7,h5,h6	197	f2-g2 8 4 0	h2-g2 0 1 0
B:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	196	h7-h6 1 4 0	g6-g5 0 2 1	b6-b5 0 1 0
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h6	197	b6-b5 1 2 0	c6-c5 1 1 1	d6-d5 1 1 0
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e4,f2,f3,f4,g3,g4,h2,h3:Ba6,a7,b5,b6,c5,c6,d5,d7,e6,e7,f6,f7,g6,g7,h5,h6	197	d7-d6 8 4 0
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e4,f3,f4,g2,g3,g4,h2,h3:Ba6,a7,b5,b6,c5,c6,d5,d6,e6,e7,f6,f7,g6,g7,h5,h6	197	g7-h7 8 4 0
W:Wa3,a4,b2,b3,c2,c3,d2,d3,e4,f3,f4,g2,g3,g4,h2,h3:Ba6,a7,b5,b6,c5,c6,d5,d6,e6,e7,f6,f7,g6,h5,h6,h7	197	g4-h4 8 4 0
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e4,f3,f4,g2,g3,h2,h3,h4:Ba6,a7,b5,b6,c5,c6,d5,d6,e6,e7,f6,f7,g6,h5,h6,h7	197	g6-g5 8 4 0
W:Wa3,a4,b2,b3,c2,c3,d2,d3,e4,f3,f4,g2,g3,h2,h3,h4:Ba6,a7,b5,b6,c5,c6,d5,d6,e6,e7,f6,f7,g5,h5,h6,h7	197	d3-e3 3 4 0	f4-g4 5 0 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e3,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	271	c6-c5 1 4 1	b6-b5 1 3 2	h6-h5 1 5 0	a6-a5 0 1 1
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	222	c3-c4 1 4 3	d3-d4 0 4 1	g3-g4 1 0 2
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a6,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	198	b2-b3 2 5 0	e3-e4 1 5 1	h2-h3 1 3 0
B:Wa2,a3,b3,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a6,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	198	f7-f6 1 2 0	d6-d5 1 2 0	c6-c5 0 2 0
W:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	199	e2-e3 0 2 2	e4-f4 0 3 0	d3-d4 0 1 0
W:Wa2,a3,b2,b3,c2,c3,d3,e2,e3,e4,f3,f4,g4,h2,h3,h4:Ba5,a6,a7,b5,b6,c5,d5,d6,e6,e7,f6,f7,g6,g7,h6,h7	200	h4-h5 7 3 1	e2-d2 0 1 0	e4-d4 0 1 0
B:Wa2,a3,b2,b3,c2,c3,d3,e2,e3,e4,f3,f4,g4,h2,h3,h5:Ba5,a6,a7,b5,b6,c5,d5,d6,e6,e7,f6,f7,g6,g7,h6,h7	200	h6xh4 7 3 1
W:Wa2,a3,b2,b3,c2,c3,d3,e2,e3,e4,f3,f4,g4,h2,h3:Ba5,a6,a7,b5,b6,c5,d5,d6,e6,e7,f6,f7,g6,g7,h4,h7	200	h3xh5 7 3 1
B:Wa2,a3,b2,b3,c2,c3,d3,e2,e3,e4,f3,f4,g4,h2,h5:Ba5,a6,a7,b5,b6,c5,d5,d6,e6,e7,f6,f7,g6,g7,h7	200	a5-a4 6 0 0	g6-h6 1 3 1
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	201	g6-g5 0 3 1	e6-e5 0 2 0	b6-b5 0 2 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	201	h2-h3 1 1 1	f2-f3 0 3 0	b3-b4 0 2 0
B:Wa2,a3,b3,b4,c3,c4,d2,d3,e2,e3,f3,f4,g4,h2,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d6,e5,e6,f6,f7,g6,h5,h6,h7	201	f7-g7 1 7 0
W:Wa2,a3,b3,b4,c3,c4,d2,d3,e2,e3,f3,f4,g4,h2,h3,h4:Ba5,a6,b6,b7,c6,c7,d5,d6,e5,e6,f6,g6,g7,h5,h6,h7	201	a2-b2 0 7 0	b4-a4 1 0 0
B:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba5,a6,a7,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	202	d6-d5 1 3 1	b7-b6 0 1 1	h7-h6 0 1 0
B:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g5,g7,h6,h7	203 226	c6-c5 1 3 1	g5-h5 0 5 0	e6-e5 0 2 0
B:Wa2,a3,b3,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f5,f7,g6,g7,h6,h7	204	f7-f6 2 2 0	d7-d6 1 0 1	a7-a6 0 2 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	205	a6-a5 0 3 1	h6-h5 1 1 0	g6-g5 2 0 0	e6-e5 0 1 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	205	a3-a4 1 4 1	g4-h4 0 4 0	b4-a4 1 0 0
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	205 256	c7-c6 1 3 0	e6-e5 0 4 0	h7-h6 0 0 1
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	279	f7-f6 7 0 0	c5-b5 0 4 1	g6-g5 1 1 1
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba5,a6,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	206	h3-h4 1 4 0	e2-e3 1 1 0	g3-g4 0 1 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	207	b3-b4 2 4 1	f4-g4 0 4 2	a2-a3 1 3 1
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h5,h7	207	c3-c4 2 3 0	f2-f3 0 2 0	f4-g4 0 2 0
B:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h5,h7	207 304	d7-d6 3 4 0	d5-c5 1 3 0	g7-g6 1 0 2
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e5,e7,f6,f7,g6,g7,h5,h7	278	a2-a3 0 4 1	f3-f4 0 3 1	d3-d4 0 2 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	208	c3-b3 2 2 0	g3-g4 1 1 0	b4-a4 1 1 0
B:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	209	e6-e5 1 1 2	c6-c5 1 2 0	g5-h5 0 0 1
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	210 319	h6-h5 2 9 1	a6-a5 0 6 2	e6-e5 0 5 0	d6-d5 0 2 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	210	a3-a4 1 6 0	b3-b4 1 4 0	g4-h4 0 4 1
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	210	d6-d5 1 5 0	h7-h6 0 3 0	a6-a5 1 0 0
B:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	227 247 303	g6-g5 3 6 2	h6-h5 3 5 2	b6-b5 1 4 3	d6-d5 3 3 1
W:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	227	b3-b4 2 3 1	g3-g4 1 1 1	a2-a3 0 1 0
W:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	211	c2-c3 1 2 2	h2-h3 0 2 0	a2-a3 0 1 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	251	f6-f5 3 2 0	b6-b5 0 2 1	a6-a5 0 1 0	d6-d5 0 1 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a6,a7,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	212	g3-g4 1 1 2	f3-f4 1 1 1	b3-b4 2 1 0
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	213	e6-e5 2 3 2	g7-g6 0 7 0	d6-d5 1 2 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	214	h7-h6 0 4 2	b6-b5 1 4 1	c6-c5 0 5 0	a6-a5 0 3 1
W:Wa2,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h6	215	b3-b4 2 3 0	g3-g4 0 3 1	a2-a3 0 2 0
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	216	a6-a5 5 7 1	e6-e5 2 5 0	b5-a5 2 3 0	f6-f5 0 2 1
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	288	g2-g3 1 5 0	f2-f3 1 4 0	c4-b4 1 1 1
B:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	217 222 227	d6-d5 1 4 2	e6-e5 1 3 1	g6-g5 1 2 1
W:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g5,g7,h5,h7	217	d3-d4 0 3 4	e3-e4 2 1 1	c2-c3 0 1 0
B:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	218	h6-h5 0 6 1	b5-a5 0 7 0	f6-f5 0 4 0	g6-g5 0 2 0
W:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	218 247	h3-h4 0 5 1	b3-a3 0 2 2	g3-g4 1 1 0
B:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	218 247	g6-g5 0 3 1	d6-d5 0 3 1	f7-f6 0 4 0
B:Wa2,a3,b2,b3,c2,c3,d2,e2,f2,g2,g3,h3,h5:Ba5,a7,b6,b7,c6,c7,d7,e6,e7,f6,f7,g7,h7	219	b6-b5 6 1 0	d7-d6 4 0 2
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	220 305	g5-h5 2 6 0	a6-a5 1 4 0	g7-g6 1 3 0	b6-b5 0 3 0
W:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g6,h6,h7	220	h2-h3 0 2 2	f3-f4 0 3 0	c2-c3 0 1 0
W:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	221	e3-e4 3 2 0	f3-f4 0 2 1	b2-b3 1 2 0
W:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f5,f7,g6,g7,h5,h7	222	g3-g4 3 5 3	e3-e4 1 0 0
B:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f5,f7,g6,g7,h5,h7	222	e6-e5 2 1 3	h7-h6 1 2 0	d7-d6 0 2 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	223 281	a6-a5 1 3 0	g5-h5 3 0 0	c6-c5 0 3 0	b6-b5 0 0 1
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h3,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	223	f6-g6 1 4 1	a7-a6 0 3 0	b6-b5 1 1 1
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	244 259	a7-a6 2 7 1	e6-e5 1 3 1	d6-d5 0 5 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	224	g3-g4 1 4 4	d3-d4 1 2 1	c3-c4 1 1 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,h2,h3,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	225	d6-d5 1 2 1	c6-c5 1 1 0	e6-e5 0 2 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g5,g7,h6,h7	226	b3-a3 1 5 1	b3-b4 1 2 1	a2-a3 1 3 0
W:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e5,e7,f5,f7,g6,g7,h5,h7	227	g4-h4 1 2 1	g2-g3 2 0 2
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba5,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	228	e5-f5 0 3 1	b6-a6 0 3 1	g6-g5 2 0 0
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	292	f6-f5 2 4 2	g5-h5 0 4 1	g5-f5 0 3 1	h6-g6 1 0 1
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	229	h7-h6 1 6 0	h5-g5 0 2 0	g6-h6 1 0 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h5,h7	230	a2-a3 1 5 2	b3-b4 1 2 0	g3-g4 0 2 0
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h5,h7	230	c6-c5 0 3 2	e7-e6 1 2 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba5,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	231	g3-g4 1 7 0	d3-d4 1 2 1
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h4:Ba5,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	231 319	b6-b5 1 4 0	e6-e5 0 5 0	d6-d5 0 1 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c5,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	232	d3-d4 1 4 0	b4-a4 1 4 0	h2-h3 1 3 0
B:Wa2,a3,b2,b4,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c5,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	232 261	a7-a6 2 2 0	c7-c6 0 3 1	f7-f6 1 2 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h3,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	233	g7-g6 1 4 1	e6-e5 0 3 1
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	234	a3-a4 1 7 4	g4-h4 3 5 1	c3-c4 1 4 1
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	234	g6-h6 2 4 0	h7-h6 1 1 1
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	234	g2-g3 0 4 0	a3-a4 1 2 0	c3-c4 1 0 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	235 243	a3-a4 0 3 1	d3-d4 1 2 0	c4-b4 0 1 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	236	b6-b5 1 2 0	h6-h5 0 2 1	a6-a5 1 1 0	d6-d5 0 1 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	237	c4-b4 0 6 0	h3-h4 1 2 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h6	238	a2-a3 1 3 1	f2-f3 0 3 0	g2-g3 2 1 0
B:Wa2,a4,b2,b3,c2,c3,d2,e2,f2,g2,g3,h2,h5:Ba6,a7,b6,b7,c6,c7,d7,e6,e7,f6,f7,g6,h7	239	b6-b5 7 0 3	g6-h6 0 0 3
W:Wa2,a4,b2,b3,c2,c3,d2,e2,f2,g2,g3,h2,h5:Ba6,a7,b5,b7,c6,c7,d7,e6,e7,f6,f7,g6,h7	239	h2-h3 7 0 0	a2-a3 0 0 3
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	240	a3-a4 2 2 1	b3-b4 2 2 1	f4-g4 1 3 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	241 281	d6-d5 1 5 2	b6-b5 1 4 0	g5-h5 1 1 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	241	f2-f3 0 3 1	a2-a3 0 2 1	b3-b4 1 2 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	242 275	g7-g6 0 3 1	g5-h5 1 1 1	b6-b5 0 2 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	243	b6-b5 0 3 1	a6-a5 1 2 0	g7-g6 1 0 0
W:Wa2,a3,b3,b4,c2,c3,d3,e2,e3,e4,f3,f4,g2,g3,h3,h4:Ba5,a6,b6,b7,c5,c6,d5,d6,e6,e7,f6,g5,g6,g7,h6,h7	244	e2-f2 2 8 1	a2-b2 0 1 0
B:Wa2,a3,b3,b4,c2,c3,d3,e3,e4,f2,f3,f4,g2,g3,h3,h4:Ba5,a6,b6,b7,c5,c6,d5,d6,e6,e7,f6,g5,g6,g7,h6,h7	244	e7-f7 2 8 1
W:Wa2,a3,b3,b4,c2,c3,d3,e3,e4,f2,f3,f4,g2,g3,h3,h4:Ba5,a6,b6,b7,c5,c6,d5,d6,e6,f6,f7,g5,g6,g7,h6,h7	244	a2-b2 1 7 1	c2-d2 1 1 0
B:Wa3,b2,b3,b4,c2,c3,d3,e3,e4,f2,f3,f4,g2,g3,h3,h4:Ba5,a6,b6,b7,c5,c6,d5,d6,e6,f6,f7,g5,g6,g7,h6,h7	244	b7-a7 1 7 1
W:Wa3,b2,b3,b4,c2,c3,d3,e3,e4,f2,f3,f4,g2,g3,h3,h4:Ba5,a6,a7,b6,c5,c6,d5,d6,e6,f6,f7,g5,g6,g7,h6,h7	244	b4-a4 1 7 1
B:Wa3,a4,b2,b3,c2,c3,d3,e3,e4,f2,f3,f4,g2,g3,h3,h4:Ba5,a6,a7,b6,c5,c6,d5,d6,e6,f6,f7,g5,g6,g7,h6,h7	244	c5-b5 1 7 1
W:Wa3,a4,b2,b3,c2,c3,d3,e3,e4,f2,f3,f4,g2,g3,h3,h4:Ba5,a6,a7,b5,b6,c6,d5,d6,e6,f6,f7,g5,g6,g7,h6,h7	244	g2-h2 1 7 1
B:Wa3,a4,b2,b3,c2,c3,d3,e3,e4,f2,f3,f4,g3,h2,h3,h4:Ba5,a6,a7,b5,b6,c6,d5,d6,e6,f6,f7,g5,g6,g7,h6,h7	244	g5-h5 1 7 1
W:Wa3,a4,b2,b3,c2,c3,d3,e3,e4,f2,f3,f4,g3,h2,h3,h4:Ba5,a6,a7,b5,b6,c6,d5,d6,e6,f6,f7,g6,g7,h5,h6,h7	244	g3-g4 1 7 1
B:Wa3,a4,b2,b3,c2,c3,d3,e3,e4,f2,f3,f4,g4,h2,h3,h4:Ba5,a6,a7,b5,b6,c6,d5,d6,e6,f6,f7,g6,g7,h5,h6,h7	244	c6-c5 1 7 1
W:Wa3,a4,b2,b3,c2,c3,d3,e3,e4,f2,f3,f4,g4,h2,h3,h4:Ba5,a6,a7,b5,b6,c5,d5,d6,e6,f6,f7,g6,g7,h5,h6,h7	244	c2-d2 1 7 1
B:Wa3,a4,b2,b3,c3,d2,d3,e3,e4,f2,f3,f4,g4,h2,h3,h4:Ba5,a6,a7,b5,b6,c5,d5,d6,e6,f6,f7,g6,g7,h5,h6,h7	244	d5-e5 1 7 1
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e5,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	296 307	e6xe4 7 17 2
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e4,e7,f6,f7,g6,g7,h6,h7	296 307	d3-d4 7 17 2
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e4,e7,f6,f7,g6,g7,h6,h7	296 307	e4xc4 7 17 2
W:Wa2,a3,b2,b3,c2,c3,d2,e2,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c4,c6,c7,d6,d7,e7,f6,f7,g6,g7,h6,h7	296 307	c3xc5xa5 7 17 2
B:Wa2,a3,a5,b2,b3,c2,d2,e2,f2,f3,g2,g3,h2,h3:Ba6,a7,b7,c6,c7,d6,d7,e7,f6,f7,g6,g7,h6,h7	296 307	a6xa4 7 17 2
W:Wa2,a3,b2,b3,c2,d2,e2,f2,f3,g2,g3,h2,h3:Ba4,a7,b7,c6,c7,d6,d7,e7,f6,f7,g6,g7,h6,h7	296 307	a3xa5 7 17 2
B:Wa2,a5,b2,b3,c2,d2,e2,f2,f3,g2,g3,h2,h3:Ba7,b7,c6,c7,d6,d7,e7,f6,f7,g6,g7,h6,h7	296 307	h6-h5 2 14 2	c6-b6 5 3 0
W:Wa2,a5,b2,b3,c2,d2,e2,f2,f3,g2,g3,h2,h3:Ba7,b7,c6,c7,d6,d7,e7,f6,f7,g6,g7,h5,h7	296	b3-a3 1 10 2	a2-a3 1 4 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	245	h2-h3 1 3 1	g3-h3 0 4 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	246	b3-b4 1 3 0	e2-e3 0 3 1	g3-g4 0 3 0
W:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d5,d7,e6,e7,f5,f7,g6,g7,h6,h7	247	a2-a3 0 5 0	g3-g4 0 0 3	h2-h3 0 2 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b6,b7,c6,c7,d5,d7,e5,e7,f6,f7,g6,g7,h6,h7	248	b4-a4 0 4 2	h2-h3 3 1 1	f3-f4 0 2 1
B:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	249	a7-a6 3 1 2	d6-d5 1 3 0	h7-h6 0 3 1
W:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	249	g4-h4 0 3 1	b2-b3 2 2 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	297	c6-c5 2 5 2	f5-e5 2 4 0	a6-a5 0 5 0	h6-h5 0 4 0
B:Wa3,a4,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	250 269	b6-b5 2 3 1	f6-f5 0 3 0	g6-g5 0 3 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b5,b7,c5,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	251	a2-a3 1 2 0	h2-h3 0 1 2	d3-d4 0 1 1
B:Wa2,a4,b3,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	252	d6-d5 0 3 1	g6-g5 0 2 2
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	253	b6-b5 1 3 0	d6-d5 1 3 0	a6-a5 1 1 1	g6-g5 2 0 0
W:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	254	f3-f4 2 6 0	g3-g4 0 3 0	e3-e4 0 3 0
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b5,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	254	d6-d5 3 4 0	c7-c6 0 3 0	h7-h6 0 1 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	272	f6-f5 1 6 0	g5-h5 1 1 0	c6-c5 0 2 0
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	255	h3-h4 2 2 1	c3-c4 1 0 1	b3-b4 0 1 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	256	d6-d5 1 6 0	h7-h6 0 6 0	b6-b5 0 2 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	257 263	a3-a4 0 5 1	c2-c3 2 1 2	g3-g4 0 3 1
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	257 263	a6-a5 0 5 0	b7-b6 0 1 1	b5-a5 0 1 1
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f4,g2,g3,h2,h3:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	258	h3-h4 1 3 1	c3-c4 0 2 0	g3-g4 0 1 0
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f4,g2,g3,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	258	g6-g5 0 2 1	a5-a4 2 1 0	e6-e5 0 2 1
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h3,h4:Ba5,a6,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	259	e6-e5 1 4 2	d6-d5 0 2 1	c6-c5 0 1 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h3,h4:Ba5,a6,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g5,g7,h6,h7	259	b2-b3 2 2 2	c3-c4 0 2 1
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	260	e6-e5 0 6 5	b6-b5 1 4 0	a6-a5 0 2 2	h7-h6 0 2 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h5,h7	260	a3-a4 0 1 5	g3-g4 0 4 0	b3-b4 0 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	261	g3-g4 0 3 0	a3-a4 1 1 1	b3-b4 0 2 0
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	262	h6-h5 2 3 3	c6-c5 0 3 1	a6-a5 1 2 0	b6-b5 2 0 0
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h5,h7	262	g4-h4 1 1 2	a3-a4 0 2 1	f3-g3 1 0 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	288	g3-g4 1 6 0	c4-b4 1 3 0	a3-a4 0 4 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	263	h2-h3 0 5 1	d3-d4 0 2 2	c2-c3 0 2 1
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g5,g7,h6,h7	264	h6-h5 1 3 0	d7-d6 2 1 0	c6-c5 0 1 1
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g3,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	265 311 317	b6-b5 1 6 1	h6-h5 1 5 2	c6-c5 1 2 1	f6-f5 0 0 2
W:Wa2,a3,a4,b4,c2,c3,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,a7,b6,c5,c6,d6,d7,e5,e7,f6,f7,g6,g7,h5,h6	265	c3-b3 0 0 4	g4-h4 1 1 1	h2-g2 1 1 0
W:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	266	b3-b4 1 4 0	a2-a3 1 2 0	f3-f4 1 0 0
B:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	266	e6-e5 1 4 0	d6-d5 0 1 1	f6-f5 1 1 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	267	b3-b4 1 3 2	g4-h4 1 3 1	h3-h4 0 4 1
B:Wa3,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	268	h7-h6 3 3 0	c5-b5 1 2 1	d6-d5 1 0 0
W:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	269	d3-d4 1 7 0	g3-g4 1 5 0	f3-f4 1 3 0
B:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	270	b6-b5 1 4 0	d7-d6 1 4 0	c6-c5 1 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e3,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	271	h3-h4 0 3 1	d3-d4 1 1 2
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h4:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	272	a3-a4 2 5 0	e4-e5 1 0 0
B:Wa2,a4,b2,c2,c3,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	273	d5-c5 1 3 0	g6-g5 0 3 0	h7-h6 1 1 0
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	310	d6-d5 5 3 1	c5-b5 8 0 1	e6-e5 0 4 1
B:Wa2,a3,a4,b2,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a6,a7,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	308	g6-g5 2 5 0	f6-f5 0 5 0	b7-b6 0 2 0
W:Wa2,a3,b2,b3,c3,c4,d3,d4,e2,e3,f2,g2,g3,g4,h3,h4:Ba5,a6,b5,b7,c6,c7,d6,d7,e5,e6,f6,g5,g6,g7,h6,h7	274	f2-f3 0 7 1
W:Wa2,a3,b2,b3,c3,c4,d3,d4,e3,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,b5,b6,c6,c7,d6,e6,e7,f5,f6,g6,g7,h5,h6,h7	274	e3-e4 0 6 0	b2-c2 0 3 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	275	h3-h4 0 2 1	d3-d4 0 2 1	b3-b4 0 3 0
W:Wa3,a4,b2,b3,c2,c4,d2,d3,e2,e4,f2,f3,g2,g3,h3,h4:Ba6,a7,b5,b6,c6,c7,d6,d7,e6,e7,f5,f6,g5,g6,h6,h7	276	d3-c3 3 0 2	d3-d4 0 4 0
W:Wa2,a3,b3,b4,c3,c4,d3,d4,e2,e3,f2,f3,g3,g4,h2,h3:Ba5,a6,b6,b7,c6,c7,d6,d7,e5,e6,f7,g5,g6,g7,h5,h6	277	f3-f4 0 3 5
B:Wa2,a3,b3,b4,c3,c4,d3,d4,e2,e3,f2,f4,g3,g4,h2,h3:Ba5,a6,b6,b7,c6,c7,d6,d7,e5,e6,f7,g5,g6,g7,h5,h6	277	e5-d5 0 3 5
W:Wa2,a3,b3,b4,c3,c4,d3,d4,e2,e3,f2,f4,g3,g4,h2,h3:Ba5,a6,b6,b7,c6,c7,d5,d6,d7,e6,f7,g5,g6,g7,h5,h6	277	f2-g2 0 3 4	f2-f3 0 0 1
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h5,h7	278 294	c6-c5 0 4 0	d6-d5 1 3 0	h7-h6 0 2 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	279	g3-g4 5 1 1	b3-b4 3 1 0	d3-d4 0 3 1
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f5,f6,g6,g7,h6,h7	279	a4-a5 5 0 0	h4-h5 3 0 0
B:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h5,h7	280	e7-e6 0 3 1	h7-h6 0 1 1	d6-d5 1 1 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h4:Ba6,a7,b5,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	281 286	h2-h3 0 4 0	f2-f3 1 2 0	a2-a3 0 1 0
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	282	b2-b3 2 4 2	h3-h4 3 5 0	f3-f4 3 1 0
B:Wa2,a4,b3,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	282	g5-h5 1 1 2	h6-h5 1 2 0	g7-g6 0 1 0
B:Wa2,a4,b3,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	282 290	h7-h6 1 2 1	d6-d5 1 2 0	c7-c6 0 2 0
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	283	b4-a4 0 5 2	f3-f4 0 4 0	h3-h4 1 2 0
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f4,g2,g4,h2,h4:Ba5,a7,b5,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	284	f6-e6 2 3 1	e7-e6 0 1 3	e5-f5 0 1 2
B:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h4:Ba6,a7,b5,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	285	a6-a5 3 1 1	b5-a5 0 2 0	e6-e5 0 2 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	286	h3-h4 0 5 0	g3-g4 0 3 0	a2-a3 2 0 0
W:Wa3,a4,b2,b3,c3,c4,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,a7,b5,c6,c7,d5,d6,e5,e6,f6,f7,g6,g7,h5,h6	287 291	b2-c2 1 7 4
B:Wa3,a4,b3,c2,c3,c4,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,a7,b5,c6,c7,d5,d6,e5,e6,f6,f7,g6,g7,h5,h6	287 291	b5-b4 1 7 4
W:Wa3,a4,b3,c2,c3,c4,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,a7,b4,c6,c7,d5,d6,e5,e6,f6,f7,g6,g7,h5,h6	287 291	b3xb5 1 7 4
B:Wa3,a4,b5,c2,c3,c4,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,a7,c6,c7,d5,d6,e5,e6,f6,f7,g6,g7,h5,h6	287 291	a5xc5 1 7 4
W:Wa3,a4,c2,c3,c4,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba6,a7,c5,c6,c7,d5,d6,e5,e6,f6,f7,g6,g7,h5,h6	287 291	e2-f2 1 5 4	g4-h4 0 2 0
B:Wa3,a4,c2,c3,c4,d2,d3,e3,f2,f3,f4,g3,g4,h2,h3:Ba6,a7,c5,c6,c7,d5,d6,e5,e6,f6,f7,g6,g7,h5,h6	287 291	e5-f5 1 5 3	c7-b7 0 0 1
W:Wa3,a4,c2,c3,c4,d2,d3,e3,f2,f3,f4,g3,g4,h2,h3:Ba6,a7,c5,c6,c7,d5,d6,e6,f5,f6,f7,g6,g7,h5,h6	287 291	e3-e4 1 5 2	d2-e2 0 0 1
B:Wa3,a4,c2,c3,c4,d2,d3,e4,f2,f3,f4,g3,g4,h2,h3:Ba6,a7,c5,c6,c7,d5,d6,e6,f5,f6,f7,g6,g7,h5,h6	287 291	g7-h7 0 3 1	d5-e5 0 2 0	c7-b7 0 0 1	f5-g5 1 0 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	288	c6-b6 2 3 1	a6-a5 0 5 0	b5-a5 0 1 0
W:Wa3,a4,b2,b3,c2,c3,d3,d4,e3,e4,f4,g2,g3,g4,h2,h3:Ba6,a7,b5,b6,c5,c6,d6,d7,e6,f6,f7,g5,g6,g7,h5,h6	289	c2-d2 0 5 3
B:Wa3,a4,b2,b3,c3,d2,d3,d4,e3,e4,f4,g2,g3,g4,h2,h3:Ba6,a7,b5,b6,c5,c6,d6,d7,e6,f6,f7,g5,g6,g7,h5,h6	289	d7-e7 0 5 3
W:Wa3,a4,b2,b3,c3,d2,d3,d4,e3,e4,f4,g2,g3,g4,h2,h3:Ba6,a7,b5,b6,c5,c6,d6,e6,e7,f6,f7,g5,g6,g7,h5,h6	289	d2-e2 0 5 3
B:Wa3,a4,b2,b3,c3,d3,d4,e2,e3,e4,f4,g2,g3,g4,h2,h3:Ba6,a7,b5,b6,c5,c6,d6,e6,e7,f6,f7,g5,g6,g7,h5,h6	289	g7-h7 0 5 3
W:Wa3,a4,b2,b3,c3,d3,d4,e2,e3,e4,f4,g2,g3,g4,h2,h3:Ba6,a7,b5,b6,c5,c6,d6,e6,e7,f6,f7,g5,g6,h5,h6,h7	289	g4-h4 0 5 3
B:Wa3,a4,b2,b3,c3,d3,d4,e2,e3,e4,f4,g2,g3,h2,h3,h4:Ba6,a7,b5,b6,c5,c6,d6,e6,e7,f6,f7,g5,g6,h5,h6,h7	289	h7-g7 0 2 2	a7-b7 0 2 1	b5-a5 0 1 0
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	290	b2-b3 2 5 0	e4-f4 0 3 0	f3-f4 0 2 0
B:Wa2,a3,a4,b3,c3,c4,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,a7,b5,c6,c7,d5,d6,e6,e7,f6,f7,g6,g7,h5,h6	291	e6-e5 1 3 4
W:Wa2,a3,a4,b3,c3,c4,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,a7,b5,c6,c7,d5,d6,e5,e7,f6,f7,g6,g7,h5,h6	291	a2-b2 1 3 4
B:Wa3,a4,b2,b3,c3,c4,d2,d3,e2,e3,f3,f4,g3,g4,h2,h3:Ba5,a6,a7,b5,c6,c7,d5,d6,e5,e7,f6,f7,g6,g7,h5,h6	291	e7-e6 1 3 4
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g5,g7,h6,h7	292	a3-a4 1 2 1	b3-b4 0 2 1	d3-d4 1 0 0
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e5,e7,f6,f7,g6,g7,h5,h7	293	h7-h6 0 3 1	e7-e6 0 3 0	c7-c6 0 0 1
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h5,h7	294	d3-d4 2 2 1	g3-g4 1 2 0	c3-c4 0 1 1
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	295	d3-d4 0 5 0	c3-c4 1 2 1	f3-f4 0 1 0
B:Wa2,a3,a5,b2,c2,d2,e2,f2,f3,g2,g3,h2,h3:Ba7,b7,c6,c7,d6,d7,e7,f6,f7,g6,g7,h5,h7	296	g6-g5 1 6 0	b7-b6 0 4 2
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	297	a3-a4 2 1 1	h3-h4 0 2 1	g3-g4 0 2 0
B:Wa2,a3,b2,b3,c2,c4,d2,d4,e2,e3,f2,f3,g2,g4,h2,h4:Ba5,a6,a7,b7,c6,c7,d6,d7,e5,e7,f6,f7,g6,g7,h6,h7	298	e7-e6 0 2 1	c6-b6 1 2 0	e5-f5 1 1 0
B:Wa2,a4,b3,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	299	h7-h6 0 5 2	d6-d5 0 3 0	g7-g6 2 1 0
W:Wa3,a4,b2,b3,c3,c4,d3,d4,e2,e3,f2,f3,g2,g3,h3,h4:Ba6,a7,b5,b6,c6,c7,d6,d7,e5,e6,f5,f6,g5,g6,h6,h7	300	e2-d2 2 2 0	g2-h2 0 4 0
B:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f4,g3,g4,h2,h3:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	311	a7-a6 1 4 0	e6-e5 0 3 0	h7-h6 2 0 0
W:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	301	h3-h4 2 2 0	b3-b4 0 1 2	a3-a4 0 1 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	302	b3-a3 0 3 1	h3-h4 0 3 1	g3-g4 0 3 0
W:Wa2,a4,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f5,f7,g5,g7,h6,h7	303	d3-d4 1 2 1	h3-h4 1 3 0	b3-b4 1 1 1
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h6	321	f3-f4 3 4 1	g3-g4 0 1 1	c3-c4 0 1 0
W:Wa2,a4,b2,b4,c2,c4,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d6,e6,e7,f6,f7,g5,g7,h5,h7	304	f4-g4 0 4 0	f2-f3 4 0 0
W:Wa2,a3,b2,b3,c2,c4,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	305	h2-h3 1 3 0	g3-h3 1 2 0	h4-g4 0 1 0
W:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h5,h7	306	f2-f3 0 3 1	c3-c4 0 4 0	d3-d4 0 2 0
W:Wa2,a5,b2,b3,c2,d2,e2,f2,f3,g2,g3,h2,h3:Ba7,b6,b7,c7,d6,d7,e7,f6,f7,g6,g7,h6,h7	307	a2-a3 1 3 0	h3-h4 4 0 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g3,h2,h4:Ba5,a6,a7,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	308	b3-a3 2 5 0	a2-a3 1 4 0	a4-b4 0 0 1
B:Wa3,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	309	b6-b5 0 4 0	h7-h6 2 2 0	c7-c6 1 2 0
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b6,b7,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	310	g4-h4 8 0 1
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b5,b6,b7,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	310	b5xb3xb1 8 0 1
W:Wa2,a4,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,Kb1,b6,b7,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	310	h4xh6xh8 8 0 1
B:Wa2,a4,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2,h3,Kh8:Ba6,a7,Kb1,b6,b7,c7,d6,d7,e6,e7,f6,f7,g6,g7	310	b1-b5 7 0 0	e6-e5 1 0 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g3,g4,h2,h3:Ba5,a7,b5,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	311	h3-h4 0 5 0	c3-c4 1 1 0	d3-d4 0 0 1
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e4,e7,f6,f7,g6,g7,h6,h7	312	e3xe5 5 0 4
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e5,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e7,f6,f7,g6,g7,h6,h7	312	d6-d5 5 0 4
W:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e5,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e7,f6,f7,g6,g7,h6,h7	312	e5xc5 5 0 4
B:Wa2,a3,b2,b4,c2,c3,c5,d2,d3,e2,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c6,c7,d7,e7,f6,f7,g6,g7,h6,h7	312	c6xc4xa4 5 0 4
W:Wa2,a3,b2,c2,c3,d2,d3,e2,f2,f3,g2,g4,h2,h3:Ba4,a6,a7,b6,b7,c7,d7,e7,f6,f7,g6,g7,h6,h7	312	a3xa5 5 0 4
B:Wa2,a5,b2,c2,c3,d2,d3,e2,f2,f3,g2,g4,h2,h3:Ba6,a7,b6,b7,c7,d7,e7,f6,f7,g6,g7,h6,h7	312	a6xa4 5 0 4
W:Wa2,b2,c2,c3,d2,d3,e2,f2,f3,g2,g4,h2,h3:Ba4,a7,b6,b7,c7,d7,e7,f6,f7,g6,g7,h6,h7	312	e2-e3 2 0 3	h3-h4 3 0 1
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h7	313	h7-h6 1 4 2	d7-d6 2 2 1	e6-e5 0 2 0
W:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h5,h6	313	e3-e4 1 4 1	c3-c4 1 1 2	a2-a3 0 1 0
B:Wa2,a3,b2,b4,c2,c3,d2,d3,e2,e4,f2,f4,g2,g3,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	314	g6-g5 1 1 2	a7-a6 0 3 0	h7-h6 0 0 1
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,h2,h3,h4:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g7,h5,h6,h7	315	a3-a4 0 3 2	b3-b4 0 3 0	c3-c4 1 1 0
W:Wa2,a4,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba6,a7,b5,b7,c6,c7,d6,d7,e6,e7,f5,f7,g6,g7,h6,h7	316	h3-h4 0 2 2	b3-a3 0 3 0	g4-h4 2 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f3,g3,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h7	317	c3-c4 0 5 0	b3-b4 1 2 2	g4-h4 0 1 2
B:Wa2,a3,b2,b3,c2,c3,d2,d4,e2,e4,f2,f3,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g5,g7,h6,h7	318	c6-c5 3 1 0	a6-a5 0 2 1	b6-b5 0 1 0	h6-h5 0 1 0
W:Wa2,a3,b2,b3,c2,c3,d2,d3,e2,e3,f2,f4,g2,g4,h2,h3:Ba5,a7,b6,b7,c5,c7,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7	319	h3-h4 0 3 1	g4-h4 0 3 1
B:Wa2,a3,b2,b4,c2,c4,d2,d3,e2,e3,f2,f3,g2,g4,h2,h3:Ba5,a7,b6,b7,c6,c7,d5,d7,e6,e7,f6,f7,g6,g7,h6,h7	320	h6-h5 1 2 1	a7-a6 0 2 0	f6-f5 0 1 1
B:Wa2,a4,b2,b4,c2,c3,d2,d3,e2,e3,f2,f4,g2,g3,h2,h3:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,g6,g7,h5,h6	321	e6-e5 2 2 0	d6-d5 1 2 1
`;export{e as default};
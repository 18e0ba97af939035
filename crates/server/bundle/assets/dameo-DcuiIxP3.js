var e=`# Dama opening book, version 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	0 1 2	b1-a2 236 50 245	f1-h3 215 82 228	c1-a3 215 53 230	g1-h2 220 57 217	g2-h3 194 45 184	b2-a3 158 37 168	d1-b3 153 28 163	b1-b3 149 24 145	g1-g3 130 18 122	e1-e4 94 28 112
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	0 32 40	b8-a7 48 11 56	b7-a6 53 11 50	c8-a6 43 11 40	d8-b6 26 9 29	g7-h6 28 5 29	f8-h6 17 6 26
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	0 40 94	b1-a2 3 4 10	d1-b3 4 2 7	g1-h2 6 0 5	g2-h3 4 0 4
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	0 15 60	e8-g6 11 0 5	b8-a7 4 1 5	g7-g6 4 1 4	g8-h7 2 0 3
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g6,g8,h6,h8	0	b2-b3 1 0 3	g1-h2 2 1 0	b1-a2 1 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	1 2 6	b8-a7 69 20 58	c8-a6 49 12 55	g8-h7 32 2 33	f8-h6 23 13 27	g7-h6 26 5 21	e8-g6 21 5 23
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	1 2 53	g2-h3 19 9 16	e1-g3 21 2 17	f1-h3 18 5 12	b1-a2 11 4 13
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	1 102 114	g7-h6 15 3 9	c8-a6 7 1 9	g8-h7 4 6 6	c8-c5 7 0 5
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	1 182	b2-a3 2 3 1	g2-g3 1 2 3	e1-g3 1 1 2
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	1 296	c8-a6 1 2 1	e8-g6 3 1 0	g7-h6 1 1 1
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	1	a8-a5 1 0 6	b7-d5 2 1 1	g7-h6 0 0 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	2 88 111	d8-b6 3 0 7	c8-a6 4 2 2	g7-h6 3 1 1	g8-h7 1 1 3
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	2 88	g2-h3 0 0 4	b2-a3 2 0 1	f1-h3 1 0 2
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f3,f4,g2,g3,h3,h4:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e5,e6,f5,f6,g6,h5,h6,h8	2 168	f6-g5 1 0 7
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	3 7 18	b8-a7 53 10 65	g7-h6 52 10 44	c8-a6 47 5 41	f8-h6 38 14 34	b7-a6 29 7 28	d8-b6 17 4 33
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	3 76 77	g2-h3 12 2 23	c1-a3 19 2 13	f1-h3 12 5 13	d1-b3 10 1 16
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	3 77 127	g7-h6 8 1 10	c8-a6 5 3 6	f8-h6 6 1 4	g8-h7 4 2 2
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	3	g2-g3 5 1 3	e1-g3 1 0 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	3	b7-d5 1 0 3	e8-g6 3 0 0	g8-h7 1 1 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	4 19 38	b8-a7 36 6 25	g8-h7 37 5 24	g7-h6 27 3 28	c8-a6 9 1 19	f8-h6 12 2 14	e8-g6 9 1 12
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,g3,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	4 38 41	f1-h3 13 2 10	h1-h2 11 2 6	b1-a2 8 1 5	e1-h4 4 1 4
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,g3,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	4 38 61	c8-a6 7 0 2	g8-h7 3 0 6	g7-h6 2 1 2	b7-a6 1 1 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,g3,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	4	e1-h4 4 0 1	b1-a2 3 0 0	h1-h2 1 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	5 15 23	g8-h7 35 8 37	b8-a7 29 14 35	f8-h6 39 7 24	c8-a6 28 6 36	b7-a6 35 7 24	g7-h6 28 3 28
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	5 54 58	g1-h2 10 4 9	b1-a2 4 3 16	d1-b3 6 5 6	c1-a3 9 2 4
B:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	5 71 145	d8-b6 4 1 12	c8-a6 4 3 4	g8-h7 4 1 3	f8-h6 3 0 2
W:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	5 259 274	b1-a2 0 1 7	g1-h2 3 0 2	c1-a3 1 0 3
B:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	5 328	g7-h6 2 0 1	c8-a6 2 0 1	g8-h7 1 0 1
B:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	5 88 111	b7-a6 0 1 4	c8-a6 0 0 2	g8-h7 1 0 0
B:Wa1,a2,a3,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	5 34 328	c7-a5 4 0 7	g8-h7 2 0 1
W:Wa1,a2,a3,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,b7,c6,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	5 34	e1-g3 3 0 6	c2-a4 2 0 1
B:Wa1,a2,a3,b3,c1,c2,c3,d2,d3,e2,e3,f1,f2,f3,g3,h1,h2,h3:Ba5,a6,a7,a8,b6,b7,c6,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	5 34	b7-b5 3 0 2	g8-h7 0 0 4
W:Wa1,a2,a3,a4,b3,c1,c3,d2,d3,e2,e3,f1,f3,g3,h1,h2,h3,h4:Ba5,a6,a7,a8,b5,b6,c6,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	5 208 277	f1-c4 3 0 15
B:Wa1,a2,a3,a4,b3,c1,c3,c4,d2,d3,e2,e3,f3,g3,h1,h2,h3,h4:Ba5,a6,a7,a8,b5,b6,c6,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	5 208 277	a7-c5 3 0 15
W:Wa1,a2,a3,a4,b3,c1,c3,c4,d2,d3,e2,e3,f3,g3,h1,h2,h3,h4:Ba5,a6,a8,b5,b6,c5,c6,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	5 208 277	g3-f4 3 0 15
B:Wa1,a2,a3,a4,b3,c1,c3,c4,d2,d3,e2,e3,f3,f4,h1,h2,h3,h4:Ba5,a6,a8,b5,b6,c5,c6,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	5 208 277	e7-e5 3 0 15
W:Wa1,a2,a3,a4,b3,c1,c3,c4,d2,d3,e2,e3,f3,f4,h1,h2,h3,h4:Ba5,a6,a8,b5,b6,c5,c6,d5,d6,e5,e6,e8,f6,f7,f8,h6,h7,h8	5 208 277	h4-h5 3 0 15
B:Wa1,a2,a3,a4,b3,c1,c3,c4,d2,d3,e2,e3,f3,f4,h1,h2,h3,h5:Ba5,a6,a8,b5,b6,c5,c6,d5,d6,e5,e6,e8,f6,f7,f8,h6,h7,h8	5 208 277	h6xh4 3 0 15
W:Wa1,a2,a3,a4,b3,c1,c3,c4,d2,d3,e2,e3,f3,f4,h1,h2,h3:Ba5,a6,a8,b5,b6,c5,c6,d5,d6,e5,e6,e8,f6,f7,f8,h4,h7,h8	5 208 277	h3xh5 3 0 15
B:Wa1,a2,a3,a4,b3,c1,c3,c4,d2,d3,e2,e3,f3,f4,h1,h2,h5:Ba5,a6,a8,b5,b6,c5,c6,d5,d6,e5,e6,e8,f6,f7,f8,h7,h8	5 208 277	b6-b4 3 0 15
W:Wa1,a2,a3,a4,b3,c1,c3,c4,d2,d3,e2,e3,f3,f4,h1,h2,h5:Ba5,a6,a8,b4,b5,c5,c6,d5,d6,e5,e6,e8,f6,f7,f8,h7,h8	5 208 277	c3-d4 3 0 15
B:Wa1,a2,a3,a4,b3,c1,c4,d2,d3,d4,e2,e3,f3,f4,h1,h2,h5:Ba5,a6,a8,b4,b5,c5,c6,d5,d6,e5,e6,e8,f6,f7,f8,h7,h8	5 208 277	b4xb2 3 0 15
W:Wa1,a2,a3,a4,c1,c4,d2,d3,d4,e2,e3,f3,f4,h1,h2,h5:Ba5,a6,a8,b2,b5,c5,c6,d5,d6,e5,e6,e8,f6,f7,f8,h7,h8	5 208 277	a2xc2 3 0 15
B:Wa1,a3,a4,c1,c2,c4,d2,d3,d4,e2,e3,f3,f4,h1,h2,h5:Ba5,a6,a8,b5,c5,c6,d5,d6,e5,e6,e8,f6,f7,f8,h7,h8	5 208 277	c5xc3 3 0 15
W:Wa1,a3,a4,c1,c2,d2,d3,d4,e2,e3,f3,f4,h1,h2,h5:Ba5,a6,a8,b5,c3,c6,d5,d6,e5,e6,e8,f6,f7,f8,h7,h8	5 208 277	c2xc4 3 0 15
B:Wa1,a3,a4,c1,c4,d2,d3,d4,e2,e3,f3,f4,h1,h2,h5:Ba5,a6,a8,b5,c6,d5,d6,e5,e6,e8,f6,f7,f8,h7,h8	5 208 277	c6-e4 3 0 6	c6-c5 0 0 9
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	6 128	e1-g3 6 2 8	f1-h3 7 2 5	b1-a2 6 1 6	c1-a3 7 0 2
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	6 82 221	c8-a6 8 0 5	g8-h7 1 4 6	b8-a7 3 1 4	b7-a6 5 1 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	6 142	b1-a2 7 0 7	e1-e4 8 2 1	e1-g3 1 0 5
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	6 142 183	b8-b6 7 0 5	g8-h7 3 3 4	b8-a7 0 0 5
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	6 142	e1-g3 2 2 2	b2-a3 2 2 2	g2-g3 1 0 0
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	6	b8-a7 2 0 2	c7-c5 1 1 0	b7-d5 0 1 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	6 214	e2-g4 4 0 7	b2-a3 4 0 4
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e3,f2,f3,g2,g3,g4,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	6 214	c7-c5 3 0 5	b7-d5 1 0 5
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e3,f2,f3,g2,g3,g4,h1,h2,h3:Ba6,a7,a8,b7,c5,c6,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	6	g4-h5 3 0 1	b2-a3 0 0 4
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	7 18 110	c1-a3 18 7 21	d1-b3 17 0 10	g2-h3 8 1 9	g1-h2 9 2 4
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	7 18 101	g8-h7 9 4 7	b8-a7 8 1 8	d8-b6 7 3 4	c8-a6 5 0 8
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	7 18 241	g2-h3 5 1 7	g1-h2 4 0 7	d1-b3 5 0 2
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	7 18 337	g8-h7 3 0 2	d8-b6 4 0 1	b7-a6 3 0 1
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	7 18 199	g2-h3 4 0 4	g1-h2 4 0 3	c2-a4 1 0 2
W:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	7 50 162	b2-d4 7 0 0	g2-h3 1 0 3
B:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	7 191 207	e8-e5 10 0 15	c7-a5 8 0 13
W:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	7 197 251	b2-b4 12 0 6	b2-d4 0 0 15
B:Wa1,a2,a3,a4,b3,c3,d2,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	7 251 344	e8-b5 0 0 9	d7-d5 0 0 8
W:Wa1,a2,a3,a4,b3,c3,d2,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b5,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	7	f1-c4 0 0 9
B:Wa1,a2,a3,a4,b3,c3,c4,d2,d3,d4,e1,e2,e3,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b5,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	7	b6-b4 0 0 9
W:Wa1,a2,a3,a4,b3,c3,c4,d2,d3,d4,e1,e2,e3,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b4,b5,c6,c8,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	7	e1-e4 0 0 9
B:Wa1,a2,a3,a4,b3,c3,c4,d2,d3,d4,e2,e3,e4,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b4,b5,c6,c8,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	7	b4xb2 0 0 9
W:Wa1,a2,a3,a4,c3,c4,d2,d3,d4,e2,e3,e4,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b2,b5,c6,c8,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	7	a2xc2 0 0 9
B:Wa1,a3,a4,c2,c3,c4,d2,d3,d4,e2,e3,e4,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b5,c6,c8,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	7	c8-c7 0 0 9
W:Wa1,a3,a4,c2,c3,c4,d2,d3,d4,e2,e3,e4,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b5,c6,c7,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	7	c2-b3 0 0 9
B:Wa1,a3,a4,b3,c3,c4,d2,d3,d4,e2,e3,e4,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b5,c6,c7,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	7	a5-b4 0 0 9
W:Wa1,a3,a4,b3,c3,c4,d2,d3,d4,e2,e3,e4,f2,f3,h1,h2,h3:Ba6,a7,a8,b4,b5,c6,c7,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	7	a1-a2 0 0 9
B:Wa2,a3,a4,b3,c3,c4,d2,d3,d4,e2,e3,e4,f2,f3,h1,h2,h3:Ba6,a7,a8,b4,b5,c6,c7,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	7	b4xb2 0 0 9
W:Wa2,a3,a4,c3,c4,d2,d3,d4,e2,e3,e4,f2,f3,h1,h2,h3:Ba6,a7,a8,b2,b5,c6,c7,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	7	a2xc2 0 0 9
B:Wa3,a4,c2,c3,c4,d2,d3,d4,e2,e3,e4,f2,f3,h1,h2,h3:Ba6,a7,a8,b5,c6,c7,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	7	c7-c5 0 0 9
W:Wa3,a4,c2,c3,c4,d2,d3,d4,e2,e3,e4,f2,f3,h1,h2,h3:Ba6,a7,a8,b5,c5,c6,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	7	c2-b3 0 0 9
B:Wa3,a4,b3,c3,c4,d2,d3,d4,e2,e3,e4,f2,f3,h1,h2,h3:Ba6,a7,a8,b5,c5,c6,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	7	c5-b4 0 0 9
W:Wa3,a4,b3,c3,c4,d2,d3,d4,e2,e3,e4,f2,f3,h1,h2,h3:Ba6,a7,a8,b4,b5,c6,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	7	b3-d5 0 0 9
B:Wa3,a4,c3,c4,d2,d3,d4,d5,e2,e3,e4,f2,f3,h1,h2,h3:Ba6,a7,a8,b4,b5,c6,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	7	b5-b3 0 0 9
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	8 34 47	b1-a2 13 3 18	e1-g3 13 4 16	f1-h3 10 5 15	g2-h3 13 0 6
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	8 34 47	b8-a7 11 1 11	d8-b6 3 0 11	g8-h7 6 2 5	g7-h6 4 2 6
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	8 314	c1-a3 4 1 6	g2-h3 2 1 4	f1-h3 1 1 3
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	8	b8-a7 2 1 3	g8-h7 1 0 3	b7-b6 1 0 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	8 285	b2-b3 4 1 1	d1-b3 3 0 1	g2-h3 0 0 2
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	8 23 314	b7-b6 3 1 3	d8-b6 3 1 1	b8-a7 0 0 3
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b6,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	8	b2-b3 3 1 2	d1-b3 1 0 1
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	8 143 250	f2-d4 1 0 10	f3-e4 8 0 2
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,d4,e1,e2,e3,f1,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	8 250	d8-a5 0 0 8	c7-a5 1 0 2
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,d4,e1,e2,e3,f1,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	8 250	f3-e4 0 0 6	e2-c4 0 0 3
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,d4,e1,e2,e3,e4,f1,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	8	c7-c5 0 0 5	f7-d5 0 0 4
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	9 12 17	g8-h7 46 14 40	f8-h6 42 5 38	g7-h6 30 4 45	c8-a6 13 6 19	d8-b6 17 3 15	b8-a7 10 5 11
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	9 17 28	b1-a2 20 7 21	g1-h2 10 4 9	e1-g3 10 1 6	f1-h3 6 2 4
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	9	c8-a6 3 0 3	e8-g6 2 1 0	b8-a7 1 1 0	f8-h6 0 0 1
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	9	b1-a2 3 0 1	g2-g3 2 0 1	g1-h2 0 0 2
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	9 170	g7-h6 3 1 3	e8-g6 1 1 1	b8-a7 2 0 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	9 170	e1-g3 3 1 4	g2-g3 2 0 1	g1-h2 1 0 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	9	g1-h2 3 1 5	e1-h4 0 0 3
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h1,h2,h3,h4:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	9 219	a8-a5 0 0 10	c7-c5 4 0 0
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h1,h2,h3,h4:Ba5,a6,a7,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	9 219	h4-h5 0 0 12	f2-f4 0 0 3
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h1,h2,h3,h5:Ba5,a6,a7,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	9 219	h6xh4 0 0 12
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h1,h2,h3:Ba5,a6,a7,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h4,h7,h8	9 219	h3xh5 0 0 12
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h1,h2,h5:Ba5,a6,a7,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h7,h8	9 219	a5-a4 0 0 12
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h1,h2,h5:Ba4,a6,a7,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h7,h8	9 219	a3xa5 0 0 12
B:Wa1,a2,a5,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h1,h2,h5:Ba6,a7,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h7,h8	9 219	a6xa4 0 0 12
W:Wa1,a2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h1,h2,h5:Ba4,a7,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h7,h8	9 219	h1-h3 0 0 12
B:Wa1,a2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h2,h3,h5:Ba4,a7,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h7,h8	9 219	b6-a5 2 0 13
W:Wa1,a2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h2,h3,h5:Ba4,a5,a7,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h7,h8	9 219	h5-h6 2 0 12	g3-h4 0 0 1
B:Wa1,a2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h2,h3,h6:Ba4,a5,a7,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h7,h8	9 219	h7xh5 2 0 12
W:Wa1,a2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h2,h3:Ba4,a5,a7,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h5,h8	9 219	f2-h4 2 0 12
B:Wa1,a2,c1,c2,c3,d1,d2,d3,e2,e3,f3,g3,h2,h3,h4:Ba4,a5,a7,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h5,h8	9 219	b7-a6 2 0 12
W:Wa1,a2,c1,c2,c3,d1,d2,d3,e2,e3,f3,g3,h2,h3,h4:Ba4,a5,a6,a7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h5,h8	9 219	h4xh6 2 0 12
B:Wa1,a2,c1,c2,c3,d1,d2,d3,e2,e3,f3,g3,h2,h3,h6:Ba4,a5,a6,a7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h8	9 219	f7-g6 2 0 12
W:Wa1,a2,c1,c2,c3,d1,d2,d3,e2,e3,f3,g3,h2,h3,h6:Ba4,a5,a6,a7,c6,c7,d6,d7,e6,e7,e8,f6,f8,g6,h8	9 219	g3-h4 2 0 12
B:Wa1,a2,c1,c2,c3,d1,d2,d3,e2,e3,f3,h2,h3,h4,h6:Ba4,a5,a6,a7,c6,c7,d6,d7,e6,e7,e8,f6,f8,g6,h8	9 219	g6-h5 2 0 12
W:Wa1,a2,c1,c2,c3,d1,d2,d3,e2,e3,f3,h2,h3,h4,h6:Ba4,a5,a6,a7,c6,c7,d6,d7,e6,e7,e8,f6,f8,h5,h8	9 219	h6-g7 2 0 12
B:Wa1,a2,c1,c2,c3,d1,d2,d3,e2,e3,f3,g7,h2,h3,h4:Ba4,a5,a6,a7,c6,c7,d6,d7,e6,e7,e8,f6,f8,h5,h8	9 219	h5-g4 2 0 12
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	10 14 27	c8-a6 48 24 57	b8-a7 49 19 49	g8-h7 31 13 40	g7-h6 32 10 40	e8-g6 33 8 21	f8-h6 22 8 21
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	10 100 102	g1-h2 15 5 17	g2-g3 8 7 17	b2-a3 15 5 6	b1-a2 11 2 9
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	10 195	c8-a6 3 2 10	g8-h7 2 3 4	b7-a6 3 1 2	g7-h6 0 1 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	10	g1-h2 1 4 7	e1-h4 2 0 4	f2-h4 1 1 3
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	10	g7-h6 0 2 2	a8-a5 0 1 3	g8-h7 1 1 2
B:Wa1,b2,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	11 16 21	g8-h7 26 5 31	f8-h6 27 3 30	b7-a6 30 3 22	c8-a6 25 7 22	d8-b6 24 4 24	b8-a7 17 2 16
W:Wa1,b2,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	11 91 271	d1-a4 6 2 10	c1-a3 8 2 7	a1-a2 8 0 8	g2-h3 4 1 6
B:Wa1,a3,b2,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	11	g7-h6 6 0 2	f8-h6 1 1 2	b8-a7 0 1 2	b7-a6 1 0 1
W:Wa1,a3,b2,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	11	a1-a2 4 0 0	d1-a4 2 0 1	g1-h2 0 0 1
B:Wa2,a3,b2,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	11	b7-a6 5 0 0	f8-f5 4 0 1
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	65 129 144	b1-a2 12 3 14	g1-h2 11 5 11	b2-b3 11 2 9	d1-b3 9 1 6
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	30 112 166	b7-b6 9 1 10	b8-b6 10 2 5	d8-b6 4 0 6	b8-a7 3 0 3
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	30	d1-b3 7 0 2	g2-e4 2 2 1	b2-b3 1 0 2
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	12 86 217	f1-h3 6 3 7	g1-h2 4 0 3	g2-h3 4 0 2	b1-a2 3 0 3
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	12	g8-h7 5 0 1	g7-h6 3 0 2	b8-a7 1 0 0
W:Wa1,b2,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	16 21 130	e1-b4 7 3 5	d1-a4 7 1 6	c1-a3 4 2 7	g2-h3 7 1 4
B:Wa1,a4,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	297	b7-b6 3 0 2	d8-b6 0 1 3	g8-d5 2 0 1	b8-a7 2 0 0
B:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	13 48 64	g8-h7 29 8 30	b8-a7 22 3 41	c8-a6 28 6 24	f8-h6 22 8 27	d8-b6 33 1 23	b7-a6 19 2 18
W:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	13 95 124	b1-a2 9 0 9	c1-a3 7 2 7	c2-a4 8 1 4	b2-a3 4 3 4
B:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	13	g8-h7 4 0 3	b7-b6 2 0 2	d8-b6 1 0 3	b8-a7 2 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	70 148 168	b1-a2 7 2 7	c1-a3 7 1 8	g1-h2 7 0 8	d1-b3 7 0 5
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	168 184 231	c8-a6 5 1 7	g8-h7 2 1 7	b8-a7 5 0 2	d8-b6 3 1 0
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	168	c1-a3 5 1 4	d1-b3 0 1 4	g1-h2 2 0 3
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	14 80 90	e1-g3 8 4 14	g1-h2 6 6 13	g2-g3 11 1 9	b1-a2 6 2 4
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	14 52 80	e8-g6 4 2 9	f8-h6 5 2 6	g7-h6 3 1 5	c8-a6 3 1 3
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	14 52 313	g2-g3 4 0 5	c1-f4 6 2 1	e1-g3 2 2 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	14 233	g7-g6 3 3 2	e8-g6 2 1 1	b7-d5 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g6,h6,h7,h8	14	d1-g4 2 2 0	f2-h4 1 1 1	g2-g4 0 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	33 55 85	b8-a7 18 11 23	g8-h7 16 2 27	g7-h6 17 3 22	f8-h6 19 5 15	c8-a6 11 4 19	e8-g6 13 3 6
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,g8,h8	151 322	f1-h3 6 1 3	c1-f4 4 1 0	b2-d4 1 1 2	g1-h2 2 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	15 60 137	c1-a3 17 2 13	g1-h2 10 4 5	b1-a2 7 1 3	e1-g3 5 0 3
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,g8,h6,h8	15 152	g1-h2 7 0 0	b1-b3 2 0 3	b1-a2 2 0 2
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,g8,h6,h8	15 152	g8-h7 3 0 1	b8-a7 2 0 1	b7-a6 0 0 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	327	b2-a3 1 1 2	g1-h2 0 0 3	c1-a3 1 0 2
B:Wa1,b2,b3,b4,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	16	b7-b6 2 1 4	b8-a7 2 1 1	g7-e5 2 0 0	d8-b6 1 1 0
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	17 204 256	c8-a6 7 1 8	f8-h6 6 2 6	b8-a7 4 2 4	g7-h6 3 2 3
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	17 287	f1-h3 2 2 2	g1-h2 2 1 1	e1-g3 1 0 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	17	b8-a7 1 0 3	d8-b6 1 2 1	c8-a6 1 0 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	17	g1-h2 2 0 3	e1-g3 1 0 3
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,h6,h7,h8	17 244	d8-d5 2 0 3	f7-h5 0 0 3
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	18 184 250	b7-a6 5 0 3	d8-b6 5 0 3	c8-a6 2 0 3
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	18 146 284	g1-h2 6 0 1	c2-a4 2 1 3
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	18 146 337	e8-e5 11 0 1	d8-b6 4 0 6
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f6,f7,f8,h6,h7,h8	18 146	a1-a4 7 0 3	b3-b4 9 0 0
B:Wa1,a2,a3,b2,b4,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f6,f7,f8,h6,h7,h8	18	f8-f5 5 0 0	d8-b6 4 0 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	19 45 163	b2-a3 8 2 9	b1-a2 9 1 6	f1-h3 6 0 9	e1-h4 4 0 4
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	19 165	b8-a7 1 0 4	c8-a6 2 0 3	g8-h7 2 0 1	e8-g6 1 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	19	h1-h2 3 0 1	e1-h4 3 0 0	b1-a2 0 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	27 69 82	g1-h2 10 4 11	e1-g3 11 3 8	b1-a2 8 2 12	b2-a3 3 1 9
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	102 221	e1-g3 4 2 6	e2-g4 6 2 4	b1-a2 8 0 3
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	77 98 214	d8-b6 4 0 7	g8-h7 7 0 1	c8-a6 3 0 3
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	98	b2-a3 3 0 4	e1-g3 1 0 4	g2-g3 1 0 2
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	20 24 26	c1-a3 12 4 9	g2-h3 13 4 8	d1-d4 5 4 9	g1-h2 8 2 8
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	20 43 94	b7-a6 3 4 7	g7-e5 6 1 5	g8-h7 1 2 7	b8-a7 5 1 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e5,e6,e7,e8,f6,f7,g8,h6,h8	20 94	d1-b3 3 1 3	a1-a4 2 0 1	g1-h2 1 0 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e5,e6,e7,e8,f6,f7,g8,h6,h8	20 94	b7-a6 2 1 2	g8-h7 0 1 2	b8-a7 1 0 1
B:Wa1,a3,b2,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	21	b7-b6 2 1 3	g7-e5 0 1 3	b8-a7 1 0 1	d8-b6 1 0 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,g8,h8	22 66 147	g2-h3 7 1 7	c1-a3 4 1 7	b1-a2 5 2 4	f1-h3 5 1 5
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,g8,h8	22 147	f8-h6 3 0 3	b8-a7 1 1 2	g8-h7 0 0 2
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,g8,h6,h8	22 147 335	b2-b3 3 0 2	b1-a2 2 0 2	g2-h3 3 0 1
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,g8,h6,h8	22 301 335	g8-h7 2 0 2	b8-a7 1 0 2	b7-a6 2 0 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,h6,h7,h8	22 60 335	d1-b3 1 1 6	b2-b3 2 0 0
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,h6,h7,h8	22 60 335	f7-h5 0 4 5	e7-g5 2 0 3
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,f6,g6,g7,h5,h6,h7,h8	22 60	a1-a4 0 3 4	b2-b4 0 2 1
B:Wa2,a3,a4,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,f6,g6,g7,h5,h6,h7,h8	22 60	e7-g5 0 2 5	g7-g5 0 1 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	23 67 160	g1-h2 7 1 14	b1-a2 7 2 9	d1-b3 9 2 6	c1-a3 5 1 7
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	23 188 222	b8-a7 9 1 5	g7-h6 4 0 6	d8-b6 4 0 5	g8-h7 3 0 4
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	23 309	b1-a2 2 0 4	c1-a3 2 0 3	b2-a3 1 0 3
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	23 314	g8-h7 2 0 4	b8-a7 2 0 4	d8-b6 2 1 3
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	23 187 314	b2-a3 1 1 5	c1-a3 2 0 4	d1-b3 4 0 2
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	23 240 314	b2-b3 3 2 0	d1-b3 2 1 1
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	23 240	a6-a5 2 4 5	b8-a7 6 0 0
W:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	23 70 101	d1-a4 14 3 4	b3-a4 6 4 1
B:Wa1,a2,a3,a4,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	23 70 101	f6-e5 12 4 0	f7-d5 5 0 5
W:Wa1,a2,a3,a4,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e5,e6,e7,e8,f7,f8,h6,h7,h8	23 70 101	e1-b4 7 4 0	f2-d4 6 0 0
B:Wa1,a2,b2,c1,c2,c3,d2,d3,d4,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	24	g8-h7 2 3 1	g8-g6 1 0 5	g7-g6 2 1 3
W:Wa1,b2,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	25 218 261	a1-a2 9 2 8	c1-a3 6 0 10	d1-a4 4 1 8	g1-h2 8 0 4
B:Wa1,b2,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	25	b7-a6 4 0 2	b8-a7 4 0 2
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	50 83 122	b1-a2 18 2 21	g1-h2 20 6 12	g2-h3 7 2 10	d1-b3 8 1 7
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	122 191 254	b8-a7 11 1 7	f8-h6 2 3 2	g7-h6 4 2 1	d8-b6 3 0 2
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	106 201 249	f1-h3 13 3 7	b2-a3 3 1 11	g1-h2 7 2 4	c1-a3 6 1 6
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	201	f8-h6 3 2 4	g8-h7 4 0 2	e8-g6 4 0 0	b8-a7 2 1 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	26 72	g7-g6 5 3 5	e8-g6 6 1 4	b8-a7 5 1 1	g8-h7 4 0 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,g8,h6,h8	26	c1-c4 3 1 1	c1-a3 3 0 1	a1-a3 0 0 2
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	27 244 265	c8-a6 3 2 8	g8-h7 6 0 5	b8-a7 1 0 7	e8-g6 0 0 1
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	27	b1-a2 0 0 5	g2-g3 1 0 2
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	27	c8-a6 1 0 5	g8-h7 2 0 3	d8-d5 1 0 0
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	27 74 275	e1-g3 0 1 4	g1-h2 1 1 2	g2-g3 2 1 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	27 183 275	d8-d5 2 1 3	e8-g6 3 1 2	g8-h7 1 0 2
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	28 209	e8-g6 2 1 4	c8-a6 4 1 1	f8-h6 2 1 2	b8-a7 2 1 2
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	28 204	g7-h6 4 0 2	b7-b6 2 0 2
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	28 204 287	e1-g3 2 0 4	g2-h3 2 0 1	f1-h3 2 0 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	28 204 287	b7-d5 3 0 2	b8-a7 1 0 1	b7-b6 0 0 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g6,g8,h6,h8	72	b2-a3 3 0 2	g1-h2 1 2 1	c1-a3 1 1 2
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	143	g7-h6 3 1 2	c8-a6 2 1 1	d8-b6 3 0 1	g8-h7 1 0 0
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	216	d7-b5 3 2 1	d8-b6 3 1 2	g8-h7 1 0 5
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	29 30 46	g1-h2 11 2 15	c1-a3 14 0 10	g2-h3 12 1 8	f1-h3 10 2 8
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	29 212	d8-b6 8 1 5	g8-h7 8 0 3	b8-a7 1 1 5	g7-h6 2 1 4
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	29	c1-a3 2 0 8	d1-b3 2 0 7	g1-h2 2 2 4
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	29 134 243	b7-b6 6 1 3	d8-b6 0 0 6	e8-b5 0 0 5
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	30	d8-a5 5 0 0	g7-e5 2 0 2	e8-b5 1 0 0
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	31 39 103	b1-a2 15 2 15	e1-g3 10 0 10	g1-h2 8 2 7	f1-h3 9 1 6
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	31	g8-h7 4 1 2	e8-g6 4 0 0	b8-a7 1 0 2	g7-g6 0 0 2
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	31	e1-g3 3 0 1	g2-g3 1 0 2	g1-h2 0 1 0
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	32 101 136	g1-h2 7 2 12	b1-a2 11 1 6	d1-b3 8 1 7	g2-h3 2 1 4
B:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	32 284 337	g8-h7 3 0 5	b8-a7 3 1 1	b7-a6 2 0 0	f8-f5 0 0 1
W:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	32 284	g2-h3 1 0 3	b1-a2 3 0 1	g1-h2 0 0 2
B:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	32 284	e8-e5 0 0 5	b8-a7 2 0 1	e8-g6 2 0 0
B:Wa2,a3,a4,b3,b4,c3,c4,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d5,d6,d7,d8,e5,e6,e7,f5,f6,h5,h6,h7	32 185	a6-b5 0 0 13
W:Wa2,a3,a4,b3,b4,c3,c4,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b5,c6,c7,c8,d5,d6,d7,d8,e5,e6,e7,f5,f6,h5,h6,h7	32 185	b4xb6 0 0 13
B:Wa2,a3,a4,b3,b6,c3,c4,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,c6,c7,c8,d5,d6,d7,d8,e5,e6,e7,f5,f6,h5,h6,h7	32 185	c6xa6 0 0 13
W:Wa2,a3,a4,b3,c3,c4,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c7,c8,d5,d6,d7,d8,e5,e6,e7,f5,f6,h5,h6,h7	32 185	e2-e4 0 0 13
B:Wa2,a3,a4,b3,c3,c4,d3,d4,e1,e3,e4,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c7,c8,d5,d6,d7,d8,e5,e6,e7,f5,f6,h5,h6,h7	32 185	f6-f4 0 0 13
W:Wa2,a3,a4,b3,c3,c4,d3,d4,e1,e3,e4,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c7,c8,d5,d6,d7,d8,e5,e6,e7,f4,f5,h5,h6,h7	32 185	e4xg4 0 0 13
B:Wa2,a3,a4,b3,c3,c4,d3,d4,e1,e3,f1,f2,f3,g4,h1,h2,h3:Ba6,a7,a8,c7,c8,d5,d6,d7,d8,e5,e6,e7,f5,h5,h6,h7	32 185	h5-h4 0 0 13
W:Wa2,a3,a4,b3,c3,c4,d3,d4,e1,e3,f1,f2,f3,g4,h1,h2,h3:Ba6,a7,a8,c7,c8,d5,d6,d7,d8,e5,e6,e7,f5,h4,h6,h7	32 185	h3xh5 0 0 13
B:Wa2,a3,a4,b3,c3,c4,d3,d4,e1,e3,f1,f2,f3,g4,h1,h2,h5:Ba6,a7,a8,c7,c8,d5,d6,d7,d8,e5,e6,e7,f5,h6,h7	32 185	h6xh4xf4 0 0 13
W:Wa2,a3,a4,b3,c3,c4,d3,d4,e1,e3,f1,f2,f3,h1,h2:Ba6,a7,a8,c7,c8,d5,d6,d7,d8,e5,e6,e7,f4,f5,h7	32 185	e1-e2 0 0 13
B:Wa2,a3,a4,b3,c3,c4,d3,d4,e2,e3,f1,f2,f3,h1,h2:Ba6,a7,a8,c7,c8,d5,d6,d7,d8,e5,e6,e7,f4,f5,h7	32 185	d7-g4 0 0 13
W:Wa2,a3,a4,b3,c3,c4,d3,d4,e2,e3,f1,f2,f3,h1,h2:Ba6,a7,a8,c7,c8,d5,d6,d8,e5,e6,e7,f4,f5,g4,h7	32	a4-a5 0 0 12
B:Wa2,a3,a5,b3,c3,c4,d3,d4,e2,e3,f1,f2,f3,h1,h2:Ba6,a7,a8,c7,c8,d5,d6,d8,e5,e6,e7,f4,f5,g4,h7	32	a6xa4 0 0 12
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	33 172 192	g2-h3 12 3 4	g1-h2 4 4 6	b1-a2 2 2 6	f1-h3 0 2 7
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g2,h1,h2:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	33	b7-a6 0 2 3	c8-a6 2 1 1	e8-g6 2 1 0	g7-h6 0 0 2
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	34 333	f1-h3 8 1 4	g2-h3 3 1 6	b2-a3 4 1 3
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	34	g7-h6 8 2 2	g8-h7 2 0 7	d8-b6 1 3 4
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	34 58	e1-g3 6 0 5	b2-a3 5 1 4	c1-a3 3 1 0
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	34 333	d8-b6 3 0 3	b7-b6 2 1 2	g8-h7 1 0 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	34 333	e1-g3 3 0 5	d1-b3 2 0 3
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	35 175 235	b2-a3 6 0 13	c1-a3 5 3 6	d1-b3 4 1 7	f1-h3 2 0 7
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	35	g8-h7 2 0 2	c8-a6 0 0 3	b8-a7 0 0 2
B:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	146	d8-b6 6 0 5	b8-a7 7 1 3	g8-h7 3 0 2	g7-h6 1 1 3
W:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	197	g1-h2 4 0 2	b1-a2 4 0 2	c2-a4 2 0 3
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	36 178 185	c1-a3 9 1 12	e1-g3 3 5 8	f1-h3 7 5 4	b1-a2 4 2 3
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	36	e8-g6 2 2 1	b7-d5 0 1 3	g8-h7 1 2 1	g8-g6 0 0 3
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	37 140 179	b1-a2 14 3 13	g1-h2 9 2 10	c1-a3 6 2 8	e1-g3 6 1 6
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	37 187 228	b8-a7 8 1 6	f8-h6 3 0 3	c8-a6 1 2 2	d8-b6 2 0 2
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	37 156 205	c1-a3 5 1 8	d1-b3 4 1 5	g1-h2 4 0 5
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	37 262	c8-a6 3 0 7	g7-h6 1 1 2	d8-b6 1 0 1
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	37 262	b2-b3 2 0 4	g1-h2 1 0 3	d1-b3 1 0 1
W:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	37 101 241	g1-h2 4 0 1	d1-a4 2 0 3
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	37 101 121	d8-b6 8 3 3	b7-b6 3 0 8
W:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	37 121 304	f3-e4 1 1 12	d1-a4 7 0 4
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,e4,f1,f2,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	37 304	d8-a5 1 0 8	f7-d5 0 1 4
W:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,e4,f1,f2,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	37 304	d1-a4 1 0 4	f2-d4 0 0 4
W:Wa1,a2,a3,a4,b3,c2,c3,d2,d3,d4,e1,e2,e3,e4,f1,h1,h2,h3:Ba5,a6,a7,a8,b6,c5,c6,d5,d6,d7,e6,e7,e8,f6,f8,h6,h7,h8	37 304	d2-b4 0 0 10
B:Wa1,a2,a3,a4,b3,b4,c2,c3,d3,d4,e1,e2,e3,e4,f1,h1,h2,h3:Ba5,a6,a7,a8,b6,c5,c6,d5,d6,d7,e6,e7,e8,f6,f8,h6,h7,h8	37 304	e8-f7 0 0 10
W:Wa1,a2,a3,a4,b3,b4,c2,c3,d3,d4,e1,e2,e3,e4,f1,h1,h2,h3:Ba5,a6,a7,a8,b6,c5,c6,d5,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	37 304	b3-b5 0 0 10	b3-c4 0 0 1
B:Wa1,a2,a3,a4,b4,b5,c2,c3,d3,d4,e1,e2,e3,e4,f1,h1,h2,h3:Ba5,a6,a7,a8,b6,c5,c6,d5,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	37 304	f7-c4 0 0 10
W:Wa1,a2,a3,a4,b4,b5,c2,c3,d3,d4,e1,e2,e3,e4,f1,h1,h2,h3:Ba5,a6,a7,a8,b6,c4,c5,c6,d5,d6,d7,e6,e7,f6,f8,h6,h7,h8	37 304	b5xb7 0 0 10
B:Wa1,a2,a3,a4,b4,b7,c2,c3,d3,d4,e1,e2,e3,e4,f1,h1,h2,h3:Ba5,a6,a7,a8,c4,c5,c6,d5,d6,d7,e6,e7,f6,f8,h6,h7,h8	37 304	a7xc7 0 0 10
W:Wa1,a2,a3,a4,b4,c2,c3,d3,d4,e1,e2,e3,e4,f1,h1,h2,h3:Ba5,a6,a8,c4,c5,c6,c7,d5,d6,d7,e6,e7,f6,f8,h6,h7,h8	37 304	a2-b3 0 0 10
B:Wa1,a3,a4,b3,b4,c2,c3,d3,d4,e1,e2,e3,e4,f1,h1,h2,h3:Ba5,a6,a8,c4,c5,c6,c7,d5,d6,d7,e6,e7,f6,f8,h6,h7,h8	37 304	f6-f5 0 0 10
W:Wa1,a3,a4,b3,b4,c2,c3,d3,d4,e1,e2,e3,e4,f1,h1,h2,h3:Ba5,a6,a8,c4,c5,c6,c7,d5,d6,d7,e6,e7,f5,f8,h6,h7,h8	37 304	h3-h4 0 0 10
B:Wa1,a3,a4,b3,b4,c2,c3,d3,d4,e1,e2,e3,e4,f1,h1,h2,h4:Ba5,a6,a8,c4,c5,c6,c7,d5,d6,d7,e6,e7,f5,f8,h6,h7,h8	37 304	e7-e5 0 0 10
W:Wa1,a3,a4,b3,b4,c2,c3,d3,d4,e1,e2,e3,e4,f1,h1,h2,h4:Ba5,a6,a8,c4,c5,c6,c7,d5,d6,d7,e5,e6,f5,f8,h6,h7,h8	37 304	h2-h3 0 0 10
B:Wa1,a3,a4,b3,b4,c2,c3,d3,d4,e1,e2,e3,e4,f1,h1,h3,h4:Ba5,a6,a8,c4,c5,c6,c7,d5,d6,d7,e5,e6,f5,f8,h6,h7,h8	37 304	d6-f4 0 0 10
W:Wa1,a3,a4,b3,b4,c2,c3,d3,d4,e1,e2,e3,e4,f1,h1,h3,h4:Ba5,a6,a8,c4,c5,c6,c7,d5,d7,e5,e6,f4,f5,f8,h6,h7,h8	37 304	d4xd6xb6 0 0 9
B:Wa1,a3,a4,b3,b4,b6,c2,c3,d3,e1,e2,e3,e4,f1,h1,h3,h4:Ba5,a6,a8,c4,c5,c7,d7,e5,e6,f4,f5,f8,h6,h7,h8	37 304	f4xd4xd2xf2 0 0 9
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,g3,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	38 61 169	e2-e4 2 0 7	e1-h4 1 0 1	h1-h2 1 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e3,e4,f2,f3,g2,g3,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	38 169	b7-a6 1 0 2	g7-h6 0 0 3	c8-a6 1 0 2
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	39 103 113	b7-a6 4 0 5	g7-g6 5 0 4	g8-h7 2 1 5	b8-a7 4 1 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	39	f1-h3 3 0 4	g1-h2 1 1 4	e1-g3 2 0 4
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	39	e8-g6 3 0 3	b8-a7 0 0 2	g8-h7 1 0 1
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	40 185 289	g8-h7 3 1 6	g7-g6 5 0 4	b8-a7 2 0 5	e8-g6 5 0 2
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g6,g8,h6,h8	40	b2-b3 3 0 1	g2-h3 1 0 2	b1-a2 1 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h4:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	41	c8-a6 1 0 2	g8-h7 1 1 1	b7-a6 1 0 1	g7-h6 1 0 0
W:Wa1,b2,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	42 236 266	c1-a3 13 1 3	g1-h2 6 1 8	g2-h3 7 0 7	d1-a4 4 1 4
B:Wa1,a4,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	42	b8-a7 3 1 2	g8-d5 0 0 1	d8-b6 1 0 0	g7-h6 0 0 1
W:Wa1,a4,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	42	g2-h3 3 0 2	g1-h2 0 1 2
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	43	d2-b4 2 2 3	g1-h2 1 2 2	d1-b3 0 0 2
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	44 87 89	g1-h2 9 1 14	b1-a2 10 1 9	f1-h3 7 1 12	e1-g3 4 1 10
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	44	e8-g6 5 0 2	g8-h7 2 0 5	c8-a6 1 1 4	b8-a7 1 0 3
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	45	c8-a6 4 0 3	b8-a7 2 1 3	g8-h7 2 0 3	e8-g6 0 1 0
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	46 74 78	b8-a7 7 1 6	g7-h6 6 2 5	g8-h7 5 1 6	d8-b6 4 0 4
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	46 183 239	b2-a3 5 1 3	g1-h2 2 2 4	e1-g3 2 0 2
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g1,g2,g3,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	46 170	b7-d5 3 0 4	b8-a7 2 1 2	b7-b6 1 0 0
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g1,g2,g3,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	46 321	g1-h2 2 0 4	e2-e4 1 2 0
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	46 183 287	a8-a5 6 0 15	b7-d5 5 2 3
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba5,a6,a7,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	46 287 296	g2-e4 5 0 8	g2-g4 2 0 7
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,g4,h1,h2,h3:Ba5,a6,a7,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	46	a5-a4 0 0 7	d8-b6 2 0 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	59 233	g2-g3 9 3 7	e1-g3 6 3 5	g1-g3 5 2 7	g1-h2 2 0 2
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	59	g8-h7 4 2 2	b7-d5 3 0 2	e8-g6 1 1 3	g7-g6 1 0 0
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	47 73 303	b2-a3 1 0 7	f1-h3 1 0 3	g2-h3 1 0 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	47 222 308	g7-h6 5 1 1	b8-a7 1 0 2	g8-h7 1 0 0
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	47 222	e1-g3 3 3 2	b2-a3 3 0 2	c1-a3 1 0 0
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	47	b8-a7 2 0 3	d7-d5 2 0 0	g8-h7 1 0 0
W:Wa1,a2,a3,b3,c1,c2,c3,d2,d3,e2,e3,f1,f2,f3,g3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	47	b3-a4 5 0 0	c2-a4 3 0 1
W:Wa1,a2,a3,a4,c1,c2,c3,d2,d3,e2,e3,f1,f3,g3,h1,h2,h3,h4:Ba5,a6,a7,a8,b5,b6,c6,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	47 300	f1-c4 5 0 0	c2-b3 2 0 0	h4-h5 0 0 1
W:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	48 75	c1-a3 9 1 6	b1-a2 6 0 5	g2-h3 3 1 2	g1-h2 1 0 5
B:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	48	f8-h6 2 2 2	b8-a7 1 2 2	d8-b6 1 1 3	g8-h7 3 0 1
B:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	48 281	g8-h7 4 0 2	g7-g6 3 0 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	77 98 214	g1-h2 6 0 8	e1-g3 1 1 2	b2-a3 2 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,g8,h8	49 107 116	g2-g3 15 3 6	e1-g3 8 3 4	g1-h2 7 1 6	g1-g3 3 1 5
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,g8,h8	49 116	b7-d5 8 3 2	g7-h6 6 0 2	f8-h6 0 0 2	g8-h7 1 0 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba8,b8,c6,c7,c8,d5,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,g8,h8	49	e1-h4 3 1 1	b2-d4 2 1 1	g1-h2 3 1 0
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	50 125 159	d8-b6 11 1 7	b8-a7 6 0 7	g7-h6 2 1 10	g8-h7 5 1 3
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	50 272	g2-h3 5 1 7	b2-b3 5 0 3	d1-b3 4 0 3
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	50	b8-a7 3 0 3	g7-h6 5 0 0	c7-a5 1 0 3
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	51 81 133	g1-h2 14 5 15	d1-b3 13 2 17	b1-a2 9 1 15	b2-b3 12 3 9
B:Wa1,a3,b1,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	51	g8-h7 4 2 6	b7-a6 3 1 2	f8-h6 4 0 1	g7-h6 1 0 0
W:Wa1,a3,b1,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	51	d1-a4 0 1 4	b1-a2 3 1 0	g1-h2 1 0 2
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	51 121 154	e8-g6 3 0 3	c8-a6 3 0 3	b7-a6 0 0 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	77 214	e1-g3 5 0 4	g2-g3 2 0 0	b2-a3 1 0 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	52 246 277	b1-a2 9 2 11	f1-h3 9 0 10	c1-a3 10 0 5	g2-h3 4 0 7
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	52 59	b7-a6 4 0 5	b8-a7 3 1 2	g7-g6 0 1 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g3,h1,h2,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	52	e1-e4 2 0 1	f2-h4 1 0 2	e1-h4 1 0 2
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	89	c8-a6 2 0 4	b8-a7 3 0 3	g8-h7 2 1 1	d8-b6 3 0 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b6,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	159 171	b8-a7 1 0 4	c7-a5 2 0 2
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	171 191 205	c2-a4 10 0 12	b2-b4 3 0 12
B:Wa1,a2,a3,b3,b4,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	171 205 337	e8-e5 0 0 9	c7-a5 3 0 3
W:Wa1,a2,a3,b3,b4,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e5,e6,e7,f6,f7,f8,h6,h7,h8	171 205	f2-g3 0 0 5	c2-a4 0 0 4
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h2:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	53 286	c7-c5 10 1 4	c8-a6 6 0 7	b7-a6 4 1 2	c8-c5 1 0 4
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h2:Ba7,a8,b7,c5,c6,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	53	f1-h3 4 1 2	g2-h3 4 0 2	b1-a2 2 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	54 282 319	c8-a6 12 5 10	g7-h6 6 2 8	g8-h7 4 5 5	f8-h6 7 1 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	54 188	e1-e4 9 2 6	c1-a3 6 2 6	b1-a2 6 2 3
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	54 188	b7-b6 6 0 2	g7-h6 3 2 2	g8-h7 0 0 2
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	54	b7-b6 0 1 3	g7-h6 2 0 1	d8-b6 0 0 2
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	54	f1-f4 0 3 2	f1-g2 1 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	55 220 227	g1-h2 7 3 6	f1-h3 5 1 3	b2-d4 5 0 3	g2-h3 2 1 3
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	55	e8-g6 3 2 2	g7-g6 2 1 2	g8-h7 1 0 1	b7-d5 1 0 1
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	56 219 260	f1-h3 6 3 7	b1-a2 4 2 4	d1-b3 3 0 4	g1-h2 0 1 4
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	56	d8-b6 2 1 4	g7-h6 2 1 1	g8-h7 2 0 1	b8-a7 0 1 1
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	56 86	g2-g3 3 0 3	g1-g3 1 1 2	g1-h2 1 2 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	57 79	g1-h2 13 1 6	c1-a3 11 0 7	b1-a2 7 2 5	d1-b3 4 4 6
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	57	f8-h6 2 1 2	g8-h7 3 0 2	b8-a7 2 1 0	g7-h6 0 0 1
W:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	133 146 251	g2-h3 7 2 2	g1-h2 2 1 3	b1-a2 1 0 2
B:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	83 146	g8-h7 5 1 3	f8-h6 3 1 1	d8-b6 3 1 0
W:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	146	c2-a4 0 1 3	g1-h2 3 0 0	b1-a2 2 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	74 78 97	g1-h2 14 4 19	e1-g3 14 8 13	g2-g3 8 10 12	b1-a2 12 2 13
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	109 142 283	b8-a7 8 3 8	g7-h6 8 2 8	g8-h7 3 2 11	b8-b6 5 2 7
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a8,b6,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	283	b1-a2 3 0 5	b2-a3 1 1 1	g2-g3 1 1 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	58 126 149	c8-a6 5 1 14	g8-h7 5 1 12	d8-b6 2 2 9	g7-h6 4 1 4
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	58 184 211	b2-a3 4 1 2	g1-h2 2 0 3	c1-a3 3 0 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	58 111 231	c8-a6 4 0 3	g8-h7 1 0 4	d8-b6 0 1 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	58	d8-d5 5 0 0	d8-b6 1 0 3	g8-h7 0 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	59	g1-h2 3 2 3	f2-h4 1 1 0	e1-h4 1 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,g8,h8	66 343	g8-h7 3 0 2	b8-a7 2 1 1	f8-h6 2 0 2	b7-a6 0 0 2
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	60	b1-a2 2 1 1	g1-h2 0 0 3	d1-b3 2 0 1
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	60	g8-h7 4 1 1	g7-g6 1 1 0	b7-a6 1 0 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	60	d1-b3 4 0 1	b2-b3 3 0 1	g1-h2 0 1 0
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e3,e4,f3,f4,g3,g4,h2,h3,h4:Ba5,a6,a7,c5,c6,d5,d6,d7,e5,e6,e7,e8,f6,f7,f8,h6,h7,h8	61 169	h6-g5 0 1 7
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e3,e4,f3,f4,g3,g4,h2,h3,h4:Ba5,a6,a7,c5,c6,d5,d6,d7,e5,e6,e7,e8,f6,f7,f8,g5,h7,h8	61 169	g4xg6 0 1 7
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e3,e4,f3,f4,g3,g6,h2,h3,h4:Ba5,a6,a7,c5,c6,d5,d6,d7,e5,e6,e7,e8,f6,f7,f8,h7,h8	61 169	f6xh6 0 1 7
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e3,e4,f3,f4,g3,h2,h3,h4:Ba5,a6,a7,c5,c6,d5,d6,d7,e5,e6,e7,e8,f7,f8,h6,h7,h8	61 169	d2-d4 0 1 7
B:Wa1,a2,a3,c1,c2,c3,d1,d3,d4,e3,e4,f3,f4,g3,h2,h3,h4:Ba5,a6,a7,c5,c6,d5,d6,d7,e5,e6,e7,e8,f7,f8,h6,h7,h8	61 169	e6-c4 0 1 7
W:Wa1,a2,a3,c1,c2,c3,d1,d3,d4,e3,e4,f3,f4,g3,h2,h3,h4:Ba5,a6,a7,c4,c5,c6,d5,d6,d7,e5,e7,e8,f7,f8,h6,h7,h8	61 169	d4xb4 0 1 7
B:Wa1,a2,a3,b4,c1,c2,c3,d1,d3,e3,e4,f3,f4,g3,h2,h3,h4:Ba5,a6,a7,c5,c6,d5,d6,d7,e5,e7,e8,f7,f8,h6,h7,h8	61 169	a5-a4 0 1 7
W:Wa1,a2,a3,b4,c1,c2,c3,d1,d3,e3,e4,f3,f4,g3,h2,h3,h4:Ba4,a6,a7,c5,c6,d5,d6,d7,e5,e7,e8,f7,f8,h6,h7,h8	61 169	a3xa5 0 1 7
B:Wa1,a2,a5,b4,c1,c2,c3,d1,d3,e3,e4,f3,f4,g3,h2,h3,h4:Ba6,a7,c5,c6,d5,d6,d7,e5,e7,e8,f7,f8,h6,h7,h8	61 169	a6xa4xc4 0 1 7
W:Wa1,a2,c1,c2,c3,d1,d3,e3,e4,f3,f4,g3,h2,h3,h4:Ba7,c4,c5,c6,d5,d6,d7,e5,e7,e8,f7,f8,h6,h7,h8	61 169	e4xe6 0 1 7
B:Wa1,a2,c1,c2,c3,d1,d3,e3,e6,f3,f4,g3,h2,h3,h4:Ba7,c4,c5,c6,d5,d6,d7,e7,e8,f7,f8,h6,h7,h8	61 169	e7xe5 0 1 7
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	62 120 299	g7-h6 5 1 4	b8-a7 3 1 5	g8-h7 1 0 6	b7-b6 4 2 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h1,h2,h3,h4:Ba6,a7,a8,b6,c6,c7,d5,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	62	c7-c5 0 0 9	c7-e5 2 0 0
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h1,h2,h3,h4:Ba6,a7,a8,b6,c5,c6,d5,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	62	c2-b3 0 0 10
B:Wa1,a2,a3,b3,c1,c3,d1,d2,d3,e2,e3,f2,f3,g3,h1,h2,h3,h4:Ba6,a7,a8,b6,c5,c6,d5,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	62	b6-a5 0 0 10
W:Wa1,a2,a3,b3,c1,c3,d1,d2,d3,e2,e3,f2,f3,g3,h1,h2,h3,h4:Ba5,a6,a7,a8,c5,c6,d5,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	62	b3-a4 0 0 10
B:Wa1,a2,a3,a4,c1,c3,d1,d2,d3,e2,e3,f2,f3,g3,h1,h2,h3,h4:Ba5,a6,a7,a8,c5,c6,d5,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	62	e8-e5 0 0 10
W:Wa1,a2,a3,a4,c1,c3,d1,d2,d3,e2,e3,f2,f3,g3,h1,h2,h3,h4:Ba5,a6,a7,a8,c5,c6,d5,d6,d7,e5,e6,e7,f6,f7,f8,h6,h7,h8	62	f2-f4 0 0 10
B:Wa1,a2,a3,a4,c1,c3,d1,d2,d3,e2,e3,f3,f4,g3,h1,h2,h3,h4:Ba5,a6,a7,a8,c5,c6,d5,d6,d7,e5,e6,e7,f6,f7,f8,h6,h7,h8	62	d7-f5 0 0 10
W:Wa1,a2,a3,a4,c1,c3,d1,d2,d3,e2,e3,f3,f4,g3,h1,h2,h3,h4:Ba5,a6,a7,a8,c5,c6,d5,d6,e5,e6,e7,f5,f6,f7,f8,h6,h7,h8	62	d1-c2 0 0 10
B:Wa1,a2,a3,a4,c1,c2,c3,d2,d3,e2,e3,f3,f4,g3,h1,h2,h3,h4:Ba5,a6,a7,a8,c5,c6,d5,d6,e5,e6,e7,f5,f6,f7,f8,h6,h7,h8	62	f5-g4 0 0 10
W:Wa1,a2,a3,a4,c1,c2,c3,d2,d3,e2,e3,f3,f4,g3,h1,h2,h3,h4:Ba5,a6,a7,a8,c5,c6,d5,d6,e5,e6,e7,f6,f7,f8,g4,h6,h7,h8	62	g3xg5 0 0 10
B:Wa1,a2,a3,a4,c1,c2,c3,d2,d3,e2,e3,f3,f4,g5,h1,h2,h3,h4:Ba5,a6,a7,a8,c5,c6,d5,d6,e5,e6,e7,f6,f7,f8,h6,h7,h8	62	f6-f5 0 0 10
W:Wa1,a2,a3,a4,c1,c2,c3,d2,d3,e2,e3,f3,f4,g5,h1,h2,h3,h4:Ba5,a6,a7,a8,c5,c6,d5,d6,e5,e6,e7,f5,f7,f8,h6,h7,h8	62	f4xf6 0 0 10
B:Wa1,a2,a3,a4,c1,c2,c3,d2,d3,e2,e3,f3,f6,g5,h1,h2,h3,h4:Ba5,a6,a7,a8,c5,c6,d5,d6,e5,e6,e7,f7,f8,h6,h7,h8	62	f7xf5xh5 0 0 10
W:Wa1,a2,a3,a4,c1,c2,c3,d2,d3,e2,e3,f3,h1,h2,h3,h4:Ba5,a6,a7,a8,c5,c6,d5,d6,e5,e6,e7,f8,h5,h6,h7,h8	62	c2-b3 0 0 10
B:Wa1,a2,a3,a4,b3,c1,c3,d2,d3,e2,e3,f3,h1,h2,h3,h4:Ba5,a6,a7,a8,c5,c6,d5,d6,e5,e6,e7,f8,h5,h6,h7,h8	62	a7-b6 0 0 10
W:Wa1,a2,a3,a4,b3,c1,c3,d2,d3,e2,e3,f3,h1,h2,h3,h4:Ba5,a6,a8,b6,c5,c6,d5,d6,e5,e6,e7,f8,h5,h6,h7,h8	62	a2-c4 0 0 10
B:Wa1,a3,a4,b3,c1,c3,c4,d2,d3,e2,e3,f3,h1,h2,h3,h4:Ba5,a6,a8,b6,c5,c6,d5,d6,e5,e6,e7,f8,h5,h6,h7,h8	62	e7-e4 0 0 10
W:Wa1,b2,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	63 105 123	d1-a4 5 1 9	c1-a3 4 3 6	b2-a3 9 0 3	e1-b4 6 0 6
B:Wa1,a3,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	63	c8-a6 4 0 1	c7-a5 2 0 1	b8-a7 2 0 0	b7-a6 1 0 1
B:Wa1,a3,a4,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	63 297	b8-a7 1 0 2	g7-e5 3 0 0	c7-a5 1 1 0
W:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	64 71 145	g2-h3 9 0 15	c1-a3 7 2 10	b1-a2 3 0 12	g1-h2 3 1 4
B:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	64 76 150	c8-a6 4 1 9	b7-a6 6 0 7	g8-h7 1 0 10	d8-b6 2 0 2
W:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	64 199 208	c1-a3 2 0 4	d2-b4 0 0 4	g1-h2 1 1 2
B:Wa1,a2,a3,b2,b3,b4,c2,c3,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	64	h8-h5 1 2 1	b7-a6 0 0 3	g7-g6 1 0 0
B:Wa1,a3,b1,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	65 186	b7-b6 2 1 4	g8-h7 4 0 2	g7-h6 2 1 2	b8-a7 3 0 1
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b6,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	65	b8-a7 3 1 2	d8-a5 3 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,g8,h8	66	e1-g3 2 0 3	c1-a3 3 0 0
B:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	67	d8-b6 3 0 4	b7-b6 3 1 1	b8-b6 1 1 1	b8-a7 2 0 0
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	325	b7-a6 2 0 3	e8-e5 3 0 1	g8-h7 0 0 2
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	254 325	b2-b3 4 0 1	b1-a2 2 0 1	d1-b3 1 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	68 155 169	g2-h3 14 2 6	e1-h4 10 2 5	f1-h3 8 1 8	b1-a2 5 0 5
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h4:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	68 268	c8-a6 3 1 2	g7-h6 4 1 1	b8-a7 1 0 2	e8-g6 2 0 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h4:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	68	h1-h2 2 1 2	f1-h3 2 0 0	d1-g4 0 0 1
B:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	76 150 344	f8-h6 5 1 2	d8-b6 1 1 2	g8-h7 0 0 2
W:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	76 150	d2-d4 4 1 2	g1-h2 2 1 1	c1-a3 1 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	282	c1-a3 2 2 4	b1-a2 2 0 4	d1-b3 5 0 1
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	282 304 309	d8-b6 4 1 1	g8-h7 1 2 2	b7-b6 0 0 1
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	149 309	d1-b3 4 1 1	b2-b3 4 0 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	168 309	g8-h7 4 0 2	c7-a5 2 1 2
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	168 231 259	f2-d4 11 3 3	c2-a4 6 0 8
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,d4,e1,e2,e3,f1,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	231 314	f7-d5 9 3 1	c7-a5 2 0 2
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,d4,e1,e2,e3,f1,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d5,d6,d7,e6,e7,e8,f6,f8,h6,h7,h8	231	e2-c4 4 4 0	f1-c4 5 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g1,g2,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	69	g8-h7 4 1 4	c8-a6 3 2 2	e8-g6 3 0 1	b8-a7 1 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,h6,h7,h8	69	g2-g4 2 1 0	e2-e4 1 1 1	f2-h4 1 0 1
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	70 242	g8-h7 1 0 6	b8-a7 2 1 3	c8-a6 3 1 1	d8-b6 3 0 2
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	70 168	g8-h7 3 1 1	b8-a7 2 1 1	d8-b6 2 0 2
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	70	b2-b3 3 2 2	d1-b3 2 1 1	g1-h2 0 0 1
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	70	d8-b6 2 2 2	f6-e5 1 0 1	g8-h7 1 0 0
W:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	70	g1-h2 3 2 0	d1-a4 0 0 3
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	70 149	f6-e5 5 0 1	g8-h7 3 2 0
B:Wa1,a2,a3,a4,b3,b4,c2,c3,d2,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e5,e6,e7,e8,f7,f8,h6,h7,h8	70 101	f7-d5 7 0 0	c7-a5 0 4 0
W:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	71 334	b2-a3 3 1 2	g1-h2 2 1 1	b1-a2 1 1 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g6,g8,h6,h8	72 103	g8-h7 6 0 3	e8-h5 0 0 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g6,h6,h7,h8	72 103	g1-h2 2 0 1	c1-c4 2 0 1	e1-g3 2 0 1
B:Wa1,a3,b2,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	266	g7-h6 2 1 2	g8-h7 4 0 1	d8-b6 4 0 0	b8-a7 3 0 0
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	73 78	g7-h6 3 0 2	b8-a7 0 0 4	g8-h7 1 0 0
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	74 127 141	g2-g3 7 1 6	b2-a3 1 2 5	g1-h2 4 1 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	74 219	g8-h7 2 2 5	d8-b6 2 1 2	g7-h6 0 1 0
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a7,a8,c6,c7,d5,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	74	g8-h7 5 1 2	e8-g6 2 1 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a7,a8,c6,c7,d5,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	74 183	g2-g4 15 3 0	f2-h4 5 4 5
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,g4,h1,h2,h3:Ba6,a7,a8,c6,c7,d5,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	74	e8-g6 8 3 0	c7-e5 7 0 0
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,g4,h1,h2,h3:Ba6,a7,a8,c6,c7,d5,d6,d7,d8,e6,e7,f6,f7,f8,g6,h6,h7,h8	74	f2-h4 4 3 0	g4-h5 4 0 0
B:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	75	d8-b6 2 0 2	g7-h6 2 0 1	b8-a7 1 0 1	g8-h7 1 0 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	75	b8-a7 2 1 4	g8-h7 3 0 2
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	75 337	d2-b4 2 1 4	g2-h3 2 0 2	g1-h2 1 0 0
B:Wa1,a2,a3,b2,b3,b4,c2,c3,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	75	g8-h7 2 1 2	f8-f5 1 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	85 138 273	b1-a2 7 2 8	g2-h3 4 0 6	g1-h2 3 1 6	f1-h3 3 0 2
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	85	e8-g6 1 0 3	b7-a6 1 0 2	b8-a7 2 0 0	g8-h7 0 0 1
W:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	76 150 344	g2-h3 4 0 5	c1-a3 2 0 2	g1-h2 1 0 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g6,g8,h6,h8	76 325	g8-h7 5 1 1	f7-h5 0 1 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	77 306	f2-h4 5 0 3	e1-h4 1 1 0
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f3,g3,h1,h2,h3,h4:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	77 306	a8-a5 3 0 4	b7-b6 4 0 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f3,g3,h1,h2,h3,h4:Ba5,a6,a7,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	77 306	b2-a3 2 1 4	e2-g4 1 0 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f3,g3,h1,h2,h3,h4:Ba5,a6,a7,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	77 306	d8-b6 2 2 1	a5-a4 0 0 3
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f3,g3,h1,h2,h3,h4:Ba5,a6,a7,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	77 142 153	e1-f2 0 5 1	e2-g4 2 0 3
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	78	g1-h2 3 0 3	g2-g3 0 0 4	b2-a3 1 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	79	f8-h6 3 1 4	e8-g6 5 0 1	g8-h7 4 0 1	b8-a7 1 0 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,h7,h8	80 255	e1-g3 4 1 4	g2-g3 2 1 6
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,h7,h8	80 107	b7-d5 1 0 3	f8-h6 2 1 1	d8-g5 2 0 0
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	81 139	d7-d5 5 1 8	d8-b6 3 0 5	c8-a6 6 1 1	g8-h7 0 3 1
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b7,c6,c7,c8,d5,d6,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	81	b1-a2 3 1 2	g2-h3 2 0 4	b2-b3 0 0 2
B:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	133 194 251	c8-a6 7 2 12	g7-h6 6 0 6	b7-a6 3 2 4	g8-h7 4 0 5
B:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	251 288	f8-h6 4 2 1	d8-b6 3 0 3	g7-h6 1 0 4
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	82 135	e1-g3 1 3 5	b2-a3 2 1 4	b1-a2 1 1 2
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	82 244	e8-g6 3 1 6	b8-a7 2 0 1	c8-a6 1 0 1
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,h6,h7,h8	82 244	b1-a2 1 1 3	g2-g3 3 0 2	e1-g3 1 0 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,h6,h7,h8	82	f8-f5 2 0 3	f7-h5 1 1 0	b8-a7 0 0 1
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	83 225 264	b8-a7 9 1 3	f8-h6 6 0 5	d8-b6 1 1 6	g8-h7 2 0 3
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	83	g1-h2 5 0 2	d1-b3 4 1 1
B:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	83 288 325	g8-h7 3 0 0	e8-e5 0 0 3	g7-g6 2 1 0
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	83 133 228	h8-h5 7 0 2	e7-g5 4 1 4
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h5,h6,h7	83 133 228	a1-a4 7 0 0	c2-c4 0 0 2
B:Wa2,a3,a4,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h5,h6,h7	83 228	h5-h4 7 0 0	e8-g6 1 0 0
W:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	84 167 176	b1-a2 9 3 9	c1-a3 5 2 9	b1-b4 3 2 6	g2-h3 5 1 3
B:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	84	g7-g6 2 0 2	e8-g6 1 1 1	g8-g6 2 0 0
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	282	c8-a6 0 3 2	g8-h7 1 1 2	d8-b6 1 0 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	231 259	b7-a6 4 0 6	c8-a6 6 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	85	f1-f4 3 0 1	b2-a3 1 1 0	b1-a2 0 1 1
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	86	c8-a6 3 2 2	b8-a7 2 0 2	g8-h7 1 1 1	g7-h6 0 0 2
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g1,g2,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,g8,h8	107	d8-g5 2 2 2	f8-h6 3 1 2	g8-h7 2 0 0	g7-h6 1 0 0
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g1,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	87	g8-h7 0 1 5	c8-a6 2 0 4	e8-g6 2 0 1
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g1,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	87	b1-a2 3 0 3	g1-h2 1 1 2	f1-h3 0 0 2
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g1,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	87	b8-a7 2 0 2	c8-a6 2 0 2
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	88 149	g7-h6 1 0 4	g8-h7 0 0 4	c8-a6 0 1 0
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	88 111 149	d1-b3 1 1 4	c1-a3 1 0 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,h6,h7,h8	89 128	e2-e4 1 1 3	f2-h4 2 0 2
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	90 108	b8-a7 7 0 4	g7-h6 2 0 3	f8-h6 1 1 1	c8-a6 1 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	90	e1-h4 4 3 2	g1-h2 3 0 3	b2-a3 2 0 3
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g1,g3,h1,h3,h4:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	90	c8-c5 3 0 1	g7-h6 1 2 0	c8-a6 0 1 1
B:Wa1,a4,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	307	b7-a6 1 1 4	f8-h6 4 0 1	b8-a7 0 1 3	g7-h6 1 0 2
B:Wa2,b2,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	91	g7-h6 5 0 4	b7-a6 0 0 3	b8-a7 2 0 1	c8-a6 1 0 0
W:Wa2,b2,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	91	c1-a3 5 0 1	g2-h3 0 0 3
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g1,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	92	g7-h6 4 0 2	e8-g6 1 1 2	f8-h6 3 0 1	b8-a7 2 0 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	217 235	g8-h7 1 0 6	b8-a7 3 0 4	g7-h6 1 0 5	c8-a6 4 0 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	217	g1-h2 2 0 2	e1-g3 2 0 2	f1-h3 0 0 2
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	333	d8-d5 3 1 3	g7-h6 1 0 0	g8-h7 0 0 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	98 232 239	g8-h7 2 1 6	c8-a6 3 1 4	b8-a7 1 0 2	e8-g6 2 0 0
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	232	e1-g3 2 1 1	b2-a3 0 0 3	g1-h2 0 0 2
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	135 246	e8-g6 3 1 4	b8-a7 1 0 3
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	214	e8-g6 3 0 2	c8-a6 1 0 3	c8-c5 2 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g1,g2,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	93 177 215	f8-h6 2 1 6	g7-h6 2 3 2	c8-a6 3 0 4	e8-g6 1 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g1,g2,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	93 177	f2-h4 4 2 4	b1-a2 1 1 2	g1-h2 1 1 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f3,g1,g2,g3,h1,h3,h4:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	93	c8-c5 3 1 2	e8-g6 0 1 1	c8-a6 1 0 1
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e5,e6,e7,e8,f6,f7,h6,h7,h8	94 167	c2-a4 1 1 5	c2-c4 0 0 3	a1-a4 0 0 1
B:Wa1,a4,b1,b2,b3,c1,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	95	b8-a7 3 0 2	b7-b6 1 1 1	b8-b6 2 0 1	d8-b6 2 0 0
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	96 104 134	g8-h7 6 1 8	d8-b6 6 2 7	c8-a6 10 0 5	g7-h6 6 0 8
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	96	d2-b4 4 0 4	d1-b3 1 1 2	g1-h2 1 0 2
B:Wa1,a2,a3,b2,b4,c2,c3,d1,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	96	f8-f5 1 0 3	g7-h6 3 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g1,g2,g3,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	97 131 258	c7-c5 4 2 4	b7-b6 3 2 4	g7-h6 2 2 4	b8-a7 5 2 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g1,g2,g3,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	97 317	g1-h2 4 1 1	b2-a3 1 2 2	f2-h4 0 1 3
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f3,g2,g3,h1,h2,h3,h4:Ba5,a6,a7,c6,c7,d5,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	97	g2-e4 2 0 8	g2-g4 2 1 0
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,e4,f3,g3,h1,h2,h3,h4:Ba5,a6,a7,c6,c7,d5,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	97	d8-b6 0 0 8	c7-c5 2 0 0
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,e4,f3,g3,h1,h2,h3,h4:Ba5,a6,a7,b6,c6,c7,d5,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	97	g3-f4 0 0 8
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,e4,f3,f4,h1,h2,h3,h4:Ba5,a6,a7,b6,c6,c7,d5,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	97	b6-c5 0 1 8
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,e4,f3,f4,h1,h2,h3,h4:Ba5,a6,a7,c5,c6,c7,d5,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	97	d2-d4 2 1 8
B:Wa1,a2,a3,c1,c2,c3,d1,d3,d4,e2,e3,e4,f3,f4,h1,h2,h3,h4:Ba5,a6,a7,c5,c6,c7,d5,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	97	d7-b5 2 1 8
W:Wa1,a2,a3,c1,c2,c3,d1,d3,d4,e2,e3,e4,f3,f4,h1,h2,h3,h4:Ba5,a6,a7,b5,c5,c6,c7,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	97	c3-c4 2 1 8
B:Wa1,a2,a3,c1,c2,c4,d1,d3,d4,e2,e3,e4,f3,f4,h1,h2,h3,h4:Ba5,a6,a7,b5,c5,c6,c7,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	97	c5xc3 2 1 8
W:Wa1,a2,a3,c1,c2,d1,d3,d4,e2,e3,e4,f3,f4,h1,h2,h3,h4:Ba5,a6,a7,b5,c3,c6,c7,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	97	c2xc4 2 1 8
B:Wa1,a2,a3,c1,c4,d1,d3,d4,e2,e3,e4,f3,f4,h1,h2,h3,h4:Ba5,a6,a7,b5,c6,c7,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	97	c7-c5 2 1 8
W:Wa1,a2,a3,c1,c4,d1,d3,d4,e2,e3,e4,f3,f4,h1,h2,h3,h4:Ba5,a6,a7,b5,c5,c6,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	97	a2-a4 2 1 8
B:Wa1,a3,a4,c1,c4,d1,d3,d4,e2,e3,e4,f3,f4,h1,h2,h3,h4:Ba5,a6,a7,b5,c5,c6,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	97	c5xc3 2 1 8
W:Wa1,a3,a4,c1,d1,d3,d4,e2,e3,e4,f3,f4,h1,h2,h3,h4:Ba5,a6,a7,b5,c3,c6,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	97	d3xb3 2 1 8
B:Wa1,a3,a4,b3,c1,d1,d4,e2,e3,e4,f3,f4,h1,h2,h3,h4:Ba5,a6,a7,b5,c6,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	97	d5xd3 2 1 8
W:Wa1,a3,a4,b3,c1,d1,e2,e3,e4,f3,f4,h1,h2,h3,h4:Ba5,a6,a7,b5,c6,d3,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	97	e3xc3 2 1 8
B:Wa1,a3,a4,b3,c1,c3,d1,e2,e4,f3,f4,h1,h2,h3,h4:Ba5,a6,a7,b5,c6,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	97	e7-c5 2 0 8	a7-b6 0 1 0
W:Wa1,a3,a4,b3,c1,c3,d1,e2,e4,f3,f4,h1,h2,h3,h4:Ba5,a6,a7,b5,c5,c6,d6,e6,e8,f6,f7,f8,h6,h7,h8	97	e2-e3 2 0 8
B:Wa1,a3,a4,b3,c1,c3,d1,e3,e4,f3,f4,h1,h2,h3,h4:Ba5,a6,a7,b5,c5,c6,d6,e6,e8,f6,f7,f8,h6,h7,h8	97	f7-d5 2 0 8
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	98	c8-a6 1 0 3	e8-g6 1 0 1	g8-h7 2 0 0
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h2,h3,h5:Ba6,a7,a8,b6,c6,c7,d5,d6,d7,e6,e7,f6,f7,f8,g6,h7,h8	98	f8-g7 5 0 3
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h2,h3,h5:Ba6,a7,a8,b6,c6,c7,d5,d6,d7,e6,e7,f6,f7,g6,g7,h7,h8	98	f2-h4 5 0 3
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f3,g3,h2,h3,h4,h5:Ba6,a7,a8,b6,c6,c7,d5,d6,d7,e6,e7,f6,f7,g6,g7,h7,h8	98	g6-g5 5 0 3
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f3,g3,h2,h3,h4,h5:Ba6,a7,a8,b6,c6,c7,d5,d6,d7,e6,e7,f6,f7,g5,g7,h7,h8	98	h5xf5 5 0 3
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f3,f5,g3,h2,h3,h4:Ba6,a7,a8,b6,c6,c7,d5,d6,d7,e6,e7,f6,f7,g7,h7,h8	98	f6xf4xf2 5 0 3
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,g3,h2,h3,h4:Ba6,a7,a8,b6,c6,c7,d5,d6,d7,e6,e7,f2,f7,g7,h7,h8	98	e2xg2 5 0 3
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e3,g2,g3,h2,h3,h4:Ba6,a7,a8,b6,c6,c7,d5,d6,d7,e6,e7,f7,g7,h7,h8	98	c7-e5 5 0 3
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e3,g2,g3,h2,h3,h4:Ba6,a7,a8,b6,c6,d5,d6,d7,e5,e6,e7,f7,g7,h7,h8	98	g2-g4 5 0 0	e3-e4 0 0 3
W:Wa1,b2,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	263	c1-a3 8 1 6	g2-h3 4 0 3	e1-b4 4 0 3	d1-a4 1 1 4
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	122	b8-a7 2 2 2	e8-g6 1 1 1	g8-h7 0 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,g3,h2:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	99	e8-g6 4 0 1	g8-h7 2 1 2	c8-a6 3 1 1	g7-h6 2 0 2
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	100 118 267	c8-a6 6 5 3	f8-h6 7 1 3	g8-h7 4 3 1	e8-g6 3 0 2
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	100	g1-g3 4 0 2	g1-h2 2 1 1	e1-g3 2 0 2
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	101 121 162	g2-h3 4 1 3	g1-h2 3 2 2	d1-b3 2 1 2
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	101	e8-e5 2 1 4	c8-a6 3 0 1	b8-a7 1 0 3
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	101	b2-b3 2 0 3	d1-b3 4 0 0	g1-h2 2 1 1
W:Wa1,a2,a3,a4,b3,b4,c2,c3,d2,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d5,d6,d7,e5,e6,e7,e8,f8,h6,h7,h8	101 149	c2-c4 8 0 0
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d2,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d5,d6,d7,e5,e6,e7,e8,f8,h6,h7,h8	101 149	a6-a5 8 0 0
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d2,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a7,a8,b6,b7,c6,c7,d5,d6,d7,e5,e6,e7,e8,f8,h6,h7,h8	101 149	a4xa6 8 0 0
B:Wa1,a2,a3,a6,b3,b4,c3,c4,d2,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b6,b7,c6,c7,d5,d6,d7,e5,e6,e7,e8,f8,h6,h7,h8	101 149	a7xa5 8 0 0
W:Wa1,a2,a3,b3,b4,c3,c4,d2,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a8,b6,b7,c6,c7,d5,d6,d7,e5,e6,e7,e8,f8,h6,h7,h8	101 149	f2-d4 8 0 0
B:Wa1,a2,a3,b3,b4,c3,c4,d2,d3,d4,e2,e3,f1,f3,h1,h2,h3:Ba5,a8,b6,b7,c6,c7,d5,d6,d7,e5,e6,e7,e8,f8,h6,h7,h8	101 149	b7-a6 11 0 0
W:Wa1,a2,a3,b3,b4,c3,c4,d2,d3,d4,e2,e3,f1,f3,h1,h2,h3:Ba5,a6,a8,b6,c6,c7,d5,d6,d7,e5,e6,e7,e8,f8,h6,h7,h8	101 149	a2-a4 11 0 0
B:Wa1,a3,a4,b3,b4,c3,c4,d2,d3,d4,e2,e3,f1,f3,h1,h2,h3:Ba5,a6,a8,b6,c6,c7,d5,d6,d7,e5,e6,e7,e8,f8,h6,h7,h8	101 149	e8-b5 8 0 0	e7-f6 3 0 0
W:Wa1,a3,a4,b3,b4,c3,c4,d2,d3,d4,e2,e3,f1,f3,h1,h2,h3:Ba5,a6,a8,b5,b6,c6,c7,d5,d6,d7,e5,e6,e7,f8,h6,h7,h8	101 149	d2-f4 8 0 0
B:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e2,e3,f1,f3,f4,h1,h2,h3:Ba5,a6,a8,b5,b6,c6,c7,d5,d6,d7,e5,e6,e7,f8,h6,h7,h8	101 149	d5-e4 8 0 0
W:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e2,e3,f1,f3,f4,h1,h2,h3:Ba5,a6,a8,b5,b6,c6,c7,d6,d7,e4,e5,e6,e7,f8,h6,h7,h8	101 149	h3-g4 8 0 0
B:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e2,e3,f1,f3,f4,g4,h1,h2:Ba5,a6,a8,b5,b6,c6,c7,d6,d7,e4,e5,e6,e7,f8,h6,h7,h8	101 149	h6-g5 8 0 0
W:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e2,e3,f1,f3,f4,g4,h1,h2:Ba5,a6,a8,b5,b6,c6,c7,d6,d7,e4,e5,e6,e7,f8,g5,h7,h8	101 149	g4xg6 8 0 0
B:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e2,e3,f1,f3,f4,g6,h1,h2:Ba5,a6,a8,b5,b6,c6,c7,d6,d7,e4,e5,e6,e7,f8,h7,h8	101 149	e4xg4 8 0 0
W:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e2,e3,f1,f3,g6,h1,h2:Ba5,a6,a8,b5,b6,c6,c7,d6,d7,e5,e6,e7,f8,g4,h7,h8	101 149	e2-e4 8 0 0
B:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f1,f3,g6,h1,h2:Ba5,a6,a8,b5,b6,c6,c7,d6,d7,e5,e6,e7,f8,g4,h7,h8	101 149	a8-a7 8 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	102	c8-a6 4 0 2	g8-h7 0 3 2	c8-c5 0 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	102	b1-a2 3 1 3	b2-a3 4 0 1	f2-h4 0 0 1
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	102	b7-d5 7 0 2	g8-h7 0 1 2
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a7,a8,c6,c7,d5,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	102	b1-a2 5 0 1	e2-e4 3 0 2
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,e4,f2,f3,g3,h1,h2,h3:Ba5,a6,a7,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	287 296	d8-b6 0 0 8	a5-a4 5 0 0
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,e4,f2,f3,g3,h1,h2,h3:Ba5,a6,a7,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	287	d1-b3 0 0 5	f2-d4 0 0 4
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g6,g8,h6,h8	103	g2-h3 3 0 2	g1-h2 1 0 1	c1-c4 1 0 1
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	104	d1-b3 2 2 6	b2-b3 3 1 3	g2-h3 5 1 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	104 189 248	c8-a6 2 0 6	b7-a6 2 0 5	c7-a5 2 2 1
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	104	g2-h3 4 0 5	b2-b4 2 0 5	c2-a4 1 0 1
B:Wa1,a4,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	105	b8-a7 1 0 3	b7-a6 1 0 3	c8-a6 1 1 2	g8-d5 2 0 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	106	f8-h6 4 0 2	g8-h7 1 2 1	e8-g6 2 0 0	b8-a7 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,h6,h7,h8	107 233	b2-d4 3 0 1	e2-e4 0 1 2	c1-f4 2 1 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	108	b1-a2 0 3 1	e1-h4 1 1 1	g1-h2 2 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	109 153 229	e1-e4 2 2 5	e1-g3 2 0 6	b1-a2 2 1 3
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f2,f3,g2,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	109	g7-h6 1 1 2	b7-b6 1 1 1	b8-a7 0 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f2,f3,g2,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	109 226	b2-a3 4 0 3	g2-g3 1 1 1	b1-a2 0 0 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	110	c8-a6 3 1 7	d8-b6 6 0 0	b8-a7 2 2 2	g8-h7 4 0 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	110 303	e1-g3 1 0 3	f1-h3 2 0 1	d1-b3 0 0 2
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h1,h2,h5:Ba5,a6,a7,b6,b7,c5,c6,d6,d7,e6,e7,e8,f6,f7,f8,h7,h8	110	h1-h3 8 0 0
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h2,h3,h5:Ba5,a6,a7,b6,b7,c5,c6,d6,d7,e6,e7,e8,f6,f7,f8,h7,h8	110	b7-b5 10 0 0
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h2,h3,h5:Ba5,a6,a7,b5,b6,c5,c6,d6,d7,e6,e7,e8,f6,f7,f8,h7,h8	110	h5-h6 7 0 0	g3-h4 3 0 0
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	111	c1-a3 3 0 2	g2-h3 1 1 1	d1-b3 1 2 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	112 166 213	b2-b3 4 0 6	d1-b3 4 0 2	g2-h3 1 1 2
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	112	d8-a5 2 0 3	c7-a5 1 0 2	b8-a7 1 0 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	113 340	f1-h3 2 0 1	e1-g3 1 1 1	g1-h2 1 0 1
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	207 304	g8-h7 4 0 9	c8-a6 3 0 2	d8-b6 3 0 2
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	121 154 207	b2-b3 4 0 6	g2-h3 3 1 3	d1-b3 0 0 4
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	207	c8-a6 2 0 3	b7-a6 2 0 2	d8-b6 0 0 2
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	143 250 336	b7-b6 5 0 9	d8-b6 2 1 4
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba7,a8,b7,c5,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	114	g2-g3 3 0 4	b2-a3 4 0 0	b1-a2 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	115 164 180	f1-h3 5 1 14	g1-h2 5 0 7	g2-h3 6 1 2	b1-a2 0 0 4
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	115 180	d8-g5 1 0 7	e8-g6 2 1 5	f8-h6 1 0 2	g7-h6 1 0 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g5,g7,h7,h8	115	b2-d4 1 0 3	g1-h2 0 0 3	g2-g3 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g8,h6,h8	116	e1-h4 3 0 0	g1-h2 2 0 1	f2-h4 1 0 1
W:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	117 158 189	b1-a2 9 0 8	b3-a4 10 1 5	c1-a3 8 0 5	c2-a4 6 0 5
B:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	117 175 189	g7-e5 5 1 3	b8-a7 3 0 5	c8-a6 2 0 4	b7-a6 3 0 3
W:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	117	c2-a4 1 0 5	b2-a3 1 0 1	c1-a3 1 0 1
W:Wa1,a2,a4,b2,b3,c1,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	117	g2-h3 2 0 2	c1-a3 1 0 2	b2-a3 0 0 2
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	118 267	g1-h2 4 3 2	b1-a2 2 2 1	e1-g3 0 1 1
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	118 267	g7-h6 4 3 5	e8-g6 3 0 2	g8-h7 0 1 0
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h1,h2,h3,h4:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	118	a8-a5 0 5 2	b7-b6 0 1 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	119	e1-g3 6 2 10	b1-a2 6 1 3	b2-a3 3 1 4
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	119 131	c7-c5 6 0 7	g8-h7 1 3 5	b7-b6 1 1 4
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a7,a8,b7,c5,c6,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	119 131	h1-h4 3 0 3	g3-h4 4 0 2	f2-h4 1 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	120	f1-h3 3 1 2	b2-a3 1 0 4	b1-a2 1 0 0
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	120	b7-d5 1 0 5	b8-a7 0 0 2	g8-h7 1 0 0
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a8,b8,c6,c7,d5,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	120	b8-a7 6 3 0	d8-b6 0 0 3
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	121 154	b8-a7 3 1 4	c8-a6 5 0 1	e8-e5 0 1 0
W:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	121 285	d1-a4 3 2 4	g2-h3 4 0 4
B:Wa1,a2,a3,a4,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	121	c7-a5 6 0 3	d8-a5 4 0 4
W:Wa1,a2,a3,a4,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	121 186	f2-d4 7 0 0	c2-c4 0 0 5	e1-b4 4 0 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	122	d1-b3 0 2 2	g2-h3 4 0 0
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	122	g7-e5 2 1 1	g7-g6 0 2 1	g8-h7 0 1 0
B:Wa2,a3,a4,b3,b4,c3,c4,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f5,f6,h5,h6,h7,h8	122	h5-h4 6 1 2
W:Wa2,a3,a4,b3,b4,c3,c4,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f5,f6,h4,h6,h7,h8	122	h3xh5 6 1 2
B:Wa2,a3,a4,b3,b4,c3,c4,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h5:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f5,f6,h6,h7,h8	122	h6xh4 6 1 2
W:Wa2,a3,a4,b3,b4,c3,c4,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f5,f6,h4,h7,h8	122	a2-a5 6 1 2
B:Wa3,a4,a5,b3,b4,c3,c4,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f5,f6,h4,h7,h8	122	h8-h6 6 1 2
W:Wa3,a4,a5,b3,b4,c3,c4,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f5,f6,h4,h6,h7	122	e2-e4 6 1 2
B:Wa3,a4,a5,b3,b4,c3,c4,d3,d4,e1,e3,e4,f1,f2,f3,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f5,f6,h4,h6,h7	122	h7-h5 6 1 2
W:Wa3,a4,a5,b3,b4,c3,c4,d3,d4,e1,e3,e4,f1,f2,f3,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f5,f6,h4,h5,h6	122	f3-f4 6 1 2
B:Wa3,a4,a5,b3,b4,c3,c4,d3,d4,e1,e3,e4,f1,f2,f4,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f5,f6,h4,h5,h6	122	f5xf3 6 1 2
W:Wa3,a4,a5,b3,b4,c3,c4,d3,d4,e1,e3,e4,f1,f2,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f3,f6,h4,h5,h6	122	e3xg3 6 1 2
B:Wa3,a4,a5,b3,b4,c3,c4,d3,d4,e1,e4,f1,f2,g3,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f6,h4,h5,h6	122	e5xe3 6 1 2
W:Wa3,a4,a5,b3,b4,c3,c4,d3,d4,e1,f1,f2,g3,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e3,e6,e7,f6,h4,h5,h6	122	d3xf3 6 1 2
B:Wa3,a4,a5,b3,b4,c3,c4,d4,e1,f1,f2,f3,g3,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,f6,h4,h5,h6	122	e6-f5 6 1 1	c6-c5 0 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f2,f3,g2,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	226	g8-h7 4 0 3	b7-d5 3 3 0	b8-a7 1 0 0
B:Wa1,a3,b2,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	218	g8-h7 2 0 3	g7-e5 2 0 2	b7-a6 1 0 3	b8-a7 1 0 2
B:Wa1,a3,b2,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	123	b8-a7 3 5 2	c7-a5 2 0 2	b7-a6 0 0 4	c8-a6 2 0 1
W:Wa1,a3,b2,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	123	d1-a4 1 4 1	e1-b4 1 1 3	f2-d4 3 0 1
B:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	124 129 200	b7-b6 4 2 4	b8-b6 4 0 4	d8-b6 3 1 3	b8-a7 5 0 2
W:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	124	c2-a4 1 1 4	b3-a4 2 0 1	b1-a2 1 0 1
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	124 189 248	c2-a4 5 0 5	b2-b4 3 0 4	g2-e4 1 0 1
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	125	g2-h3 4 0 4	d1-b3 1 0 2	g1-h2 1 0 1
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	125	d8-b6 0 0 4	g8-h7 3 1 0	f8-h6 1 0 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	125 264	d1-b3 1 1 7	g1-h2 1 1 4	b2-b3 2 1 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	134 243	g2-h3 4 0 5	b2-b3 5 0 1	d1-b3 4 0 2
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	126 149	g1-h2 1 1 4	c1-a3 1 1 2	b2-a3 0 0 3
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	126	b7-a6 1 2 3	g7-h6 3 0 0	c8-a6 3 0 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	126	b2-b3 3 0 3	d1-b3 4 0 1	g1-h2 2 0 0
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	126 259	b7-a6 3 0 2	g8-h7 2 0 2
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	126	c2-a4 6 0 5	g1-h2 3 0 2
B:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	126	c7-a5 7 0 3	g8-h7 0 0 4
W:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba5,a6,a7,a8,b6,c6,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	126	b2-b4 5 0 1	g1-h2 2 0 3
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	127 141	g7-h6 7 1 6	b7-b6 7 2 2	g8-h7 4 0 0
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	127	e1-g3 4 2 2	b2-a3 3 0 0
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	127	d8-a5 4 2 1	c7-a5 1 1 1	g7-h6 0 0 2
B:Wa1,a2,a3,a4,b3,c1,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	308 328	f7-d5 7 0 4	b6-a5 4 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	128	g8-h7 2 0 4	b8-a7 2 2 2	c8-a6 0 0 2	c8-c5 2 0 0
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	128	e8-g6 1 1 7	c8-a6 1 0 1
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,h6,h7,h8	128	b1-a2 1 0 4	f1-h3 0 0 2	g2-h3 0 1 1
W:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	129	g1-d4 2 0 4	b1-a2 1 0 0	c2-a4 1 0 0
B:Wa1,b2,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	130	b8-a7 3 0 2	b8-b6 3 1 0	b7-b6 1 0 1	d8-b6 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g1,g2,g3,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	131	g1-h2 1 2 1	f2-h4 2 0 0	b2-a3 2 0 0
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,g3,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	132	c8-a6 4 0 3	g8-h7 2 0 1	g7-h6 1 1 0	e8-g6 1 0 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	133	d8-b6 2 0 3	g8-h7 2 0 2	g7-h6 0 0 1
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	133	g1-h2 1 1 3	g2-h3 1 0 1	d2-b4 2 0 0
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	133	f8-h6 1 0 3	e8-g6 0 1 1	g7-h6 2 0 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b6,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	134	d1-b3 4 2 2	g1-h2 0 0 3	b2-b3 2 0 0
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b6,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	134	c7-a5 3 1 0	g7-h6 1 0 1	d8-a5 0 1 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,e4,f1,f2,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	134 143 148	b6-a5 7 0 3	d8-a5 4 0 3
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,e4,f1,f2,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	134 148	c2-a4 5 0 0	f2-d4 0 0 3
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,h6,h7,h8	135 246	g2-g3 2 1 2	e1-g3 0 0 2	b2-a3 1 0 0
W:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	171 278 324	c2-a4 7 2 12	c1-a3 11 1 8	b1-a2 7 3 7	g2-h3 4 2 3
B:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	324	b8-a7 5 1 3	f8-h6 3 0 2	e8-g6 2 0 2	g7-h6 1 0 1
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	136	e1-b4 1 0 6	d1-b3 3 0 2	b2-b3 1 0 0
W:Wa1,a2,a3,a4,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	136	e1-b4 7 0 0	f2-d4 0 0 3
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	137 290 291	g8-h7 2 3 1	e8-g6 4 0 1	b8-a7 2 0 2	b7-a6 2 1 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	137	b1-a2 3 2 3	c1-a3 1 1 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	137	e8-g6 4 1 2	b8-a7 1 0 5	g7-g6 2 1 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	138	e8-g6 2 1 3	e7-e5 1 0 4	b8-a7 4 1 0	g8-h7 0 0 1
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	154 207	b8-a7 4 1 6	c8-a6 3 1 3	d8-b6 4 0 3	g8-h7 3 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	319	b1-a2 1 3 2	d1-b3 2 1 3	c1-a3 1 1 0
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	205 318 341	g7-h6 4 1 3	d8-b6 2 1 4	c8-a6 0 1 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	277 341	b2-a3 0 1 7	e1-e4 2 1 5	c1-a3 1 0 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	277 341	d8-b6 1 0 4	b7-b6 0 1 3	g7-h6 0 0 2
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	139	d1-b3 1 0 2	g2-h3 1 0 2	b2-b3 1 0 1
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	140 294	c8-a6 3 0 3	g7-h6 3 0 1	b8-a7 0 0 3	d8-b6 0 2 1
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	140	g1-h2 2 0 2	b1-a2 1 0 3	d1-b3 1 0 2
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	140	b8-a7 4 0 0	c8-a6 2 0 2	e8-e5 1 0 2
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	140	b1-a2 2 0 1	d1-b3 2 0 1	b2-b3 1 1 0
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	140	b7-a6 3 0 3	c8-a6 0 1 4	d8-b6 2 0 1
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	140	b7-a6 2 1 2	c8-a6 0 1 2
W:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	140 154	d1-a4 7 1 2	c2-a4 1 1 4
B:Wa1,a2,a3,a4,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	140 154	c8-c5 6 1 1	c7-a5 3 0 2
W:Wa1,a2,a3,a4,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	140	c2-c4 6 0 0	c2-e4 0 0 4
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	141 183 306	e1-g3 3 0 7	g2-g3 5 0 4	b2-a3 2 1 3
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	141	g8-h7 3 0 5	b7-d5 3 0 2	a8-a5 1 1 3
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	142	b8-a7 1 1 5	d8-d5 4 0 0	b7-d5 0 1 0
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	142 153 183	g2-g3 2 1 5	e1-g3 2 1 5
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	142 153	d8-b6 3 1 8	b7-b6 2 1 2
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	142 153 219	e1-h4 4 0 8	f2-h4 0 2 5
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f3,g3,h1,h2,h3,h4:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	142 153	a8-a5 0 2 2	b7-d5 0 0 4
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	143 257	b2-b3 1 1 3	d1-b3 2 1 1	b1-a2 1 1 2
W:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	143	b1-a2 2 0 4	b2-b4 1 1 2
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,e4,f1,f2,h1,h2,h3:Ba5,a6,a7,a8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	143 160	f2-d4 4 0 2	d2-d4 3 0 1
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	144 216 331	d8-b6 6 1 2	b8-a7 1 1 5	g8-h7 2 2 2	b7-b6 2 1 2
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	144	a3-a4 3 0 1	g2-h3 2 1 0	b2-b3 1 0 1
W:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	145	c1-a3 1 0 2	b1-a2 2 1 0	g1-h2 1 0 1
B:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	145 319	d8-b6 2 1 2	f8-h6 1 1 1	c8-a6 1 0 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	146 320	g7-h6 3 0 0	f8-h6 1 0 2	d8-b6 0 0 2
B:Wa2,a3,a4,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f6,f7,f8,h6,h7,h8	146	d8-b6 7 0 2	f7-d5 2 0 1
W:Wa2,a3,a4,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e5,e6,e7,f6,f7,f8,h6,h7,h8	146	b2-b4 3 0 2	a4-a5 4 0 0
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	296	e1-g3 3 2 0	g1-h2 2 1 0	b1-a2 0 1 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	222 308	f1-f4 2 0 2	b1-a2 2 0 1	h1-h4 0 0 2
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	184 241	d8-b6 5 0 4	c8-a6 3 2 3	g8-h7 3 0 2
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,g8,h6,h8	147	b8-a7 5 0 2	b7-a6 5 0 0	g8-h7 1 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	148 309	c8-a6 1 0 4	b8-a7 3 0 1	g8-h7 1 0 2	d8-b6 2 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	148	d1-b3 1 0 4	c1-a3 3 0 2	b1-a2 0 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	229	b2-a3 2 1 7	e2-g4 1 2 7	f2-h4 1 0 2
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	149	c8-a6 4 0 0	b7-a6 2 0 0	g8-h7 0 0 2
W:Wa1,a2,a3,a4,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d5,d6,d7,e6,e7,e8,f6,f8,h6,h7,h8	149 241	f2-d4 3 0 6	e1-b4 3 0 0
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e5,e6,e7,f6,f7,g7,g8,h6,h8	150 288	g8-g6 2 0 2	g8-h7 4 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,g8,h8	151	g8-h7 3 0 2	f8-h6 2 0 0	d8-g5 1 0 1	c8-f5 0 1 0
W:Wa2,a3,a4,b3,b4,c3,c4,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,h4,h6,h7	152 261	f3-g4 2 1 6
B:Wa2,a3,a4,b3,b4,c3,c4,d2,d3,e1,e2,e3,f1,f2,g4,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,h4,h6,h7	152 261	h4xf4 2 1 6
W:Wa2,a3,a4,b3,b4,c3,c4,d2,d3,e1,e2,e3,f1,f2,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,f4,f6,f7,g6,h6,h7	152 261	b3-d5 2 1 6
B:Wa2,a3,a4,b4,c3,c4,d2,d3,d5,e1,e2,e3,f1,f2,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,f4,f6,f7,g6,h6,h7	152 261	d6xd4 2 1 6
W:Wa2,a3,a4,b4,c3,c4,d2,d3,e1,e2,e3,f1,f2,h1,h2:Ba6,a7,a8,c6,c7,c8,d4,d7,d8,e6,e7,f4,f6,f7,g6,h6,h7	152 261	c4xe4xg4 2 1 6
B:Wa2,a3,a4,b4,c3,d2,d3,e1,e2,e3,f1,f2,g4,h1,h2:Ba6,a7,a8,c6,c7,c8,d7,d8,e6,e7,f6,f7,g6,h6,h7	152 261	d8-d6 2 1 6
W:Wa2,a3,a4,b4,c3,d2,d3,e1,e2,e3,f1,f2,g4,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,e6,e7,f6,f7,g6,h6,h7	152 261	c3-a5 1 0 4	f2-f3 0 1 1	e1-a5 1 0 0	e2-f3 0 0 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	153	b8-a7 3 1 3	b7-d5 4 1 2	g7-h6 2 1 0
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	153	e1-g3 3 0 2	b2-a3 3 1 0	g2-g3 1 0 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	153	g7-h6 1 1 2	e8-g6 4 0 0	a8-a5 2 0 0
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	154	b1-a2 3 0 2	g2-h3 2 0 0	b2-b3 0 0 1
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	154	d8-b6 3 1 2	f7-g6 2 0 0
W:Wa1,a2,a3,a4,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c5,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	154	a1-a5 4 1 0	e1-b4 2 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	155	g7-h6 4 0 2	f8-h6 5 0 1	b8-a7 3 1 2	c8-a6 2 1 1
B:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	156	c8-a6 2 1 3	f8-h6 3 0 1	g7-h6 1 1 1
W:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	156	c2-a4 3 0 5	c1-a3 1 1 1	d2-b4 1 0 2
B:Wa1,a2,a4,b2,b3,c1,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	156	g7-h6 3 0 2	d8-b6 0 0 3
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	157	g7-g6 2 1 4	e8-g6 4 0 2	g8-h7 1 1 1	b8-a7 1 0 0
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	321 340	f1-h3 5 4 3	g1-h2 4 0 2	b1-a2 0 1 5	e1-g3 1 0 1
B:Wa1,a4,b1,b2,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	158	g7-h6 2 1 3	c8-a6 5 0 1	b7-a6 3 0 1
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	159	g1-h2 1 0 5	g2-h3 1 1 3	d1-b3 0 0 2
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	159	g8-h7 1 1 3	d8-b6 0 0 2	b8-a7 1 0 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	159 162	d8-b6 3 0 1	e8-e5 1 1 1	b8-a7 1 0 0
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	160	b7-b6 2 0 4	d8-b6 3 0 2	b8-a7 0 1 1
B:Wa1,b2,b3,b4,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	161	b7-a6 3 0 2	b8-a7 3 0 2	c7-a5 0 0 1	b6-b5 0 0 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	162 250	b8-a7 3 0 2	f8-f5 1 1 2	b7-a6 3 0 0
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	162	b2-b4 3 0 1	g1-h2 3 0 0	g2-h3 0 0 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	163	g8-h7 3 0 3	c8-a6 4 0 1	b8-a7 1 1 1	e8-g6 1 0 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	163	b2-a3 3 0 3	e1-h4 2 0 2
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h2,h3,h4:Ba6,a7,a8,c6,c7,d5,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	163	e8-g6 4 0 2	c7-e5 0 0 2
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b6,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	264	b8-a7 3 1 4	g7-h6 0 0 4	g8-h7 2 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	164 198	b8-a7 3 0 1	e8-g6 1 1 1	g7-h6 1 0 0	f8-h6 1 0 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,g3,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	165	h1-h2 2 1 3	g2-g4 1 0 2	e1-h4 0 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,g3,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	165	c8-a6 1 1 2	g8-h7 1 0 2	e8-g6 1 0 0
B:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	326	f8-h6 1 1 4	f8-f5 2 1 1	g7-h6 2 0 2	b8-a7 2 1 0
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	254	g7-h6 4 0 0	f8-h6 4 0 0	g8-h7 2 0 2
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	193 203 248	b1-a2 11 2 12	b2-b3 6 5 6	d1-b3 6 0 8	b1-b3 3 2 3
B:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	197 206 248	c7-a5 6 0 4	b8-a7 3 0 4	b7-a6 4 0 2	c8-a6 1 0 3
B:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	189 248 338	c7-a5 6 0 3	g7-e5 2 0 3	b7-b5 1 0 2
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	256	d1-d4 5 1 3	e1-g3 3 1 4	g2-h3 0 1 4
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g1,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	223	b8-a7 2 1 2	e8-g6 3 0 1	g7-g6 2 0 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	166	d8-a5 2 0 3	b8-a7 2 1 0	c7-a5 2 0 1
B:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	167	g8-h7 2 1 3	g7-g6 2 2 2	g8-g6 2 0 3	b8-a7 3 0 1
W:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	167	c1-a3 2 2 4	a1-a3 1 0 2	c1-c4 0 0 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	167 295	g7-e5 1 0 7	b8-a7 1 3 1	g7-g6 2 1 0
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	246 277	c8-a6 4 2 3	g7-h6 3 0 5	f8-h6 1 0 3	b8-a7 1 0 0
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	246	f1-h3 3 0 3	g2-h3 2 0 2	c1-a3 2 0 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	303	g7-h6 1 0 4	g8-h7 2 0 2	b8-a7 0 0 2
B:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	168 259 336	c7-a5 2 0 8	f6-e5 5 0 3
W:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,b7,c6,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	168	b2-b4 0 0 9	d2-d4 3 0 0
B:Wa1,a2,a3,a4,b3,b4,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,b7,c6,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	168 242	f8-c5 0 0 7	b7-b5 0 0 7
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d2,d3,e1,e2,e3,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b5,b6,c5,c6,d6,d7,e6,e7,e8,f6,f7,h6,h7,h8	168 242	d2-d4 0 0 14
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e1,e2,e3,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b5,b6,c5,c6,d6,d7,e6,e7,e8,f6,f7,h6,h7,h8	168 242	d7-d5 0 1 14
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e1,e2,e3,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e6,e7,e8,f6,f7,h6,h7,h8	168 242	e1-g3 0 1 16
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e2,e3,f2,f3,g3,h1,h2,h3:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e6,e7,e8,f6,f7,h6,h7,h8	168 242	e7-e5 0 1 14	e8-g6 0 0 2
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e2,e3,f2,f3,g3,h1,h2,h3:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e5,e6,e8,f6,f7,h6,h7,h8	168 242	e2-e4 0 1 14
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f2,f3,g3,h1,h2,h3:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e5,e6,e8,f6,f7,h6,h7,h8	168 242	e8-g6 0 1 14
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f2,f3,g3,h1,h2,h3:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e5,e6,f6,f7,g6,h6,h7,h8	168 242	f2-h4 0 1 14
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f3,g3,h1,h2,h3,h4:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e5,e6,f6,f7,g6,h6,h7,h8	168 242	h6-g5 0 1 7	g6-h5 0 0 7
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	169	g7-h6 4 0 2	b8-a7 1 0 3	c8-a6 1 1 2	e8-g6 2 0 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	170	c8-a6 2 1 1	e8-g6 2 1 0	e7-e5 1 0 2	f8-h6 1 0 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	170	e1-g3 3 0 4	g1-h2 3 1 1	b2-a3 1 1 2
B:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	171	e8-g6 2 1 2	g7-h6 1 1 1	f8-h6 1 0 0
W:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	171 329	b1-a2 1 1 2	c1-a3 2 0 1	g1-h2 0 0 1
B:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	171 326 329	b7-a6 2 1 3	c8-a6 3 0 2
B:Wa1,a2,a3,a4,b3,b4,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e5,e6,e7,f6,f7,f8,h6,h7,h8	171 205 207	f7-d5 0 0 10	f7-f5 0 0 9
W:Wa1,a2,a3,a4,b3,b4,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,c8,d5,d6,d7,e5,e6,e7,f6,f8,h6,h7,h8	171 205	e1-e4 0 0 10
B:Wa1,a2,a3,a4,b3,b4,c3,d2,d3,e2,e3,e4,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,c8,d5,d6,d7,e5,e6,e7,f6,f8,h6,h7,h8	171 205	e7-c5 0 0 10
W:Wa1,a2,a3,a4,b3,b4,c3,d2,d3,e2,e3,e4,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c5,c6,c7,c8,d5,d6,d7,e5,e6,f6,f8,h6,h7,h8	171 205	d2-f4 0 0 10
B:Wa1,a2,a3,a4,b3,b4,c3,d3,e2,e3,e4,f1,f2,f3,f4,h1,h2,h3:Ba6,a7,a8,b6,c5,c6,c7,c8,d5,d6,d7,e5,e6,f6,f8,h6,h7,h8	171 205	c8-f5 0 0 10
W:Wa1,a2,a3,a4,b3,b4,c3,d3,e2,e3,e4,f1,f2,f3,f4,h1,h2,h3:Ba6,a7,a8,b6,c5,c6,c7,d5,d6,d7,e5,e6,f5,f6,f8,h6,h7,h8	171 205	h3-g4 0 0 10
B:Wa1,a2,a3,a4,b3,b4,c3,d3,e2,e3,e4,f1,f2,f3,f4,g4,h1,h2:Ba6,a7,a8,b6,c5,c6,c7,d5,d6,d7,e5,e6,f5,f6,f8,h6,h7,h8	171 205	b6-b5 0 0 10
W:Wa1,a2,a3,a4,b3,b4,c3,d3,e2,e3,e4,f1,f2,f3,f4,g4,h1,h2:Ba6,a7,a8,b5,c5,c6,c7,d5,d6,d7,e5,e6,f5,f6,f8,h6,h7,h8	171 205	b4xb6 0 0 10
B:Wa1,a2,a3,a4,b3,b6,c3,d3,e2,e3,e4,f1,f2,f3,f4,g4,h1,h2:Ba6,a7,a8,c5,c6,c7,d5,d6,d7,e5,e6,f5,f6,f8,h6,h7,h8	171 205	c5-c4 0 0 10
W:Wa1,a2,a3,a4,b3,b6,c3,d3,e2,e3,e4,f1,f2,f3,f4,g4,h1,h2:Ba6,a7,a8,c4,c6,c7,d5,d6,d7,e5,e6,f5,f6,f8,h6,h7,h8	171 205	c3xc5 0 0 10
B:Wa1,a2,a3,a4,b3,b6,c5,d3,e2,e3,e4,f1,f2,f3,f4,g4,h1,h2:Ba6,a7,a8,c6,c7,d5,d6,d7,e5,e6,f5,f6,f8,h6,h7,h8	171 205	d5xb5xb7 0 0 10
W:Wa1,a2,a3,a4,b3,d3,e2,e3,e4,f1,f2,f3,f4,g4,h1,h2:Ba6,a7,a8,b7,c6,c7,d6,d7,e5,e6,f5,f6,f8,h6,h7,h8	171 205	d3-d4 0 0 10
B:Wa1,a2,a3,a4,b3,d4,e2,e3,e4,f1,f2,f3,f4,g4,h1,h2:Ba6,a7,a8,b7,c6,c7,d6,d7,e5,e6,f5,f6,f8,h6,h7,h8	171 205	d7-d5 0 0 10
W:Wa1,a2,a3,a4,b3,d4,e2,e3,e4,f1,f2,f3,f4,g4,h1,h2:Ba6,a7,a8,b7,c6,c7,d5,d6,e5,e6,f5,f6,f8,h6,h7,h8	171 205	f1-d3 0 0 10
B:Wa1,a2,a3,a4,b3,d3,d4,e2,e3,e4,f2,f3,f4,g4,h1,h2:Ba6,a7,a8,b7,c6,c7,d5,d6,e5,e6,f5,f6,f8,h6,h7,h8	171 205	b7-b6 0 0 10
W:Wa1,a2,a3,a4,b3,d3,d4,e2,e3,e4,f2,f3,f4,g4,h1,h2:Ba6,a7,a8,b6,c6,c7,d5,d6,e5,e6,f5,f6,f8,h6,h7,h8	171 205	b3-b4 0 0 10
B:Wa1,a2,a3,a4,b4,d3,d4,e2,e3,e4,f2,f3,f4,g4,h1,h2:Ba6,a7,a8,b6,c6,c7,d5,d6,e5,e6,f5,f6,f8,h6,h7,h8	171 205	a7-a5 0 0 10
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	172	d8-b6 1 0 3	c8-a6 1 1 0	g8-h7 0 0 2	e8-g6 0 1 1
B:Wa1,a4,b1,b2,b3,c1,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	278	f8-h6 4 1 4	b8-a7 1 0 4	b7-a6 1 1 3	g7-h6 1 0 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	173	g8-h7 2 0 3	a8-a5 3 1 1	g7-h6 2 0 2
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	174	g2-h3 0 2 3	g1-h2 1 0 3	d1-b3 0 0 1
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	174	b7-a6 2 0 6	e8-g6 1 0 2	b8-a7 0 1 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	174	e1-g3 1 0 5	g2-h3 1 1 2
W:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e5,e6,e7,e8,f6,f7,f8,g8,h8	175	b2-a3 3 0 1	g1-h2 2 0 2	g1-g3 0 1 0
B:Wa1,b2,b3,b4,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	176	b8-a7 2 1 4	g8-d5 1 1 0	b7-a6 0 0 2
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	177	c8-a6 2 2 3	e8-g6 1 2 1	c8-c5 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	177 317	e2-g4 1 2 5	b2-a3 4 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e3,f2,f3,g2,g3,g4,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	177	b7-d5 1 1 3	b8-a7 0 0 2	c7-c5 0 1 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	178 313	g8-h7 7 2 1	e8-g6 1 2 1	c8-f5 1 0 2	g8-g6 0 1 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,g8,h6,h8	178	e1-g3 2 1 2	g2-g3 2 0 2	b2-d4 0 1 2
B:Wa1,a3,b1,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	203	g8-h7 1 1 3	b8-a7 1 1 2	b7-a6 3 0 1	c8-a6 1 3 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g1,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	179	c8-a6 2 0 2	g7-h6 1 1 1	f8-h6 3 0 0	e8-g6 0 0 3
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	224 292	f1-h3 4 1 6	e1-h4 3 0 4	b1-a2 3 0 3	g2-h3 2 1 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	224 292	b8-e5 4 3 5	e8-g6 5 0 3	g8-h7 0 0 4	b7-d5 0 0 1
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	254	g8-h7 2 2 2	e8-e5 5 0 0	g7-g6 1 0 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,h7,h8	180	c1-f4 1 1 4	g2-g3 3 0 1	b2-d4 1 0 2
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	181	g7-h6 4 3 3	g8-h7 2 4 2	b8-a7 1 3 4	b7-d5 1 0 3
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	181	e1-h4 1 2 3	b1-a2 2 0 0	g1-h2 1 1 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	182	b7-a6 3 0 3	g7-h6 0 2 3	c8-a6 1 0 0
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f3,g2,g3,h1,h2,h3,h4:Ba6,a7,a8,c6,c7,d5,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	183	c7-c5 3 4 4	a8-a5 3 1 6
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f3,g2,g3,h1,h2,h3,h4:Ba6,a7,a8,c5,c6,d5,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	183	g2-g4 3 4 0	e2-e4 0 0 4
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	184 241	d1-b3 3 0 3	b2-b3 2 1 2	g1-h2 0 0 2
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	184 259	g1-h2 3 0 4	c2-a4 4 0 1
W:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	184 284 344	g1-h2 5 0 11	b2-b4 2 0 5
B:Wa1,a2,a3,a4,b3,b4,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	184	c7-a5 2 0 4	f6-e5 2 0 2
W:Wa1,a2,a3,a4,b3,b4,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba5,a6,a7,a8,b6,c6,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	184	g1-h2 4 0 4	f1-c4 1 0 2
B:Wa1,a2,a3,a4,b3,b4,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	184 197 264	f7-g6 20 0 0	e8-g6 0 0 11
W:Wa1,a2,a3,a4,b3,b4,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d6,d7,e6,e7,e8,f6,f8,g6,h6,h7,h8	184 197 284	f2-g3 20 0 0
B:Wa1,a2,a3,a4,b3,b4,c3,d2,d3,e1,e2,e3,f1,f3,g3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d6,d7,e6,e7,e8,f6,f8,g6,h6,h7,h8	184 197 284	g6-h5 20 0 0
W:Wa1,a2,a3,a4,b3,b4,c3,d2,d3,e1,e2,e3,f1,f3,g3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d6,d7,e6,e7,e8,f6,f8,h5,h6,h7,h8	184 197 284	g3-h4 20 0 0
B:Wa1,a2,a3,a4,b3,b4,c3,d2,d3,e1,e2,e3,f1,f3,h1,h2,h3,h4:Ba5,a6,a7,a8,b6,c6,c8,d6,d7,e6,e7,e8,f6,f8,h5,h6,h7,h8	184 197 284	e8-b5 20 0 0
W:Wa1,a2,a3,a4,b3,b4,c3,d2,d3,e1,e2,e3,f1,f3,h1,h2,h3,h4:Ba5,a6,a7,a8,b5,b6,c6,c8,d6,d7,e6,e7,f6,f8,h5,h6,h7,h8	184 197 284	f1-c4 20 0 0
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d2,d3,e1,e2,e3,f3,h1,h2,h3,h4:Ba5,a6,a7,a8,b5,b6,c6,c8,d6,d7,e6,e7,f6,f8,h5,h6,h7,h8	184 197 284	d7-d5 20 0 0
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d2,d3,e1,e2,e3,f3,h1,h2,h3,h4:Ba5,a6,a7,a8,b5,b6,c6,c8,d5,d6,e6,e7,f6,f8,h5,h6,h7,h8	184 197 284	e2-e4 20 0 0
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d2,d3,e1,e3,e4,f3,h1,h2,h3,h4:Ba5,a6,a7,a8,b5,b6,c6,c8,d5,d6,e6,e7,f6,f8,h5,h6,h7,h8	184 197 284	a7-c5 20 0 0
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d2,d3,e1,e3,e4,f3,h1,h2,h3,h4:Ba5,a6,a8,b5,b6,c5,c6,c8,d5,d6,e6,e7,f6,f8,h5,h6,h7,h8	184 197 284	d2-d4 20 0 0
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e1,e3,e4,f3,h1,h2,h3,h4:Ba5,a6,a8,b5,b6,c5,c6,c8,d5,d6,e6,e7,f6,f8,h5,h6,h7,h8	184 197 284	e7-e5 20 0 0
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e1,e3,e4,f3,h1,h2,h3,h4:Ba5,a6,a8,b5,b6,c5,c6,c8,d5,d6,e5,e6,f6,f8,h5,h6,h7,h8	184 197 284	e1-f2 20 0 0
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f2,f3,h1,h2,h3,h4:Ba5,a6,a8,b5,b6,c5,c6,c8,d5,d6,e5,e6,f6,f8,h5,h6,h7,h8	184 197 284	h7-g6 20 0 0
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f2,f3,h1,h2,h3,h4:Ba5,a6,a8,b5,b6,c5,c6,c8,d5,d6,e5,e6,f6,f8,g6,h5,h6,h8	184 197 284	f2-f4 20 0 0
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f3,f4,h1,h2,h3,h4:Ba5,a6,a8,b5,b6,c5,c6,c8,d5,d6,e5,e6,f6,f8,g6,h5,h6,h8	184 197 284	f8-g7 20 0 0
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f3,f4,h1,h2,h3,h4:Ba5,a6,a8,b5,b6,c5,c6,c8,d5,d6,e5,e6,f6,g6,g7,h5,h6,h8	184 197 284	f3-g4 20 0 0
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f4,g4,h1,h2,h3,h4:Ba5,a6,a8,b5,b6,c5,c6,c8,d5,d6,e5,e6,f6,g6,g7,h5,h6,h8	184 197 284	g6-f5 20 0 0
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	185	a1-a2 2 0 3	b1-a2 1 1 3
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d2,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b5,b6,c5,c6,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	186 294	d2-d4 0 0 9
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b5,b6,c5,c6,d6,d7,e6,e7,f6,f7,f8,h6,h7,h8	186 294	d7-d5 0 0 9
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e6,e7,f6,f7,f8,h6,h7,h8	186 294	h2-h4 1 1 8	f3-e4 0 0 5
W:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	295	b1-a2 2 2 3	b1-b4 4 0 0	g2-h3 1 0 3
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	277	g2-h3 2 1 5	c1-a3 4 2 2	f1-h3 4 1 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	187	c1-a3 4 0 3	g1-h2 3 1 2	d1-b3 2 1 0
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	187 277 302	g7-h6 5 1 2	b8-a7 1 1 5	d8-b6 2 1 3
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	187	b7-b6 2 1 3	b8-a7 1 0 2	d8-b6 0 0 3
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	254 288	d1-b3 6 1 5	g2-h3 4 0 0	b1-a2 1 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	188	f1-f4 3 0 1	h1-h4 2 0 1	b1-a2 1 0 0
W:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	189	c1-a3 2 0 3	c2-a4 2 0 2	b2-a3 1 0 2
W:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba5,a6,a7,a8,b6,b7,c6,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	189 338	b2-b4 6 1 2	g2-e4 2 0 1
B:Wa1,a2,a3,a4,b3,b4,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba5,a6,a7,a8,b6,b7,c6,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	189 338	g7-h6 5 0 1	b7-b5 3 1 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	190	c8-a6 2 0 2	g7-h6 2 0 2	f8-h6 1 0 0	e8-g6 0 0 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	191	g8-h7 3 0 3	c7-a5 2 0 3
W:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e5,e6,e7,f6,f7,f8,h6,h7,h8	191 207	b2-b4 0 0 15	d2-b4 11 0 0
B:Wa1,a2,a3,a4,b2,b3,b4,c3,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e5,e6,e7,f6,f7,f8,h6,h7,h8	191	b6-a5 9 0 0	c7-a5 3 0 0
W:Wa1,a2,a3,a4,b2,b3,b4,c3,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,c6,c7,c8,d6,d7,e5,e6,e7,f6,f7,f8,h6,h7,h8	191	b2-d4 9 0 0
B:Wa1,a2,a3,a4,b3,b4,c3,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,c6,c7,c8,d6,d7,e5,e6,e7,f6,f7,f8,h6,h7,h8	191	f8-f5 9 0 0
W:Wa1,a2,a3,a4,b3,b4,c3,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,c6,c7,c8,d6,d7,e5,e6,e7,f5,f6,f7,h6,h7,h8	191	a2-c4 9 0 0
B:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,c6,c7,c8,d6,d7,e5,e6,e7,f5,f6,f7,h6,h7,h8	191	h8-h5 9 0 0
W:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,c6,c7,c8,d6,d7,e5,e6,e7,f5,f6,f7,h5,h6,h7	191	e2-e4 9 0 0
B:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e1,e3,e4,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,c6,c7,c8,d6,d7,e5,e6,e7,f5,f6,f7,h5,h6,h7	191	f7-g6 9 0 0
W:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e1,e3,e4,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,c6,c7,c8,d6,d7,e5,e6,e7,f5,f6,g6,h5,h6,h7	191	f3-f4 9 0 0
B:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e1,e3,e4,f1,f2,f4,h1,h2,h3:Ba5,a6,a7,a8,c6,c7,c8,d6,d7,e5,e6,e7,f5,f6,g6,h5,h6,h7	191	f5xf3 9 0 0
W:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e1,e3,e4,f1,f2,h1,h2,h3:Ba5,a6,a7,a8,c6,c7,c8,d6,d7,e5,e6,e7,f3,f6,g6,h5,h6,h7	191	f2xf4 9 0 0
B:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e1,e3,e4,f1,f4,h1,h2,h3:Ba5,a6,a7,a8,c6,c7,c8,d6,d7,e5,e6,e7,f6,g6,h5,h6,h7	191	c6-d5 9 0 0
W:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e1,e3,e4,f1,f4,h1,h2,h3:Ba5,a6,a7,a8,c7,c8,d5,d6,d7,e5,e6,e7,f6,g6,h5,h6,h7	191	h2-h4 9 0 0
B:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e1,e3,e4,f1,f4,h1,h3,h4:Ba5,a6,a7,a8,c7,c8,d5,d6,d7,e5,e6,e7,f6,g6,h5,h6,h7	191	c7-c6 9 0 0
W:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e1,e3,e4,f1,f4,h1,h3,h4:Ba5,a6,a7,a8,c6,c8,d5,d6,d7,e5,e6,e7,f6,g6,h5,h6,h7	191	e1-f2 9 0 0
B:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f1,f2,f4,h1,h3,h4:Ba5,a6,a7,a8,c6,c8,d5,d6,d7,e5,e6,e7,f6,g6,h5,h6,h7	191	h7-f5 9 0 0
W:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f1,f2,f4,h1,h3,h4:Ba5,a6,a7,a8,c6,c8,d5,d6,d7,e5,e6,e7,f5,f6,g6,h5,h6	191	h4-g5 9 0 0
B:Wa1,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f1,f2,f4,g5,h1,h3:Ba5,a6,a7,a8,c6,c8,d5,d6,d7,e5,e6,e7,f5,f6,g6,h5,h6	191	g6xg4 9 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	192	b7-a6 2 2 2	g8-h7 5 0 1	f8-h6 4 0 1	c8-a6 1 1 0
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	193 240	g7-h6 7 3 4	b8-a7 4 2 3	b7-a6 3 0 6	g8-h7 2 0 5
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	193 240 323	g1-h2 7 3 5	d1-b3 3 1 3	b2-b3 4 2 0
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	193 240	c8-a6 4 3 4	g8-h7 4 0 2	b8-a7 1 0 1
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	193 240	g2-h3 1 2 2	d1-b3 1 1 2	b2-b3 2 0 0
W:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	193	d2-d4 5 0 2	g2-h3 1 0 1
W:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	194 338	e1-b4 6 2 6	c2-a4 4 0 4	b1-a2 2 0 4
B:Wa1,a3,b1,b2,b3,b4,c2,c3,d2,d3,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	194	b7-b6 2 0 4	d8-b6 2 0 2	g7-e5 2 2 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	195	f2-h4 1 0 3	e1-h4 2 1 0	b1-a2 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	196 226 230	g1-h2 4 0 5	f1-h3 1 3 5	g2-h3 3 0 5	b1-a2 3 1 4
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g1,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	196	b8-b6 2 0 1	b7-b6 1 0 2	b8-a7 0 0 1	g8-h7 0 0 1
B:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	210 295	g8-h7 4 2 4	g7-g6 4 0 6	g7-e5 0 1 4	b8-a7 1 1 2
B:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	197	g8-h7 3 0 3	e8-g6 1 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	198	f1-g2 3 0 1	g1-h2 3 0 0	b1-a2 2 0 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	199	g7-h6 3 0 5	b7-a6 1 1 2	f8-h6 2 0 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,g8,h8	301 305	g8-h7 0 1 3	f8-h6 2 0 1	b8-a7 2 0 0	b7-a6 1 1 0
W:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	200	b1-a2 2 1 1	b3-a4 1 1 1	c2-a4 1 0 2
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	201	e1-g3 1 2 1	b2-a3 1 0 2	g1-h2 1 0 1
W:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	324	d2-b4 5 1 4	b1-a2 3 0 2	g1-h2 1 0 2
B:Wa1,a3,b1,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	202	d8-b6 2 1 3	g7-h6 4 0 1	b8-a7 1 1 3	g8-h7 0 1 1
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	203	b7-a6 2 1 2	g8-h7 1 0 1	g7-h6 1 0 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	204	d1-b3 2 0 4	g1-h2 3 0 2	f1-h3 2 1 2
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,h7,h8	205	d1-b3 2 0 3	e1-g3 0 1 4	c1-a3 0 0 1
B:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,h7,h8	205	b7-a6 1 0 3	g7-h6 1 0 1	c8-a6 0 1 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,h7,h8	205 264 320	c7-a5 3 0 4	g7-h6 1 0 5
W:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba5,a8,b6,b7,b8,c6,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	206	b1-a2 3 0 1	b3-a4 2 0 2	g2-e4 1 0 1
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	207	b1-a2 3 0 4	b2-b3 1 0 2	g2-h3 0 1 0
W:Wa1,a2,a3,a4,b3,b4,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e5,e6,e7,f5,f6,f8,h6,h7,h8	207	c3-a5 0 0 9
B:Wa1,a2,a3,a4,a5,b3,b4,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e5,e6,e7,f5,f6,f8,h6,h7,h8	207	c8-b7 0 0 9
W:Wa1,a2,a3,a4,a5,b3,b4,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e5,e6,e7,f5,f6,f8,h6,h7,h8	207	e1-c3 0 0 9
B:Wa1,a2,a3,a4,a5,b3,b4,c3,d2,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e5,e6,e7,f5,f6,f8,h6,h7,h8	207	b7-b5 0 0 9
W:Wa1,a2,a3,a4,a5,b3,b4,c3,d2,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b5,b6,c6,c7,d6,d7,e5,e6,e7,f5,f6,f8,h6,h7,h8	207	a5xc5 0 0 9
B:Wa1,a2,a3,a4,b3,b4,c3,c5,d2,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,d6,d7,e5,e6,e7,f5,f6,f8,h6,h7,h8	207	c6xc4xc2 0 0 9
W:Wa1,a2,a3,a4,b3,b4,d2,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c2,c7,d6,d7,e5,e6,e7,f5,f6,f8,h6,h7,h8	207	d2xb2 0 0 9
B:Wa1,a2,a3,a4,b2,b3,b4,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,c7,d6,d7,e5,e6,e7,f5,f6,f8,h6,h7,h8	207	c7-a5 0 0 9
W:Wa1,a2,a3,a4,b2,b3,b4,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,d6,d7,e5,e6,e7,f5,f6,f8,h6,h7,h8	207	b2-c3 0 0 9
B:Wa1,a2,a3,a4,b3,b4,c3,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,d6,d7,e5,e6,e7,f5,f6,f8,h6,h7,h8	207	f8-f7 0 0 9
W:Wa1,a2,a3,a4,b3,b4,c3,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,d6,d7,e5,e6,e7,f5,f6,f7,h6,h7,h8	207	a2-c4 0 0 9
B:Wa1,a3,a4,b3,b4,c3,c4,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,d6,d7,e5,e6,e7,f5,f6,f7,h6,h7,h8	207	d6-c5 0 0 9
W:Wa1,a3,a4,b3,b4,c3,c4,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,c5,d7,e5,e6,e7,f5,f6,f7,h6,h7,h8	207	c4xc6 0 0 9
B:Wa1,a3,a4,b3,b4,c3,c6,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,d7,e5,e6,e7,f5,f6,f7,h6,h7,h8	207	b6xd6 0 0 9
W:Wa1,a3,a4,b3,b4,c3,d3,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,d6,d7,e5,e6,e7,f5,f6,f7,h6,h7,h8	207	e2-c4 0 0 9
B:Wa1,a3,a4,b3,b4,c3,c4,d3,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,d6,d7,e5,e6,e7,f5,f6,f7,h6,h7,h8	207	d7-d5 0 0 9
B:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	208	d8-b6 0 1 3	c8-a6 1 0 1	f8-h6 0 1 1
B:Wa1,a2,a3,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,h7,h8	208 277 308	c7-a5 2 1 6	g7-h6 3 0 1
W:Wa1,a2,a3,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,b7,c6,d6,d7,e6,e7,e8,f6,f7,f8,g7,h7,h8	208 277	c2-a4 2 0 5	e1-g3 0 1 2
B:Wa1,a2,a3,a4,b3,c1,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,b7,c6,d6,d7,e6,e7,e8,f6,f7,f8,g7,h7,h8	208 277	b7-b5 2 0 4	g7-h6 0 0 3
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	209	f1-h3 1 2 1	g2-h3 1 0 1	e1-g3 1 0 1
W:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g6,g8,h6,h8	210	b1-a2 3 0 2	b3-a4 1 0 3	b1-b4 0 0 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	211	b7-a6 1 1 2	g8-h7 3 0 0	c8-a6 1 0 0
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	212	b2-a3 4 0 2	g1-h2 4 1 1	c1-a3 0 0 2
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b6,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	213	d8-a5 2 0 2	b8-a7 0 1 2	c7-a5 0 0 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,f3,f4,g2,g3,h2,h3,h4,h5:Ba5,a6,a7,c5,c6,d5,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	214 330	g3-g4 0 0 8
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,f3,f4,g2,g4,h2,h3,h4,h5:Ba5,a6,a7,c5,c6,d5,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	214 330	a7-a4 0 0 8
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,f3,f4,g2,g4,h2,h3,h4,h5:Ba4,a5,a6,c5,c6,d5,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	214 330	g2-g3 0 0 8
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,f3,f4,g3,g4,h2,h3,h4,h5:Ba4,a5,a6,c5,c6,d5,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	214 330	a6-b5 0 0 8
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,f3,f4,g3,g4,h2,h3,h4,h5:Ba4,a5,b5,c5,c6,d5,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	214 330	f4-g5 0 0 8
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,f3,g3,g4,g5,h2,h3,h4,h5:Ba4,a5,b5,c5,c6,d5,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	214 330	b5-b4 0 0 8
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,f3,g3,g4,g5,h2,h3,h4,h5:Ba4,a5,b4,c5,c6,d5,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	214 330	f3-f4 0 0 8
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,f4,g3,g4,g5,h2,h3,h4,h5:Ba4,a5,b4,c5,c6,d5,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	214 330	e6-c4 0 0 8
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,f4,g3,g4,g5,h2,h3,h4,h5:Ba4,a5,b4,c4,c5,c6,d5,d6,d7,e7,e8,f6,f7,f8,h6,h7,h8	214 330	f4-e5 0 0 8
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e5,g3,g4,g5,h2,h3,h4,h5:Ba4,a5,b4,c4,c5,c6,d5,d6,d7,e7,e8,f6,f7,f8,h6,h7,h8	214 330	d5xf5 0 0 8
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g1,g2,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	215 233	g1-h2 3 1 3	c1-f4 1 1 3	b2-d4 0 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	317	b8-a7 3 1 3	b7-d5 3 1 2	g8-h7 2 0 3
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	216	d1-b3 2 2 3	b2-b3 5 0 1	g2-h3 0 0 2
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g1,g2,g3,h1,h3:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	217 235	b8-a7 1 1 5	c8-c5 0 0 1	d7-d5 0 0 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g1,g2,g3,h1,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	217 235	g1-h2 1 0 4	f2-h4 0 1 3
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	217 235	d7-d5 2 0 5	c8-c5 1 0 1
W:Wa1,a3,b2,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	218	d1-a4 2 1 2	a1-a2 1 0 1	g1-h2 0 0 2
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	219 260	d8-b6 2 1 2	b8-a7 2 0 2	g7-h6 0 1 0
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	219 321	g2-g3 3 3 9	g1-h2 3 0 1	e1-g3 2 1 0
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	219	g7-h6 1 1 5	d8-b6 0 2 3	d8-d5 2 0 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,h7,h8	219	g7-h6 0 1 5	c7-c5 0 1 1
B:Wa1,b1,c1,c2,c3,d1,d2,d3,d4,e2,e3,e4,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	220	e8-g6 2 0 1	g8-h7 1 0 1	b7-a6 2 0 0	b8-a7 0 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e3,f2,f3,g2,g4,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	221	c8-a6 1 1 2	g8-h7 3 1 0	c8-c5 2 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	291 325	c1-a3 5 0 1	b1-a2 2 1 2	e1-g3 2 0 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g3,h1,h2,h3:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	222	b8-b5 2 1 1	b8-a7 0 2 0	g8-h7 1 0 1
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g1,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	223	g8-h7 5 0 1	g7-g6 3 0 3	b8-a7 2 0 4	e8-g6 0 0 2
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g1,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	223	b1-a2 4 0 0	f1-h3 3 0 0	g1-h2 1 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,g3,h1,h3:Ba8,b7,c6,c7,c8,d6,d7,d8,e5,e6,e7,e8,f6,f7,g7,g8,h6,h8	224	b2-a3 2 1 4	e1-h4 1 1 1	b1-a2 1 1 0
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b6,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	225 264	b2-b3 0 1 2	g1-h2 1 0 2	b1-a2 0 0 2
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g2,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	226	g7-h6 3 0 2	b8-a7 0 0 2	b8-b6 1 0 0	g8-h7 0 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	229	b8-a7 2 0 11	b7-d5 1 0 1	g7-h6 1 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	227	c8-f5 3 1 1	g8-h7 0 0 2	e8-g6 1 0 0	g8-g6 1 0 0
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	228	c1-a3 6 0 2	e1-g3 1 0 1	g1-h2 0 0 1
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	228	b7-a6 4 2 3	b8-a7 3 0 1	e8-g6 0 0 1
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	228	g1-h2 3 1 2	d1-b3 1 1 2	d1-d4 0 0 2
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	228	g7-g6 1 1 3	b8-a7 3 0 1	e8-e5 3 1 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	228 254	a1-a4 5 2 2	d1-b3 4 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e3,f2,f3,g2,g3,g4,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	229	a8-a5 0 1 3	c7-c5 1 1 1	g7-h6 0 0 3
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f2,f3,g1,g2,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	230	g7-h6 1 2 2	b8-a7 0 1 1	b8-b6 0 0 1	g8-h7 0 0 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	231 318	d1-b3 5 1 2	b2-a3 0 0 3	c1-a3 0 0 2
B:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	231 318	d8-b6 4 0 1	b7-a6 4 1 0	c8-a6 0 0 1
W:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	231	c1-a3 3 0 2	b2-a3 3 0 0
B:Wa1,a2,a3,b2,b3,c2,c3,c4,d2,d3,d4,e1,e3,f1,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d5,d6,d7,e6,e7,e8,f6,f8,h6,h7,h8	231	f8-c5 4 0 0	e7-c5 0 4 0
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g1,g2,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	232	c8-a6 1 2 1	e8-g6 2 0 0	b8-a7 0 0 2
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g1,g2,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	233	g8-g6 2 1 3	g8-h7 2 1 1	b7-d5 2 1 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,g3,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	234 276	f1-h3 1 0 8	h1-h2 2 0 6	g3-h4 4 1 1	e1-h4 2 0 4
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,g3,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	234	g7-h6 0 0 3	g8-h7 0 0 3	b7-b6 0 0 2	b8-a7 1 0 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,g3,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	234	e1-h4 2 0 1	e1-e4 0 0 3	h1-h2 0 0 2
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	235	e1-g3 0 1 5	g1-h2 0 1 2	g2-g3 2 0 0
B:Wa1,b2,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	236	d8-b6 3 0 3	b8-a7 0 1 4	g7-h6 2 0 1	g8-h7 1 0 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	282	b2-b3 1 3 6	d1-b3 1 1 4
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f2,f3,g1,g2,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	237	e8-g6 0 2 2	c8-a6 0 0 3	g8-h7 0 0 2
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	238	e1-b4 0 0 4	b2-b3 2 0 1	d1-b3 2 0 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a8,b6,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	239	g2-g3 3 0 3	e1-g3 3 0 2	b2-a3 1 0 0
W:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	240	d1-a4 2 4 5
B:Wa1,a2,a3,a4,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	240	b7-a6 2 0 5	b8-a7 0 4 0
B:Wa1,a2,a3,a4,b3,c2,c3,d2,d3,d4,e1,e2,e3,f1,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d5,d6,d7,e6,e7,e8,f6,f8,h6,h7,h8	241	e7-c5 0 0 6	c6-c5 3 0 0
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	242	d1-b3 2 0 3	b1-a2 3 1 1	g1-h2 0 1 1
B:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	242	c8-a6 2 0 4	d8-b6 2 0 2	g8-h7 2 0 1
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f3,g3,h1,h2,h3,h4:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e5,e6,f6,f7,g5,g6,h7,h8	242	f3-g4 0 0 7	h3-g4 0 1 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	243	d1-b3 1 0 4	b2-b3 2 0 1	g1-h2 0 0 2
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	244	g1-h2 4 0 4	g2-g3 1 0 1	b1-a2 1 0 0
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	285	b8-a7 3 1 1	d8-b6 2 0 1	b7-b6 1 0 1
B:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	245	g8-h7 5 0 5	c8-a6 6 0 3	b7-a6 3 0 1	b8-a7 3 0 1
W:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	245	e1-b4 4 0 1	c2-a4 1 0 2	c1-a3 1 0 0
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,h6,h7,h8	246	f7-h5 2 0 2	b8-a7 1 0 2	d8-g5 0 1 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	247	d8-b6 2 1 0	b8-a7 1 0 1	g8-h7 0 0 2	b7-b6 0 0 1
W:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e5,e6,e7,e8,f6,f7,f8,g8,h8	248	b2-b4 0 0 5	g2-h3 2 0 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	249	f8-h6 2 1 7	g8-h7 0 0 2	e8-g6 0 0 2	b8-a7 1 0 0
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	250	e2-c4 2 1 2	g1-h2 1 0 3
W:Wa1,a2,a3,a4,b3,c3,d2,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	251 344	e1-e4 0 0 8
B:Wa1,a2,a3,a4,b3,c3,d2,d3,d4,e2,e3,e4,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	251 344	e8-e5 0 0 8
W:Wa1,a2,a3,a4,b3,c3,d2,d3,d4,e2,e3,e4,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d5,d6,e5,e6,e7,f6,f7,f8,h6,h7,h8	251 344	d2-f4 0 0 8
B:Wa1,a2,a3,a4,b3,c3,d3,d4,e2,e3,e4,f1,f2,f3,f4,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d5,d6,e5,e6,e7,f6,f7,f8,h6,h7,h8	251 344	h7-h5 0 0 8
W:Wa1,a2,a3,a4,b3,c3,d3,d4,e2,e3,e4,f1,f2,f3,f4,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d5,d6,e5,e6,e7,f6,f7,f8,h5,h6,h8	251 344	e2-g4 0 0 8
B:Wa1,a2,a3,a4,b3,c3,d3,d4,e3,e4,f1,f2,f3,f4,g4,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d5,d6,e5,e6,e7,f6,f7,f8,h5,h6,h8	251 344	c8-d7 0 0 8
W:Wa1,a2,a3,a4,b3,c3,d3,d4,e3,e4,f1,f2,f3,f4,g4,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,d5,d6,d7,e5,e6,e7,f6,f7,f8,h5,h6,h8	251 344	h2-h4 0 0 8
B:Wa1,a2,a3,a4,b3,c3,d3,d4,e3,e4,f1,f2,f3,f4,g4,h1,h3,h4:Ba5,a6,a7,a8,b6,c6,d5,d6,d7,e5,e6,e7,f6,f7,f8,h5,h6,h8	251 344	b6-c5 0 0 8
W:Wa1,a2,a3,a4,b3,c3,d3,d4,e3,e4,f1,f2,f3,f4,g4,h1,h3,h4:Ba5,a6,a7,a8,c5,c6,d5,d6,d7,e5,e6,e7,f6,f7,f8,h5,h6,h8	251 344	f2-g3 0 0 8
B:Wa1,a2,a3,a4,b3,c3,d3,d4,e3,e4,f1,f3,f4,g3,g4,h1,h3,h4:Ba5,a6,a7,a8,c5,c6,d5,d6,d7,e5,e6,e7,f6,f7,f8,h5,h6,h8	251 344	f7-f5 0 0 8
W:Wa1,a2,a3,a4,b3,c3,d3,d4,e3,e4,f1,f3,f4,g3,g4,h1,h3,h4:Ba5,a6,a7,a8,c5,c6,d5,d6,d7,e5,e6,e7,f5,f6,f8,h5,h6,h8	251 344	g3-g5 0 0 8
B:Wa1,a2,a3,a4,b3,c3,d3,d4,e3,e4,f1,f3,f4,g4,g5,h1,h3,h4:Ba5,a6,a7,a8,c5,c6,d5,d6,d7,e5,e6,e7,f5,f6,f8,h5,h6,h8	251 344	a7-b6 0 0 8
W:Wa1,a2,a3,a4,b3,c3,d3,d4,e3,e4,f1,f3,f4,g4,g5,h1,h3,h4:Ba5,a6,a8,b6,c5,c6,d5,d6,d7,e5,e6,e7,f5,f6,f8,h5,h6,h8	251 344	g4-g6 0 0 8
B:Wa1,a2,a3,a4,b3,c3,d3,d4,e3,e4,f1,f3,f4,g5,g6,h1,h3,h4:Ba5,a6,a8,b6,c5,c6,d5,d6,d7,e5,e6,e7,f5,f6,f8,h5,h6,h8	251 344	d7-b5 0 0 8
W:Wa1,a2,a3,a4,b3,c3,d3,d4,e3,e4,f1,f3,f4,g5,g6,h1,h3,h4:Ba5,a6,a8,b5,b6,c5,c6,d5,d6,e5,e6,e7,f5,f6,f8,h5,h6,h8	251 344	b3-b4 0 0 8
B:Wa1,a2,a3,a4,b4,c3,d3,d4,e3,e4,f1,f3,f4,g5,g6,h1,h3,h4:Ba5,a6,a8,b5,b6,c5,c6,d5,d6,e5,e6,e7,f5,f6,f8,h5,h6,h8	251 344	b5xb3 0 0 8
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	252	d8-g5 3 0 1	e8-g6 1 0 3	c8-f5 1 0 2	f8-h6 0 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,g8,h8	253 255	g7-h6 5 1 2	f8-h6 3 0 5	c8-f5 2 1 3	g8-h7 2 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g8,h6,h8	253	b2-a3 2 0 2	e1-g3 3 1 0
B:Wa2,a3,a4,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	254	d8-b6 4 0 1	g7-e5 1 2 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,h7,h8	255	g7-h6 1 0 3	b7-d5 0 1 2	b8-a7 1 0 1
B:Wa1,a2,a3,c1,c2,c3,d2,d3,d4,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	256	b7-a6 2 1 3	g7-g6 4 0 0	b8-a7 0 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	257 300 302	c8-a6 8 1 6	g7-h6 3 0 6	f8-h6 2 0 3	e8-g6 0 1 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	257 300 302	b2-a3 5 0 4	b1-a2 3 1 3	c1-a3 3 0 3
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	257	b8-a7 2 1 1	b7-b6 3 0 1	g7-h6 0 1 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g1,g2,g3,h1,h3:Ba6,a8,b7,b8,c5,c6,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	258	f2-h4 1 0 4	g3-h4 1 2 0	g1-h2 2 0 0
B:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b6,b7,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	259 274	c8-a6 0 0 4	c7-a5 0 1 2	g7-h6 0 0 1
W:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e5,e6,e7,e8,f7,f8,h6,h7,h8	259 336	d2-d4 5 0 0	f1-c4 0 0 3
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	260	g2-h3 4 0 1	f1-h3 1 1 2	g1-h2 1 0 0
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	264 344	g8-h7 2 1 8	g7-h6 4 0 3	c7-a5 0 1 2
B:Wa2,b2,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	261	b7-a6 3 0 3	b8-a7 3 0 3	g7-e5 2 2 1	g8-h7 1 0 1
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	262	d8-b6 3 0 3	g7-h6 1 1 1	b7-b6 0 0 2
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,h7,h8	262	b2-b3 4 0 3	d1-b3 1 0 1
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,h7,h8	262	c7-a5 2 0 3	g7-h6 3 1 0
B:Wa1,a3,b2,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	263	d8-b6 2 0 3	b7-a6 3 0 1	g8-h7 2 1 0	g7-h6 1 0 2
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,h7,h8	264 320 344	c2-a4 1 1 6	g1-h2 1 0 4
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,h7,h8	264 320	c2-a4 2 1 3	e1-e4 1 0 1
B:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,h7,h8	264 320	g7-h6 1 0 4	e8-g6 1 1 1
W:Wa1,a2,a3,a4,b3,b4,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,g6,h6,h7,h8	264 320 323	a2-c4 0 0 15
B:Wa1,a3,a4,b3,b4,c3,c4,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a6,a7,a8,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,g6,h6,h7,h8	264 320 323	a6-b5 0 0 15
W:Wa1,a3,a4,b3,b4,c3,c4,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a7,a8,b5,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,g6,h6,h7,h8	264 320 323	a4xa6 0 0 15
B:Wa1,a3,a6,b3,b4,c3,c4,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b5,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,g6,h6,h7,h8	264 320 323	a7xa5 0 0 15
W:Wa1,a3,b3,b4,c3,c4,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a8,b5,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,g6,h6,h7,h8	264 320 323	b3-a4 0 0 15
B:Wa1,a3,a4,b4,c3,c4,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a8,b5,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,g6,h6,h7,h8	264 320 323	b5xb3 0 0 15
W:Wa1,a3,a4,c3,c4,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba5,a8,b3,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,g6,h6,h7,h8	264 320 323	a4xa6 0 0 15
B:Wa1,a3,a6,c3,c4,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b3,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,g6,h6,h7,h8	264 320 323	b3-b2 0 0 15
W:Wa1,a3,a6,c3,c4,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b2,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,g6,h6,h7,h8	264 320 323	a1-a2 0 0 15
B:Wa2,a3,a6,c3,c4,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b2,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,g6,h6,h7,h8	264 320 323	b2-b1 0 0 15
W:Wa2,a3,a6,c3,c4,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,Kb1,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,g6,h6,h7,h8	264 320 323	e1-e4 0 0 15
B:Wa2,a3,a6,c3,c4,d2,d3,e2,e3,e4,f1,f2,f3,h1,h2,h3:Ba8,Kb1,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,g6,h6,h7,h8	264 320 323	b1xg1 0 0 15
W:Wa2,a3,a6,c3,c4,d2,d3,e2,e3,e4,f2,f3,h1,h2,h3:Ba8,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,Kg1,g6,h6,h7,h8	264 320 323	h1xf1 0 0 15
B:Wa2,a3,a6,c3,c4,d2,d3,e2,e3,e4,f1,f2,f3,h2,h3:Ba8,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,g6,h6,h7,h8	264 320 323	g6-h5 0 0 15
W:Wa2,a3,a6,c3,c4,d2,d3,e2,e3,e4,f1,f2,f3,h2,h3:Ba8,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,h5,h6,h7,h8	264 320 323	c3-d4 0 0 15
B:Wa2,a3,a6,c4,d2,d3,d4,e2,e3,e4,f1,f2,f3,h2,h3:Ba8,b6,c6,c8,d6,d7,e6,e7,f6,f7,f8,h5,h6,h7,h8	264 320 323	f8-c5 0 0 15
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	265 275 316	g1-h2 2 2 5	b1-a2 2 1 1	g2-g3 1 0 3
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	265 316	b8-a7 3 1 2	b8-b6 0 1 3	g8-h7 0 1 1
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	265	g2-g3 1 3 3	e1-g3 3 1 3	b1-a2 3 0 1
W:Wa1,a3,b2,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	266	c2-a4 3 0 3	d1-a4 1 0 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,f6,f7,f8,g6,h6,h7,h8	267 317	e2-e4 6 0 2	c2-e4 2 0 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e3,e4,f2,f3,g2,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,f6,f7,f8,g6,h6,h7,h8	267 317	d8-b6 3 0 2	d8-d5 3 0 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h4:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	268	b2-a3 4 0 0	f1-h3 1 1 1	b1-a2 0 0 1
B:Wa1,b2,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	269	f8-h6 2 0 3	g8-h7 4 0 0	g7-h6 1 0 2	b8-a7 0 0 2
W:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	270	c1-a3 3 1 4	g2-h3 2 0 3	c2-a4 1 0 3
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	270	g7-e5 2 1 5	d8-b6 5 0 3	b7-b6 2 0 2
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e5,e6,e7,e8,f6,f7,f8,g8,h8	270	g2-h3 1 0 4	g1-h2 0 1 1	c2-a4 1 0 0
B:Wa1,b2,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	271	g7-h6 1 0 3	f8-h6 1 1 1	b7-a6 1 0 2	b8-a7 1 0 0
W:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	326	g2-h3 4 0 3	g1-h2 1 0 3	c1-a3 2 0 1
B:Wa1,a2,a3,a4,b3,c1,c3,d2,d3,e2,e3,f1,f3,g3,h1,h2,h3,h4:Ba5,a6,a7,a8,b5,b6,c6,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	277	d7-d5 0 0 11
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	272	g7-h6 4 0 2	c7-a5 1 0 1	g8-h7 1 0 0
W:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	272	g1-h2 3 0 0	c2-a4 0 1 2	d1-a4 2 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	273	e8-g6 0 1 3	g8-h7 1 0 2	b7-a6 2 0 0	c8-a6 0 0 1
W:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	274 334	g1-h2 2 0 2	b2-a3 1 0 3	c2-a4 1 0 2
B:Wa1,a4,b1,b2,b3,c1,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b6,b7,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	312	g7-e5 3 0 2	b7-a6 2 0 0	c8-a6 0 0 2	b8-a7 1 0 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	275	b8-a7 2 2 2	e8-g6 3 1 0	g8-h7 2 0 2
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,f6,f7,f8,g6,g8,h6,h8	275	g2-g3 2 0 3	e1-g3 1 1 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,g3,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	276	g7-h6 1 0 2	b8-a7 1 0 1	b7-b6 0 0 2	g8-h7 0 0 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,h7,h8	277 302 308	e1-g3 1 1 5	d1-b3 3 0 3
W:Wa1,a2,a3,a4,b3,c1,c3,d2,d3,e2,e3,f1,f2,f3,g3,h1,h2,h3:Ba5,a6,a7,a8,b5,b6,c6,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	277	f2-h4 0 0 9
W:Wa1,a4,b1,b2,b3,c1,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	278	b1-a2 2 1 2	c1-a3 1 0 1	a1-a2 1 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h4:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	279	c8-a6 2 0 2	b7-d5 1 0 1	g8-h7 1 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g1,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	280	b8-a7 2 0 1	g8-h7 2 0 0	g7-g6 1 0 1	e8-g6 0 0 1
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	281	d1-b3 5 0 2	b1-a2 0 0 2	g1-h2 1 0 1
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	285	c8-a6 2 0 3	d8-b6 4 0 0	b8-a7 2 0 1	g7-h6 2 0 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	341	d7-b5 1 0 6	d8-b6 0 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,g8,h8	298 339	b2-d4 2 0 6	d1-g4 4 0 4	e1-h4 3 1 2
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	282 309	b1-a2 0 2 2	d1-b3 0 0 3	b2-b3 2 1 0
B:Wa1,a2,a3,a4,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	282	f7-d5 4 4 0	b6-a5 2 0 1
W:Wa1,a2,a3,a4,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d5,d6,d7,e6,e7,e8,f6,f8,h6,h7,h8	282	f2-d4 0 4 0	d1-b3 4 0 0
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a8,b6,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	283	a8-a7 1 0 3	d8-a5 1 0 1	d8-d5 1 0 1
B:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	284	d8-b6 2 0 6	e8-e5 0 1 0
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	285 331	b2-b3 2 0 3	b1-a2 2 0 2	g2-h3 0 2 0
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	285	b7-b6 4 0 2	b8-a7 1 1 2	g7-h6 1 1 0
B:Wa1,a2,a3,a4,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	285	d8-b6 2 2 2	b7-b6 1 0 2
W:Wa1,a2,a3,a4,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	285	e1-b4 4 1 1	g2-h3 1 1 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h2:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	286 299	b2-a3 5 0 3	f2-h4 3 1 4	f1-h3 1 0 5
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h2:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	286	b7-d5 3 0 2	b7-b6 1 0 1	a8-a5 1 0 0
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	287	c8-a6 1 0 3	e8-g6 3 0 0	b8-a7 0 1 0
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	315	g8-h7 7 1 4	e8-e5 1 0 5	e8-g6 2 3 1	b8-a7 2 0 1
W:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	288	g2-h3 2 0 2	c2-c4 1 1 2	b1-a2 1 1 0
W:Wa2,a3,a4,b2,b3,b4,c3,c4,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,f6,g5,g6,g7,h4,h5,h6,h7	289 305	b2-d4 6 0 2
B:Wa2,a3,a4,b3,b4,c3,c4,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,f6,g5,g6,g7,h4,h5,h6,h7	289 305	a6-b5 6 0 2
W:Wa2,a3,a4,b3,b4,c3,c4,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b5,c6,c7,c8,d6,d7,d8,e6,f6,g5,g6,g7,h4,h5,h6,h7	289 305	b4xb6 6 0 2
B:Wa2,a3,a4,b3,b6,c3,c4,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,c6,c7,c8,d6,d7,d8,e6,f6,g5,g6,g7,h4,h5,h6,h7	289 305	c6xa6 6 0 2
W:Wa2,a3,a4,b3,c3,c4,d3,d4,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c7,c8,d6,d7,d8,e6,f6,g5,g6,g7,h4,h5,h6,h7	289 305	a4-a5 5 0 1	a2-a5 1 0 0	b3-d5 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,g8,h6,h8	290	e1-g3 3 0 2	c1-c4 2 0 0	c1-a3 1 0 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	291	b2-a3 1 0 5	e1-g3 1 0 0	c1-a3 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,g8,h6,h8	292	c2-e4 4 0 1	e1-h4 1 0 3	b2-d4 1 0 0
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	294	g7-h6 2 0 2	b7-b6 1 0 3	b8-a7 1 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	293	c1-a3 4 1 1	b1-a2 1 1 3	d1-b3 0 0 1
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	293	e8-e5 2 1 2	g8-h7 2 0 0	b8-a7 1 0 0
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e2,e3,f1,f2,f3,h1,h3,h4:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e6,e7,f6,f7,f8,h6,h7,h8	294	h7-h5 1 1 8
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e2,e3,f1,f2,f3,h1,h3,h4:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e6,e7,f6,f7,f8,h5,h6,h8	294	e2-e4 1 1 11
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f1,f2,f3,h1,h3,h4:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e6,e7,f6,f7,f8,h5,h6,h8	294	e7-g5 1 1 11
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f1,f2,f3,h1,h3,h4:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e6,f6,f7,f8,g5,h5,h6,h8	294	f2-g3 0 1 11	f2-f4 1 0 0
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f1,f3,g3,h1,h3,h4:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e6,f6,f7,f8,g5,h5,h6,h8	294	f7-g6 0 1 11
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e3,e4,f1,f3,g3,h1,h3,h4:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e6,f6,f8,g5,g6,h5,h6,h8	294	e3-f4 0 1 10	g3-f4 0 0 1
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e4,f1,f3,f4,g3,h1,h3,h4:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e6,f6,f8,g5,g6,h5,h6,h8	294	e6-e5 0 1 8	f6-e5 0 0 2
W:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e4,f1,f3,f4,g3,h1,h3,h4:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,e5,f6,f8,g5,g6,h5,h6,h8	294	e4xe6 0 1 8
B:Wa1,a2,a3,a4,b3,b4,c3,c4,d3,d4,e6,f1,f3,f4,g3,h1,h3,h4:Ba5,a6,a7,a8,b5,b6,c5,c6,d5,d6,f6,f8,g5,g6,h5,h6,h8	294	g6-g4 0 1 8
W:Wa1,a3,b1,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	337	g2-h3 3 0 4	b1-a2 5 0 1	g1-h2 1 1 2
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	295	c2-a4 4 0 0	d2-b4 0 2 2	c2-c4 1 1 0
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	296	b1-a2 1 1 4	f2-h4 0 0 2
W:Wa1,a4,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	297	b2-a3 1 1 1	c1-a3 0 1 2	e1-b4 0 0 2
B:Wa1,b1,c1,c2,c3,d1,d2,d3,d4,e1,e2,e3,f1,f2,f3,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,g8,h8	298	c8-a6 2 0 1	g8-h7 0 0 2	b8-a7 0 0 2	g7-h6 0 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f3,g2,g3,h1,h2,h4:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	299	g7-h6 1 1 2	a8-a5 2 0 1	g8-h7 0 0 1
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	300	d8-b6 4 0 1	g7-h6 0 0 2	b8-a7 1 0 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,g8,h6,h8	301	c1-a3 3 0 2	c1-c4 1 1 0	g2-h3 0 2 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,h6,h7,h8	301 335	g2-h3 2 0 3	a1-a4 1 0 1	b2-d4 0 0 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	302	d1-b3 3 0 7	f2-h4 1 1 2
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,f3,f4,g2,g3,g4,h2,h3,h4,h5:Ba4,a5,a6,a7,b5,c5,c6,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	303	g2-e4 1 0 7
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e4,f3,f4,g3,g4,h2,h3,h4,h5:Ba4,a5,a6,a7,b5,c5,c6,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	303	a7-b6 1 0 7
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e4,f3,f4,g3,g4,h2,h3,h4,h5:Ba4,a5,a6,b5,b6,c5,c6,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	303	f3-f5 1 0 7
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e4,f4,f5,g3,g4,h2,h3,h4,h5:Ba4,a5,a6,b5,b6,c5,c6,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	303	b6-b4 1 0 7
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e4,f4,f5,g3,g4,h2,h3,h4,h5:Ba4,a5,a6,b4,b5,c5,c6,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	303	e4-e5 1 0 7
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e5,f4,f5,g3,g4,h2,h3,h4,h5:Ba4,a5,a6,b4,b5,c5,c6,d5,d6,e6,e7,e8,f6,f7,f8,h6,h7,h8	303	e6xe4 1 0 7
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,f4,f5,g3,g4,h2,h3,h4,h5:Ba4,a5,a6,b4,b5,c5,c6,d5,d6,e4,e7,e8,f6,f7,f8,h6,h7,h8	303	f4xd4 1 0 7
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,d4,f5,g3,g4,h2,h3,h4,h5:Ba4,a5,a6,b4,b5,c5,c6,d5,d6,e7,e8,f6,f7,f8,h6,h7,h8	303	f6xf4 1 0 7
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,d4,g3,g4,h2,h3,h4,h5:Ba4,a5,a6,b4,b5,c5,c6,d5,d6,e7,e8,f4,f7,f8,h6,h7,h8	303	g4xe4 1 0 7
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,d4,e4,g3,h2,h3,h4,h5:Ba4,a5,a6,b4,b5,c5,c6,d5,d6,e7,e8,f7,f8,h6,h7,h8	303	b5-b3 1 0 7
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	304	b2-b3 1 1 4	g2-h3 2 0 1	d1-b3 2 0 0
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,h6,h7,h8	305	b2-a3 3 1 2	c1-c4 1 1 1	c1-a3 0 0 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	306	b7-d5 2 1 4	g8-h7 3 0 2	e8-g6 2 0 0
B:Wa1,a3,a4,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	307	g7-g6 2 1 1	b7-a6 1 0 2	b8-a7 0 0 2
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	308	e1-e4 0 2 3	e1-g3 1 2 2	b2-a3 1 0 1
W:Wa1,a2,a3,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	308 328	c2-a4 6 0 3	e1-g3 1 0 5
W:Wa1,a2,a3,a4,b3,c1,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d5,d6,d7,e6,e7,e8,f6,f8,h6,h7,h8	308 328	e1-g3 7 0 0	e1-e4 0 0 4
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	309	b8-a7 2 0 3	b7-b6 1 0 1	g8-h7 1 0 0
W:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	310	g2-h3 1 0 3	b2-a3 3 0 1	c1-a3 1 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,g8,h8	311	g7-h6 1 0 2	b7-d5 0 0 2	f8-h6 1 0 1	g8-h7 1 1 0
B:Wa1,a3,a4,b1,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g7,g8,h8	312	g7-e5 1 0 3	b8-a7 1 0 1	c7-a5 0 1 1
B:Wa1,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,f4,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	313	g7-g6 5 0 0	b7-d5 1 1 0	e8-g6 0 1 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b6,b7,b8,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	314	b8-a7 3 1 3	f7-d5 4 1 0
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	315	g2-h3 4 0 4	e1-g3 3 1 1	c1-a3 1 0 2
B:Wa1,a2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g3,h2,h3,h5:Ba4,a7,a8,b6,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h7,h8	316	b6-a5 1 5 0	a8-a6 0 0 2
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g2,g3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	317	e8-g6 4 0 1	b7-d5 1 1 1	b8-a7 0 0 2
B:Wa1,a2,a3,c1,c2,c3,d3,d4,e3,e4,f3,f4,g3,g4,h1,h2,h3,h4:Ba6,a7,a8,b6,c6,c7,d5,d6,d7,e6,f6,f8,g5,g6,h5,h6,h7,h8	317	a8-a5 7 1 0
W:Wa1,a2,a3,c1,c2,c3,d3,d4,e3,e4,f3,f4,g3,g4,h1,h2,h3,h4:Ba5,a6,a7,b6,c6,c7,d5,d6,d7,e6,f6,f8,g5,g6,h5,h6,h7,h8	317	c2-c4 7 1 0
B:Wa1,a2,a3,c1,c3,c4,d3,d4,e3,e4,f3,f4,g3,g4,h1,h2,h3,h4:Ba5,a6,a7,b6,c6,c7,d5,d6,d7,e6,f6,f8,g5,g6,h5,h6,h7,h8	317	a5-a4 7 1 0
W:Wa1,a2,a3,c1,c3,c4,d3,d4,e3,e4,f3,f4,g3,g4,h1,h2,h3,h4:Ba4,a6,a7,b6,c6,c7,d5,d6,d7,e6,f6,f8,g5,g6,h5,h6,h7,h8	317	a3xa5 7 1 0
B:Wa1,a2,a5,c1,c3,c4,d3,d4,e3,e4,f3,f4,g3,g4,h1,h2,h3,h4:Ba6,a7,b6,c6,c7,d5,d6,d7,e6,f6,f8,g5,g6,h5,h6,h7,h8	317	a6xa4 7 1 0
W:Wa1,a2,c1,c3,c4,d3,d4,e3,e4,f3,f4,g3,g4,h1,h2,h3,h4:Ba4,a7,b6,c6,c7,d5,d6,d7,e6,f6,f8,g5,g6,h5,h6,h7,h8	317	c1-d2 6 0 0	c1-b2 1 1 0
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e8,f6,f7,g5,g7,h6,h7,h8	318	c2-c4 3 1 2	d2-b4 1 0 2
B:Wa1,a2,a3,b3,c1,c2,c3,d2,d3,e2,e3,f1,f2,f3,g3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,h6,h7,h8	319	e8-g6 0 0 12	d7-d5 5 0 1
W:Wa1,a2,a3,b3,c1,c2,c3,d2,d3,e2,e3,f1,f2,f3,g3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,f8,g6,h6,h7,h8	319	c2-a4 0 0 8	b3-a4 0 0 4
B:Wa1,a2,a3,a4,b3,c1,c3,d2,d3,e2,e3,f1,f2,f3,g3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,f6,f7,f8,g6,h6,h7,h8	319	f7-h5 0 0 5	e7-e5 0 0 3
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	320	g2-h3 2 0 3	g1-h2 3 1 0
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	320	e8-g6 0 0 5	b8-a7 2 0 1	f8-h6 0 0 1
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	321	f1-h3 2 1 2	g1-h2 2 0 3	g2-h3 0 2 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	321	c8-a6 4 2 4	e8-g6 2 1 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,e4,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,g8,h6,h8	322	g2-h3 2 1 1	c1-f4 2 0 1	f1-h3 0 1 1
B:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b6,b8,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	323	g8-h7 1 0 3	c7-a5 1 0 2	b8-a7 0 0 1
B:Wa1,a3,b1,b2,b3,b4,c2,c3,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	324	f8-h6 2 1 1	g7-h6 2 0 2	b7-a6 1 0 1
W:Wa1,a2,a3,a4,b2,b3,c3,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,c7,c8,d6,d7,d8,e6,e7,e8,f6,g6,h5,h6,h7,h8	325	a4-a5 6 0 0	a1-a5 0 3 0
W:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	326 329	b2-a3 2 0 2	c1-a3 1 0 1	g1-h2 0 0 2
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	327	c8-a6 0 0 5	e8-g6 2 0 2
B:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	328	d8-b6 2 0 1	g8-h7 1 1 1	c8-a6 0 0 2
B:Wa1,b1,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	329	g8-h7 2 0 3	c8-a6 2 0 1	d8-b6 1 0 1	b8-a7 2 0 0
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	330	b2-a3 4 1 1	e1-g3 0 1 1
B:Wa1,a3,b1,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	331	g7-h6 4 0 1	b8-a7 0 0 2	b7-b6 0 0 1
B:Wa1,a4,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	332	b7-a6 2 0 3	g7-g6 2 0 1	b8-a7 0 1 2	g8-h7 0 0 2
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g3,h1,h2,h3:Ba6,a7,a8,b6,b7,c6,c7,d6,d7,e6,e7,e8,f6,f7,f8,g8,h6,h8	333	g8-h7 2 0 4	a8-a5 1 0 1
B:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	334	d8-b6 3 0 3	g8-h7 1 0 5	b7-b6 1 1 3
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,g7,h6,h7,h8	335	b8-a7 2 0 2	e7-g5 2 0 2	e7-e5 0 1 1
B:Wa1,a2,b2,b3,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	336	d8-b6 2 0 4	b8-a7 2 0 0	b7-b6 0 0 2
W:Wa1,a2,a3,b2,b3,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	337	g2-h3 3 0 2	c2-a4 3 0 1
B:Wa1,a3,a4,b1,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	338	d8-b6 3 0 1	b7-b6 1 0 3	g7-e5 0 0 1
B:Wa1,b1,b2,c1,c2,c3,d2,d3,e1,e2,e3,f1,f2,f3,g2,g3,g4,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,g8,h8	339	g8-h7 3 0 2	f8-h6 1 0 2
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e2,e3,f1,f3,g3,h1,h2,h3,h4:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,g6,h5,h6,h7,h8	340	c2-e4 4 0 2	d1-d4 0 0 2
W:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	341	e1-g3 1 0 5	d1-b3 1 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f2,f3,g1,g2,g3,h1,h3:Ba6,a8,b6,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	342	b1-a2 3 0 2	f2-h4 0 2 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,f6,f7,f8,g6,g7,h7,h8	343	b1-a2 2 1 1	c1-a3 1 0 2	e1-g3 0 0 1
B:Wa1,a2,a3,a4,b2,b3,c3,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,b6,c6,c7,c8,d6,d7,e6,e7,e8,f6,f7,f8,g7,h7,h8	344	g7-h6 1 0 4	c7-a5 0 1 2
`;export{e as default};
var e=`# Dama opening book, version 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	0 1 2	f1-h3 90 26 94	g1-h2 79 16 88	c1-a3 71 18 71	g2-h3 34 12 47	b2-a3 32 12 39	g2-g3 35 6 37	b1-a2 28 12 35	b2-b3 22 7 42	h1-h2 7 4 18	c3-c4 10 3 5
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	2 12 15	f8-h6 29 11 26	c6-c5 14 3 17	c7-c5 18 0 16	c8-a6 14 3 16	b8-a7 7 6 11	c8-c5 8 3 8
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c5,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	12 15	g1-h2 5 2 7	h3-h4 6 0 3	b1-a2 2 0 4	b2-a3 1 1 3
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	1 13 18	b8-a7 14 6 22	c8-a6 19 0 11	b7-a6 12 2 15	g7-h6 13 4 11	g8-h7 10 2 15	f8-h6 11 2 14
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	27 29 36	f1-h3 4 4 6	b1-a2 5 1 6	g2-h3 3 1 6	b2-a3 2 0 4
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	27 29	c8-c5 1 3 5	c8-a6 3 2 3	g8-h7 3 1 0	g7-h6 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba7,a8,b7,c5,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	71	b2-a3 0 1 4	h3-h4 1 2 1	c3-c4 1 1 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	48	g1-h2 3 2 3	b2-a3 1 3 3	b1-a2 2 0 3	g2-g3 1 1 2
B:Wa1,b1,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	0 10 37	b7-a6 3 2 14	f8-h6 6 0 8	g8-h7 4 2 8	b8-a7 5 1 4	c8-a6 4 0 3	g7-h6 0 2 5
W:Wa1,b1,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	0	c1-b2 3 0 4	g2-h3 3 0 2	b3-c4 0 0 1	b3-a4 0 0 1
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	5 11 28	c8-a6 9 9 17	b7-a6 14 1 14	f8-h6 14 4 8	b8-a7 14 1 11	g8-h7 11 2 12	g7-h6 9 1 9
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	35	b1-a2 7 0 7	b2-b3 4 0 3	g1-h2 1 0 4	g2-h3 2 1 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	1 22 61	f1-h3 7 2 3	g2-h3 4 1 3	b1-a2 2 1 5
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	1	f8-g7 3 0 4	g8-h7 1 1 0	b8-a7 0 1 1	c8-a6 1 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	2 50 64	h3-h4 14 4 14	g2-g3 4 5 9	g1-h2 8 2 3	e1-g3 3 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h4:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	2 64	g8-h7 5 3 9	b7-a6 5 0 2	b8-a7 1 1 2	c6-c5 3 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h4:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	2 64	b1-a2 3 0 7	g1-h2 2 1 2	g2-h3 0 2 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h4:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	2	b8-a7 2 0 2	e8-g6 2 1 0	b7-a6 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	32 56	f1-h3 7 1 4	g2-h3 1 0 6	b2-a3 1 1 2	b1-a2 1 0 3
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	56	c8-c5 2 0 2	b8-a7 3 0 1	g7-h6 1 1 1	f8-h6 1 0 0
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	8 17 20	f8-h6 11 5 8	g8-h7 8 1 13	g7-h6 6 2 5	b7-a6 2 1 8	g7-g6 3 2 2	b8-a7 2 1 3
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	8 17 54	c1-b2 1 2 5	g1-h2 5 2 1	b1-a2 4 1 2	g2-h3 1 0 0
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	31 65	b2-b3 5 0 5	b1-a2 5 1 2	g2-h3 2 2 1	c3-c4 2 1 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	3 9 16	g8-h7 8 0 8	b8-a7 11 2 2	b7-a6 4 3 6	c8-a6 2 3 7	f8-h6 2 2 6	g7-h6 1 2 6
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	3 53	c1-a3 1 1 6	g1-h2 1 1 0	g2-h3 0 1 0	b2-a3 0 0 1
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	3	b7-b6 2 0 5	a6-a5 1 1 1	b8-a7 0 0 3	d8-b6 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	19 23	g2-g3 7 2 10	b2-a3 4 1 1	g1-h2 1 0 4	b1-a2 2 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	19	b8-a7 3 0 4	a6-a5 1 1 4	b7-b6 2 0 2	c7-c5 1 1 0
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	9	c1-a3 3 0 3	c2-b3 3 0 3	g2-h3 1 0 1	b2-a3 1 0 1
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	9	b8-a7 4 0 7	f8-h6 1 0 1	b7-a6 1 0 0	g7-h6 1 0 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	9	b2-b3 4 0 3	g2-h3 1 1 3	g1-h2 1 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	4 40 49	g8-h7 10 2 19	f8-h6 11 1 2	b8-a7 5 2 5	c8-a6 3 1 6	g7-h6 5 0 4	b7-a6 1 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	4	g1-h2 3 0 3	f1-g2 1 0 1	b1-a2 1 0 0
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	5 41	b1-a2 6 1 4	g1-h2 5 0 3	b2-b3 3 0 3	d1-b3 0 0 1
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	5	g7-h6 3 0 2	g7-e5 2 1 2	g8-h7 2 1 0	b7-a6 1 0 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	5 47	c2-b3 3 0 1	b2-b3 0 0 3	g2-h3 1 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	6	g8-h7 1 2 4	c8-a6 1 1 4	g7-h6 0 0 5	b7-a6 2 0 3	f8-h6 2 1 1	b8-a7 1 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	7 14 33	g8-h7 8 1 11	b8-a7 8 3 8	f8-h6 2 3 11	b7-a6 6 3 5	c8-a6 6 0 6	g7-h6 4 2 6
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	7	b1-a2 4 1 2	g1-h2 3 0 2	b2-a3 1 1 3	f1-g2 0 1 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	7 26	b7-a6 4 0 2	c8-a6 1 1 1	g8-h7 1 1 0
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	8	g8-h7 1 1 2	g7-g6 2 0 1	b8-a7 3 0 0
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	9	b7-a6 3 0 5	g7-h6 1 0 0	f8-f5 1 0 0
W:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	9	g2-h3 2 0 4	g1-h2 4 0 1	c3-b4 0 0 2
W:Wa1,b1,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	10	b1-a2 2 0 5	b1-b2 0 1 2	c1-b2 1 0 1	g2-h3 1 1 0
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	11	a3-a4 5 7 9	b1-a2 2 0 4	b2-b3 1 1 3	d1-b3 1 1 1
B:Wa1,a4,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	11	g7-e5 2 4 3	g8-h7 2 1 3	b8-a7 1 2 2	g7-h6 0 0 1
W:Wa1,a4,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e5,e6,e7,e8,f6,f7,f8,g8,h8	11	b1-a2 2 1 1	g1-h2 0 2 2	g2-h3 0 1 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c5,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	12	c8-c6 1 0 3	b8-a7 1 0 3	b7-a6 0 2 1	c7-c6 3 0 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	13 18	f1-h3 4 1 5	b1-a2 2 1 4	b2-a3 2 0 4	g2-h3 4 0 2
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	13	g7-h6 4 0 5	a6-a5 0 1 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	13	g2-g3 0 0 3	b1-a2 2 0 1	f3-g4 2 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	14	g1-h2 3 1 1	f1-g2 2 1 1	b2-a3 1 0 3	b1-a2 0 1 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	14	g7-h6 3 1 0	b8-a7 1 0 3	g8-h7 2 0 0	c8-b7 1 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h4:Ba8,b7,b8,c5,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	15	f6-g5 3 0 0	g8-h7 1 0 1	g7-h6 1 0 1	b7-a6 1 0 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	16	c1-a3 0 2 2	c1-c4 0 0 3	b2-a3 2 0 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	18	b8-a7 0 2 3	f8-h6 3 0 0	g7-h6 0 0 3	g8-h7 1 1 0
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	17	g7-g6 0 0 3	b8-a7 1 1 0	g8-h7 0 1 1	b7-a6 0 0 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	18	g2-h3 1 1 1	f1-h3 1 0 2	b2-a3 0 1 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	33 46	f1-g2 2 2 4	h3-h4 0 0 5	g1-h2 0 0 2	c2-c4 0 1 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	19	g1-h2 2 0 5	b1-a2 1 0 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	24 30	g2-h3 6 0 5	f1-h3 7 0 2	b1-a2 3 0 3	b2-a3 3 0 1
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	20 34	g1-h2 1 1 2	b1-a2 0 0 3	g2-h3 1 0 1	f1-h3 0 0 2
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	20	b8-a7 0 1 2	f8-h6 1 0 2	g8-h7 0 0 1	g7-h6 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c5,c6,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	55 60	c3-c4 6 0 8	g1-h2 9 0 3	b2-b3 1 0 4	g2-g3 2 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	21 38 45	g2-h3 6 0 6	e1-g3 1 1 6	f1-h3 4 1 2
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	21 45	b7-a6 3 0 5	g8-h7 1 0 2	g7-g6 2 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	21 52	h3-h4 1 1 2	e1-g3 1 0 1	b2-b3 0 0 2
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	22	g8-h7 0 1 3	f8-g7 1 1 1	c8-a6 1 0 1	b8-a7 0 0 1
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	23	b1-a2 1 2 2	g1-h2 1 0 1	g2-g3 1 0 0
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	23	c6-c5 1 0 3	c7-b6 1 0 1	b7-b6 2 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	24	b7-b6 5 0 2	b8-a7 1 0 2	g7-h6 1 0 2
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	24	b7-b6 2 0 2	g8-h7 2 0 1	g7-h6 0 0 2
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	28	b2-b3 3 2 5	b1-a2 4 0 5	g2-h3 4 0 2
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	25 31	b1-a2 3 1 3	c1-b2 2 1 1	g2-h3 0 0 1	g1-h2 1 0 0
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	25	b8-a7 1 0 2	g8-h7 0 1 2	f8-g7 2 0 0
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	25 65	g8-h7 2 2 1	g7-g6 3 0 1	f6-f5 0 1 1	h6-h5 1 0 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	26	b2-a3 5 0 0	g2-h3 2 1 1	c1-a3 2 1 0	g1-h2 2 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	27	g2-g3 6 1 0	b1-a2 0 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	50	h6-h5 5 2 3	e8-g6 3 1 0	g8-h7 2 0 1	g7-g6 2 0 1
B:Wa1,a3,b1,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	28	f8-h6 2 0 2	f8-f5 0 2 1	b8-a7 1 0 1	b7-a6 0 0 1
W:Wa1,a3,b1,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	28 31	b1-a2 3 0 1	c2-a4 2 0 1	b3-a4 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	29	g2-g3 5 2 3	b2-a3 1 0 2	b1-a2 1 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g3,h1,h2,h3:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	29	b7-b6 2 2 7	a7-a5 4 0 1	g7-h6 1 0 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g3,h1,h2,h3:Ba6,a7,a8,b6,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	29	f3-g4 2 0 5	f2-h4 0 2 3
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	30	b8-a7 4 0 2	b8-b6 3 0 3	a6-a5 2 0 0	b7-b6 0 0 1
W:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	62	g1-h2 2 0 6	b1-a2 2 1 4	g2-h3 2 0 2	c1-b2 2 0 1
B:Wa1,a3,b1,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	31	g7-g6 1 0 4	g8-h7 3 0 1	h6-h5 1 0 0
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	32	f8-h6 2 0 4	b7-a6 0 1 1	b8-a7 1 0 1	g7-h6 0 0 2
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	33	h6-h5 0 2 3	g8-h7 1 0 1	g7-g6 1 0 0
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	34	b8-a7 2 1 1	g7-h6 0 0 3	f8-h6 1 0 1	g8-h7 0 0 1
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	35	g7-h6 4 0 3	b8-a7 2 0 2	g8-h7 1 0 2
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	35	b2-b3 2 0 3	c2-b3 1 0 1	g2-h3 1 0 0
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	35	b8-a7 1 0 4	h6-h5 3 0 0
W:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	35	g2-h3 0 0 6	c3-b4 2 0 0	g1-h2 0 0 1
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	35	g8-h7 0 0 5	c6-b5 0 0 2	g8-g7 0 0 1
W:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a7,a8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	35	g1-h2 0 0 5	c3-b4 1 0 2
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	36	g8-h7 2 1 3	g7-h6 2 0 2	c8-a6 2 0 2	b7-a6 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	36	b2-a3 1 0 3	f1-g2 1 1 1	b2-b3 0 0 1
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	36	g7-h6 1 0 3	f8-h6 2 0 2
W:Wa1,b1,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	37	c1-b2 3 0 3	g1-h2 1 1 0	b1-a2 1 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e2,e3,f1,f2,f3,g2,g3,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	38	g7-g6 0 1 3	b8-e5 1 0 2	g8-h7 0 0 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	39	g1-h2 2 2 2	b2-a3 1 1 3	g2-h3 1 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g3,h1:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	40	f1-g2 0 1 6	g1-h2 2 0 0	g1-g2 1 0 0
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	41	g7-h6 4 0 1	c8-a6 1 0 1	d8-b6 0 0 1
W:Wa1,b1,b3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	42	c1-b2 1 1 6	g1-h2 1 0 3	g2-h3 1 1 2	b1-a2 0 0 3
B:Wa1,b1,b2,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	42	a6-a5 0 1 5	g7-h6 1 0 0	b8-a7 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	43	b1-a2 3 0 2	f1-g2 1 0 2	b2-a3 1 0 1	g1-h2 1 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	44	g1-h2 1 1 3	f1-g2 1 1 2	b1-a2 2 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	45	h3-h4 3 0 4	e1-g3 0 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h4:Ba6,a8,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	45	g8-h7 1 0 4	b8-a7 4 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h4:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	46 63	g8-h7 4 0 2	b7-a6 2 1 3	c6-c5 3 0 0	b8-a7 1 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h4:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	46 63 67	f7-d5 4 0 4	c7-c5 3 0 0	e8-g6 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h4:Ba8,b7,b8,c6,c7,c8,d5,d6,d7,d8,e6,e7,e8,f6,g7,h6,h7,h8	46 63	g1-h2 2 0 2	g2-h3 1 0 1	c3-d4 1 0 1
W:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	47 57	b2-b3 5 0 4	b1-a2 2 0 3	g2-h3 0 1 2	g1-h2 2 0 0
B:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	47	b8-a7 1 0 2	f8-g7 1 0 2	b7-a6 0 0 1	g8-h7 1 0 0
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	48	g7-h6 1 2 1	c8-a6 1 1 2	c7-b6 1 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g3,h1:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	49	g1-h2 4 1 2	f1-g2 1 1 2	g1-g2 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h5,h8	50	c2-c4 4 1 0	f2-d4 2 0 2	e1-g3 0 1 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	67 69	g1-h2 5 1 9	f1-g2 4 0 5	c1-a3 0 1 3	b1-a2 1 0 2
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g3,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	69	g7-h6 2 0 5	f8-h6 1 0 2	e8-g6 0 1 2	b7-a6 2 0 0
B:Wa1,b1,b2,c1,c2,c4,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	51	b8-a7 2 1 3	c6-c5 3 1 0	b7-a6 1 0 2	g7-h6 2 0 0	g8-h7 1 1 0	c8-a6 1 0 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	52 68 70	f1-g2 6 0 4	g1-h2 1 1 4	c1-a3 1 0 2	b1-a2 0 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	52	f8-h6 1 1 3	g7-h6 1 0 4	b8-a7 0 0 2	b7-a6 0 0 1
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a8,b7,b8,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	53	b7-b6 1 0 2	b8-a7 0 1 1	g7-h6 2 0 0	d8-b6 1 0 0
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	53	b2-a3 3 1 1	g2-h3 2 0 2	f1-h3 0 0 1
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba6,a7,a8,b7,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	53	b7-b6 4 1 1	c7-b6 2 0 1
B:Wa1,a3,b1,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	54	g7-g6 2 2 1	b7-a6 2 0 0	g8-h7 1 0 0
B:Wa1,b1,b2,c1,c2,c4,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c5,c6,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	55	c5xc3 6 0 8
W:Wa1,b1,b2,c1,c2,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c3,c6,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	55	d3xb3 6 0 8
B:Wa1,b1,b2,b3,c1,c2,d1,d2,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	55	c8-c7 5 0 2	b8-a7 0 0 4	c8-a6 1 0 2
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	56	g2-g3 1 3 0	f2-g3 3 0 1	b1-a2 1 0 2
B:Wa1,a3,b1,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	57	b7-a6 3 0 1	b8-a7 1 0 3	g8-h7 1 0 0
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g2,h1,h2:Ba7,a8,b7,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	58	c8-a6 5 0 3	b7-a6 2 0 1	c7-b6 0 0 2	g7-h6 0 1 1
W:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	59	g2-h3 0 1 2	c1-a3 1 0 2	g1-h2 0 1 1	b2-a3 0 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c5,c6,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	60	g7-h6 3 0 2	d6-b4 3 0 1	c8-c7 2 0 0	c8-a6 1 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g8,h6,h8	61	g8-h7 4 2 2	h6-h5 2 0 1	b8-a7 1 0 0
B:Wa1,a2,a3,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	62	b7-a6 3 0 3	g7-h6 0 1 1	b8-a7 0 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	63	g3-h4 10 1 0	b1-a2 0 0 1	g1-h2 0 0 1	c1-a3 1 0 0
B:Wa1,a2,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h4:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	64	e8-g6 2 0 4	b8-a7 1 0 3	f7-d5 1 0 0
W:Wa1,a2,a3,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	65	c2-b3 1 2 1	b2-b3 2 0 1	c3-b4 0 0 1
B:Wa1,a2,a3,b3,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,g2,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,h6,h7,h8	65	g7-g6 2 0 2	b7-a6 3 0 0	h6-h5 0 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g3,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,g7,g8,h6,h8	66	g8-h7 1 2 4	h6-h5 1 2 3	g7-g6 1 1 1	f7-g6 1 0 1
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,g3,h1:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	67	f8-h6 2 0 1	c7-c5 1 0 2	c8-c5 1 0 2
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	68	f8-h6 2 0 2	g7-h6 2 0 1	e8-g6 1 0 1	g7-g6 1 0 0
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g1,g2,h1,h3:Ba8,b7,b8,c5,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	71	g1-h2 2 3 3	b1-a2 3 0 3	c3-c4 2 0 1	b2-a3 1 0 1
W:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g3,h1,h2:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,h6,h7,h8	69	f1-g2 1 0 5	b1-a2 1 0 1
B:Wa1,a3,b1,b2,c2,c3,d1,d2,d3,e1,e2,e3,f1,f2,f3,g1,h1,h3:Ba8,b7,b8,c6,c7,c8,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,h7,h8	70	b8-a7 1 0 2	f8-h6 2 0 1	b7-a6 1 0 1	g7-h6 1 0 0
B:Wa1,b1,b2,c1,c2,c3,d1,d2,d3,e1,e2,e3,f2,f3,g2,h1,h2,h3:Ba8,b7,b8,c5,c6,c7,d6,d7,d8,e6,e7,e8,f6,f7,f8,g7,g8,h8	71	b8-a7 1 1 2	g8-h7 0 2 1	d6-b4 1 0 0
`;export{e as default};
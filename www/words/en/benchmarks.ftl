### Each benchmark's title, what its labels are, and who made it.

emotions =
    .title = Emotions
    .subject = The moods of songs
    .credit = Trohidis, Tsoumakas, Kalliris and Vlahavas, 2008

scene =
    .title = Scene
    .subject = What photos show
    .credit = Boutell, Luo, Shen and Brown, 2004

yeast =
    .title = Yeast
    .subject = The functions of genes
    .credit = Elisseeff and Weston, 2002

medical =
    .title = Medical
    .subject = The diagnosis codes of clinical notes
    .credit = Pestian et al., 2007

genbase =
    .title = Genbase
    .subject = The families of proteins
    .credit = Diplaris, Tsoumakas, Mitkas and Vlahavas, 2005

slashdot =
    .title = Slashdot
    .subject = The topics of news stories
    .credit = Read, Pfahringer, Holmes and Frank, 2009

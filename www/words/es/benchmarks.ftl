### Each benchmark's title, what its labels are, and who made it.

emotions =
    .title = Emotions
    .subject = Los estados de ánimo de canciones
    .credit = Trohidis, Tsoumakas, Kalliris y Vlahavas, 2008

scene =
    .title = Scene
    .subject = Lo que muestran unas fotos
    .credit = Boutell, Luo, Shen y Brown, 2004

yeast =
    .title = Yeast
    .subject = Las funciones de genes
    .credit = Elisseeff y Weston, 2002

medical =
    .title = Medical
    .subject = Los códigos de diagnóstico de notas clínicas
    .credit = Pestian et al., 2007

genbase =
    .title = Genbase
    .subject = Las familias de proteínas
    .credit = Diplaris, Tsoumakas, Mitkas y Vlahavas, 2005

slashdot =
    .title = Slashdot
    .subject = Los temas de noticias
    .credit = Read, Pfahringer, Holmes y Frank, 2009

### Each benchmark's title, what its labels are, and who made it.

emotions =
    .title = Emotions
    .subject = 歌曲的情绪
    .credit = Trohidis, Tsoumakas, Kalliris 和 Vlahavas, 2008

scene =
    .title = Scene
    .subject = 照片中的场景
    .credit = Boutell, Luo, Shen 和 Brown, 2004

yeast =
    .title = Yeast
    .subject = 基因的功能
    .credit = Elisseeff 和 Weston, 2002

medical =
    .title = Medical
    .subject = 病历的诊断编码
    .credit = Pestian et al., 2007

genbase =
    .title = Genbase
    .subject = 蛋白质所属的家族
    .credit = Diplaris, Tsoumakas, Mitkas 和 Vlahavas, 2005

slashdot =
    .title = Slashdot
    .subject = 新闻报道的主题
    .credit = Read, Pfahringer, Holmes 和 Frank, 2009

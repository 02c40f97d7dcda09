### The playground's scenes. A story speaks only of the world, so it stays true whichever methods and sample are
### chosen.

default =
    .name = 两种损失有分歧

independent =
    .name = 例 3：独立的噪声
    .story = 在论文的例 3 中，两个标签在全部照片上相互关联，但在任何一张照片上，错误都是相互独立的。

equal =
    .name = 例 3：相同的噪声
    .story = 这还是论文的例 3，只是两个标签总是同时出错。每个标签自己的比例不变，变的只有完整答案。

identical =
    .name = 相同的标签
    .story = 十个标签是同一个标签的带噪副本，照片又很少（论文 §7.3），所以把标签放在一起学习大有好处。

together =
    .name = 全部一起翻转
    .story = 标注者要么把标签全标错，要么一个也不错（论文 §7.4），这是一种很强的依赖。

one-flips =
    .name = 恰好翻转一个
    .story = 每位标注者都会标错五个标签中的一个（论文 §7.5）。

xor =
    .name = 异或
    .story = 每个标签位于两个相对的象限（论文 §7.6），一条直线无法把它们分出来。

heads =
    .name = 网络的三种输出头
    .story = 两千张照片足以让灵活的模型接近理论最优的结果。

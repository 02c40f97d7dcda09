### How each study is introduced.

marginal-independence =
    .name = 互不相关的标签
    .question = 如果各标签毫无共同之处，把它们放在一起学习有害吗？
    .answer = 论文认为有害。
    .reason = 其他标签只会带来噪声，所以最好单独学习每个标签。
    .data = 每个标签都有自己的两个特征、自己的边界和自己的噪声。
    .source = §7.2，图 3

same-structure =
    .name = 共用一条边界
    .question = 如果各标签互为带噪副本，方法能把它们的信息汇集起来吗？
    .answer = 论文认为能。
    .reason = 堆叠汇集了这些副本，标签越多，收益越大。
    .data = 所有标签的真实边界都相同。噪声独立地翻转每个标签。
    .source = §7.3，图 4 左

similar-structure =
    .name = 相近的边界
    .question = 如果各标签只是相似，还有多少信息可以汇集？
    .answer = 论文认为还有一点。
    .reason = 堆叠仍然优于单独学习每个标签。
    .data = 每个标签的边界随机旋转一个不超过 90° 的角度。噪声独立地翻转每个标签。
    .source = §7.3，图 4 右

coupled-noise =
    .name = 标签一起翻转
    .question = 如果各标签的错误相互关联，值得对此建模吗？
    .answer = 论文认为不值得。
    .reason = 这里同一个答案在两种计错方式下都最好，所以简单的方法就表现不错。
    .data = 各条边界相近，噪声要么翻转一个点的全部标签，要么一个也不翻转。两种损失的最优预测仍然相同。
    .source = §7.4，图 5

joint-mode =
    .name = 两种损失有分歧
    .question = 一种方法能在两种计错方式下都最好吗？
    .answer = 论文认为不能。
    .reason = 二元关联错的标签更少，标签幂集错的答案更少。
    .data = 噪声恰好翻转每个点的一个标签。所以每个标签更可能的取值就是它无噪声时的值，但无噪声的标签集却从不出现。
    .source = §7.5，图 6

rakel =
    .name = RAKEL 的分组大小
    .question = RAKEL 最小化的是哪种损失？
    .answer = 论文认为是介于两者之间的损失。
    .reason = 分组越大，错的标签越多，错的答案却越少。
    .data = 随机取十组标签，每组 k 个，由各组的标签幂集投票。噪声恰好翻转每个点的一个标签，所以两种损失有分歧。
    .source = §7.5，图 7 左

ecc =
    .name = 集成分类器链
    .question = 投票对分类器链有什么影响？
    .answer = 论文认为它改变了链的目标。
    .reason = 链越多，错的标签越少，错的答案却越多。
    .data = 顺序随机的各条链对每个标签投票。噪声恰好翻转每个点的一个标签，所以两种损失有分歧。
    .source = §7.5，图 7 右

xor =
    .name = 异或
    .question = 标签幂集错的标签更少时，是因为标签依赖吗？
    .answer = 论文认为不是。
    .reason = 换用更灵活的基学习器，二元关联也表现不错。
    .data = 每个标签在两个相对的象限中为 1，没有噪声。一条直线画不出这种形状，但多条直线投票或使用规则就可以。
    .source = §7.6，图 8

stacking-angle =
    .name = 不同角度下的堆叠
    .question = 两个标签要多相似，堆叠才有帮助？
    .answer = 讲座认为平均而言有帮助。
    .reason = 两个标签相同或相反时，帮助应该最大。
    .data = 第二个标签的边界从 0° 转到 180°。先用最近邻猜出两个标签，再用查找表修正猜测。图中是 45° 的情形。
    .source = Hüllermeier 2010 年的讲座

rakel-interpolation =
    .name = 理想的 RAKEL
    .question = 数据无限多时，RAKEL 会随着 k 从一种损失过渡到另一种吗？
    .answer = 讲座认为会。
    .reason = 小的分组在标签上最好，大的分组在完整答案上最好。
    .data = 不做任何训练。每次重复随机抽取 200 个标签集分布，每个由 k 个标签构成的组都投票给自己最可能的组合。
    .source = Hüllermeier 2010 年的讲座

### The distributions that the Losses page offers. `$tag1` stands for the first label's name.

greedy-miss =
    .name = 贪心错过众数
    .note = 多数标注者选了{ $tag1 }，最可能的完整答案里却没有它。

rakel-ties =
    .name = 出现并列的 RAKEL
    .note = 有两对标签的最常见组合出现并列，投票结果取决于取哪一个。

marginals-a =
    .name = 边缘概率相同 A
    .note = 每个标签的比例都与表 B 相同，但归一化排序损失偏好的顺序不同。

marginals-b =
    .name = 边缘概率相同 B
    .note = 每个标签的比例都与表 A 相同，但归一化排序损失偏好的顺序不同。

mode =
    .name = 众数与边缘概率相悖
    .note = 最可能的答案是只选{ $tag2 }，但多数标注者没选{ $tag2 }，而选了{ $tag1 }。

four-losses =
    .name = 四种损失各不相同
    .note = 汉明损失、子集 0/1 损失、F1 损失和 Jaccard 损失各选一个不同的答案。

independent =
    .name = 相互独立的标签
    .note = 没有答案得到过半标注者的支持，但标签相互独立，所以两种计错方式一致。

proposition-1 =
    .name = 命题 1 的反例
    .note = P(111) 等于边缘概率之积，符合论文中的公式，可是{ $tag2 }总是伴随{ $tag1 }出现。

half =
    .name = 众数的概率恰为 ½
    .note = 对命题 2 来说，恰好一半还不够，因为只选{ $tag1 }在标签上也是最优的，尽管没有人这样回答。

nobody =
    .name = 没人给出的答案
    .note = 按单个标签，最佳答案是只选{ $tag1 }，却没有一位标注者这样回答。

input-a =
    .name = 输入 A
    .note = 两个标签取值相同。

input-b =
    .name = 输入 B
    .note = 两个标签取值相反。

### The ways to one answer from many, by their ids. `phrase` stands in a sentence. The last two are the
### recorded language model's rivals.

first-answer =
    .name = 第一个答案
    .phrase = 第一个答案
    .means = 这个基线只取每个条目的第一个答案，不理会其余答案。

vote-by-tag =
    .short_name = 按标签
    .name = 按标签投票
    .phrase = 按标签投票
    .means = 选取在过半答案中出现的每个标签。这样错的标签最少。

vote-by-set =
    .short_name = 按答案
    .name = 按答案投票
    .phrase = 按答案投票
    .means = 选取最常见的完整答案。这样错的答案最少。

vote-for-f1 =
    .short_name = 按 F1
    .name = 按 F1 投票
    .phrase = 按 F1 投票
    .means = 选取相对于各个答案平均 F1 最高的标签集。

vote-for-jaccard =
    .short_name = 按 Jaccard
    .name = 按 Jaccard 投票
    .phrase = 按 Jaccard 投票
    .means = 选取相对于各个答案平均 Jaccard 损失最低的标签集。

greedy =
    .name = 贪心解码
    .phrase = 贪心解码
    .means = 语言模型每次都写出最可能的下一个标签，就像分类器链那样。

sigmoids =
    .name = Sigmoid 输出头
    .phrase = Sigmoid 输出头
    .means = 给同一个预训练编码器的每个标签配一个 sigmoid 并微调，再选取概率高于 ½ 的标签。

### The Decisions page's guide: what a mistake costs, and a remark on the measure and the rule that suit that.
### `measure` names one that rules are not tuned for.

labels =
    .cost = 每个错误标签的代价都相同
    .remark = 只有概率经过校准，½ 才是最优的。标签罕见时，什么都不预测也能有不错的成绩。

prices =
    .cost = 漏报和误报的代价不同
    .measure = 两者的平均代价
    .remark = 先检查校准情况。

whole =
    .cost = 错一处，整个答案就作废
    .remark = 只有联合模型才能找到最可能的标签集，用阈值是退而求其次。

rows =
    .cost = 每一行的答案都应大体正确
    .remark = 把它的目标损失设为 F1 或 Jaccard，就不需要独立性假设。

common =
    .cost = 重在找出标签，常见标签尤其重要
    .remark = 如果分数经过校准，最优阈值约为它所达到的 F1 的一半。

rare =
    .cost = 罕见标签与常见标签同样重要
    .remark = 如果某个标签的行数很少，共用一个阈值往往更好。

top =
    .cost = 有人只看列表的前几项
    .measure = 前 k 项精确率
    .remark = 只有顺序重要，而按各标签自身的概率排序是最优的。

### The families of methods. `gist` stands under a method's name, `estimates` is a heading, and `serves` follows the word "for".

Marginals =
    .gist = 逐个学习标签
    .estimates = 各标签的概率
    .serves = 汉明损失
    .idea = 每个标签得到一个概率，高于 ½ 就被选中。

Joint =
    .gist = 学习完整答案
    .estimates = 各标签集的概率
    .serves = 任何损失
    .idea = 每个完整答案得到一个概率，再按你的损失选出最好的。

Mode =
    .gist = 寻找一个高概率答案
    .estimates = 一个高概率标签集
    .serves = 子集 0/1 损失
    .idea = 通过一连串选择，或者两两比较答案，寻找一个概率较高的答案。

Votes =
    .gist = 让几个模型投票
    .estimates = 对标签集的投票
    .serves = 介于两者之间的损失
    .idea = 几个模型各自提名一些标签，标签得到一半的票才能入选。

Projection =
    .gist = 学习标签的组合
    .estimates = 少数几个组合
    .serves = 平方误差
    .idea = 学习所有标签共用的少数几个组合，再由它们重建标签。

Margin =
    .gist = 按间隔学习
    .estimates = 间隔
    .serves = 训练时所用的损失
    .idea = 真实答案的分数必须高于每个错误答案，答案越差，间隔就要越大。

Ranking =
    .gist = 学习给标签排序
    .estimates = 顺序
    .serves = 排序损失
    .idea = 给标签排出顺序，还需要一个截断点才能给出答案。

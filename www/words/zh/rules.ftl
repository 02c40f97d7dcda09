### The name and the meaning of each decision rule, by its id.

none =
    .name = 无标签
    .means = 这个基线对任何一行都不预测标签。

commonest =
    .name = 最常见的标签集
    .means = 这个基线对每一行都预测最常见的真实答案。

half =
    .name = 高于 ½
    .means = 选取概率高于 ½ 的每个标签。如果概率准确，这就是汉明损失下的最优规则。

at-least-one =
    .name = 至少一个
    .means = 选取高于 ½ 的每个标签，并且总是选取分数最高的那个。

top-k =
    .name = 前 k 个
    .means = 选取分数最高的 k 个标签。并列时取靠前的标签。

threshold =
    .name = 你的阈值
    .means = 选取高于你所设阈值的每个标签。

tuned =
    .name = 调优阈值
    .means = 在已标注的行上，找出对你的指标最优的一个共用阈值。

tuned-per-label =
    .name = 逐标签调优
    .means = 在已标注的行上，为每个标签找出使其自身 F1 最高的阈值。罕见标签可用于调优的行很少。

expected-f1 =
    .name = 期望 F1
    .means = 在每一行中选取分数靠前的若干标签，使期望 F1 最高。它假定概率可信，并把各标签视为相互独立。

costs =
    .name = 你的代价
    .means = 它的阈值等于误报的代价除以两种代价之和。它假定概率可信。

precision-floor =
    .name = 精确率下限
    .means = 每个标签都取尽量低的阈值，同时以你设定的置信度保证精确率高于你要求的水平。如果现有的行不能证明某个标签做得到，就永远不预测它。

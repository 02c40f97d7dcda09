### The measures of a ranking on the Decisions page, each with its convention.

precision_at_1 = 在全部行中，排在第一的标签为真的比例。
precision_at_k = 在全部行中，前 k 个标签里为真的比例。并列时取靠前的标签。

average_precision =
    .name = 平均精确率
    .convention = 一行中截至每个真实标签处的精确率，对有真实标签的行取平均。

coverage =
    .name = 覆盖率
    .convention = 最后一个真实标签所在的深度，从 0 算起，对有真实标签的行取平均。越低越好。

macro_auc =
    .name = 宏平均 AUC
    .convention = 有某个标签的行得分高于没有它的行的频率，对两种行都有的标签取平均。随机猜测为 ½。

brier =
    .name = Brier 分数
    .convention = 概率在全部单元格上的均方误差。越低越好。

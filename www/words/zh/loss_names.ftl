### The losses. `name` heads a column, and `full_name` stands in a sentence.

hamming =
    .name = 汉明
    .full_name = 汉明损失
subset =
    .name = 子集 0/1
    .full_name = 子集 0/1 损失
f1 =
    .name = F1
    .full_name = F1 损失
jaccard =
    .name = Jaccard
    .full_name = Jaccard 损失
rank =
    .name = 排序
    .full_name = 排序损失
normalised-rank =
    .name = 归一化排序
    .full_name = 归一化排序损失
squared =
    .name = 平方误差
    .full_name = 平方误差

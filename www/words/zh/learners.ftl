### How each base learner predicts, by its id.

logistic =
    .name = 逻辑回归
    .idea = 逻辑回归画的是直线。

rules =
    .name = 规则集成
    .idea = 规则集成用矩形拼出各个区域。

knn =
    .name = 最近邻
    .idea = 最近邻照搬附近照片的答案。

svm =
    .name = 支持向量机
    .idea = SVM 画出与两侧照片间隔最大的直线。

forest =
    .name = 随机森林
    .idea = 随机森林让许多棵决策树投票。

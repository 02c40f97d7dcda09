### What the app says about each method, by its id. `short_name` stands on charts, `cost` is for m labels, and `limits`
### may be left out. `story` says why the method wins or loses in its showcase, which is in src/words/methods.rs.

br =
    .name = 二元关联
    .short_name = BR
    .idea = 为每个标签训练一个分类器。
    .cost = m 个二分类模型。
    .source = 论文 §6.1。
    .story = 这里的错误相互独立，照片又少，所以单独学习每个标签更好。

sbr =
    .name = 堆叠
    .short_name = SBR
    .idea = 先猜出每个标签，再借助其他猜测逐一修正。
    .cost = 2m 个二分类模型。
    .source = Godbole 和 Sarawagi, 2004；§6.2。
    .story = 十个标签是同一个标签的带噪副本，所以每个猜测都有助于修正其他猜测。

cc =
    .name = 分类器链
    .short_name = CC
    .idea = 一个接一个地决定标签，每次选择都能看到之前的选择。
    .cost = m 个二分类模型。
    .limits = 超过 12 个标签时，它的概率由采样得到，但预测不靠采样。
    .source = Read et al., 2009；§6.3。
    .story = 两幅地图用的是同一条链。在每一环都取更可能的选择，反而错过了最可能的完整答案。

pcc =
    .name = 概率分类器链
    .short_name = PCC
    .idea = 搜索一条链的所有路径，找出最好的完整答案。
    .cost = m 个二分类模型，每次预测还要搜索一遍标签集。
    .limits = 超过 12 个标签（Jaccard 为 7 个）时采用近似计算，并会注明。
    .source = Dembczyński, Cheng 和 Hüllermeier, 2010；§6.3。
    .story = 两幅地图用的是同一条链。把链上的概率相乘之后，它就能以任何损失为目标。

ecc =
    .name = 集成分类器链
    .short_name = ECC
    .idea = 几条顺序随机的链对每个标签投票。
    .cost = 每条链 m 个二分类模型。
    .source = Read et al., 2009；§6.3。
    .story = 投票把各条链拉回到每个标签更可能的取值上。

rakel =
    .name = RAKEL
    .short_name = RAKEL
    .idea = 把标签分成小组，学习每组的完整答案，再由各组投票。
    .cost = 每组一个标签幂集模型。
    .limits = 每组至多 1,000 种不同的标签集。
    .source = Tsoumakas 和 Vlahavas, 2007；§6.3。
    .story = 大的分组能看出总有一个标签是错的。分组越小，RAKEL 就越接近二元关联。

lp =
    .name = 标签幂集
    .short_name = LP
    .idea = 把每个完整答案当作一个类别，从中选出一个。
    .cost = 见过的每一对标签集各需一个逻辑回归；换用其他基学习器则只需一个模型。
    .limits = 训练数据中至多 1,000 种不同的标签集。
    .source = Tsoumakas 和 Katakis, 2007；§6.3。
    .story = 每位标注者都恰好标错一个标签，只有学习完整答案的方法才能把握这一点。

lp-softmax =
    .name = 标签幂集 (softmax)
    .short_name = LP softmax
    .idea = 为每个完整答案给出一个概率。
    .cost = 一个模型，见过的每种标签集各是一个类别。
    .limits = 训练数据中至多 1,000 种不同的标签集。
    .source = 论文 §6.3。
    .story = 因为能给出概率，这种标签幂集也能以汉明损失为目标。

cw =
    .name = Curds & Whey 法
    .short_name = C&W
    .idea = 对特征难以预测的那些标签组合进行收缩。
    .cost = 最小二乘，外加两个 m × m 的特征值问题。
    .limits = 至多 1,000 个标签。行数和特征数不能同时超过 3,000。
    .source = Breiman 和 Friedman, 1997；§6.2。
    .story = 只有十张照片时，收缩胜过普通最小二乘，后者就是满秩的 RRR。

rrr =
    .name = 降秩回归
    .short_name = RRR
    .idea = 只保留特征最能预测的那些标签组合。
    .cost = 最小二乘，外加两个 m × m 的特征值问题。
    .limits = 至多 1,000 个标签。行数和特征数不能同时超过 3,000。
    .source = Izenman, 1975；§6.2。
    .story = 秩为 1 时，所有标签必须共用一个方向，而这里确实如此。FICYREG 在这里就是普通最小二乘。

ficyreg =
    .name = FICYREG
    .short_name = FICYREG
    .idea = 像 Curds & Whey 法那样收缩，但只在特征很多时才这样做。
    .cost = 最小二乘，外加两个 m × m 的特征值问题。
    .limits = 特征不超过 m + 1 个时（演练场中就是如此），它就是普通最小二乘。规模限制与 Curds & Whey 法相同。
    .source = van der Merwe 和 Zidek, 1980；§6.2。
    .story = 特征比标签少时，它完全不收缩，而 Curds & Whey 法仍会收缩。

kde =
    .name = 核依赖估计
    .short_name = KDE
    .idea = 把完整答案映射成点，再学习预测这些点。
    .cost = 一个关于见过的标签集的特征值问题，每个成分还要做一次回归。
    .limits = 至多 1,000 种不同的标签集，其余规模限制与 Curds & Whey 法相同。
    .source = Weston et al., 2002；§6.2。
    .story = 它的核函数奖励完全答对，这使它偏向最常见的答案。

plst =
    .name = 主标签空间变换
    .short_name = PLST
    .idea = 只学习答案变化的几个主要方向。
    .cost = 一个 m × m 的特征值问题，每个成分还要做一次回归。
    .limits = 至多 1,000 个标签。行数和特征数不能同时超过 3,000。
    .source = Tai 和 Lin, 2010；§6.2。
    .story = 各标签的边界朝向不同，只用一个方向描述不了。

cs =
    .name = 压缩感知
    .short_name = CS
    .idea = 学习标签的少数几个随机组合，再从中恢复出标签。
    .cost = 每个投影一次回归，每次预测一次贪心搜索。
    .limits = 至多 1,000 个标签。行数和特征数不能同时超过 3,000。
    .source = Hsu et al., 2009；§6.2。
    .story = 这里有一半的标签都适用，而它只能恢复标签很少的答案。

copula =
    .name = 高斯 Copula
    .short_name = Copula
    .idea = 先单独学习每个标签，再用相关系数把标签联系起来。
    .cost = m 个二分类模型，每对标签一个相关系数，每次预测一次积分。
    .limits = 至多 14 个标签。超过 3 个时，它的分布表是近似的，并会注明。
    .source = 论文 §4.3 提出，但未作实验。
    .story = 它给每个标签的概率与二元关联相同，可见找到更可能的答案全靠相关系数。

crf =
    .name = 条件随机场
    .short_name = CRF
    .idea = 根据各个标签和每一对标签，给完整答案打分。
    .cost = 一个模型。训练和预测都要对每一行遍历所有标签集。
    .limits = 至多 14 个标签，且行数 × 可能的标签集数不超过 3,200 万。
    .source = Ghamrawi 和 McCallum, 2005；§6.4。
    .story = 每对标签有一个权重，就足以学到错误一次只出一个。

ssvm =
    .name = 结构化 SVM
    .short_name = SSVM
    .idea = 让真实答案的分数高于每个错误答案，高出的幅度等于该答案的损失。
    .cost = 一个模型。训练和预测都要对每一行遍历所有标签集。
    .limits = 至多 14 个标签，且行数 × 可能的标签集数不超过 3,200 万。
    .source = Tsochantaridis et al., 2005；§6.4。
    .story = 它不用任何概率，就能针对子集 0/1 损失优化。如果把目标改成汉明损失，它就针对汉明损失。

clr =
    .name = 校准标签排序
    .short_name = CLR
    .idea = 两两比较标签，并学习在排序的什么位置截断。
    .cost = 每个标签和每对标签各一个二分类模型。
    .limits = 至多 1,000 个标签，且标签对数 × 特征数不超过 2,000 万。
    .source = Fürnkranz et al., 2008；§6.4。
    .story = 两两比较能给出标签的完整顺序，而一个答案只是把标签分成两组。

rank-svm =
    .name = Rank-SVM
    .short_name = Rank-SVM
    .idea = 让真实标签的分数比其他标签高出一个间隔。
    .cost = 一个线性模型，每一行的每对相关与不相关标签各有一个约束。
    .limits = 2 至 1,000 个标签，至多 2,000 万个约束。所有标签取值都相同的行对它没有用。它会把稀疏特征转成稠密形式，至多 5,000 万个值。
    .source = Elisseeff 和 Weston, 2002；§6.4。
    .story = 标签完全相同时，没有顺序可排，所以它的截断点是从噪声中学来的。

boostexter =
    .name = BoosTexter
    .short_name = BoosTexter
    .idea = 把许多只问一个问题的规则加起来，这些规则由所有标签共用。
    .cost = 每一轮都要遍历所有特征和标签。
    .limits = 行数 × 标签数不超过 1,000 万。
    .source = Schapire 和 Singer, 2000；§6.4。
    .story = 只问一个问题的规则画不出异或。二元关联用上能问几个问题的规则，就画得出来。

net-sigmoid =
    .name = Sigmoid 网络
    .short_name = Sigmoid 网络
    .idea = 用一个网络为每个标签分别给出概率。
    .cost = 一个网络，每一轮都要看遍所有行。
    .limits = 至多 1,000 万个权重。
    .source = 二元交叉熵；依据 §6.2 的论证。
    .story = 两个网络只有输出头不同。sigmoid 学的是每个标签的概率，所以它的目标是让错的标签最少。

net-softmax =
    .name = Softmax 网络
    .short_name = Softmax 网络
    .idea = 用一个网络让各标签争夺同一份概率。
    .cost = 一个网络，每一轮都要看遍所有行。
    .limits = 至多 1,000 万个权重。
    .source = 每行只有一个类别时常用的输出头。
    .story = 它的概率之和为 1，所以至多一个标签高于 ½，而且往往一个也没有。

net-sets =
    .name = 标签集网络
    .short_name = 标签集网络
    .idea = 用一个网络为每个完整答案给出概率。
    .cost = 一个网络，每一轮都要看遍所有行。
    .limits = 至多 1,000 种不同的标签集和 1,000 万个权重。
    .source = 把 §6.3 的标签幂集用作输出头。
    .story = 两个网络只有输出头不同。只有这种输出头才能学到错误一次只出一个。

mlknn =
    .name = ML-kNN
    .short_name = ML-kNN
    .idea = 统计每个标签在最邻近的照片中出现的次数，再应用贝叶斯公式。
    .cost = 对每一行和每次预测，都要计算到所有训练行的距离。
    .limits = 至多 30,000 个训练行。
    .source = Zhang 和 Zhou, 2007。
    .story = 近邻能贴合任何形状，连异或也不例外，而二元关联的直线做不到。

adaboost-lc =
    .name = AdaBoost.LC
    .short_name = AdaBoost.LC
    .idea = 把只问一个问题的规则加起来，力求整组标签都正确。
    .cost = 每一轮都要遍历所有特征、标签和分组。
    .limits = 至多 200 个标签，且行数 × 标签数不超过 1,000 万。
    .source = Amit, Dekel 和 Singer, 2007；§6.4。
    .story = 全部标签同在一组时，它以子集 0/1 损失为目标。但它训练时用的是该损失的一个光滑上界，在这里会错过最常见的答案。

m3l =
    .name = M3L
    .short_name = M3L
    .idea = 为每个标签训练一个 SVM，并让相似的标签有相似的权重。
    .cost = 一个线性模型，每一行的每个标签各有一个约束。
    .limits = 至多 200 个标签，且标签数 ×（行数 + 特征数）不超过 2,000 万。
    .source = Hariharan et al., 2010；§6.4。
    .story = 十个标签是同一个标签的带噪副本，所以让它们的权重相互靠拢是有益的。

morp =
    .name = 多输出投影
    .short_name = MORP
    .idea = 把特征降到所有标签都需要的少数几个方向上。
    .cost = 两个关于输入特征的特征值问题，每个投影还要做一次回归。
    .limits = 至多 1,000 个标签。行数和特征数不能同时超过 1,000。
    .source = Yu et al., 2006；§6.2。
    .story = 所有标签都取决于同一个方向，它们合力找到了这个方向。

log-linear-ranking =
    .name = 对数线性排序
    .short_name = 对数线性
    .idea = 让每个真实标签都以较大的概率排在其他标签之前。
    .cost = 一个线性模型，每一行的每对相关与不相关标签各有一项。
    .limits = 2 至 1,000 个标签，至多 2,000 万个这样的项。从所有标签取值都相同的行中，它学不到顺序。
    .source = Dekel, Manning 和 Singer, 2004；§6.4。
    .story = 照片很少时，它的光滑分数比 BoosTexter 的阶梯状分数更能排好标签。

blend =
    .name = CRF–SVM 混合
    .short_name = 混合
    .idea = 介于条件随机场和结构化 SVM 之间。
    .cost = 一个模型。训练和预测都要对每一行遍历所有标签集。
    .limits = 至多 14 个标签，且行数 × 可能的标签集数不超过 3,200 万。
    .source = Pletscher, Ong 和 Buhmann, 2010；§6.4。
    .story = 间隔把它的答案拉向汉明损失下的最佳答案。间隔为 0 时，这种拉力就消失了。

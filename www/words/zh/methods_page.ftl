### The Methods page.

mix_1 = 组合 1
mix_2 = 组合 2
worse_so_wider_gap = 越差，间隔越大
cut_off = 截断点
fewest_tags_wrong = 要让错的标签最少
learn_tag_by_tag = 逐个学习标签
fewest_answers_wrong = 要让错的答案最少
learn_whole_answers = 学习完整答案
five_methods_start_with = 五种入门方法
for_losses = 适用于{ $losses }
all_count_methods_by = 全部 { $count } 种方法，按估计的对象分类
below_m_number_tags = 下文中，m 是标签数，x 是输入，§ 表示论文的章节。
scene_link = 在演练场中看它{ $of_method }的{ $wins ->
        [true] 长处
       *[false] 短处
    }
of_method = （{ $method }）
a_strength = 长处
a_weakness = 短处
base_learners = 基学习器
many_methods_split_task = 许多方法把任务拆成一个个单独的问题，再交给下面某一种学习器。点击链接，可以在异或问题上试用它们。
which_method_should_you = 该从哪种方法入手？
method_learns_either_each = 一种方法要么学习各个标签，要么学习完整答案。哪种错误会让你付出代价，就选对应的那一类。
marginal = 边缘
conditional = 条件
see_playground = 在演练场中查看
the_paper_table_1 = 论文的表 1
other_approaches_classed_by = 其他方法，由我们归类
which_kind_dependence_does = 每种方法利用的是哪种依赖？
br_stacking_suit_any = BR 和堆叠适合任何逐个评判标签的损失，并按各自的概率排序。目标损失是由你选择的损失：能估计每个标签集概率的方法，可以搜索该损失下的最优预测。短横线表示论文没有说明。
any_target_loss = 任意目标损失
loss_defined_by_kernel = 由其核函数定义的损失
a_covering_loss = 覆盖损失
no_loss_in_particular = 不针对特定损失
any_base_learner = 任意基学习器。
linear_model_own = 自带的线性模型。
decision_stumps_own = 自带的决策树桩。
neural_network_own = 自带的神经网络。
the_training_rows_themselves = 训练行本身。
logistic_regression = 逻辑回归
rules = 规则
an_rbf_svm = RBF 核 SVM
a_linear_svm = 线性 SVM
a_forest = 随机森林
br_on_svm = BR（基于 SVM）
br_on_rules = BR（基于规则）
lp_on_svm_odds = LP（基于 SVM 几率）
lp_for_hamming = LP（针对汉明）
lp_on_svm = LP（基于 SVM）

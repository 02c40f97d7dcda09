### The Losses page and its game.

greedy_path_ends_at = 贪心路径的终点是 { $greedy }，它正是{ $modes ->
        [1] 最常见的答案
       *[other] 最常见的答案之一
    }。
greedy_path_ends_at_greedy = 贪心路径的终点是 { $greedy }，错过了{ $modes ->
        [1] 最常见的答案
       *[other] 最常见的答案之一
    }：{ $mode }。
way_meets_tie_leaves = 途中遇到了概率相等的情况，它没有选那个标签。
swap_first_and_second = 交换{ $first }和{ $second }
branches_of_the_tree = 树形图的分支
path = 路径
last_step = 最后一步
whole_path = 整条路径
role = 角色
how_does_chain_decide = 分类器链是怎样作决定的？
the_tree = 树形图
chain_as_tree = 分类器链的树形图
the_chain_path = 链走的路径
path_commonest_answer = 通向最常见答案的路径
which_these_sandwiches = 下面哪些算三明治？
hot_dog_taco_burger = 热狗,墨西哥卷饼,汉堡
which_these_sports = 下面哪些算体育运动？
chess_darts_video_games = 国际象棋,飞镖,电子游戏
which_these_vegetables = 下面哪些算蔬菜？
tomato_potato_corn = 西红柿,土豆,玉米
one_more_for_answer = 为“{ $answer }”加一人
hands_for_words = 选“{ $words }”的举手人数
hands_for_each_answer = 每个答案的举手人数
what_does_your_own = 你们班怎么说？
ask_question_with_several = 提一道多选题，数一数每个完整答案有多少人举手。下面三道题往往会让全班产生分歧：
its_choices_with_commas = 选项，用逗号分隔
ask_the_room = 向全班提问
give_2_8_choices = 请给出 2 至 8 个选项，用逗号分隔。
or_give_export_tick = 也可以提供从 Google Forms、Microsoft Forms 或 Moodle 导出的多选题结果。文件只留在这台设备上，链接里只有人数。
a_form_export = 问卷的导出文件
votes_agree = 在 { $who }中，*{ $count }* 人回答 { $answer }，这也是{ $is_split_evenly ->
        [true] 按单个选项来看的最佳答案
       *[false] 各选项的多数意见
    }。
votes_differ = 在 { $who }中，*{ $count }* 人回答 { $answer }。{ $is_split_evenly ->
        [true] 按单个选项来看的最佳答案
       *[false] 各选项的多数意见
    }是 { $voted }，有 *{ $voters }* 人这样回答。
which_answer_best_photo = 对这张照片，哪个答案最好？
count_hands_each_whole = 数一数每个完整答案的举手人数。
both_counts_choose_same = 两种计错方式选出的是同一个。
nothing_beats_answer_tag = 无论按单个标签还是按完整答案，都没有比 { $answer } 更好的。
tag_by_tag_nothing = 按单个标签，没有比 { $by_tag } 更好的。按完整答案，没有比 { $whole } 更好的。
play_as_game = 当作游戏来玩
best_for_loss = { $loss }下最优
others = 其他 { $others } 个
the_photo = 照片
people_by_whole_answer = 按完整答案统计的人数
taggers_by_whole_answer = 按完整答案统计标注者
same_people_choice_by = 同一群人，按单个选项统计
same_taggers_tag_by = 同一群标注者，按单个标签统计
with_groups_one_hamming = 每组只有一个标签时，这就是汉明损失。
with_one_group_all = 全部标签同在一组时，这就是子集 0/1 损失。
among_them_hamming_loss = 其中既有汉明损失的选择，也有子集 0/1 损失的选择。
among_them_hamming_loss_choice = 其中有汉明损失的选择。
among_them_subset_loss = 其中有子集 0/1 损失的选择。
best_hamming_subset_loss = 它在汉明损失和子集 0/1 损失下也是最优的。
hamming_loss_choice_too = 这也是汉明损失的选择。
subset_loss_choice_too = 这也是子集 0/1 损失的选择。
not_what_hamming_loss = 这既不是汉明损失的选择，也不是子集 0/1 损失的选择。
and_more = 等等
there_loss_between_two = 有介于两种计错方式之间的损失吗？
under_covering_loss_you = 在覆盖损失下，下面每一组只要含有错误，你就要为它付出代价：
best_answer_answers_with = 最佳答案是 { $answers }，风险为 { $risk }。{ $standing }
which_two_ways_can = 标签相互关联有哪两种方式？
independent = 独立
dependent = 依赖
probability_for_photo_name = 照片 { $name } 的 { $probability }
label_sets_at_input = 输入 { $name } 处的标签集
there_no_dependence_either = 两种依赖都不存在。
there_marginal_dependence_only = 只存在边缘依赖：在每张照片上标签相互独立，但两者都随照片而变。
there_conditional_dependence_only = 只存在条件依赖：把两张照片合起来看，它就抵消了。
there_both_kinds_dependence = 两种依赖都存在：无论在单张照片上还是总体上，标签都相互依赖。
both_photos = 两张照片合计
two_photos_equally_likely = 两张照片出现的概率相同，你可以分别修改它们的权重。
label_sets_over_both = 两个输入合计的标签集
probability_over_both = 两者合计的 { $probability }
the_paper_example_1 = 论文的例 1
its_example_2 = 论文的例 2
no_tag = 无{ $tag }
dependence_bits = { $dependence }：*{ $bits }* 比特
weights = 权重
weights_at_input = 输入 { $input } 处的权重
weight_set_at_input = 输入 { $input } 处 { $set } 的权重
weight_of_set = { $set } 的权重
problem_using_weight_now = { $problem }暂时使用 { $weight }。
at_least_one_weight = 至少要有一个权重大于 0。
joint_table = 联合分布表
set_y = 标签集 y
weight = 权重
change_what_taggers_say = 修改标注者的答案
type_weight_or_drag = 输入权重，或拖动条形。
make_independent = 改为相互独立
remove_a_tag = 减少标签
add_a_tag = 增加标签
hide_answers_nobody_gives = 隐藏没人给出的答案
probability_up_to_scale = 概率，满格为 { $scale }
probability_of_set = { $set } 的概率
example = 示例
your_own_table = 你自己的表
real_people = 真实人群
simulated_taggers = 模拟标注者
what_does_class_say = 全班怎么说？
file_being_read = 正在读取文件……
name_larger_than_limit = { $name } 超过了 { $megabytes } MB 的上限。
name_could_not_read = 无法读取 { $name }。
simulated_crowd = 100 位模拟标注者
which_answer_agrees_best = 哪个答案与这 { $who }最一致？
shares_rounded_whole_people = 各比例已取整为人数。
your_answer = 你的答案
answer_no_tags = 回答“无标签”
# A button: give the answer.
answer = 作答
skip_to_the_end = 直接看结果
count_size_arrived = 已到 { $count } 人，共 { $size } 人。
you_agree_all_right = { $right } 个标签都与你相同：完全一致
you_agree_right_all = { $all } 个标签中有 { $right } 个与你相同
count_say = { $count } 人回答
how_the_taggers_split = 标注者的答案分布
another_count_give_other = 另有 { $count } 人给出其他答案。
figure_stands_up_per = 每个小人至多代表 { $per_figure } 人。
of_all = 共 { $all } 个
you = 你
majorities = 多数意见
commonest = 最常见
tags_right = 答对的标签
whole_answers_right = 答对的完整答案
you_won_both_boards = 两个榜单你都赢了。
you_won_tags_lost = 你在标签上赢了，在完整答案上输了。
you_won_whole_answers = 你在完整答案上赢了，在标签上输了。
you_won_neither_board = 两个榜单你都没赢。
photo_no_answer_beats = 对这张照片，无论在哪个榜单上，都没有答案能胜过“{ $best }”。
the_chain_classifiers = 链中的各个分类器
group_number = 第 { $number } 组
count_more = 另有 { $count } 组
votes = 票数
groups_their_votes = 各组及其投票
first_four_losses_agree = 前四种损失意见一致：{ $set } 对每一种都是最佳答案。
first_four_losses_overlap = 前四种损失的选择有重合：{ $set } 对每一种都是最佳答案，但与它并列的答案各不相同。
no_answer_best_all = 没有一个答案对前四种损失都是最好的。
minimisers = 最优预测
loss = 损失
minimiser = 最优预测
risk = 风险
best_answer_each_loss = 每种损失的最佳答案
if_row_lists_several = 如果一行列出了几个，表示它们并列。
all_minimisers = 全部最优预测
ways_on = 继续探索
change_how_taggers_split = 修改标注者的答案分布
watch_methods_face_same = 看各方法如何面对同样的选择
count_people = { $count } 人
with_another_group_size = 如果换一群同样多的人，每 100 次中两者不同的情况{ $times ->
        [0] 不到 1 次
        [1] 约有 1 次
        [100] 超过 99 次
       *[other] 约有 { $times } 次
    }。
risks_all_predictions_front = 所有预测的风险。前沿上最前面的是 { $answers }。
risks_of_all_predictions = 所有预测的风险
on_the_front = 在前沿上
every_possible_answer_both = 两种计错方式下所有可能的答案
lower_left_is_better = 越靠左下越好。
click_answer_work_out = 点击一个答案，下方会算出它的损失。
every_possible_prediction = 所有可能的预测
when_do_two_counts = 两种计错方式何时一致，又能相差多远？
proposition_2_they_agree = 命题 2：只要满足任一条件，两者就一致
are_the_tags_independent = 各标签相互独立吗？
commonest_answer_share_above = 最常见答案的比例高于 ½ 吗？现在是 { $mode }。
proposition_3_each_one = 命题 3：两者互为界限
hamming_risk_between_1 = 汉明风险不小于子集 0/1 风险的 1/{ $label_count }，也不大于子集 0/1 风险。
for_answer = 对于 { $answer }：
proposition_4_aiming_at = 命题 4：以汉明损失为目标，代价至多为 ½
subset_regret_marginal_modes = 边缘众数的子集 0/1 遗憾
proposition_5_aiming_at = 命题 5：以子集 0/1 损失为目标，这里的代价至多为 { $bound }
hamming_regret_joint_mode = 联合众数的汉明遗憾
so_both_losses_same = 所以两种损失的最优预测相同。
both_losses_still_same = 两种损失的最优预测仍然相同，可见这些条件不是必要条件。
here_their_minimisers_differ = 这里两者的最优预测不同。
table_so_close_tie = 这张表非常接近并列的情形，两者的最优预测只因舍入误差而不同。
name_regret = { $name }：*{ $regret }*
share_of_the_bound = ，为上界的 { $share }
worst_cases = 最坏情形
worst_case_proposition_4 = 命题 4 的最坏情形
worst_case_proposition_5 = 命题 5 的最坏情形
the_vote_gives_first = 投票的结果是 { $first }。
vote_gives_first_but = 投票的结果是 { $first }，但如果换一种方式处理并列，{ $open }的取值可能改变。
ties_sway_vote_gives = 并列左右了投票：如果每组都取并列众数中的第一个，结果是 { $first }；都取最后一个，结果是 { $last }。
group = 组
rakel_vote = RAKEL 的投票
how_does_rakel_vote = RAKEL 是怎样投票的？
tag_needs_at_least = 一个标签至少要得到一半的票。
the_groups_modes = 各组的众数
share_tie = { $share } 并列
here_sorting_by_marginals = 在这里，按边缘概率排序对它也是最优的。
here_marginals_leave_tie = 在这里，边缘概率出现了会影响结果的并列：排错顺序的遗憾是 { $regret }。
here_sorting_by_marginals_regret = 在这里，按边缘概率排序的遗憾至少是 { $regret }。
what_best_order_tags = 标签的最优顺序是什么？
by_paper_theorem_1 = 根据论文的定理 1，按 { $marginal } 给标签排序可使排序损失最小。
best_order = 最优顺序是 { $order }
normalised_rank_loss_can = 对于归一化排序损失，只知道边缘概率可能还不够。
these_two_tables_same = 这两张表的边缘概率相同，却没有共同的最优顺序：
regret_points = 遗憾为 { $points } 个百分点
best_for = 针对的损失
what_does_wrong_count = 用错计错方式的代价有多大？
each_row_takes_best = 每一行取某种损失的最佳答案，每一列给出它在另一种损失下的遗憾。如果几个答案并列，单元格中给出的是范围。
regret_under_each_loss = 各种损失下的遗憾
risk_term_by_term = 逐项计算风险
the_tagger_says = 标注者的答案
how_answer_loss_worked = 一个答案的损失是怎样算出来的？
the_answer_is = 答案是
each_cell_multiplies_share = 每个单元格把这样回答的标注者的比例，乘以相对于他们的损失。这些乘积之和叫作风险。
terms_of_the_risk = 风险的各项
no_answer_wins_both = 没有答案能两个榜单都赢。“{ $first }”答对的标签最多，但在 { $all } 人中{ $matched ->
        [0] 没有人与它完全一致
       *[other] 只有 { $matched } 人与它完全一致
    }。“{ $second }”则与 { $most } 人完全一致。

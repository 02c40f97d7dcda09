### The Decisions page.

rule_assumptions_do_not = This rule's assumptions do not hold here (see “Can the probabilities be trusted?”), so it may not be the best possible.
can_probabilities_trusted = Can the probabilities be trusted?
the_probabilities_are_off = The probabilities are off.
repair_lowers_brier_score = A repair lowers the Brier score from { $before } to { $after }. Without it, “Expected F1” and “Your costs” are unsafe.
a_repair_changes_little = A repair changes little.
brier_score_before_as = The Brier score is { $before } as given, and { $after } repaired.
no_two_labels_errors = No two labels' errors are found to go together, so nothing speaks against the independence that “Expected F1” assumes.
expected_f1_also_takes = “Expected F1” also takes the labels for independent, which looks unsafe: the errors on “{ $first }” and “{ $second }” go together{ $more ->
        [0] .
        [one] , as do those of one more pair.
       *[other] , as do those of { $more } more pairs.
    }
calibrated = Calibrated
reliability = Reliability
mean = Mean
share_true = Share true
cells = Cells
share_that_is_true = Share that is true
reliability_diagram = Reliability diagram
table_under_numbers = The table under it has its numbers.
each_row_repaired_by = Each row is repaired by a fit to other rows.
score_of = Score of the label…
names_the_label = Names the label
whole_answers = Whole answers
not_a_score = Not a score
use_of_name = Use of { $name }
label_of_name = Label of { $name }
columns_of_the_scores = Columns of the scores
columns_true_labels = Columns of the true labels
its_first_answers = Its first answers
its_highest_scores = Its highest scores
what_if_miss_costs = What if a miss costs more than a false alarm?
these_costs_imply_threshold = These costs imply a threshold of { $threshold }.
row_then_costs_own = A row then costs { $own } on average, and at ½ it costs { $half }.
move_the_threshold_there = Move the threshold there
trusts_probabilities_these_off = That trusts the probabilities, and these are off until they are repaired.
measure = Measure
rule = Rule
which_measure_should_you = Which measure should you choose?
start_from_what_mistake = Start from what a mistake costs you. { $lesson } shows why it matters.
a_short_lesson = A short lesson
what_happens_rare_labels = What happens to rare labels?
commoner_half = Commoner half
rarer_half = Rarer half
a_label_f1 = A label's F1
measure_label_by_label = { $measure }, label by label
column_each_label_commonest = A column for each label, the commonest first. The table of labels has its numbers.
commoner_half_labels_mean = The commoner half of the labels has a mean F1 of { $common }, and the rarer half { $rare }. The rarer half makes up { $of_macro } of macro-F1, and { $of_micro } of micro-F1. Of the labels that occur, the rule never predicts { $never }.
every_label_equally_wide = Every label is equally wide
as_wide_as_true = As wide as it is true or predicted
all_labels_rarest_first = All labels, the rarest first
these_count_rarest_download = These are the { $count } rarest. The download has them all.
one_minus_macro_f1 = 1 − macro-F1
one_minus_micro_f1 = 1 − micro-F1
top = Top { $number }
give_one_file_true = give one file of true labels and one of scores, or one that has both
name_holds_megabytes_mb = { $name }: it holds { $megabytes } MB, and the limit is 200 MB
can_promise_precision = Can it promise a precision?
can_promise_precision_promised = It can promise a precision of { $precision } for { $promised } of the { $all } labels.
each_promise_confidence_new = Each promise has a confidence of { $confidence }, on new rows like these. The price is that it finds only { $share } of the true labels.
label_without_promise_never = A label without a promise is never predicted.
these_fewer_than_count = These have fewer than the { $count } true rows that any promise needs:
these_rows_do_not = For these, the rows do not show such a precision at any threshold:
how_good_ranking = How good is the ranking?
no_threshold_changes_these = No threshold changes these figures.
undefined_here = Undefined here
precision_at_k = Precision at { $k }
ranking = Ranking
value = Value
convention = Convention
use_this = use this
lower_is_better = lower is better
higher_is_better = higher is better
rules_under_your_measure = The rules under your measure
made_up_example_usual = In this made-up example, the usual line at one half misses the boat.
empty = Empty
share_rows_which_predicts = The share of rows for which it predicts no label at all.
all_labels_predicts_share = Of all the labels that it predicts, the share that are true.
all_true_labels_share = Of all the true labels, the share that it predicts.
your_saved_rule = Your saved rule
rule_from_file_you = The rule from the file that you opened.
rules = Rules
rule_best_both = “{ $rule }” is best on both.
line_joins_rules_no = The line joins the rules that no other beats on both.
every_rule_under_every = Every rule under every measure
all_rules = All rules
each_figure_mean_one = Each figure is a mean ± one standard error. A lower loss is better, and so is a higher micro-F1 or macro-F1. Each row is decided by a rule that was tuned on other rows. Rules that you set by hand are never the recommended one, since you can tune them by eye.
rules_across_against_up = The rules: { $across } against { $up }
pareto_plot_with_bars = Pareto plot, with bars of one standard error. The table of rules has its numbers.
these_lie_outside_plot = These lie outside the plot: { $outside }.
not_judged_reason = Not judged: { $reason }.
close_the_saved_rule = Close the saved rule
what_shown_below_still = What is shown below is still from before.
try_the_banking_scores = Try the banking scores
scores_and_true_labels = Scores and true labels
true_labels = True labels
choose_or_drop_file = Choose or drop a file
or_many_answers_each = Or many answers for each item
use_scores_rows_model = Use scores for rows that the model was not trained on. They need a column of probabilities or logits for each label.
true_labels_need_column = The true labels need a 0/1 column for each label, or one column of tags. One file may hold both, as in “spam, p_spam”.
place_scores_you_can = In place of scores, you can give many whole answers for each item, from people or from a language model. They can be a list of lists in each row, a column for each answer, a line for each answer, or a labelling tool's export.
each_row_one_item = Each row is one item. Rows are paired by a column of identifiers, or else by their place.
csv_workbooks_json_lines = CSV, workbooks, JSON Lines, Parquet, .npy and .npz all work. The limits are 200 MB, 200,000 rows, 1,000 labels and 20 million scores.
there_rows_items_with = *There are { $rows } items, with { $labels } tags.*
these_recordings_google_flan = *These are recordings* of google/flan-t5-small, tuned on the banking messages.
these_rows_test_messages = *These are { $rows } test messages with { $labels } intents,* scored by binary relevance.
now_give_scores_true = *Now give the scores.* The true labels are open.
now_give_true_labels = *Now give the true labels.* The scores are open, and a rule that needs no tuning can decide on them already.
there_rows_with_labels = *There are { $rows } rows, with { $labels ->
        [one] { $labels } label
       *[other] { $labels } labels
    }.*
the_rule_in_file = The rule in { $file }
rule_after_the_repair = “{ $rule }”, after the repair
cannot_use_rule_reason = Cannot use this rule: { $reason }.
take_the_rule_home = Take the rule home
saved_rule = Saved rule
rule_can_decide_all = *{ $rule }* can decide all rows here, and new ones too.
download_labels = Download labels
download_rule = Download rule
download_python = Download Python
numpy_lines_apply = The NumPy lines that apply it
numpy_lines = NumPy lines
logits = logits
percentages = percentages
log_probabilities = log-probabilities
probabilities = probabilities
labels_whose_probability_above = the labels whose probability is above { $threshold }
labels_above_half_always = the labels above ½, and always the top one
no_label = no label
the_top_label = the top label
the_top_count_labels = the top { $count } labels
set_with_highest_expected = the set with the highest expected F1
always_labels = always { $labels }
each_label_whose_probability = each label whose probability is above its own threshold
the_labels_above_half = the labels above ½
thresholds = Thresholds
rule_contents = { $is_repaired ->
        [true] It takes { $scores } for { $count } labels, repairs them, and predicts { $decision }.
       *[false] It takes { $scores } for { $count } labels, and predicts { $decision }.
    }
the_thresholds = The thresholds
all_thresholds = All thresholds
decided_labels = Decided labels
what_does_threshold_trade = What does the threshold trade?
other_rows = Other rows
false_alarm_label_struck = ✗ is a false alarm, and a label that is struck out is missed.
above_threshold = Above { $threshold }
on_all_rows = On all rows
precision_recall_your_measure = Precision, recall and your measure at each threshold
empty_rows = Empty rows
row_number = Row { $number }
no_identifier = No. { $identifier }
which_rule_should_turn = Which rule should turn a model's scores into labels?
example_being_prepared = The example is being prepared…
open_your_scores_find = Open your scores to find out.
no_retraining_needed_your = No retraining is needed, and your files never leave this device.
at_half_empty_rows = At ½, { $empty } of the rows get no label at all, and { $truly } truly have none.
with_so_few_rows = With so few rows, even the standard errors are rough.
these_new_rows_measure = On these new rows the { $measure } of your saved rule is { $own }, and that of ½ is { $half }.
figures_rule_gains_gain = { $figures } “{ $rule }” gains { $gain } over it.
name_your_saved_rule = For { $name }, your saved rule is no longer the best.
name_keep_your_saved = For { $name }, keep your saved rule.
figures_no_rule_fitted = { $figures } No rule that is fitted to them beats it by more than noise.
any_gain_from_these = Any gain from these scores is within noise.
they_rank_rows_no = They rank the rows no better than chance, so a rule can learn only how common the labels are.
these_scores_look_reversed = These scores look reversed.
true_labels_get_lower = True labels get the lower ones. They may be the chances that a label is absent, or columns may be paired wrongly.
name_no_rule_beats = For { $name }, no rule beats the baseline “{ $rule }”.
ignores_scores_still_does = It ignores the scores, and still does better than ½.
for_name_keep_half = For { $name }, keep ½.
no_rule_does_better = No rule does better, so any gain is within noise.
close_call_best_several = It is a close call: the best of several rules gains that much by luck now and then.
best_try = { $is_repaired ->
        [true] Any gain is within noise: the best try, “{ $rule }”, on repaired probabilities, is ahead of ½ on those as given by only { $gain }.
       *[false] Any gain is within noise: the best try, “{ $rule }”, is ahead of ½ by only { $gain }.
    }
rule_at_threshold = “{ $rule }” at { $threshold }
use_rule = { $is_repaired ->
        [true] For { $name }, use { $rule }, on repaired probabilities.
       *[false] For { $name }, use { $rule }.
    }
gain_of_rule = It gains { $gain } over { $is_repaired ->
        [true] ½ on those as given
       *[false] ½
    }: your measure { $is_loss ->
        [true] falls
       *[false] rises
    } from { $before } to { $after }, with no retraining.
clearly_better = clearly better
clearly_worse = clearly worse
within_noise = within noise
aims_at_measure_give = It aims at that measure. Give the true labels to see how much it gains.
for_measure_use_name = For { $measure }, use { $name }.
measure_vote_beats_greedy = For { $measure }, a vote beats greedy decoding.
measure_vote_loses_greedy = For { $measure }, a vote loses to greedy decoding.
measure_vote_within_noise = For { $measure }, a vote is within noise of greedy decoding.
against_greedy_decoding_one = Against greedy decoding, one sample is { $sample }, and the sigmoid head { $sigmoids }.
clearly_better_than_vote = It is clearly better than the vote, so the first answers may come from a better source.
against_single_answer_standing = Against a single answer it is { $standing }, with { $after } against { $before }.
aims_at_measure_lead = It aims at this measure, and the lead of { $vote } may be luck.
how_should_language_model = How should a language model answer?
which_vote_should_turn = Which vote should turn many answers into one?
if_you_count_tags = If you count tags
one_sigmoid_each_tag = One sigmoid for each tag is enough.
if_you_count_whole = If you count whole answers
joint_model_pays_only = A joint model pays only if tags depend on each other for one input, and you have enough data.
if_you_use_language = If you use a language model
never_keep_one_sample = Never keep one sample. Decode greedily, or vote in the way that you count.
should_you_change_anything = Should you change anything?
one_sample = One sample
recommended = recommended
votes_under_your_measure = The votes under your measure
two_answers_one_item = Two answers for one item are the same
vote_by_tag_vote = The vote by tag and the vote by answer agree
somebody_gave_just_what = Somebody gave just what the vote by tag says
how_far_answers_agree = How far the answers agree
two_answers_one_item_same = Two answers for one item are the same { $share } of the time.
every_vote_under_every = Every vote under every measure
all_votes = All votes
each_figure_mean_one_standard = Each figure is a mean ± one standard error. A lower loss is better, and so is a higher micro-F1 or macro-F1.
answers_for_each_item = Answers for each item
loss_by_number_answers = Loss by the number of answers
how_many_answers_worth = How many answers are worth having?
loss_by_number_answers_heading = The loss by the number of answers
each_point_votes_over = Each point votes over an item's first few answers. It uses up to 2,000 of the items that have enough answers.
take_the_labels_home = Take the labels home
tree_messages_model_written = The tree's messages are model-written.
model_learnt_from_polyai = The model learnt from PolyAI's NLU++ (CC BY 4.0).
items_which_votes_differ = Items on which the votes differ
where_do_votes_differ = Where do the votes differ?
votes_differ_any_all = The votes differ on { $any } of the { $all } items. On { $both } of those, the vote by tag differs from the vote by whole answer.
these_are_the_first = These are the first { $count }.
the_items = The items
brackets_say_how_many = The brackets say how many of an item's answers are just that one.
greedy_decoding = Greedy decoding
the_likeliest_answer = The likeliest answer
the_vote_by_tag = The vote by tag
end = end
word_has_share = { $word } has { $share }
over_all_paths_shares = Over all paths, { $shares }.
has_as_a_whole = has { $share } as a whole.
tree_next_words = The tree of next words
what_might_it_write = What might it write?
open_a_rule_file = Open a rule.json, to judge and apply it here

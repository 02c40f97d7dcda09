### The Losses page and its game.

greedy_path_ends_at = The greedy path ends at { $greedy }, which is { $modes ->
        [one] the commonest answer
       *[other] one of the commonest answers
    }.
greedy_path_ends_at_greedy = The greedy path ends at { $greedy }, and misses { $modes ->
        [one] the commonest answer
       *[other] one of the commonest answers
    }, { $mode }.
way_meets_tie_leaves = On the way it meets a tie, and leaves the tag out.
swap_first_and_second = Swap { $first } and { $second }
branches_of_the_tree = Branches of the tree
path = Path
last_step = Last step
whole_path = Whole path
role = Role
how_does_chain_decide = How does a chain decide?
the_tree = The tree
chain_as_tree = The chain as a tree
the_chain_path = the chain's path
path_commonest_answer = the path to the commonest answer
which_these_sandwiches = Which of these are sandwiches?
hot_dog_taco_burger = hot dog,taco,burger
which_these_sports = Which of these are sports?
chess_darts_video_games = chess,darts,video games
which_these_vegetables = Which of these are vegetables?
tomato_potato_corn = tomato,potato,corn
one_more_for_answer = One more for { $answer }
hands_for_words = Hands for { $words }
hands_for_each_answer = Hands for each answer
what_does_your_own = What does your own class say?
ask_question_with_several = Ask a question with several right choices, and count the hands for each whole answer. These three tend to split a room:
its_choices_with_commas = Its choices, with commas
ask_the_room = Ask the room
give_2_8_choices = Give 2 to 8 choices, with commas between them.
or_give_export_tick = Or give the export of a “tick all that apply” question from Google Forms, Microsoft Forms or Moodle. The file stays on this device, and the link holds only the counts.
a_form_export = A form's export
votes_agree = Of { $who }, *{ $count }* said { $answer }, which is also the { $is_split_evenly ->
        [true] best answer choice by choice
       *[false] majority on each choice
    }.
votes_differ = Of { $who }, *{ $count }* said { $answer }. The { $is_split_evenly ->
        [true] best answer choice by choice
       *[false] majority on each choice
    } is { $voted }, which *{ $voters }* said.
which_answer_best_photo = Which answer is best for this photo?
count_hands_each_whole = Count the hands for each whole answer.
both_counts_choose_same = Both counts choose the same one.
nothing_beats_answer_tag = Nothing beats { $answer }, tag by tag or as a whole.
tag_by_tag_nothing = Tag by tag, nothing beats { $by_tag }. As a whole, nothing beats { $whole }.
play_as_game = Play it as a game
best_for_loss = best for { $loss }
others = { $others } others
the_photo = The photo
people_by_whole_answer = People by whole answer
taggers_by_whole_answer = Taggers by whole answer
same_people_choice_by = The same people, choice by choice
same_taggers_tag_by = The same taggers, tag by tag
with_groups_one_hamming = With groups of one, this is Hamming loss.
with_one_group_all = With one group of all, this is subset 0/1 loss.
among_them_hamming_loss = Among them are Hamming loss's choice and subset 0/1 loss's.
among_them_hamming_loss_choice = Among them is Hamming loss's choice.
among_them_subset_loss = Among them is subset 0/1 loss's choice.
best_hamming_subset_loss = That is best for Hamming and for subset 0/1 loss too.
hamming_loss_choice_too = That is Hamming loss's choice too.
subset_loss_choice_too = That is subset 0/1 loss's choice too.
not_what_hamming_loss = That is not what Hamming loss picks, nor what subset 0/1 loss does.
and_more = and more
there_loss_between_two = Is there a loss between the two counts?
under_covering_loss_you = Under a covering loss, you pay for each of these groups that has a mistake in it:
best_answer_answers_with = The best answer is { $answers } with risk { $risk }. { $standing }
which_two_ways_can = In which two ways can tags go together?
independent = independent
dependent = dependent
probability_for_photo_name = { $probability } for photo { $name }
label_sets_at_input = Label sets at input { $name }
there_no_dependence_either = There is no dependence of either kind.
there_marginal_dependence_only = There is marginal dependence only: on each photo the tags are independent, but both follow the photo.
there_conditional_dependence_only = There is conditional dependence only: it cancels out over the two photos.
there_both_kinds_dependence = There are both kinds of dependence: the tags are dependent on a photo, and overall.
both_photos = Both photos
two_photos_equally_likely = The two photos are equally likely, and you can change the weights of each.
label_sets_over_both = Label sets over both inputs
probability_over_both = { $probability } over both
the_paper_example_1 = The paper's Example 1
its_example_2 = Its Example 2
no_tag = no { $tag }
dependence_bits = { $dependence }: *{ $bits }* bits
weights = Weights
weights_at_input = Weights at input { $input }
weight_set_at_input = Weight of { $set } at input { $input }
weight_of_set = Weight of { $set }
problem_using_weight_now = { $problem } Using { $weight } for now.
at_least_one_weight = At least one weight must be above 0.
joint_table = Joint table
set_y = Set y
weight = Weight
change_what_taggers_say = Change what the taggers say
type_weight_or_drag = Type a weight, or drag a bar.
make_independent = Make independent
remove_a_tag = Remove a tag
add_a_tag = Add a tag
hide_answers_nobody_gives = Hide answers that nobody gives
probability_up_to_scale = Probability, up to { $scale }
probability_of_set = Probability of { $set }
example = Example
your_own_table = Your own table
real_people = Real people
simulated_taggers = Simulated taggers
what_does_class_say = What does the class say?
file_being_read = The file is being read…
name_larger_than_limit = { $name } is larger than the limit of { $megabytes } MB.
name_could_not_read = { $name } could not be read.
simulated_crowd = 100 simulated taggers
which_answer_agrees_best = Which answer agrees best with { $who }?
shares_rounded_whole_people = The shares are rounded to whole people.
your_answer = Your answer
answer_no_tags = Answer “no tags”
# A button: give the answer.
answer = Answer
skip_to_the_end = Skip to the end
count_size_arrived = { $count } of { $size } have arrived.
you_agree_all_right = you agree on all { $right } tags: a match
you_agree_right_all = you agree on { $right } of { $all } tags
count_say = { $count ->
        [one] { $count } says
       *[other] { $count } say
    }
how_the_taggers_split = How the taggers split
another_count_give_other = Another { $count } give other answers.
figure_stands_up_per = A figure stands for up to { $per_figure } people.
of_all = of { $all }
you = You
majorities = Majorities
commonest = Commonest
tags_right = Tags right
whole_answers_right = Whole answers right
you_won_both_boards = You won both boards.
you_won_tags_lost = You won on tags, and lost on whole answers.
you_won_whole_answers = You won on whole answers, and lost on tags.
you_won_neither_board = You won neither board.
photo_no_answer_beats = On this photo no answer beats “{ $best }” on either board.
the_chain_classifiers = The chain's classifiers
group_number = Group { $number }
count_more = { $count } more
votes = Votes
groups_their_votes = The groups and their votes
first_four_losses_agree = The first four losses agree: { $set } is a best answer for each of them.
first_four_losses_overlap = The first four losses overlap: { $set } is a best answer for each of them, but their ties differ.
no_answer_best_all = No answer is best for all of the first four losses.
minimisers = Minimisers
loss = Loss
minimiser = Minimiser
risk = Risk
best_answer_each_loss = The best answer for each loss
if_row_lists_several = If a row lists several, they tie.
all_minimisers = All minimisers
ways_on = Ways on
change_how_taggers_split = Change how the taggers split
watch_methods_face_same = Watch methods face the same choice
count_people = { $count ->
        [one] { $count } person
       *[other] { $count } people
    }
with_another_group_size = With another group of this size, the two would differ { $times ->
        [0] less than once
        [1] about once
        [100] more than 99 times
       *[other] about { $times } times
    } in 100.
risks_all_predictions_front = Risks of all predictions. The front begins with { $answers }.
risks_of_all_predictions = Risks of all predictions
on_the_front = On the front
every_possible_answer_both = Every possible answer, on both counts
lower_left_is_better = Lower left is better.
click_answer_work_out = Click an answer to work out its losses below.
every_possible_prediction = Every possible prediction
when_do_two_counts = When do the two counts agree, and how far can they differ?
proposition_2_they_agree = Proposition 2: they agree if either condition holds
are_the_tags_independent = Are the tags independent?
commonest_answer_share_above = Is the commonest answer's share above ½? It is { $mode }.
proposition_3_each_one = Proposition 3: each one bounds the other
hamming_risk_between_1 = Hamming risk is between 1/{ $label_count } of subset 0/1 risk and all of it.
for_answer = For { $answer }:
proposition_4_aiming_at = Proposition 4: aiming at Hamming loss costs at most ½
subset_regret_marginal_modes = Subset 0/1 regret of the marginal modes
proposition_5_aiming_at = Proposition 5: aiming at subset 0/1 loss costs at most { $bound } here
hamming_regret_joint_mode = Hamming regret of the joint mode
so_both_losses_same = So both losses have the same minimisers.
both_losses_still_same = Both losses still have the same minimisers, so the conditions are not necessary.
here_their_minimisers_differ = Here their minimisers differ.
table_so_close_tie = The table is so close to a tie that rounding separates their minimisers.
name_regret = { $name }: *{ $regret }*
share_of_the_bound = , { $share } of the bound
worst_cases = Worst cases
worst_case_proposition_4 = Worst case of Proposition 4
worst_case_proposition_5 = Worst case of Proposition 5
the_vote_gives_first = The vote gives { $first }.
vote_gives_first_but = The vote gives { $first }, but other ways to settle the ties can change { $open }.
ties_sway_vote_gives = Ties sway the vote: it gives { $first } if each group takes its first tied mode, and { $last } if its last.
group = Group
rakel_vote = RAKEL's vote
how_does_rakel_vote = How does RAKEL's vote work?
tag_needs_at_least = A tag needs at least half of its votes.
the_groups_modes = The groups' modes
share_tie = { $share } tie
here_sorting_by_marginals = Here sorting by the marginals is best for it too.
here_marginals_leave_tie = Here the marginals leave a tie that matters: the wrong order has a regret of { $regret }.
here_sorting_by_marginals_regret = Here sorting by the marginals has a regret of at least { $regret }.
what_best_order_tags = What is the best order of the tags?
by_paper_theorem_1 = By the paper's Theorem 1, sorting the tags by { $marginal } minimises the rank loss.
best_order = The best order is { $order }
normalised_rank_loss_can = The normalised rank loss can need more than the marginals.
these_two_tables_same = These two tables have the same marginals, yet share no best order:
regret_points = a regret of { $points } points
best_for = Best for
what_does_wrong_count = What does the wrong count cost?
each_row_takes_best = Each row takes the best answer for one loss, and each column gives its regret under another loss. If several answers tie, a cell has their range.
regret_under_each_loss = Regret under each loss
risk_term_by_term = Risk term by term
the_tagger_says = The tagger says
how_answer_loss_worked = How is an answer's loss worked out?
the_answer_is = The answer is
each_cell_multiplies_share = Each cell multiplies the share of taggers who say that by the loss against them. The sum is called the risk.
terms_of_the_risk = Terms of the risk
no_answer_wins_both = No answer can win both. “{ $first }” gets the most tags right, but it matches { $matched ->
        [0] none
       *[other] only { $matched }
    } of the { $all }. “{ $second }” matches { $most }.

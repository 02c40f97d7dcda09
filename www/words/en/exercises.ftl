### The exercises, their solutions, and the page for a class.

list_more_than_1 = The list has more than 1,000 students. Split it.
line_more_than_most = Line { $line } has more than { $most } characters. Give each student a line of their own.
lines_first_line_both = Lines { $first } and { $line } are both “{ $name }”, and would get the same numbers. Add an initial or a number to one.
model_was_tested_some = A model was tested on some photos. F1 is 2 × hits / (2 × hits + false alarms + misses).
tag = Tag
what_f1_tree = What is the F1 of tree?
counts_hits_only_once = That counts the hits only once, which is the Jaccard index.
precision_which_leaves_out = That is its precision, which leaves out the misses.
recall_which_leaves_out = That is its recall, which leaves out the false alarms.
what_macro_f1 = What is the macro-F1?
pools_counts_which_micro = That pools the counts, which is micro-F1. Take the mean of the three F1 values.
their_sum_divide_by = That is their sum. Divide by 3.
what_micro_f1 = What is the micro-F1?
mean_over_tags_which = That is the mean over the tags, which is macro-F1. Add up each column first.
counts_hits_only_once_sentence = That counts the hits only once.
tag_f1_sum_value = For { $tag }, F1 = { $sum } = { $value }.
macro_f1_their_mean = Macro-F1 is their mean, { $mean }. The rare tag counts as much as the common one.
micro_f1_pools_counts = Micro-F1 pools the counts: { $sum } = { $value }. The common tag dominates it.
compare_two_trained_model = Compare the two on a trained model
chain_step = Of the { $left } taggers who { $label ->
        [0] answered
       *[other] agree with it so far
    }, { $saying_it } say { $tag }, so the chain says { $is_taken ->
        [true] yes
       *[false] no
    }.
gives_greedy_but_commonest = That gives { $greedy }. But the commonest answer is { $mode }.
chain_knows_exactly_decides = A chain knows it exactly. It decides sun, then boat, then tree, and each time takes the likelier value, given its earlier choices.
chain_first_decides_whether = The chain first decides whether there is sun. Given its decision, what is the probability of boat?
probability_both_together_divide = That is the probability of both together. Divide by that of the first choice.
ignores_first_choice_count = That ignores the first choice. Count only the taggers who agree with it.
probability_no_boat = That is the probability of no boat.
what_does_chain_predict = What does the chain predict?
mode_chain_never_looks = That is the mode. The chain never looks ahead, and never goes back.
decides_each_tag_alone = That decides each tag alone. The chain counts only the taggers who agree with it so far.
which_prediction_best_subset = Which prediction is best for subset 0/1 loss?
where_greedy_walk_ends = That is where the greedy walk ends. Compare the whole answers.
see_tree_your_table = See the tree for your table
model_gives_these_probabilities = A model gives these probabilities for one photo. For each tag, a false alarm costs { $alarm } and a miss costs { $miss }.
above_which_probability_should = Above which probability should you predict a tag?
costs_wrong_way_round = The costs are the wrong way round. The dearer a miss is, the lower the threshold.
those_odds_divide_by = Those are the odds. Divide by the sum of both costs.
one_half_right_only = One half is right only if both mistakes cost the same.
which_tags_do_you = Which tags do you predict?
cuts_at_one_half = That cuts at one half. Use the threshold from the costs.
costs_wrong_way_round_sentence = That has the costs the wrong way round.
what_expected_cost_prediction = What is the expected cost of that prediction, summed over the tags?
mean_tag_add_them = That is the mean for a tag. Add them up.
saying_yes_costs_1 = Saying yes costs (1 − p) × { $alarm } on average, and saying no p × { $miss }. They are equal at p = { $alarm } / ({ $alarm } + { $miss }) = { $threshold }.
tags_above_give_answer = The tags above that give { $answer }.
each_tag_risks_only = Each tag risks only one of the two mistakes: { $sum } = { $total }.
see_what_your_costs = See what your costs do to a trained model
test_of_independence = { $place }, P(sun) × P(boat) = { $sun } × { $boat } = { $product }, and P(both) = { $both }: { $is_independent ->
        [true] the same, so they are independent
       *[false] not the same, so they are dependent
    }.
there_two_photos_b = There are two photos, A and B, and each is as likely as the other. For each, { $taggers } taggers say which of sun and boat it shows.
over_both_photos_what = Over both photos, what is the probability of sun and boat together?
adds_two_photos_each = That adds the two photos. Each has probability one half, so take their mean.
multiplies_marginals_which_holds = That multiplies the marginals, which holds only for independent tags.
tags_marginally_dependent = Are the tags marginally dependent?
pool_both_photos_first = Pool both photos first. Then compare the probability of both tags with the product of their marginals.
they_conditionally_dependent_within = Are they conditionally dependent, that is, dependent within photo A or within photo B?
test_each_photo_own = Test each photo on its own. What holds for the pooled table says nothing about that.
over_both_photos = Over both photos
on_photo_a = On photo A
on_photo_b = On photo B
see_your_two_photos = See your two photos, and their mixture
total_taggers_each_give = { $total } taggers each give one of these three answers for a photo. Share them out so that { $answer } is the one best prediction for subset 0/1 loss, but is not a best one for Hamming loss.
taggers = Taggers
how_many_taggers_give = How many taggers give each answer? Write three numbers in the table's order, with spaces between.
which_prediction_then_best = Which prediction is then best for Hamming loss?
mode_which_you_just = That is the mode, which you have just made lose. Take the majority on each tag.
first_answer_must_commonest = The first answer must be the commonest. But if half of the taggers gave it, it would have a majority on every tag too.
so_give_most_but = So give it the most, but under half: for example { $a }, { $b } and { $c }.
any_two_groups_then = Any two of the groups then outvote the third, so each tag goes as in two of the three answers: { $answer }.
try_your_own_numbers = Try your own numbers in the table
not_divided = That counts wrong tags. Hamming loss is their share, so divide by 3.
what_probability_truth_tag = What is the probability that the truth has { $tag } among its tags?
number_taggers_divide_by = That is the number of taggers. Divide by how many there are.
probability_tag_alone_add = That is the probability of this tag alone. Add every answer that has it.
probability_absent = That is the probability that it is absent.
which_prediction_best_hamming = Which prediction is best for Hamming loss?
commonest_whole_answer_hamming = That is the commonest whole answer. Hamming loss decides each tag on its own.
majority_each_tag_loss = That is the majority on each tag. This loss counts only whole answers, so take the commonest.
saying_taggers_say_tag = { $saying_it } of the { $taggers } taggers say { $tag }, which is { $share }.
marginals_hamming_loss_takes = The marginals are { $marginals }. Hamming loss takes each tag above 0.5, and at 0.5 either choice: { $answer }.
subset_loss_takes_commonest = Subset 0/1 loss takes the commonest whole answer: { $answer }.
see_every_loss_choice = See every loss's choice for your table
you_predict_answer = You predict { $answer }.
what_your_risk_under = What is your risk under Hamming loss: the expected share of tags that you get wrong?
share_tags_you_get = That is the share of tags that you get right.
treats_every_row_alike = That treats every row alike. Weigh each by its taggers.
what_your_risk_under_subset = What is your risk under subset 0/1 loss?
probability_being_wholly_right = That is the probability of being wholly right. The loss is the rest.
hamming_risk_here_one = That is the Hamming risk. Here one wrong tag costs as much as three.
count_each_row_wrong = Count each row's wrong tags, and weigh it by its taggers: { $sum } = { $risk }.
only_agreeing_taggers_give = Only { $agreeing } of the { $taggers } give just your answer, so the subset 0/1 risk is 1 − { $agreeing }/{ $taggers } = { $risk }.
see_sum_term_by = See the sum, term by term
only_risk = That is its risk. Regret is what remains once the least possible risk is taken off.
least_possible_risk_regret = That is the least possible risk. Regret is how far above it this prediction is.
regret_how_far_prediction = Regret is how far a prediction's risk is above the least possible.
you_predict_what_best = You predict what is best for Hamming loss, but are judged by subset 0/1 loss. What is your regret?
you_predict_what_best_subset = You predict what is best for subset 0/1 loss, but are judged by Hamming loss. What is your regret?
marginals_so_hamming_loss = The marginals are { $marginals }, so Hamming loss picks { $by_tag }. The commonest answer is { $mode }.
their_subset_risks_first = Their subset 0/1 risks are { $first } and { $second }, so the first has a regret of { $regret }.
their_hamming_risks_first = Their Hamming risks are { $first_sum } = { $first } and { $second_sum } = { $second }, so the second has a regret of { $regret }.
see_every_regret_your = See every regret for your table
subset_loss = Subset loss
hamming_loss_suits_project = Hamming loss suits a project in which every wrong tag costs the same, whether it was added or missed.
subset_loss_suits_project = Subset loss suits a project in which one wrong tag spoils the whole answer.
micro_f1_suits_project = Micro-F1 suits a project in which tags are rare, and each one that is found is worth the same.
macro_f1_suits_project = Macro-F1 suits a project in which a rare kind of tag matters as much as a common kind.
shop_fills_eight_tick = A shop fills in eight tick boxes for each product. A clerk mends each wrong box by itself, at ten seconds a box.
building_six_heaters_each = A building has six heaters, each set to on or off. Every heater that is set wrongly costs the same for that hour.
pupil_ticks_ten_statements = A pupil ticks ten statements as true or false, with a program's help. Each wrong tick loses one point.
farm_sprays_each_twelve = A farm sprays each of its twelve fields or leaves it. A needless spraying costs the same as a missed one.
bank_acts_message_without = A bank acts on a message without a person only if all its intents are right. Any other message is redone from the start.
robot_packs_parts_order = A robot packs the parts for an order. A box with any part too many or too few is sent back whole.
tax_form_five_boxes = A tax form has five boxes to tick. The office rejects it unless every box is right.
program_picks_cables_repair = A program picks the cables for a repair visit. With any cable wrong or missing, the whole visit is wasted.
library_gives_each_article = A library gives each article about three of 5,000 keywords. Every right keyword brings as many readers as any other.
photo_site_2_000 = A photo site has 2,000 tags, and about four apply to a photo. It wants to find as many of those as it can, with few false ones.
job_board_marks_each = A job board marks each advert with a few of 3,000 skills. It is paid for each right skill, whichever skill that is.
news_site_links_each = A news site links each story to about two of 10,000 places. All right links count alike, and false ones annoy readers.
clinic_codes_notes_40 = A clinic codes its notes for 40 diseases. Each disease has its own team, and the teams for rare ones must be served equally well.
survey_finds_30_kinds = A survey finds 30 kinds of bird in recordings. Its report has a page for each kind, however seldom that one sings.
help_desk_detects_25 = A help desk detects 25 languages in its mail. It has promised to serve the small languages as well as the large.
factory_looks_15_kinds = A factory looks for 15 kinds of fault. Its inspector grades each kind by itself, and the rare kinds count just as much.
which_measure_suits_project = Which measure suits project { $letter }?
each_project_needs_measure = Each project needs a measure, which is one of these: { $measures }. Start from what a mistake costs.
project = Project
what_it_does = What it does
project_letter_reason = Project { $letter }: { $reason }
see_which_measure_rule = See which measure and rule suit each kind of cost
marginals_and_modes = Marginals and modes
find_best_prediction_each = Find the best prediction for each of two losses.
risk_prediction = The risk of a prediction
work_out_expected_loss = Work out an expected loss.
price_wrong_loss = The price of the wrong loss
work_out_what_one = Work out what one loss's best prediction loses under the other.
the_greedy_chain = The greedy chain
walk_down_chain_see = Walk down a chain, and see it miss the mode.
two_kinds_of_dependence = Two kinds of dependence
tell_marginal_from_conditional = Tell marginal from conditional dependence.
micro_and_macro_averages = Micro and macro averages
see_how_much_rare = See how much a rare label counts in each.
a_threshold_from_costs = A threshold from costs
turn_costs_two_mistakes = Turn the costs of two mistakes into a decision.
make_two_losses_disagree = Make two losses disagree
build_distribution_which_no = Build a distribution on which no prediction is best for both.
a_vote_over_samples = A vote over samples
turn_language_model_samples = Turn a language model's samples into one answer, in two ways.
choose_the_measure = Choose the measure
decide_how_mistakes_project = Decide how the mistakes of a project should be counted.
taggers_each_say_which = { $taggers } taggers each say which of sun, boat and tree a photo shows. Their answers are the distribution of the truth. { $more }
tag_has_votes = { $tag } has { $votes }
you_ask_language_model = You ask a language model { $total } times which of sun, boat and tree a photo shows. These are its samples.
sample = Sample
you_charged_each_wrong = You are charged for each wrong tag. Which answer do you give?
commonest_whole_answer_count = That is the commonest whole answer. Count the votes for each tag.
you_paid_only_exactly = You are paid only for an exactly right answer. Which do you give?
vote_by_tag_count = That is the vote by tag. Count the whole answers.
only_first_sample_count = That is only the first sample. Count all of them.
what_share_samples_exactly = What share of the samples is exactly your answer to the first question?
share_commonest_answer = That is the share of the commonest answer.
total_votes_tag_needs = Of the { $total } votes, { $votes }. A tag needs more than half, which gives { $answer }.
commonest_whole_answer_with = The commonest whole answer is { $answer }, with { $count } samples.
vote_by_tag_count_total = The vote by tag is { $count } of the { $total } samples, or { $share }. Whoever takes a vote has chosen a loss.
see_samples_counted_both = See the samples counted in both ways
write_set_as_digits = Write a set as digits: 101 is sun and tree. If several are equally good, any is right.
two_decimal_places_enough = Two decimal places are enough.
write_number_such_as = Write a number, such as 0.35, 0,35 or 7/20.
write_digit_each_tag = Write a digit for each tag, such as 101, or names, such as sun + tree.
choose_yes_or_no = Choose yes or no.
choose_one_from_list = Choose one from the list.
write_three_whole_numbers = Write three whole numbers, such as 2 5 3.
close_round_nearest_two = That is close. Round to the nearest two places, or give a fraction.
they_do_not_add = They do not add up to the number of taggers.
first_answer_must_commoner = The first answer must be commoner than each of the others.
once_half_taggers_give = Once half of the taggers give the first answer, Hamming loss likes it too.
and = and
write_number_as_decimal = Write a number as a decimal, such as 0.35 or 0,35, with nothing else in the box.
back_to_the_list = Back to the list
each_student_sheet_starts = Each student's sheet starts a new page.
all_exercises = All exercises
homework_for_a_class = Homework for a class
site_cannot_keep_answers = This site cannot keep answers secret: whoever types a student's name gets the worked solution. Set graded work through the Moodle bank or on paper.
class_list = Class list
name_or_number_each = A name or a number on each line, without a heading. It never leaves this tab, and is forgotten when you close it.
secret_word = Secret word
graded_work_changes_everybody = For graded work. It changes everybody's numbers, so a name alone no longer finds them. Leave it empty for sheets that students check here.
students_exercises_each = { $students ->
        [one] { $students } student
       *[other] { $students } students
    }, { $exercises ->
        [one] { $exercises } exercise
       *[other] { $exercises } exercises
    } each.
first_name_all_line = The first is “{ $name }”. All of a line counts as the name.
sheets_to_print = Sheets to print
# Answer key.
key = Key
key_as_csv = Key as CSV
moodle_question_bank = Moodle question bank
practice_one_link_serves = For practice, one link serves the whole class:
moodle_import_bank_as = In Moodle, import the bank as “Moodle XML format”. Each exercise becomes a category: add one random question from each to a quiz.
there_is_no_exercise = There is no exercise “{ $slug }”.
can_you_count_mistakes = Can you count the mistakes yourself?
try_with_pencil_paper = Try it with pencil and paper.
your_name_decides_your = Your name decides your numbers, and this page checks each of your answers.
start_with_first_exercise = Start with the first exercise
teachers_can_set_them = Teachers can { $set_them }.
set_them_class = set them for a class
right = ✓ Right.
not_yet_hint = ✕ Not yet. { $hint }
go_through_again_or = Go through it again, or see the worked solution.
no_answer_yet = No answer yet.
the_given_numbers = The given numbers
check_your_answers_open = To check your answers, open { $online } and type your name just as it is above.
exercise_number_of_all = Exercise { $number } of { $all }
its_lesson = Its lesson
your_name = Your name
decides_your_numbers_spell = It decides your numbers. Spell it as on the class list, and press Enter.
your_name_given_you = Your name has given you new numbers. Your earlier answers come back if you clear it.
check = Check
worked_solution = Worked solution
next_exercise = Next exercise

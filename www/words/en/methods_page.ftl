### The Methods page.

mix_1 = mix 1
mix_2 = mix 2
worse_so_wider_gap = worse, so a wider gap
cut_off = cut-off
fewest_tags_wrong = For the fewest tags wrong
learn_tag_by_tag = Learn tag by tag
fewest_answers_wrong = For the fewest answers wrong
learn_whole_answers = Learn whole answers
five_methods_start_with = Five methods to start with
for_losses = for { $losses }
all_count_methods_by = All { $count } methods, by what they estimate
below_m_number_tags = Below, m is the number of tags, x is the input, and § is a section of the paper.
scene_link = { $wins ->
        [true] A strength
       *[false] A weakness
    }{ $of_method } in the playground
of_method = of { $method }
a_strength = A strength
a_weakness = A weakness
base_learners = Base learners
many_methods_split_task = Many methods split the task into single questions, and hand each to one of these. The links try them on XOR.
which_method_should_you = Which method should you start with?
method_learns_either_each = A method learns either each tag or whole answers. Choose the kind that matches the mistakes that cost you.
marginal = Marginal
conditional = Conditional
see_playground = See it in the playground
the_paper_table_1 = The paper's Table 1
other_approaches_classed_by = Other approaches, classed by us
which_kind_dependence_does = Which kind of dependence does each method use?
br_stacking_suit_any = BR and stacking suit any loss that judges labels one by one, and rank by their probabilities. A target loss is one that you choose: a method that estimates the probability of every label set can search for that loss's best prediction. A dash means that the paper does not say.
any_target_loss = Any target loss
loss_defined_by_kernel = A loss defined by its kernel
a_covering_loss = A covering loss
no_loss_in_particular = No loss in particular
any_base_learner = Any base learner.
linear_model_own = A linear model of its own.
decision_stumps_own = Decision stumps of its own.
neural_network_own = A neural network of its own.
the_training_rows_themselves = The training rows themselves.
logistic_regression = logistic regression
rules = rules
an_rbf_svm = an RBF SVM
a_linear_svm = a linear SVM
a_forest = a forest
br_on_svm = BR on SVM
br_on_rules = BR on rules
lp_on_svm_odds = LP on SVM odds
lp_for_hamming = LP for Hamming
lp_on_svm = LP on SVM

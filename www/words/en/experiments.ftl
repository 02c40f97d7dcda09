### The Experiments page.

curve_each_method_table = A curve for each method. The table of results has its numbers.
subset_loss = Subset 0/1 loss
the_best_possible = the best possible
both_counts_at_once = Both counts at once
both_losses_at_count = Both losses at { $count ->
        [one] { $count } label
       *[other] { $count } labels
    }
lower_left_better_all = Lower left is better. On all charts of this page, the bars reach three standard errors each way.
best = Best
angle_in_degrees = Angle in degrees
labels_group_k = Labels in a group, k
chains_that_vote = Chains that vote
number_of_labels = Number of labels
three_standard_errors = three standard errors
waiting = Waiting
stopped = Stopped
what_was_claimed_what = What was claimed, and what this run finds
verdicts_come_when_all = The verdicts come when all repetitions are done.
run_not_possible = This run is not possible.
your_browser_running_experiment = Your browser is running the experiment…
the_run_was_stopped = The run was stopped.
run_tests_none_claims = This run tests none of the claims.
run_your_browser_confirms = The run in your browser confirms { $holding } of its { $tested ->
        [one] { $tested } claim
       *[other] { $tested } claims
    }.
holds = Holds
too_close_to_call = Too close to call
does_not_hold = Does not hold
not_tested = Not tested
holding_all_checks_hold = { $holding } of { $all } checks hold
needs_other_methods_other = This needs other methods, other numbers of labels, or more repetitions.
verdict_at_place_value = { $verdict }. At { $place } it is { $value }.
new_samples = New samples
the_talk = the talk
the_paper = the paper
as_source_there_models = As in { $source }, there are { $models } models, each with { $sets } training sets of { $points } points. Every model is tuned, and tested on 10,000 points.
as_source_there_points = As in { $source }, there are { $points } training points. There are { $repetitions } repetitions, and 10,000 test points.
as_source_there_count = As in { $source }, there are { $count } labels.
setting_now_place_then = { $setting } { $now } in place of { $then }
departs_from_source_protocol = This departs from { $source }'s protocol: { $changes }.
this_cannot_run_reason = This cannot run: { $reason }.
which_data_methods_tested = Which data are the methods tested on?
experiment = Experiment
with_source_noise_which = With the source's noise, which you have changed:
one_training_set_with = One training set, with a picture for each of its first labels
one_random_distribution_as = One random distribution, as a bar for each label set
one_random_distributions = One of the random distributions
the_study_data = The study's data
angle = Angle
download_csv = Download CSV
each_is_a_mean = { $is_complete ->
        [true] Each is a mean ± { $error }.
       *[false] Each is a mean ± { $error }, from the repetitions so far.
    }
name_of_chains = { $name } of { $chains }
first_to_last_labels = { $first } to { $last } labels
all_angles = all angles
regret_method_subset_hamming = Regret of { $method }: subset 0/1 − Hamming
quantity_rises = { $quantity } rises
quantity_falls = { $quantity } falls
quantity_within_margin = { $quantity } within ±{ $margin }

### What the pages' words and symbols mean. General terms are in the glossary.

regret =
    Regret is how much more a method loses than the best possible classifier for that loss. The losses here are expected
    values under the true distribution, averaged over 10,000 evenly spread points.
results =
    Each method tags 10,000 new photos, and is compared with what a simulated tagger would say of each, on average.
    Lower is better. Taggers make mistakes, so even the starred best possible answers are often counted wrong.
best_for_hamming =
    This is the best that any method could do on single tags. It knows the true probabilities, and gives each tag its
    likelier value. The field calls it the Bayes predictor for Hamming loss.
best_for_subset =
    This is the best that any method could do on whole answers. It knows the true probabilities, and gives the likeliest
    answer. The field calls it the Bayes predictor for subset 0/1 loss.
front =
    Each point is a method, and lower left is better. The stars are the best possible results, so no method can enter
    the grey, although a run that you pinned from other settings may. The line joins the methods that no other beats on
    both counts, and is called the Pareto front. Click a method to put it on the left map.
study_front =
    Each point is a method, and lower left is better. The stars are the best possible results, so no method can enter
    the grey. The line joins the methods that no other beats on both counts, and is called the Pareto front.
standard_error =
    This is how much the mean would typically change with new samples. Repetitions that share a model are alike, so it
    is worked out from the mean of each model.
verdicts =
    The claims are the source's, in our words, but any bound other than 0 is ours. Each check compares methods on the
    same training sets, and is decided only if chance would mislead less than one time in a hundred. A claim holds if
    all its checks do, and does not if any fails. A check shows its figure when you point at it or tap it.
unseen =
    This is the share of test rows whose whole answer is in no training row. The label powerset can never get those
    right.
marginal_test =
    Fisher's exact test asks whether two labels go together over all rows. The figure is their correlation. The chance
    of any false alarm in the matrix is at most 5%.
conditional_test =
    Each label is predicted from the features, in rows that its model has not seen. Two labels are conditionally
    dependent if their errors go together, on average or in a way that changes with the features. The figure is the
    errors' correlation.
advice =
    The best method is recommended only if it beats both baselines by more than noise. A gap is within noise if chance
    alone could make it more often than one time in twenty, by a paired test over the test rows.
baseline_none = This baseline predicts no label for any row.
baseline_commonest =
    This baseline gives every row the commonest answer among the training rows. Its scores are the labels' frequencies.
glyph =
    A label set has a digit for each label, with label 1 on the left. On the maps it is a small grid with a cell for
    each label in reading order, filled for 1.
conditional =
    Each row gives the share of taggers who say one whole answer about this photo, beside each method's estimate of it.
    The field calls this the joint table, P(y | x). If the shares differ from what independent tags would give, the tags
    are conditionally dependent. The noise coupling causes that.
marginal =
    Each row gives the share of one whole answer over all photos, which is written P(y). If the shares differ from what
    independent tags would give, the tags are marginally dependent. Similar boundaries are enough to cause that.
unclassified = The paper does not say which kind of dependence the rankers use.
prediction = This is the answer that the method gives for this photo.
correlation = This is Pearson's correlation between the first and the last tag, over all photos.
approximate =
    With this many labels there are too many label sets to visit, so this comes from sampling or from a search that was
    cut short.
minimiser =
    A minimiser is a prediction with the least risk. The first four losses judge a label set, the rank losses an order
    of the labels (top label first), and squared error a number for each label.
cross_table =
    Regret is a prediction's risk minus the least possible. A label set is judged as scores of 0 and 1 where scores are
    needed. A dash means that the loss needs another kind of prediction.
predictions =
    Each point is one answer that you could give, and lower left is better. The line joins those that no other beats on
    both counts. The ring marks the one that is worked out below.
bounds =
    If minimisers tie, this is the worst of them; only then can the bound be reached. Proposition 5's bound is (m −
    2)/(m + 2) for m labels, but 1/6 for two and 2/9 for three.
tree =
    A chain decides one tag at a time. The number on a branch is the probability of that choice, given the choices
    before it. The numbers along a path multiply to the probability of its answer. The greedy path takes the likelier
    branch each time.
ideal_rakel =
    This is RAKEL with unlimited data and every group of k tags. Each group gives its likeliest combination, and a tag
    is taken if at least half of its groups give it.
mutual_information =
    The mutual information of two tags is 0 bits if they are independent. It is 1 bit if each is a fair coin that fixes
    the other.

word_tree =
    Each column is one more word, and a box is as high as the share of answers that start that way. Its figure is the
    chance of that word after those on its left. These are recordings of google/flan-t5-small, for messages that a
    language model wrote. We kept twelve, most of them because the three decodings differ there, which is not typical.

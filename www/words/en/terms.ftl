### What the pages' words and symbols mean. General terms are in the glossary.

regret =
    Regret is how much more a method loses than the best possible classifier for that loss. The losses here are expected
    values under the true distribution, averaged over 10,000 evenly spread points.
results =
    Each method tags 10,000 new photos, and is compared with what a simulated tagger would say of each, on average.
    Lower is better. Taggers make mistakes, so even the starred best possible answers are often counted wrong.
best-for-hamming = The Bayes predictor for Hamming loss. It knows the truth, and gives each label its likelier value.
best-for-subset =
    The Bayes predictor for subset 0/1 loss. It knows the truth, and predicts the likeliest whole label set.
front =
    The line is the Pareto front: it joins the methods that no other beats on both losses. Stars are the best possible
    classifiers, and none can enter the shaded region; a pin from other settings may. Click a method to put it on the
    left map.
study-front =
    The line is the Pareto front: it joins the methods that no other beats on both losses. Stars are the best possible
    classifiers, and none can enter the shaded region.
standard-error =
    How much the mean would typically change with new samples. Repetitions that share a model are alike, so it comes
    from how the models' means scatter.
verdicts =
    The claims are the source's, in our words, but any bound other than 0 is ours. Each check compares methods on the
    same training sets, and is decided only if chance would mislead less than one time in a hundred. A claim holds if
    all its checks do, and does not if any fails. A check shows its figure when you point at it or tap it.
unseen = The share of test rows whose label set is in no training row. The label powerset can never get those right.
marginal-test =
    Whether two labels go together over all rows, by Fisher's exact test. The figure is their correlation. The chance of
    any false alarm in the matrix is at most 5%.
conditional-test =
    Each label is predicted from the features, in rows that its model has not seen. Two labels are conditionally
    dependent if their errors go together, on average or in a way that changes with the features. The figure is the
    errors' correlation.
advice =
    The best method, if it beats both baselines by more than noise. A gap is within noise if a paired test over the test
    rows could put it down to chance more often than one time in twenty.
baseline-none = A baseline that predicts no label for any row.
baseline-commonest =
    A baseline that predicts the commonest training label set for every row. Its scores are the labels' frequencies.
glyph =
    A label set has a digit for each label, with label 1 on the left. On the maps it is a small grid with a cell for
    each label in reading order, filled for 1.
conditional =
    The joint table P(y | x): the share of taggers who give each whole answer y for one photo x, and each method's
    estimate of it. If it is not the product of the tags' own shares, the labels are conditionally dependent. The noise
    coupling causes that.
marginal =
    P(y): the share of each whole answer y over all photos. If it is not the product of the tags' own shares, the labels
    are marginally dependent. Similar boundaries are enough to cause that.
unclassified = The paper does not say which kind of dependence the rankers use.
prediction = What the method predicts for this photo.
correlation = Pearson's correlation between the first and the last label, over the whole plane.
approximate =
    With this many labels there are too many label sets to visit, so this comes from sampling or from a search that was
    cut short.
minimiser =
    A minimiser is a prediction with the least risk. The first four losses judge a label set, the rank losses an order
    of the labels (top label first), and squared error a number for each label.
cross-table =
    Regret is a prediction's risk minus the least possible. A label set is judged as scores of 0 and 1 where scores are
    needed. A dash means that the loss needs another kind of prediction.
predictions =
    Each point is one label set, placed by the risks of predicting it. The front joins those that no other beats on both
    losses. The ring marks the one that is worked out.
bounds =
    If minimisers tie, this is the worst of them; only then can the bound be reached. Proposition 5's bound is (m −
    2)/(m + 2) for m labels, but 1/6 for two and 2/9 for three.
tree =
    A chain decides one label at a time. The number on a branch is the probability of that value, given the values
    before it, and a path's numbers multiply to its set's probability. The greedy path takes the likelier branch each
    time.
ideal-rakel =
    RAKEL with unlimited data and every group of k labels. Each group predicts its likeliest combination, and a label is
    predicted if at least half of its groups say 1.
mutual-information =
    The mutual information of the two labels: 0 bits if they are independent, and 1 bit if each is a fair coin that
    fixes the other.

### The name and the meaning of each decision rule, by its id.

none =
    .name = No labels
    .means = This baseline predicts no label for any row.

commonest =
    .name = Commonest set
    .means = This baseline predicts the commonest true answer for every row.

half =
    .name = Above ½
    .means =
        It takes every label whose probability is above ½. If the probabilities are right, it is the best rule for
        Hamming loss.

at-least-one =
    .name = At least one
    .means = It takes every label above ½, and always the top one.

top-k =
    .name = Top k
    .means = It takes the k labels with the highest scores. Ties go to the earlier label.

threshold =
    .name = Your threshold
    .means = It takes every label above the threshold that you set.

tuned =
    .name = Tuned threshold
    .means = It finds the one threshold that is best for your measure, on labelled rows.

tuned-per-label =
    .name = Tuned per label
    .means =
        It finds the threshold that is best for each label's own F1, on labelled rows. A rare label has few rows to tune
        on.

expected-f1 =
    .name = Expected F1
    .means =
        In each row it takes the top labels whose expected F1 is highest. It trusts the probabilities, and treats the
        labels as independent.

costs =
    .name = Your costs
    .means = Its threshold is the cost of a false alarm, divided by the sum of both costs. It trusts the probabilities.

precision-floor =
    .name = Precision floor
    .means =
        Each label gets the lowest threshold at which its precision stays above your level, with the confidence that you
        set. A label for which the rows cannot show that is never predicted.

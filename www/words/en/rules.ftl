### The name and the meaning of each decision rule, by its id.

none =
    .name = No labels
    .means = A baseline that predicts no label for any row.

commonest =
    .name = Commonest set
    .means = A baseline that predicts the commonest true label set for every row.

half =
    .name = Above ½
    .means =
        Every label whose probability is above ½. If the probabilities are right, it is the best rule for Hamming loss.

at-least-one =
    .name = At least one
    .means = Every label above ½, and always the top one.

top-k =
    .name = Top k
    .means = The k labels with the highest scores. Ties go to the earlier label.

threshold =
    .name = Your threshold
    .means = Every label above the threshold that you set.

tuned =
    .name = Tuned threshold
    .means = The one threshold that is best for your measure, on labelled rows.

tuned-per-label =
    .name = Tuned per label
    .means =
        For each label, the threshold that is best for its own F1, on labelled rows. A rare label has few to tune on.

expected-f1 =
    .name = Expected F1
    .means =
        For each row, the top labels whose expected F1 is highest. It trusts the probabilities, and takes the labels for
        independent.

costs =
    .name = Your costs
    .means =
        Every label above the cost of a false alarm, divided by the sum of that and the cost of a miss. It trusts the
        probabilities.

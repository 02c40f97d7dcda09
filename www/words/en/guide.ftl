### The Decisions page's guide: what a mistake costs, and a remark on the measure and the rule that suit that.
### `measure` names one that rules are not tuned for.

labels =
    .cost = Every wrong label costs the same
    .remark = ½ is best only if the probabilities are calibrated. With rare labels, predicting nothing scores well too.

prices =
    .cost = A miss and a false alarm cost different sums
    .measure = Their mean cost
    .remark = Check the calibration first.

whole =
    .cost = One slip spoils the whole answer
    .remark = Only a joint model can find the likeliest set. A threshold is second best.

rows =
    .cost = Each row's answer should be mostly right
    .remark = Set its target loss to F1 or Jaccard, and it needs no independence.

common =
    .cost = Finding labels counts, and common ones most
    .remark = The best threshold is near half the F1 that it reaches, if the scores are calibrated.

rare =
    .cost = Rare labels count as much as common ones
    .remark = With few rows for a label, one shared threshold is often better.

top =
    .cost = Someone reads the top of a list
    .measure = Precision at k
    .remark = Only the order counts, and that of the labels' own probabilities is best.

### The measures of a ranking on the Decisions page, each with its convention.

precision_at_1 = How often the top label is true, over all rows.
precision_at_k = The share of the top k that are true, over all rows. Ties go to the earlier label.

average_precision =
    .name = Average precision
    .convention = The precision down to each true label of a row, over rows that have one.

coverage =
    .name = Coverage
    .convention = The depth of the last true label, from 0, over rows that have one. Lower is better.

macro_auc =
    .name = Macro-AUC
    .convention = How often a row with a label outscores one without, over labels that have both. Chance is ½.

brier =
    .name = Brier score
    .convention = The mean squared error of a probability, over all cells. Lower is better.

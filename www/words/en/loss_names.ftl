### The losses. `name` heads a column, and `full_name` stands in a sentence.

hamming =
    .name = Hamming
    .full_name = Hamming loss
subset =
    .name = Subset 0/1
    .full_name = Subset 0/1 loss
f1 =
    .name = F1
    .full_name = F1 loss
jaccard =
    .name = Jaccard
    .full_name = Jaccard loss
rank =
    .name = Rank
    .full_name = Rank loss
normalised-rank =
    .name = Normalised rank
    .full_name = Normalised rank loss
squared =
    .name = Squared error
    .full_name = Squared error

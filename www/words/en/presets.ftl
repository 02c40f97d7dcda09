### The distributions that the Losses page offers. `$tag1` stands for the first label's name.

greedy-miss =
    .name = Greedy misses the mode
    .note = Most taggers say { $tag1 }, yet the likeliest whole answer is without it.

rakel-ties =
    .name = RAKEL with ties
    .note = Two pairs of labels have tied modes, and the vote depends on them.

marginals-a =
    .name = Equal marginals A
    .note = The marginals of table B, but other best orders for the normalised rank loss.

marginals-b =
    .name = Equal marginals B
    .note = The marginals of table A, but other best orders for the normalised rank loss.

mode =
    .name = Mode against marginals
    .note = The likeliest answer is { $tag2 } alone, yet most taggers leave out { $tag2 } and say { $tag1 }.

four-losses =
    .name = All four losses differ
    .note = Hamming, subset 0/1, F1 and Jaccard loss each pick another set.

independent =
    .name = Independent labels
    .note = No set has more than half, but independence alone makes the first two losses agree.

proposition-1 =
    .name = Against Proposition 1
    .note =
        P(111) is the product of the marginals, as in the paper's formula, though { $tag2 } always goes with { $tag1 }.

half =
    .name = A mode of exactly ½
    .note = Too little for Proposition 2: { $tag1 } alone is best for Hamming loss too, and never occurs.

nobody =
    .name = An answer that nobody gives
    .note = Tag by tag the best answer is { $tag1 } alone, which no tagger says.

input-a =
    .name = Input A
    .note = The labels are equal.

input-b =
    .name = Input B
    .note = The labels are opposite.

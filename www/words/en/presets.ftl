### The distributions that the Losses page offers. `$tag1` stands for the first label's name.

greedy-miss =
    .name = Greedy misses the mode
    .note = Most taggers say { $tag1 }, yet the likeliest whole answer is without it.

rakel-ties =
    .name = RAKEL with ties
    .note = In two pairs of tags the commonest combinations tie, and the vote depends on which is taken.

marginals-a =
    .name = Equal marginals A
    .note = Each tag has the same share as in table B, but the normalised rank loss prefers other orders.

marginals-b =
    .name = Equal marginals B
    .note = Each tag has the same share as in table A, but the normalised rank loss prefers other orders.

mode =
    .name = Mode against marginals
    .note = The likeliest answer is { $tag2 } alone, yet most taggers leave out { $tag2 } and say { $tag1 }.

four-losses =
    .name = All four losses differ
    .note = Hamming, subset 0/1, F1 and Jaccard loss each pick a different answer.

independent =
    .name = Independent labels
    .note = No answer has more than half of the taggers, but the tags are independent, so both counts agree.

proposition-1 =
    .name = Against Proposition 1
    .note =
        P(111) is the product of the marginals, as in the paper's formula, though { $tag2 } always goes with { $tag1 }.

half =
    .name = A mode of exactly ½
    .note = Half is too little for Proposition 2, since { $tag1 } alone is best on tags too, although nobody says it.

nobody =
    .name = An answer that nobody gives
    .note = Tag by tag the best answer is { $tag1 } alone, which no tagger says.

input-a =
    .name = Input A
    .note = The labels are equal.

input-b =
    .name = Input B
    .note = The labels are opposite.

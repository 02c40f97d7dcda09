### The ways to one answer from many, by their ids. `phrase` stands in a sentence. The last two are the
### recorded language model's rivals.

first-answer =
    .name = First answer
    .phrase = the first answer
    .means = This baseline takes each item's first answer, and ignores the others.

vote-by-tag =
    .short_name = by tag
    .name = Vote by tag
    .phrase = the vote by tag
    .means = It takes each tag that more than half of the answers have. That gets the fewest tags wrong.

vote-by-set =
    .short_name = by answer
    .name = Vote by answer
    .phrase = the vote by whole answer
    .means = It takes the commonest whole answer. That gets the fewest answers wrong.

vote-for-f1 =
    .short_name = for F1
    .name = Vote for F1
    .phrase = the vote for F1
    .means = It takes the set of tags whose mean F1 against the answers is highest.

vote-for-jaccard =
    .short_name = for Jaccard
    .name = Vote for Jaccard
    .phrase = the vote for Jaccard
    .means = It takes the set of tags whose mean Jaccard loss against the answers is lowest.

greedy =
    .name = Greedy decoding
    .phrase = greedy decoding
    .means = The language model writes its likeliest next tag each time, as a classifier chain does.

sigmoids =
    .name = Sigmoid head
    .phrase = the sigmoid head
    .means = The same pretrained encoder is tuned with a sigmoid for each tag, and takes the tags above ½.

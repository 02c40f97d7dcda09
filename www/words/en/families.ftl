### The families of methods. `gist` stands under a method's name, `estimates` is a heading, and `serves` follows the word "for".

Marginals =
    .gist = learns tag by tag
    .estimates = Each label's probability
    .serves = Hamming loss
    .idea = Each tag gets a probability, and is taken if that is above ½.

Joint =
    .gist = learns whole answers
    .estimates = Each set's probability
    .serves = any loss
    .idea = Every whole answer gets a probability. Your loss then picks the best.

Mode =
    .gist = seeks one likely answer
    .estimates = One likely set
    .serves = subset 0/1 loss
    .idea = It looks for one likely answer, by a chain of choices or by comparing answers in pairs.

Votes =
    .gist = lets several models vote
    .estimates = Votes on sets
    .serves = a loss in between
    .idea = Several models each name some tags, and a tag needs half the votes.

Projection =
    .gist = learns mixes of tags
    .estimates = A few combinations
    .serves = squared error
    .idea = It learns a few mixes that all tags share, and rebuilds the tags from those.

Margin =
    .gist = learns by margins
    .estimates = A margin
    .serves = the loss it is trained on
    .idea = The true answer must score above each wrong one, and a worse answer needs a wider gap.

Ranking =
    .gist = learns to rank tags
    .estimates = An order
    .serves = rank loss
    .idea = It puts the tags in order, and needs a cut-off to give an answer.

### How each study is introduced.

marginal-independence =
    .name = Unrelated labels
    .question = If the labels have nothing in common, does learning them together hurt?
    .answer = The paper says yes.
    .reason = The other labels only bring noise, so it is best to learn each one alone.
    .data = Each label has two features and a boundary of its own, and its own noise.
    .source = §7.2, Figure 3

same-structure =
    .name = One shared boundary
    .question = If the labels are noisy copies of each other, can a method pool them?
    .answer = The paper says yes.
    .reason = Stacking pools the copies, and gains more with each label.
    .data = All labels have the same true boundary. Noise flips each one independently.
    .source = §7.3, Figure 4, left

similar-structure =
    .name = Similar boundaries
    .question = If the labels are only alike, how much is left to pool?
    .answer = The paper says a little.
    .reason = Stacking still improves on learning each label alone.
    .data = Each label's boundary is turned by a random angle of up to 90°. Noise flips each label independently.
    .source = §7.3, Figure 4, right

coupled-noise =
    .name = Labels flip together
    .question = If the labels' errors go together, does it pay to model that?
    .answer = The paper says no.
    .reason = The same answer is best on both counts here, so the simple methods do well.
    .data =
        The boundaries are similar, and noise flips all of a point's labels or none. The same prediction is still best
        for both losses.
    .source = §7.4, Figure 5

joint-mode =
    .name = The losses disagree
    .question = Can one method be best on both counts?
    .answer = The paper says no.
    .reason = Binary relevance gets fewer tags wrong, and the label powerset gets fewer answers wrong.
    .data =
        Noise flips exactly one label of each point. So each label's likelier value is its clean one, yet the clean set
        never occurs.
    .source = §7.5, Figure 6

rakel =
    .name = RAKEL's group size
    .question = Which loss does RAKEL minimise?
    .answer = The paper says one in between.
    .reason = Larger groups get more tags wrong, but fewer answers wrong.
    .data =
        Label powersets on ten random groups of k labels vote. Noise flips exactly one label of each point, so the two
        losses disagree.
    .source = §7.5, Figure 7, left

ecc =
    .name = Ensembles of chains
    .question = What does voting do to classifier chains?
    .answer = The paper says it changes their aim.
    .reason = More chains get fewer tags wrong, but more answers wrong.
    .data =
        Chains in random orders vote on each label. Noise flips exactly one label of each point, so the two losses
        disagree.
    .source = §7.5, Figure 7, right

xor =
    .name = XOR
    .question = When the label powerset gets fewer tags wrong, is that because of label dependence?
    .answer = The paper says no.
    .reason = With a more flexible base learner, binary relevance does well too.
    .data =
        Each label is 1 in two opposite quarters, with no noise. One line cannot draw that, but many lines voting, or
        rules, can.
    .source = §7.6, Figure 8

stacking-angle =
    .name = Stacking by angle
    .question = How alike must two labels be for stacking to help?
    .answer = The talk says it helps on average.
    .reason = It should help most where the two labels are the same or opposite.
    .data =
        The second label's boundary turns from 0° to 180°. A nearest neighbour guesses both labels, and a lookup table
        corrects the guess. The picture is at 45°.
    .source = Hüllermeier's 2010 talk

rakel-interpolation =
    .name = Ideal RAKEL
    .question = With unlimited data, does RAKEL's k slide from one loss to the other?
    .answer = The talk says yes.
    .reason = Small groups are best on tags, and large groups are best on whole answers.
    .data =
        Nothing is trained. Each repetition draws 200 distributions of label sets at random, and every group of k labels
        votes for its likeliest combination.
    .source = Hüllermeier's 2010 talk

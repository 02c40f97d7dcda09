### How each study is introduced.

marginal-independence =
    .name = Unrelated labels
    .question = If the labels have nothing in common, does learning them together hurt?
    .data = Each label has two features and a boundary of its own, and its own noise.
    .source = §7.2, Figure 3

same-structure =
    .name = One shared boundary
    .question = If the labels are noisy copies of each other, can a method pool them?
    .data = All labels have the same true boundary. Noise flips each one independently.
    .source = §7.3, Figure 4, left

similar-structure =
    .name = Similar boundaries
    .question = If the labels are only alike, how much is left to pool?
    .data = Each label's boundary is turned by a random angle of up to 90°. Noise flips each label independently.
    .source = §7.3, Figure 4, right

coupled-noise =
    .name = Labels flip together
    .question = If the labels' errors go together, does it pay to model that?
    .data =
        The boundaries are similar, and noise flips all of a point's labels or none. The same prediction is still best
        for both losses.
    .source = §7.4, Figure 5

joint-mode =
    .name = The losses disagree
    .question = Can one method be best for both Hamming and subset 0/1 loss?
    .data =
        Noise flips exactly one label of each point. So each label's likelier value is its clean one, yet the clean set
        never occurs.
    .source = §7.5, Figure 6

rakel =
    .name = RAKEL's group size
    .question = Which loss does RAKEL minimise?
    .data =
        Label powersets on ten random groups of k labels vote. Noise flips exactly one label of each point, so the two
        losses disagree.
    .source = §7.5, Figure 7, left

ecc =
    .name = Ensembles of chains
    .question = What does voting do to classifier chains?
    .data =
        Chains in random orders vote on each label. Noise flips exactly one label of each point, so the two losses
        disagree.
    .source = §7.5, Figure 7, right

xor =
    .name = XOR
    .question = When the label powerset wins on Hamming loss, is that because of label dependence?
    .data =
        Each label is 1 in two opposite quarters, with no noise. One line cannot draw that, but many lines voting, or
        rules, can.
    .source = §7.6, Figure 8

stacking-angle =
    .name = Stacking by angle
    .question = How alike must two labels be for stacking to help?
    .data =
        The second label's boundary turns from 0° to 180°. A nearest neighbour guesses both labels, and a lookup table
        corrects the guess. The picture is at 45°.
    .source = Hüllermeier's 2010 talk

rakel-interpolation =
    .name = Ideal RAKEL
    .question = With unlimited data, does RAKEL's k slide from one loss to the other?
    .data =
        Nothing is trained. Each repetition draws 200 distributions of label sets at random, and every group of k labels
        votes for its likeliest combination.
    .source = Hüllermeier's 2010 talk

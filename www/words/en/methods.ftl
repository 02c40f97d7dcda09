### What the app says about each method, by its id. `short_name` stands on charts, `cost` is for m labels, and `limits`
### may be left out. `story` says why the method wins or loses in its showcase, which is in src/words/methods.rs.

br =
    .name = Binary relevance
    .short_name = BR
    .idea = It trains one classifier for each tag.
    .cost = m binary models.
    .source = The paper's §6.1.
    .story = Here the mistakes are independent and the photos are few, so it is better to learn each tag alone.

sbr =
    .name = Stacking
    .short_name = SBR
    .idea = It guesses every tag, and then corrects each guess with the others.
    .cost = 2m binary models.
    .source = Godbole and Sarawagi, 2004; §6.2.
    .story = The ten tags are noisy copies of one, so each guess can help to correct the others.

cc =
    .name = Classifier chain
    .short_name = CC
    .idea = It decides one tag after another, and each choice sees the earlier ones.
    .cost = m binary models.
    .limits = Above 12 labels its probabilities are sampled; its predictions are not.
    .source = Read et al., 2009; §6.3.
    .story = Both maps use the same chain. Taking the likelier choice at each link misses the likeliest whole answer.

pcc =
    .name = Probabilistic chain
    .short_name = PCC
    .idea = It searches all paths of a chain for the best whole answer.
    .cost = m binary models, and a search of the label sets for each prediction.
    .limits = Above 12 labels, or 7 for Jaccard, it approximates and says so.
    .source = Dembczyński, Cheng and Hüllermeier, 2010; §6.3.
    .story = Both maps use the same chain. Once its probabilities are multiplied, it can aim at any loss.

ecc =
    .name = Ensemble of chains
    .short_name = ECC
    .idea = Several chains in random orders vote on each tag.
    .cost = m binary models for each chain.
    .source = Read et al., 2009; §6.3.
    .story = The vote pulls the chains back toward the likelier value of each tag.

rakel =
    .name = RAKEL
    .short_name = RAKEL
    .idea = It learns whole answers for small groups of tags, and the groups vote.
    .cost = A label powerset for each group.
    .limits = At most 1,000 different label sets in each group.
    .source = Tsoumakas and Vlahavas, 2007; §6.3.
    .story =
        A large group can see that one tag is always wrong. With smaller groups, RAKEL moves toward binary relevance.

lp =
    .name = Label powerset
    .short_name = LP
    .idea = It treats each whole answer as one class, and picks a class.
    .cost = A logistic regression for each pair of label sets seen, or one model of another base learner.
    .limits = At most 1,000 different label sets in training.
    .source = Tsoumakas and Katakis, 2007; §6.3.
    .story = Every tagger gets exactly one tag wrong, and only a method that learns whole answers can follow that.

lp-softmax =
    .name = Label powerset (softmax)
    .short_name = LP softmax
    .idea = It gives each whole answer its own probability.
    .cost = One model with a class for each label set seen.
    .limits = At most 1,000 different label sets in training.
    .source = The paper's §6.3.
    .story = Because it has probabilities, this powerset can aim at Hamming loss too.

cw =
    .name = Curds and whey
    .short_name = C&W
    .idea = It shrinks the mixes of tags that the features predict badly.
    .cost = Least squares, and two m × m eigenproblems.
    .limits = At most 1,000 labels. Rows and features may not both exceed 3,000.
    .source = Breiman and Friedman, 1997; §6.2.
    .story = With only ten photos, shrinking beats plain least squares, which is RRR at full rank.

rrr =
    .name = Reduced-rank regression
    .short_name = RRR
    .idea = It keeps only the mixes of tags that the features predict best.
    .cost = Least squares, and two m × m eigenproblems.
    .limits = At most 1,000 labels. Rows and features may not both exceed 3,000.
    .source = Izenman, 1975; §6.2.
    .story =
        At rank one, all tags must share one direction, and here they truly do. FICYREG is plain least squares here.

ficyreg =
    .name = FICYREG
    .short_name = FICYREG
    .idea = It shrinks as curds and whey does, but only if there are many features.
    .cost = Least squares, and two m × m eigenproblems.
    .limits =
        With no more than m + 1 features, as in the playground, it is plain least squares. Its sizes are limited as for
        curds and whey.
    .source = van der Merwe and Zidek, 1980; §6.2.
    .story = With fewer features than tags it shrinks nothing, while curds and whey does.

kde =
    .name = Kernel dependency estimation
    .short_name = KDE
    .idea = It turns whole answers into points, and learns to predict those.
    .cost = An eigenproblem over the label sets seen, and a regression for each component.
    .limits = At most 1,000 different label sets, and the sizes of curds and whey.
    .source = Weston et al., 2002; §6.2.
    .story = Its kernel rewards getting a whole answer right, which draws it toward the commonest answer.

plst =
    .name = Principal label space
    .short_name = PLST
    .idea = It learns only the main directions in which the answers vary.
    .cost = An m × m eigenproblem, and a regression for each component.
    .limits = At most 1,000 labels. Rows and features may not both exceed 3,000.
    .source = Tai and Lin, 2010; §6.2.
    .story = One direction cannot describe tags whose boundaries point different ways.

cs =
    .name = Compressive sensing
    .short_name = CS
    .idea = It learns a few random mixes of the tags, and recovers the tags from them.
    .cost = A regression for each projection, and a greedy search for each prediction.
    .limits = At most 1,000 labels. Rows and features may not both exceed 3,000.
    .source = Hsu et al., 2009; §6.2.
    .story = Half of the tags apply here, and only answers with few tags can be recovered.

copula =
    .name = Gaussian copula
    .short_name = Copula
    .idea = It learns each tag alone, and then links the tags by their correlations.
    .cost = m binary models, a correlation for each pair of labels, and an integral for each prediction.
    .limits = At most 14 labels. Above 3 its table is approximate, and says so.
    .source = Proposed in §4.3 and left untried there.
    .story =
        It has the same probability for each tag as binary relevance, so the correlations alone find the likelier
        answers.

crf =
    .name = Conditional random field
    .short_name = CRF
    .idea = It scores a whole answer by its tags and by each pair of them.
    .cost = One model. Training and prediction visit every label set in every row.
    .limits = At most 14 labels, and 32 million rows × possible label sets.
    .source = Ghamrawi and McCallum, 2005; §6.4.
    .story = A weight for each pair of tags is enough to learn that mistakes come one at a time.

ssvm =
    .name = Structured SVM
    .short_name = SSVM
    .idea = It makes the true answer score above each wrong one, by that answer's loss.
    .cost = One model. Training and prediction visit every label set in every row.
    .limits = At most 14 labels, and 32 million rows × possible label sets.
    .source = Tsochantaridis et al., 2005; §6.4.
    .story = It aims at subset 0/1 loss without any probabilities. If you make Hamming loss its target, it aims at that.

clr =
    .name = Calibrated label ranking
    .short_name = CLR
    .idea = It compares the tags in pairs, and learns where to cut their order.
    .cost = A binary model for each label and each pair of labels.
    .limits = At most 1,000 labels, and 20 million pairs × features.
    .source = Fürnkranz et al., 2008; §6.4.
    .story = Comparing the tags in pairs gives a full order, while an answer only splits them into two groups.

rank-svm =
    .name = Rank-SVM
    .short_name = Rank-SVM
    .idea = It scores the true tags a margin above the others.
    .cost = One linear model, with a constraint for each relevant and irrelevant label of each row.
    .limits =
        2 to 1,000 labels, and 20 million constraints. It learns nothing from rows in which all labels agree. It makes
        sparse features dense, up to 50 million values.
    .source = Elisseeff and Weston, 2002; §6.4.
    .story = Identical tags leave nothing to put in order, so its cut-off is learned from noise.

boostexter =
    .name = BoosTexter
    .short_name = BoosTexter
    .idea = It adds up many one-question rules, which all tags share.
    .cost = A pass over every feature and label in each round.
    .limits = At most 10 million rows × labels.
    .source = Schapire and Singer, 2000; §6.4.
    .story = Rules with one question each cannot draw XOR. Binary relevance can, on rules that ask several questions.

net-sigmoid =
    .name = Sigmoid network
    .short_name = Net sigmoid
    .idea = One network gives each tag its own probability.
    .cost = One network, which sees every row in every epoch.
    .limits = At most 10 million weights.
    .source = Binary cross-entropy; the reasoning of §6.2.
    .story =
        The two networks differ only in their heads. Sigmoids learn each tag's probability, so they aim at the fewest
        tags wrong.

net-softmax =
    .name = Softmax network
    .short_name = Net softmax
    .idea = One network makes the tags compete for a single probability.
    .cost = One network, which sees every row in every epoch.
    .limits = At most 10 million weights.
    .source = The usual head for one class a row.
    .story = Its probabilities add up to 1, so at most one tag is above ½, and often none is.

net-sets =
    .name = Label-set network
    .short_name = Net sets
    .idea = One network gives each whole answer its own probability.
    .cost = One network, which sees every row in every epoch.
    .limits = At most 1,000 different label sets, and 10 million weights.
    .source = The label powerset of §6.3, as a head.
    .story = The two networks differ only in their heads. Only this head can learn that mistakes come one at a time.

mlknn =
    .name = ML-kNN
    .short_name = ML-kNN
    .idea = It counts each tag among the nearest photos, and then uses Bayes' rule.
    .cost = The distance to every training row, for each row and each prediction.
    .limits = At most 30,000 training rows.
    .source = Zhang and Zhou, 2007.
    .story = Neighbours can follow any shape, even XOR, which the straight lines of binary relevance cannot.

adaboost-lc =
    .name = AdaBoost.LC
    .short_name = AdaBoost.LC
    .idea = It adds up one-question rules, so that whole groups of tags come out right.
    .cost = A pass over every feature, label and group in each round.
    .limits = At most 200 labels, and 10 million rows × labels.
    .source = Amit, Dekel and Singer, 2007; §6.4.
    .story =
        With one group of all tags it aims at subset 0/1 loss. But it trains on a smooth bound of that loss, which
        misses the commonest answers here.

m3l =
    .name = M3L
    .short_name = M3L
    .idea = It trains an SVM for each tag, and gives similar tags similar weights.
    .cost = One linear model, with a constraint for each row and label.
    .limits = At most 200 labels, and 20 million labels × (rows + features).
    .source = Hariharan et al., 2010; §6.4.
    .story = The ten tags are noisy copies of one, so it helps to pull their weights together.

morp =
    .name = Multi-output projection
    .short_name = MORP
    .idea = It reduces the features to the few directions that all tags need.
    .cost = Two eigenproblems over the features, and a regression for each projection.
    .limits = At most 1,000 labels. Rows and features may not both exceed 1,000.
    .source = Yu et al., 2006; §6.2.
    .story = All tags depend on one direction, and together they find it.

log-linear-ranking =
    .name = Log-linear ranking
    .short_name = Log-linear
    .idea = It makes it likely that each true tag ranks above the others.
    .cost = One linear model, with a term for each relevant and irrelevant label of each row.
    .limits = 2 to 1,000 labels, and 20 million such terms. It learns no order from rows in which all labels agree.
    .source = Dekel, Manning and Singer, 2004; §6.4.
    .story = With few photos, its smooth scores order the tags better than the steps of BoosTexter do.

blend =
    .name = CRF–SVM blend
    .short_name = Blend
    .idea = It lies between the random field and the structured SVM.
    .cost = One model. Training and prediction visit every label set in every row.
    .limits = At most 14 labels, and 32 million rows × possible label sets.
    .source = Pletscher, Ong and Buhmann, 2010; §6.4.
    .story = Its margin draws its answer toward the best one for Hamming loss. With the margin at 0, that pull is gone.

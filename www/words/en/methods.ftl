### What the app says about each method, by its id. `short_name` stands on charts, `cost` is for m labels, and `limits`
### may be left out. `story` says why the method wins or loses in its showcase, which is in src/words/methods.rs.

br =
    .short_name = BR
    .idea = One classifier for each label.
    .cost = m binary models.
    .source = The paper's §6.1.
    .story = With independent noise and few points, learning each label alone beats learning sets.

sbr =
    .short_name = SBR
    .idea = Corrects each label by the guesses for the others.
    .cost = 2m binary models.
    .source = Godbole and Sarawagi, 2004; §6.2.
    .story = Ten noisy copies of one label: stacking pools what the copies know.

cc =
    .short_name = CC
    .idea = Decides labels in turn, each given the earlier ones.
    .cost = m binary models.
    .limits = Above 12 labels its probabilities are sampled; its predictions are not.
    .source = Read et al., 2009; §6.3.
    .story = The same chain on both sides. Deciding greedily misses the likeliest set.

pcc =
    .short_name = PCC
    .idea = Searches a chain for the best whole label set.
    .cost = m binary models, and a search of the label sets for each prediction.
    .limits = Above 12 labels, or 7 for Jaccard, it approximates and says so.
    .source = Dembczyński, Cheng and Hüllermeier, 2010; §6.3.
    .story = The same chain on both sides. Read as a distribution, it can serve any loss.

ecc =
    .short_name = ECC
    .idea = Chains in random orders vote on each label.
    .cost = m binary models for each chain.
    .source = Read et al., 2009; §6.3.
    .story = Voting pulls the chains back toward each label's likelier value.

rakel =
    .short_name = RAKEL
    .idea = Label powersets on random groups of k labels vote.
    .cost = A label powerset for each group.
    .limits = At most 1,000 different label sets in each group.
    .source = Tsoumakas and Vlahavas, 2007; §6.3.
    .story = Large groups see that one label always flips. Shrink them, and RAKEL moves toward BR.

lp =
    .short_name = LP
    .idea = Each label set is a class; pairs of classes duel.
    .cost = A logistic regression for each pair of label sets seen, or one model of another base learner.
    .limits = At most 1,000 different label sets in training.
    .source = Tsoumakas and Katakis, 2007; §6.3.
    .story = One label always flips, and only a method that predicts whole sets can follow that.

lp-softmax =
    .short_name = LP softmax
    .idea = Each label set is a class with its own probability.
    .cost = One model with a class for each label set seen.
    .limits = At most 1,000 different label sets in training.
    .source = The paper's §6.3.
    .story = With probabilities, the powerset can aim at Hamming loss too.

cw =
    .short_name = C&W
    .idea = Shrinks the label combinations that x predicts badly.
    .cost = Least squares, and two m × m eigenproblems.
    .limits = At most 1,000 labels. Rows and features may not both exceed 3,000.
    .source = Breiman and Friedman, 1997; §6.2.
    .story = Only ten points. Shrinking beats plain least squares (RRR at full rank).

rrr =
    .short_name = RRR
    .idea = Keeps only the label combinations that x predicts best.
    .cost = Least squares, and two m × m eigenproblems.
    .limits = At most 1,000 labels. Rows and features may not both exceed 3,000.
    .source = Izenman, 1975; §6.2.
    .story = At rank one all labels share a direction, as they truly do. FICYREG is least squares here.

ficyreg =
    .short_name = FICYREG
    .idea = Shrinks like curds and whey, given many features.
    .cost = Least squares, and two m × m eigenproblems.
    .limits =
        With no more than m + 1 features, as in the playground, it is plain least squares. Its sizes are limited as for
        curds and whey.
    .source = van der Merwe and Zidek, 1980; §6.2.
    .story = With fewer features than labels it shrinks nothing, while curds and whey does.

kde =
    .short_name = KDE
    .idea = Regresses on a kernel's map of the label sets seen.
    .cost = An eigenproblem over the label sets seen, and a regression for each component.
    .limits = At most 1,000 different label sets, and the sizes of curds and whey.
    .source = Weston et al., 2002; §6.2.
    .story = Its kernel rewards getting a whole set right, which draws it toward the joint mode.

plst =
    .short_name = PLST
    .idea = Regresses on the labels' main principal components.
    .cost = An m × m eigenproblem, and a regression for each component.
    .limits = At most 1,000 labels. Rows and features may not both exceed 3,000.
    .source = Tai and Lin, 2010; §6.2.
    .story = One principal component cannot hold labels whose boundaries fan out.

cs =
    .short_name = CS
    .idea = Learns a few random mixtures of sparse labels.
    .cost = A regression for each projection, and a greedy search for each prediction.
    .limits = At most 1,000 labels. Rows and features may not both exceed 3,000.
    .source = Hsu et al., 2009; §6.2.
    .story = Half the labels are relevant here. Only sparse sets survive being compressed.

copula =
    .short_name = Copula
    .idea = Joins binary relevance's marginals by correlations.
    .cost = m binary models, a correlation for each pair of labels, and an integral for each prediction.
    .limits = At most 14 labels. Above 3 its table is approximate, and says so.
    .source = Proposed in §4.3 and left untried there.
    .story = It has just BR's marginals. The correlations alone find the likelier sets.

crf =
    .short_name = CRF
    .idea = Scores each label by x, and each pair of labels.
    .cost = One model. Training and prediction visit every label set in every row.
    .limits = At most 14 labels, and 32 million rows × possible label sets.
    .source = Ghamrawi and McCallum, 2005; §6.4.
    .story = A weight for each pair of labels is enough to learn that they flip in turn.

ssvm =
    .short_name = SSVM
    .idea = Makes the truth outscore other sets by their loss.
    .cost = One model. Training and prediction visit every label set in every row.
    .limits = At most 14 labels, and 32 million rows × possible label sets.
    .source = Tsochantaridis et al., 2005; §6.4.
    .story = It aims at subset 0/1 loss with no probabilities. Make the target Hamming, and it moves.

clr =
    .short_name = CLR
    .idea = Pairs of labels duel; a virtual label is the cut-off.
    .cost = A binary model for each label and each pair of labels.
    .limits = At most 1,000 labels, and 20 million pairs × features.
    .source = Fürnkranz et al., 2008; §6.4.
    .story = Duels between labels give a whole ranking, where a label set gives just two levels.

rank-svm =
    .short_name = Rank-SVM
    .idea = Scores relevant labels a margin above irrelevant ones.
    .cost = One linear model, with a constraint for each relevant and irrelevant label of each row.
    .limits =
        2 to 1,000 labels, and 20 million constraints. It learns nothing from rows in which all labels agree. It makes
        sparse features dense, up to 50 million values.
    .source = Elisseeff and Weston, 2002; §6.4.
    .story = Identical labels leave nothing to rank, so its cut-off rests on noise.

boostexter =
    .short_name = BoosTexter
    .idea = Boosts one-question rules that all labels share.
    .cost = A pass over every feature and label in each round.
    .limits = At most 10 million rows × labels.
    .source = Schapire and Singer, 2000; §6.4.
    .story = A sum of one-question stumps cannot draw XOR. BR on rules, which ask several, can.

net-sigmoid =
    .short_name = Net sigmoid
    .idea = One network, with a sigmoid for each label.
    .cost = One network, which sees every row in every epoch.
    .limits = At most 10 million weights.
    .source = Binary cross-entropy; the reasoning of §6.2.
    .story = The same body on both sides. Sigmoids estimate marginals, so they head for the Hamming star.

net-softmax =
    .short_name = Net softmax
    .idea = One softmax over the labels, so they compete.
    .cost = One network, which sees every row in every epoch.
    .limits = At most 10 million weights.
    .source = The usual head for one class a row.
    .story = Its scores sum to 1, so at most one label is above ½. Often none is.

net-sets =
    .short_name = Net sets
    .idea = One network, with a softmax over the label sets seen.
    .cost = One network, which sees every row in every epoch.
    .limits = At most 1,000 different label sets, and 10 million weights.
    .source = The label powerset of §6.3, as a head.
    .story = The same body on both sides. Only this head can see that the mistakes take turns.

mlknn =
    .short_name = ML-kNN
    .idea = Counts each label among the nearest points, then uses Bayes' rule.
    .cost = The distance to every training row, for each row and each prediction.
    .limits = At most 30,000 training rows.
    .source = Zhang and Zhou, 2007.
    .story = Neighbours follow any shape, also XOR, where BR's lines cannot.

adaboost-lc =
    .short_name = AdaBoost.LC
    .idea = Boosts stumps so that whole groups of labels come out right.
    .cost = A pass over every feature, label and group in each round.
    .limits = At most 200 labels, and 10 million rows × labels.
    .source = Amit, Dekel and Singer, 2007; §6.4.
    .story = With one group of all labels it aims at subset 0/1 loss. But its smooth bound misses these modes.

m3l =
    .short_name = M3L
    .idea = An SVM for each label; correlated labels get similar weights.
    .cost = One linear model, with a constraint for each row and label.
    .limits = At most 200 labels, and 20 million labels × (rows + features).
    .source = Hariharan et al., 2010; §6.4.
    .story = Ten noisy copies of one label. Its prior pulls their weights together.

morp =
    .short_name = MORP
    .idea = Projects the features so as to keep what all labels need.
    .cost = Two eigenproblems over the features, and a regression for each projection.
    .limits = At most 1,000 labels. Rows and features may not both exceed 1,000.
    .source = Yu et al., 2006; §6.2.
    .story = All labels depend on one direction, and together they find it.

log-linear-ranking =
    .short_name = Log-linear
    .idea = Makes it likely that each relevant label outranks the rest.
    .cost = One linear model, with a term for each relevant and irrelevant label of each row.
    .limits = 2 to 1,000 labels, and 20 million such terms. It learns no order from rows in which all labels agree.
    .source = Dekel, Manning and Singer, 2004; §6.4.
    .story = With few points, a smooth score for each label orders them better than BoosTexter's steps do.

blend =
    .short_name = Blend
    .idea = Slides from the random field to the structured SVM.
    .cost = One model. Training and prediction visit every label set in every row.
    .limits = At most 14 labels, and 32 million rows × possible label sets.
    .source = Pletscher, Ong and Buhmann, 2010; §6.4.
    .story = Its margin draws the likeliest set toward Hamming loss's best. Slide it to 0, and that is gone.

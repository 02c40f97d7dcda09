### The label and the help of each option of a method, by its key, and the help of the settings that pages share.

target_help =
    Methods that estimate the probability of every label set predict what is best for this loss, and the structured SVM
    is trained for it. The others ignore it.
protocol_help =
    Automatic suits the defaults to the data: words are not standardised, the ridge follows their scale, and rare labels
    stay within reach. The paper's protocol treats all data alike.
base_help =
    This is the model that a method trains on each of its simpler problems. Methods with a model of their own ignore it.
ridge_help =
    This is the penalty on large weights, in logistic regression, SVMs and the other linear models. More of it gives
    flatter probabilities. Automatic is 1, or less on words. Tuning picks a value for each model, as the paper does.
    C&W, RRR and FICYREG use it only on words, or with as many features as points.
names_help =
    Type your own names for the tags, with commas between. They stay in the link, and change no result. Things that we
    can draw, such as cat, house or car, get their picture.

kernel =
    .label = Kernel
    .help = A linear SVM draws lines. With the radial (RBF) kernel it draws smooth curves.

class_weight =
    .label = Class weights
    .help =
        Balanced makes the few rows that have a label count as much as all that lack it, so the label is predicted more
        often. Automatic does so only on pieces of words, where models are otherwise too timid.

trees =
    .label = Trees
    .help = This sets how many trees vote in each forest. More are steadier, and slower.

rules =
    .label = Rules
    .help =
        This sets how many boxes each rule ensemble adds up. Tuning picks a number for each ensemble, as the paper does;
        a fixed number is far quicker.

neighbours =
    .label = Neighbours
    .help = This sets how many of the nearest training points vote. One follows every noisy label; more smooth it out.

margin =
    .label = From CRF to SVM
    .help = At 0 the blend is the random field, and predicts its likeliest set. At 1 it is the structured SVM.

rounds =
    .label = Boosting rounds
    .help =
        This sets how many stumps BoosTexter and AdaBoost.LC add up. A stump asks whether one feature is above a
        threshold.

order =
    .label = Chain order
    .help = This is the order in which a single chain takes the labels.

beam =
    .label = Chain search width
    .help =
        Above 12 labels, this sets how many partial label sets of each length the probabilistic chain follows up. A
        result is marked ≈ if that cut the search short.

chains =
    .label = Chains in the ensemble
    .help = This sets how many chains vote in the ensemble.

components =
    .label = Components kept
    .help =
        This sets how many combinations RRR, PLST, KDE and MORP learn. Automatic keeps the fewest that hold 90% of what
        there is to explain, which with few labels may be all.

projections =
    .label = Random projections
    .help =
        This sets how many random mixtures of the labels compressive sensing learns, at most one for each label.
        Automatic takes more as more labels are relevant at once, so here it compresses nothing.

cover =
    .label = Labels in a group
    .help =
        AdaBoost.LC is charged for each group of labels with a mistake. Groups of one give Hamming loss, and a group of
        all gives subset 0/1 loss.

label_weight =
    .label = Weight of the labels
    .help =
        This sets whether MORP's projections should keep what is in the features (0) or what predicts the labels (1).

label_pairs =
    .label = Pairs of labels
    .help =
        This sets whether the random field and the structured SVM score pairs of labels. Without that the random field
        is binary relevance.

bundles =
    .label = Ranking is charged for
    .help = This sets what counts as one mistake to the log-linear ranker.

neighbourhood =
    .label = ML-kNN's neighbours
    .help = This sets among how many of the nearest training points ML-kNN counts each label.

width =
    .label = Width
    .help = This sets how many units each hidden layer of a network has.

depth =
    .label = Depth
    .help = This sets how many hidden layers a network has.

epochs =
    .label = Epochs
    .help = This sets how often a network's training goes through all rows. With too many it learns their noise.

decay =
    .label = Weight decay
    .help = This sets how fast a network's weights shrink unless the data hold them up. More gives smoother maps.

prior =
    .label = Trust in correlations
    .help =
        This sets how far M3L expects labels that go together to have similar weights. At 0 it is an SVM for each label.

k =
    .label = RAKEL group size
    .help =
        This sets how many labels k are in each group. Groups of one, if there is one for each label, give binary
        relevance, and one group of all gives the label powerset. Automatic is 3, or one less than the number of labels
        if that is smaller.

subsets =
    .label = RAKEL groups
    .help =
        This is the most groups that vote. There are fewer if the labels do not allow so many different ones. Automatic is 10,
        or twice the number of labels if 10 cannot cover them.

stack_by =
    .label = Stacking's second round
    .help =
        This sets what corrects the first round's guesses. The paper uses logistic regression. The table lists, for each
        guessed label set, which labels were usually right.

stack_features =
    .label = Stacking sees
    .help = This sets whether the second round of classifiers sees the point x as well as the first round's guesses.

stack_hard =
    .label = Stacked guesses
    .help = This sets whether the first round hands on its probabilities or only its decisions.

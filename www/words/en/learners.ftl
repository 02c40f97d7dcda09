### How each base learner predicts, by its id.

logistic =
    .idea = Logistic regression draws lines.

rules =
    .idea = Rules add up boxes.

knn =
    .idea = Nearest neighbours copy nearby points.

svm =
    .idea = An SVM seeks a wide margin.

forest =
    .idea = A forest lets many trees vote.

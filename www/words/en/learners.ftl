### How each base learner predicts, by its id.

logistic =
    .idea = Logistic regression draws straight lines.

rules =
    .idea = A rule ensemble builds its regions out of boxes.

knn =
    .idea = The nearest neighbours copy the photos that lie close by.

svm =
    .idea = An SVM draws the line with the widest gap to the photos.

forest =
    .idea = A random forest lets many decision trees vote.

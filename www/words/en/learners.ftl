### How each base learner predicts, by its id.

logistic =
    .name = Logistic regression
    .idea = Logistic regression draws straight lines.

rules =
    .name = Rule ensemble
    .idea = A rule ensemble builds its regions out of boxes.

knn =
    .name = Nearest neighbours
    .idea = The nearest neighbours copy the photos that lie close by.

svm =
    .name = Support vector machine
    .idea = An SVM draws the line with the widest gap to the photos.

forest =
    .name = Random forest
    .idea = A random forest lets many decision trees vote.

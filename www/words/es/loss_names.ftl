### The losses. `name` heads a column, and `full_name` stands in a sentence.

hamming =
    .name = Hamming
    .full_name = Pérdida de Hamming
subset =
    .name = Subconj. 0/1
    .full_name = Pérdida 0/1 de subconjunto
f1 =
    .name = F1
    .full_name = Pérdida F1
jaccard =
    .name = Jaccard
    .full_name = Pérdida de Jaccard
rank =
    .name = Ranking
    .full_name = Pérdida de ranking
normalised-rank =
    .name = Ranking norm.
    .full_name = Pérdida de ranking normalizada
squared =
    .name = Error cuadrático
    .full_name = Error cuadrático

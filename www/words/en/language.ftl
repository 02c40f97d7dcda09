### How this language is written. docs/languages.md says how to add one.

own_name = English
# ltr, or rtl for a language that is written from right to left.
direction = ltr
decimal_sign = .
percent = { $number }%
# What stands between the items of a plain list.
comma = ,{ " " }
# A name loses its capital in the middle of a sentence, unless it starts with one of these words. "all" keeps every capital.
kept_capitals = Hamming Jaccard Gaussian Rank-SVM BoosTexter AdaBoost
# A country's domain, such as pl. A visitor's file that fits several encodings is read in that country's.
region = { "" }
# The footer says here who wrote a translation.
credit = { "" }

### The playground's scenes. A story speaks only of the world, so it stays true whichever methods and sample are
### chosen.

default =
    .name = The losses disagree

independent =
    .name = Example 3: independent noise
    .story =
        The paper's Example 3. The two tags go together over all photos, yet on any one photo the mistakes are
        independent.

equal =
    .name = Example 3: equal noise
    .story =
        The paper's Example 3 with both tags wrong at once. Each tag's own odds stay; only the table inside changes.

identical =
    .name = Identical labels
    .story = Ten noisy copies of one tag, and few photos (the paper's §7.3), so there is much to gain by pooling.

together =
    .name = All flip together
    .story = A tagger gets all tags wrong or none (the paper's §7.4). That is strong dependence.

one-flips =
    .name = Exactly one flips
    .story = Every tagger gets one tag in five wrong (the paper's §7.5).

xor =
    .name = XOR
    .story = Each tag lies in two opposite quarters (the paper's §7.6), which no single line separates.

heads =
    .name = A network's three heads
    .story = Two thousand photos are enough for a flexible model to come close to a star.

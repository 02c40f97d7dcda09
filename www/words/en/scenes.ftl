### The playground's scenes. A story speaks only of the world, so it stays true whichever methods and sample are
### chosen.

default =
    .name = The losses disagree

independent =
    .name = Example 3: independent noise
    .story =
        In the paper's Example 3, the two tags go together over all photos. Yet on any one photo the mistakes are
        independent.

equal =
    .name = Example 3: equal noise
    .story =
        This is the paper's Example 3 with both tags wrong at once. Each tag keeps its own share, and only the whole
        answers change.

identical =
    .name = Identical labels
    .story =
        The ten tags are noisy copies of one, and the photos are few (the paper's §7.3). So there is much to gain by
        learning the tags together.

together =
    .name = All flip together
    .story = A tagger gets either all tags wrong or none (the paper's §7.4), which is a strong dependence.

one-flips =
    .name = Exactly one flips
    .story = Every tagger gets one tag in five wrong (the paper's §7.5).

xor =
    .name = XOR
    .story = Each tag lies in two opposite quarters (the paper's §7.6), which no single line separates.

heads =
    .name = A network's three heads
    .story = Two thousand photos are enough for a flexible model to come close to the best possible result.

### The Text page.

no_intent = no intent
wrongly = wrongly
misses = misses
messages_could_not_loaded = The messages could not be loaded: { $reason }.
real_messages_bank_could = The real messages to a bank could not be loaded, so this is our own small sample. A language model wrote and labelled it.
these_messages_our_own = These messages are our own sample. They are model-written and model-labelled, and no customer sent them.
messages_bank_from_nlu = The messages to a bank are from NLU++, written and labelled by its authors' team (Casanueva, Vulić, Spithourakis and Budzianowski, PolyAI, 2022), under { $licence }, with { $changes }.
small_changes = small changes
there_no_answer_yet = There is no answer yet.
method_finds_count_intents = The method finds { $count ->
        [one] { $count } intent
       *[other] { $count } intents
    }.
methods_agree_count_intents = The methods agree on { $count ->
        [one] { $count } intent
       *[other] { $count } intents
    }.
methods_give_different_answers = The methods give { $count } different answers.
longer_bar_means_surer = A longer bar means a surer method, and a tick marks its answer. A method that picks a whole answer can tick an intent below one half.
any_intent = any intent
given_labels = Given labels
where_do_two_methods = Where do two methods disagree?
dispute_pickers = { $first } and { $second } on { $intent }
first_method = First method
second_method = Second method
intent = Intent
intent_too_many_one = ✗ is an intent too many. One that is struck out was missed.
first_end_all = { $first } to { $end } of { $all }
they_disagree_no_such = They disagree on no such test message.
they_disagree_one_test = They disagree on one test message.
they_disagree_count_test = They disagree on { $count } test messages. In those, { $first } gets { $wrong } intents wrong and { $right } whole answers right. { $second } gets { $other_wrong } intents wrong and { $other_right } whole answers right.
put_box = Put it in the box
a_new_set = a new set
both_losses_call_tie = Both losses call it a tie: each has { $first } wrong.
both_losses_prefer_better = Both losses prefer { $better }, which is exactly right.
hamming_loss_prefers_better = Hamming loss prefers { $better }, with { $fewer } wrong against { $more }. Subset 0/1 loss calls it a tie: neither is exactly right.
each_number_what_word = Each number is what the word adds to the log-odds of the intent: the model's figure with the word, less that without it. A word's +0.7 doubles the odds, and −0.7 halves them. Most intents start from long odds against.
no_word_two_letters = It has no word of two letters or more, so the methods go by how common each intent is.
no_training_message_any = No training message has any of these words, so the methods go by how common each intent is.
examples_are_in_english = The training messages are in English and have none of these words, so the methods go by how common each intent is.
no_training_message_words = No training message has the words with a wavy line, so they count for nothing.
tap_intent_see_which = Tap an intent to see which words spoke for it.
never_seen_in_training = Never seen in training
no_word = no word
for_word = For
against = Against
words_for_and_against = Words for and against
according_to = { $is_own ->
        [true] *{ $intent }*, according to { $explainer }
       *[false] *{ $intent }*, according to { $explainer }, since { $method } has no probabilities
    }
the_words_numbers = the words' numbers
file_larger_than_5 = { $file } is larger than 5 MB. The Data page predicts longer lists
could_not_be_read = { $file } could not be read
messages_being_tagged = The messages are being tagged…
tagged_messages = Tagged messages
by_tagged_count_messages = { $by } has tagged { $count ->
        [one] { $count } message
       *[other] { $count } messages
    }.
download_tagged_messages = Download tagged messages
can_tag_whole_list = Can it tag a whole list?
give_text_file_with = Give a text file with one message on each line. The first of the chosen methods tags them.
messages_to_tag = Messages to tag
choose_a_file = Choose a file
message_intents = The message and its intents
what_does_message_ask = What does this message ask for?
your_message = Your message
length_characters_limit = This has { $length } characters, and the limit is { $limit }.
try_another_example = Try another example
what_does_each_method = What does each method answer?
intents = Intents
intent_under_50_there = An intent under 50% is there because its method picks a set as a whole.
these_files_cannot_used = These files cannot be used here: { $reason }. Change what each column is taken for under “Check or change the columns”, or open a file of messages in their place, here and on the Data page.
a_file_of_messages = A file of messages
testing_whether_words_explain = Testing whether the words explain that…
test_given_words_missing = The test given the words is missing. { $missing }
nor_does_any_once = Nor does any once the words are known.
once_words_known_holds = Once the words are known, that holds for { $staying } of them.
once_words_known_holds_staying = Once the words are known, that holds for { $staying } of them, and for { $new } more.
over_all_messages = Over all messages
given_the_words = Given the words
over_all_messages_overall = Over all messages, { $overall } of { $all } pairs go together or avoid each other. { $afterwards }
dependent_intents = Dependent intents
all_dependent_pairs = All dependent pairs
numbers_correlations_only_dependence = The numbers are correlations. Only dependence that is left given the words can make the two best answers differ. A model that misses what a word means can fake it.
only_commonest_intents_tested = Only the { $count } commonest intents are tested.
which_intents_go_together = Which intents go together?
varies = varies
together = together
apart = apart
new_sets = How many whole answers are right, among the test messages whose set of intents is in no training message.
new_sets_right = New sets right
which_method_is_best = Which method is best?
methods_tested_messages_none = The methods are tested on { $count } messages that none of them has seen. Lower is better.
share_test_messages_new = *{ $share } of the test messages have a new set of intents*, none of the { $sets } sets in training. A powerset picks among those, so it gets every one of these wrong. Methods that go intent by intent can build new sets.
can_one_model_two = Can one model have two best answers?
needs_method_weighs_whole = This needs a method that weighs whole sets and aims at subset 0/1 loss. Choose one such as the probabilistic chain, the softmax powerset or the label-set network.
message_two_agree = For this message the two agree.
no_chance = no chance
a_chance_of_share = a chance of { $share }
they_differ_intent_by = *They differ.* Intent by intent, the answer is { $answer } but that has { $its_chance } of being exactly right. The likeliest set has { $chance }.
intent_by_intent = Intent by intent
taking_each_intent_above = Taking each intent above 50% gets the fewest intents wrong.
likeliest_intents = Likeliest intents
as_a_whole = As a whole
taking_likeliest_whole_answer = Taking the likeliest whole answer gets the fewest answers wrong.
likeliest_sets = Likeliest sets
looking_test_messages_which = Looking for test messages on which they differ…
show_the_next = Show the next
show_one_where_they = Show one where they differ
number_count_message_labelled = { $number } of { $count }: { $message } is labelled { $intents }
they_differ_count_all = They differ on { $count } of the { $all } test messages.
methods_learned_intents_here = The methods have learned { $intents } intents here, from { $messages } messages with { $words } different words.
bank_sorts_messages_by = A bank sorts messages by intent, and one message can have several.
your_labels_called_intents = Your labels are called intents here, and only your text is used.
go_back_your_files = Go back to your files
use_your_own_messages = Use your own messages
try_every_column_data = Try every column on the Data page
where_do_messages_come = Where do the messages come from?
what_you_type_stays = What you type stays in your browser.
next_or_bring_scores = { $next }, or bring { $scores }.
your_model_scores = your model's scores
your_own_messages = Your own messages
opening_the_messages = Opening the messages…
bring_your_own_messages = Bring your own messages
any_file_data_page = Any file that the Data page reads will do, if it has a column of text and some labels. It never leaves your browser.
analyse_these_messages_data = Analyse these messages on the Data page
tagger_one_file_with = A tagger is one file with the trained model, its words, its intents and its rule. The Data page, Python, JavaScript and Rust can all run it.
method_to_take_home = Method to take home
it_is_being_trained = It is being trained…

### The story under the playground. What stands between asterisks is bold.

you_answer_kept_with = You say { $answer } to { $kept } taggers
and_rest_with_answer = and { $answer } to { $rest }
impossible_would_beat_every = *Impossible:* the taggers disagree, so no answer and no mix does this well.
slice_shows_what_really = A slice shows what is really there.
mist_can_look_like = Mist can look like a { $tag }
story_map_method = The story's map of { $method }
dot_photo_colour_tagger = A dot is a photo, in the colour of its tagger's answer. A region shows the method's answer.
photo_shore_which_mist = A photo of a shore, in which mist hides some of the things.
you_say_answer = You say { $answer }
this_tagger_says_answer = This tagger says { $answer }
count_say_answer = *{ $count }* say { $answer }
by_whole_answer = By whole answer
the_joint_distribution = the joint distribution
tag_by_tag = Tag by tag
the_marginals = the marginals
count_do_not = *{ $count }* do not
more_than_half_say = More than half say each of { $answer }
your_answer = Your answer:
count_all_called_name = { $count } of { $all }, called { $name }
subset_loss = subset 0/1 loss
you_match = you match
you_differ = you differ
wrong_tags_off = { $wrong ->
        [one] { $wrong } tag off
       *[other] { $wrong } tags off
    }
majority_each_tag = The majority on each tag:
a_most_common_answer = A most common answer:
seen_film_by_film = Seen, film by film: { $answer }
the_commonest_answer = The commonest answer
commonest_answer_majority = The commonest answer, and the majority
majority_each_film = The majority on each film
all_other_answers = All other answers
figure_is_one_percent = Each figure is 1% of the group.
name_people = { $name }: *{ $people }* people
mist_moving_across_photo = Mist is moving across this photo: *which things can you see?*
hundred_simulated_taggers_get = A hundred simulated taggers get one quick look each, and *the mist hides different things from them.*
ask_another_tagger = Ask another tagger
sort_them_by_whole = Sort them *by whole answer:* this mist hides one thing at a time, so most of them miss exactly one tag.
the_crowd = The crowd
mixed = Mixed
sorted = Sorted
now_sort_same_people = Now sort the same people *tag by tag:* each tag gets { $votes } votes, although only { $all } people gave all three.
sort_by = Sort by
we_only_know_what = We only know what taggers say, so we score your answer against theirs: we can *count each tag* on which you differ.
or_we_can_count = Or we can *count whole answers,* so that yours is wrong unless every tag in it matches.
two_counts_choose_different = *The two counts choose different answers,* because giving all three tags is close to everyone but exactly right for few.
answer_to_try = Answer to try
you_could_give_eight = You could give eight different answers, and *no answer is best on both counts.*
you_can_mix_answers = Without knowing which tagger you face, you can only mix answers, which averages their mistakes, so *the grey is impossible.*
mix_two_answers = Mix of the two answers
even_best_answer_often = *Even the best answer is often wrong,* because one answer cannot match taggers who disagree with each other.
amount_of_mist = Amount of mist
no_mist = no mist
much_mist = much mist
noise_coupling_sets_whether = The *noise coupling* sets whether the mist causes mistakes one at a time, or all at once, which makes both counts choose the same answer.
how_the_mist_falls = How the mist falls
one_thing_at_a_time = −1: one thing at a time
all_at_once = 1: all at once
real_people_can_split = *With real people, too, the counts can choose different answers,* although in many groups they agree.
who_was_asked = Who was asked
now_each_tagger_gets = Now each tagger gets a different photo, and *similar photos lie close together* on a map.
each_thing_appears_one = Each thing appears on one side of its line, and the *rotation angle* turns the lines apart, so that the things share fewer photos.
how_often_things_appear = How often things appear together
always_together = always together
often_apart = often apart
each_tagger_takes_colour = Each tagger takes the colour of their answer, and *most are one tag off,* since in mist people miss things and imagine others.
two_methods_learn_from = Two methods learn from such photos, one by whole answer and one tag by tag, so *each aims at its own count.*
so_before_you_ask = So before you ask which method is best, *decide how you will count its mistakes.*
take_other_photos = Take other photos
your_tags = Your tags
try_playground = Try it in the playground
go_lessons = Go on to the lessons
mist_treats_photos_alike = The mist treats every photo alike, so *every photo has the same plot, with the same grey.*
count_are_right = *{ $count }* are right
count_one_tag_off = *{ $count }* are one tag off
their_plot = The photo's plot
on_each_photo_method = On each photo a method's answer is a star at best, so *its average never reaches the grey either.*
the_method = The method
method_on_count_photos = How well { $method } answers each of { $count } photos
average = average
impossible_on_each_photo = *Impossible* on each photo, and so for the average of all photos.
count_photos = *{ $count }* { $count ->
        [one] photo
       *[other] photos
    }

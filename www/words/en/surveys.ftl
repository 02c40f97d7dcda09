### The surveys of real people. `names` has the choices in order, with commas between.

films-women =
    .name = Star Wars: women
    .question = Which Star Wars films have you seen?
    .who = { $count } women
    .names = Episode 1,Episode 2,Episode 3,Episode 4,Episode 5,Episode 6

films-men =
    .name = Star Wars: men
    .question = Which Star Wars films have you seen?
    .who = { $count } men
    .names = Episode 1,Episode 2,Episode 3,Episode 4,Episode 5,Episode 6

films-over-60 =
    .name = Star Wars: over 60
    .question = Which Star Wars films have you seen?
    .who = { $count } people over 60
    .names = Episode 1,Episode 2,Episode 3,Episode 4,Episode 5,Episode 6

films-under-30 =
    .name = Star Wars: under 30
    .question = Which Star Wars films have you seen?
    .who = { $count } people under 30
    .names = Episode 1,Episode 2,Episode 3,Episode 4,Episode 5,Episode 6

midwest =
    .name = The Midwest
    .question = Which of these states are in the Midwest?
    .who = { $count } people
    .names = Kansas (KS),Michigan (MI),Minnesota (MN),Missouri (MO),Nebraska (NE),Ohio (OH),South Dakota (SD),Wisconsin (WI)

pies =
    .name = Thanksgiving pies
    .question = Which pies are at your Thanksgiving dinner?
    .who = { $count } people
    .names = pumpkin (Pu),apple,pecan (Pe),sweet potato,chocolate

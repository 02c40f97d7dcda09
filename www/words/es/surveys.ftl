### The surveys of real people. `names` has the choices in order, with commas between.

films-women =
    .name = Star Wars: mujeres
    .question = ¿Qué películas de Star Wars has visto?
    .who = { $count } mujeres
    .names = Episodio 1,Episodio 2,Episodio 3,Episodio 4,Episodio 5,Episodio 6

films-men =
    .name = Star Wars: hombres
    .question = ¿Qué películas de Star Wars has visto?
    .who = { $count } hombres
    .names = Episodio 1,Episodio 2,Episodio 3,Episodio 4,Episodio 5,Episodio 6

films-over-60 =
    .name = Star Wars: más de 60
    .question = ¿Qué películas de Star Wars has visto?
    .who = { $count } mayores de 60 años
    .names = Episodio 1,Episodio 2,Episodio 3,Episodio 4,Episodio 5,Episodio 6

films-under-30 =
    .name = Star Wars: menos de 30
    .question = ¿Qué películas de Star Wars has visto?
    .who = { $count } menores de 30 años
    .names = Episodio 1,Episodio 2,Episodio 3,Episodio 4,Episodio 5,Episodio 6

midwest =
    .name = El Medio Oeste
    .question = ¿Cuáles de estos estados son del Medio Oeste de EE. UU.?
    .who = { $count } personas
    .names = Kansas (KS),Míchigan (MI),Minnesota (MN),Misuri (MO),Nebraska (NE),Ohio (OH),Dakota del Sur (SD),Wisconsin (WI)

pies =
    .name = Tartas de Acción de Gracias
    .question = ¿Qué tartas hay en tu cena de Acción de Gracias?
    .who = { $count } personas
    .names = calabaza (Ca),manzana,pecana,batata,chocolate (Ch)

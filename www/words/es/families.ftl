### The families of methods. `gist` stands under a method's name, `estimates` is a heading, and `serves` follows the word "for".

Marginals =
    .gist = aprende por etiqueta
    .estimates = Probabilidad de cada etiqueta
    .serves = la pérdida de Hamming
    .idea = Cada etiqueta recibe una probabilidad, y se elige si esta supera ½.

Joint =
    .gist = aprende por respuesta
    .estimates = Probabilidad de cada conjunto
    .serves = cualquier pérdida
    .idea = Cada respuesta completa recibe una probabilidad. Luego tu pérdida elige la mejor.

Mode =
    .gist = busca una respuesta probable
    .estimates = Un conjunto probable
    .serves = la pérdida 0/1 de subconjunto
    .idea = Busca una respuesta probable, con una cadena de decisiones o comparando respuestas por pares.

Votes =
    .gist = hace votar a varios modelos
    .estimates = Votos sobre conjuntos
    .serves = una pérdida intermedia
    .idea = Varios modelos proponen etiquetas, y cada etiqueta necesita la mitad de los votos.

Projection =
    .gist = aprende mezclas de etiquetas
    .estimates = Unas pocas combinaciones
    .serves = el error cuadrático
    .idea = Aprende unas pocas mezclas que todas las etiquetas comparten, y con ellas reconstruye las etiquetas.

Margin =
    .gist = aprende con márgenes
    .estimates = Un margen
    .serves = la pérdida con la que se entrena
    .idea = La respuesta verdadera debe puntuar más que cada respuesta errónea, y cuanto peor es esta, mayor debe ser el margen.

Ranking =
    .gist = aprende a ordenar etiquetas
    .estimates = Un orden
    .serves = la pérdida de ranking
    .idea = Ordena las etiquetas, y necesita un punto de corte para dar una respuesta.

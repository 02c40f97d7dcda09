### The playground's scenes. A story speaks only of the world, so it stays true whichever methods and sample are
### chosen.

default =
    .name = Las pérdidas discrepan

independent =
    .name = Ejemplo 3: ruido independiente
    .story = En el ejemplo 3 del artículo, las dos etiquetas van juntas en el total de las fotos. Sin embargo, en cada foto los errores son independientes.

equal =
    .name = Ejemplo 3: ruido igual
    .story = Es el ejemplo 3 del artículo, con las dos etiquetas mal a la vez. Cada etiqueta conserva su proporción, y solo cambian las respuestas completas.

identical =
    .name = Etiquetas idénticas
    .story = Las diez etiquetas son copias ruidosas de una sola, y hay pocas fotos (§7.3 del artículo). Así que se gana mucho aprendiendo las etiquetas juntas.

together =
    .name = Se invierten todas
    .story = Un etiquetador falla en todas las etiquetas o en ninguna (§7.4 del artículo), lo que supone una dependencia fuerte.

one-flips =
    .name = Se invierte solo una
    .story = Cada etiquetador falla en una de las cinco etiquetas (§7.5 del artículo).

xor =
    .name = XOR
    .story = Cada etiqueta ocupa dos cuadrantes opuestos (§7.6 del artículo), que ninguna recta separa por sí sola.

heads =
    .name = Tres cabezas de una red
    .story = Dos mil fotos bastan para que un modelo flexible se acerque al mejor resultado posible.

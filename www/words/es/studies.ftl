### How each study is introduced.

marginal-independence =
    .name = Etiquetas sin relación
    .question = Si las etiquetas no tienen nada en común, ¿perjudica aprenderlas juntas?
    .answer = El artículo dice que sí.
    .reason = Las otras etiquetas solo aportan ruido, así que lo mejor es aprender cada una por separado.
    .data = Cada etiqueta tiene dos características, una frontera y un ruido propios.
    .source = §7.2, figura 3

same-structure =
    .name = Una frontera compartida
    .question = Si las etiquetas son copias ruidosas unas de otras, ¿puede un método combinarlas?
    .answer = El artículo dice que sí.
    .reason = El apilamiento combina las copias, y gana más con cada etiqueta.
    .data = Todas las etiquetas tienen la misma frontera verdadera. El ruido invierte cada una de forma independiente.
    .source = §7.3, figura 4, izquierda

similar-structure =
    .name = Fronteras parecidas
    .question = Si las etiquetas solo se parecen, ¿cuánto queda por combinar?
    .answer = El artículo dice que un poco.
    .reason = El apilamiento sigue siendo mejor que aprender cada etiqueta por separado.
    .data = La frontera de cada etiqueta se gira un ángulo aleatorio de hasta 90°. El ruido invierte cada etiqueta de forma independiente.
    .source = §7.3, figura 4, derecha

coupled-noise =
    .name = Se invierten juntas
    .question = Si los errores de las etiquetas van juntos, ¿compensa modelarlo?
    .answer = El artículo dice que no.
    .reason = Aquí la misma respuesta es la mejor en ambos recuentos, así que los métodos simples rinden bien.
    .data = Las fronteras son parecidas, y el ruido invierte todas las etiquetas de un punto o ninguna. La misma predicción sigue siendo la mejor para ambas pérdidas.
    .source = §7.4, figura 5

joint-mode =
    .name = Las pérdidas discrepan
    .question = ¿Puede un método ser el mejor en ambos recuentos?
    .answer = El artículo dice que no.
    .reason = La relevancia binaria falla en menos etiquetas, y el conjunto potencia falla en menos respuestas.
    .data = El ruido invierte exactamente una etiqueta de cada punto. Así, el valor más probable de cada etiqueta es su valor sin ruido, pero el conjunto sin ruido nunca aparece.
    .source = §7.5, figura 6

rakel =
    .name = Tamaño de grupo de RAKEL
    .question = ¿Qué pérdida minimiza RAKEL?
    .answer = El artículo dice que una intermedia.
    .reason = Los grupos más grandes fallan en más etiquetas, pero en menos respuestas.
    .data = Votan los conjuntos potencia de diez grupos aleatorios de k etiquetas. El ruido invierte exactamente una etiqueta de cada punto, así que las dos pérdidas discrepan.
    .source = §7.5, figura 7, izquierda

ecc =
    .name = Ensambles de cadenas
    .question = ¿Qué efecto tiene votar en las cadenas de clasificadores?
    .answer = El artículo dice que cambia su objetivo.
    .reason = Con más cadenas se falla en menos etiquetas, pero en más respuestas.
    .data = Cadenas en órdenes aleatorios votan cada etiqueta. El ruido invierte exactamente una etiqueta de cada punto, así que las dos pérdidas discrepan.
    .source = §7.5, figura 7, derecha

xor =
    .name = XOR
    .question = Cuando el conjunto potencia falla en menos etiquetas, ¿se debe a la dependencia entre etiquetas?
    .answer = El artículo dice que no.
    .reason = Con un clasificador base más flexible, la relevancia binaria también rinde bien.
    .data = Cada etiqueta vale 1 en dos cuadrantes opuestos, sin ruido. Una recta no puede trazar eso, pero sí muchas rectas que votan, o unas reglas.
    .source = §7.6, figura 8

stacking-angle =
    .name = Apilamiento por ángulo
    .question = ¿Cuánto deben parecerse dos etiquetas para que el apilamiento ayude?
    .answer = La charla dice que, en promedio, ayuda.
    .reason = Debería ayudar más cuando las dos etiquetas son iguales u opuestas.
    .data = La frontera de la segunda etiqueta gira de 0° a 180°. El vecino más cercano estima ambas etiquetas, y una tabla de consulta corrige la estimación. La imagen corresponde a 45°.
    .source = Charla de Hüllermeier de 2010

rakel-interpolation =
    .name = RAKEL ideal
    .question = Con datos ilimitados, ¿la k de RAKEL lleva poco a poco de una pérdida a la otra?
    .answer = La charla dice que sí.
    .reason = Los grupos pequeños son los mejores en etiquetas, y los grandes, en respuestas completas.
    .data = No se entrena nada. Cada repetición genera al azar 200 distribuciones de conjuntos de etiquetas, y cada grupo de k etiquetas vota por su combinación más probable.
    .source = Charla de Hüllermeier de 2010

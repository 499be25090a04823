## Hints

nudge-title = Piensa en esto
nudge-show-move = Dímelo
nudge-only-one = Solo queda una respuesta posible. ¿La ves?
nudge-try-each = Solo quedan { $count }. ¿Hay algún truco más rápido que probarlos uno a uno?
nudge-codes =
    { $count ->
        [1] Solo encaja este código: { $codes }.
       *[other] Encajan estos { $count } códigos: { $codes }. ¿Qué intento los distingue mejor?
    }
nudge =
    { $host ->
        [balloons]
            { $reminder ->
                [1] Solo tienes un globo, y no puede explotar. ¿Qué número no puede ser muy alto?
                [2] Se puede en { $needed } intentos. Si ahora explota un globo, ¿te da tiempo a subir de uno en uno desde el { $lowest }?
               *[other] Quedan { $count } números, y pasarse cuesta un globo. ¿Conviene dejar más por debajo de tu intento o por encima?
            }
        [warmer]
            { $has_reminder ->
                [0] El primer intento solo prepara el segundo. ¿Desde dónde podría la línea del medio partir los { $count } números por igual?
               *[other] La línea cae a medio camino entre el { $reminder } y tu intento. ¿Puedes ponerla para que ningún montón tenga más de { $most_left }?
            }
        [echo]
            { $fewer ->
                [0] El intento que venga después solo ayuda a un lado. ¿Cómo partirías { $count } números para que el otro lado no necesite ayuda?
               *[other] Por debajo del { $reminder }: { $below }. Por encima: { $above }. ¿Qué lado necesita más tu ayuda, y por dónde lo partirías?
            }
        [fibber]
            { $fitting ->
                [0] Ya gasté mi mentira, así que ahora digo la verdad. ¿Dónde está el centro de los { $count } que quedan?
               *[other]
                    { $needing_a_lie ->
                        [0] Los { $count } números son pesados: todos aguantan una mentira. Mi respuesta hará ligero un lado. ¿Cómo dejas pequeño el lado pesado?
                       *[other] Números pesados, que encajan con todo: { $fitting }. Ligeros, que necesitan una mentira: { $needing_a_lie }. ¿Dónde se equilibran?
                    }
            }
        [clues]
            { $is_card ->
                [0] Una carta también cuesta un intento. Con { $count } números, ¿de verdad te ahorra algo?
               *[other] Busca una carta cuyo montón mayor tenga { $most_left }. ¿Pueden tus otras cartas partir sus dos montones?
            }
        [fox] Puedo estar en { $count } agujeros, y a cada paso cambio de color, como en el ajedrez. ¿Puedes acorralar un color?
        [toll] Se puede pagando { $needed }. ¿Con qué número su precio más su lado más caro no pasan de ahí?
       *[other] ¿Qué jugada deja { $most_left } como máximo?
    }
why-shuts-out = Si no estoy ahí, luego no puedo llegar al agujero { $place }. Así me lo cierras.
why-waits = No me cierra ningún agujero, pero tengo que correr, y luego es más fácil atraparme.
why-weight = Reparte el peso: diga lo que diga, no más de { $most_fitting } seguirán encajando con todo.
why-balances = Cuesta { $price }. Luego, los de abajo cuestan { $lower } y los de arriba { $higher }. Así pagas { $count } como máximo.
why-costs-least =
    { $rest ->
        [0] Cuesta { $price }, y el último número sale gratis. Así pagas { $count } como máximo.
       *[other] Cuesta { $price }, y el resto cuesta { $rest }. Así pagas { $count } como máximo.
    }

## The review's title

review-loses-at-once = Fue muy arriesgado
review-misses-sure-guess = Solo quedaba uno
review-lets-it-escape = Así me escapé
review-changes-nothing = No te dijo nada nuevo
review-costs-too-much = Salió muy caro
review-leaves-dear-pile = Dejó un montón caro
review-prepares-badly = Desde ahí cuesta seguir
review-leaves-heavy-pile = Un montón pesaba mucho
review-leaves-big-pile = Un montón era muy grande
review-leaves-too-many = Quedaron demasiados
review-leaves-hard-pile = Un montón era muy difícil
review-leaves-hard-half = Mitades iguales, pero una difícil

## The review's explanation

review-cost-a-star =
    { $turn ->
        [1] Tu primer intento te costó una estrella.
        [2] Tu segundo intento te costó una estrella.
        [3] Tu tercer intento te costó una estrella.
       *[other] El intento número { $turn } te costó una estrella.
    }
review-lost =
    { $turn ->
        [1] Perdiste con el primer intento.
        [2] Perdiste con el segundo intento.
        [3] Perdiste con el tercer intento.
       *[other] Perdiste con el intento número { $turn }.
    }
review-hardest = Siempre elijo el montón más difícil, así que dije «{ $answer }».
review-only-pile = Dejó un solo montón.
review-ran = Después, yo podía estar en { $count } agujeros. Ese es el montón.
review-guesses-short = Ese montón necesita { $needs }, y te quedaba margen para { $had }.
review-coins-short = Pagaste { $price }, y ese montón cuesta { $needs } más, pero solo tenías { $had }.
review-even-the-best = Hasta la mejor jugada ahí, { $next }, puede dejar { $most_left }.
review-check-first = Antes de probar, mira qué sigue siendo posible.
review-advice =
    { $host ->
        [balloons]
            { $case ->
                [lost] Con un solo globo, solo es seguro el número más bajo que queda.
                [high] El salto fue muy largo. Si explota un globo, hay que ir más despacio, y con el último, de uno en uno.
               *[other] El salto fue muy corto y dejó demasiado por encima. Salta tanto como podrías recorrer si explota un globo.
            }
        [warmer] La línea entre dos intentos corta los montones. Por eso cada intento decide también dónde puede ir la próxima línea.
        [echo] Vuelves a probar antes de oír la respuesta, y eso solo ayuda a un lado. Deja un lado pequeño y prueba en el grande.
        [fibber] Una ficha llena encaja con todo, así que aguanta una mentira. Una hueca, no. Las llenas pesan más.
        [digits] Un buen intento reparte los códigos en muchos montones pequeños, aunque no pueda acertar.
        [clues] Un montón solo es fácil si es pequeño o si las cartas que te quedan pueden partirlo.
        [fox] Los agujeros iluminados son adonde puedo correr. Busca donde me cierres un agujero, y no me dejes volver.
        [toll] Suma el precio de un número y lo que cuesta su lado más caro. El mejor da la suma más pequeña.
       *[other] Haz que tu montón más difícil sea lo más fácil posible.
    }
review-idea = El truco

## The review's panels

review-you-guessed = Probaste
review-you-asked = Preguntaste
review-better = Era mejor
review-pile =
    { $count ->
        [one] { $answer }: queda { $count }.
       *[other] { $answer }: quedan { $count }.
    }
review-pile-lost = Pierdes de golpe
review-needs = Necesita { $amount }
review-costs = Cuesta { $price } + { $needs } = { $total }
review-too-many = { $cost }: { $excess } de más
review-other-piles = Los otros { $piles } montones tienen { $most } o menos, y necesitan { $needs } como máximo.
review-then = La mejor jugada después es { $next }:
review-just-as-good = Igual de bien: { $moves }.
review-enough = Todos sus montones se pueden resolver a tiempo.
review-last-guess = La ficha redonda es el último intento. De él depende la próxima respuesta.

## Practice at the review's hard pile

hard-pile-begin =
    { $piles ->
        [2] Jugar esa mitad
       *[other] Jugar ese montón
    }
hard-pile-title = Solo es práctica
hard-pile-challenge =
    { $had ->
        [0] Mira cuánto pide este montón.
       *[other] Tienes { $amount } para este montón. ¿Te alcanza?
    }
hard-pile-found = Has necesitado { $amount }.
hard-pile-not-found = Ese montón te ganó.
hard-pile-lesson = Hasta el mejor juego necesita { $needs } aquí, y tenías { $had }. Así que hay que cambiar la jugada anterior.
